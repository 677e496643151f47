// Package export writes records for other tools: as CSV, as JSON Lines, and in
// Go's benchmark format.
package export

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"io"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/puzzlebench/puzzlebench/bench"
)

type column struct {
	name  string
	index []int
}

// columns are a record's fields under their JSON names, so that a new field is
// exported as soon as it is stored.
func columns() []column {
	var list []column
	for _, f := range reflect.VisibleFields(reflect.TypeFor[bench.Record]()) {
		if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); name != "" && name != "missing" {
			list = append(list, column{name, f.Index})
		}
	}
	return list
}

// of returns a record's value in the column, or nil if it has none.
func (c column) of(r *bench.Record) any {
	if slices.Contains(r.Missing, c.name) {
		return nil
	}
	switch v := reflect.Indirect(reflect.ValueOf(r).Elem().FieldByIndex(c.index)); {
	case !v.IsValid():
		return nil
	case v.Kind() == reflect.String:
		return v.String()
	default:
		return v.Interface()
	}
}

// ordered lists records by instance, series and repeat, so that an export does
// not depend on the order of the runs.
func ordered(records []bench.Record) []*bench.Record {
	list := make([]*bench.Record, 0, len(records))
	for _, c := range bench.Summarize(records).Cells {
		list = append(list, c.Repeats...)
	}
	return list
}

// JSONLines writes an object for each run. Each has every field; one that the
// run lacks is null.
func JSONLines(w io.Writer, records []bench.Record) error {
	out, columns := bufio.NewWriter(w), columns()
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

// CSV writes a header, and a row for each run. A field that the run lacks is empty.
func CSV(w io.Writer, records []bench.Record) error {
	out, columns := csv.NewWriter(w), columns()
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
				row[i] = inert(v)
			case time.Time:
				row[i] = v.Format(time.RFC3339Nano)
			default:
				number, err := json.Marshal(v)
				if err != nil {
					return err
				}
				row[i] = string(number)
			}
		}
		if err := out.Write(row); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// inert puts an apostrophe before text that a spreadsheet would take for a formula.
func inert(text string) string {
	if strings.IndexAny(text, "\t\r\n") == 0 || strings.IndexAny(strings.TrimSpace(text), "=+-@＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}
