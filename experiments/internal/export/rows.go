// Package export writes records for other tools: as CSV, as JSON Lines, and in
// Go's benchmark format.
package export

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"io"
	"time"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/internal/spreadsheet"
)

// JSONLines writes an object for each run. Each has every field; one that the
// run lacks is null.
func JSONLines(w io.Writer, records []bench.Record) error {
	out, columns := bufio.NewWriter(w), fieldColumns(records)
	for _, r := range results.Listed(records) {
		shown, before := rowOf(r), `{"`
		for _, c := range columns {
			value, err := json.Marshal(c.of(shown))
			if err != nil {
				return err
			}
			out.WriteString(before + c.name + `":`)
			out.Write(value)
			before = `,"`
		}
		out.WriteString("}\n")
	}
	return out.Flush()
}

// CSV writes a header, and a row for each run. A field that the run lacks is
// empty, and its incumbents are a JSON list.
func CSV(w io.Writer, records []bench.Record) error {
	out, columns := csv.NewWriter(w), flatColumns(records)
	fields := make([]string, len(columns))
	for i, c := range columns {
		fields[i] = c.name
	}
	if err := out.Write(fields); err != nil {
		return err
	}
	for _, r := range results.Listed(records) {
		shown := rowOf(r)
		for i, c := range columns {
			switch v := c.of(shown).(type) {
			case nil:
				fields[i] = ""
			case string:
				fields[i] = spreadsheet.Inert(v)
			case time.Time:
				fields[i] = v.Format(time.RFC3339Nano)
			default:
				text, err := json.Marshal(v)
				if err != nil {
					return err
				}
				fields[i] = string(text)
			}
		}
		if err := out.Write(fields); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}
