// Package export writes records for other tools: as CSV, as JSON Lines, and in
// Go's benchmark format.
package export

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"io"
	"slices"
	"time"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// ordered lists records by instance, series and repeat, so that an export does
// not depend on the order of the runs. They are as they were stored, whereas a
// summary's are graded.
func ordered(records []bench.Record) []*bench.Record {
	records, _ = bench.KeepApart(records)
	stored := map[bench.CellKey][]*bench.Record{}
	for i := range records {
		key := records[i].Key()
		stored[key] = append(stored[key], &records[i])
	}
	list := make([]*bench.Record, 0, len(records))
	for _, c := range bench.Summarize(records).Cells {
		repeats := stored[c.Record.Key()]
		slices.SortStableFunc(repeats, func(a, b *bench.Record) int { return a.Repeat - b.Repeat })
		list = append(list, repeats...)
	}
	return list
}

// JSONLines writes an object for each run. Each has every field; one that the
// run lacks is null.
func JSONLines(w io.Writer, records []bench.Record) error {
	out, columns := bufio.NewWriter(w), fieldColumns()
	for _, r := range ordered(records) {
		before := `{"`
		for _, c := range columns {
			value, err := json.Marshal(c.of(r))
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
	row := make([]string, len(columns))
	for i, c := range columns {
		row[i] = c.name
	}
	if err := out.Write(row); err != nil {
		return err
	}
	for _, r := range ordered(records) {
		for i, c := range columns {
			switch v := c.of(r).(type) {
			case nil:
				row[i] = ""
			case string:
				row[i] = table.Inert(v)
			case time.Time:
				row[i] = v.Format(time.RFC3339Nano)
			default:
				text, err := json.Marshal(v)
				if err != nil {
					return err
				}
				row[i] = string(text)
			}
		}
		if err := out.Write(row); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}
