package export

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// A column is a field of the exports.
type column struct {
	name string
	// of returns a record's value, for encoding/json, or nil if it has none.
	of func(*row) any
}

// releasedColumns keep their places, wherever a new field stands in a record.
var releasedColumns = strings.Fields(`puzzle algorithm outcome cost optimal lower_bound
	expanded generated duplicates reopened peak_stored expanded_below seconds store method reason
	family size variant instance aids search repeat iterations cpu_seconds peak_rss_bytes
	revision build go_version platform cpu host threads jobs solver_digest
	time_limit_seconds memory_limit_bytes node_limit seed started
	counters incumbents builtin_search builtin_puzzle warning table_bytes memory_in_force_bytes busy claim setup_seconds
	code traits clock kept factor`)

// fieldColumns are a record's fields under their JSON names, so that a new
// field is exported as soon as it is stored. Traits are there only if some record
// has them, as a reader knows an older record by their absence.
func fieldColumns(records []bench.Record) []column {
	hasTraits := slices.ContainsFunc(records, func(r bench.Record) bool { return r.Traits != nil })
	released := make([]column, len(releasedColumns))
	var newer []column
	for _, f := range reflect.VisibleFields(reflect.TypeFor[row]()) {
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		if name == "" || name == "-" || name == "missing" || name == "cost_scale" {
			continue
		}
		c := column{name, func(r *row) any { return field(r, name, f.Index) }}
		if place := slices.Index(releasedColumns, name); place >= 0 {
			released[place] = c
		} else {
			newer = append(newer, c)
		}
	}
	return slices.DeleteFunc(append(released, newer...), func(c column) bool { return c.name == "traits" && !hasTraits })
}

func field(r *row, name string, index []int) any {
	if slices.Contains(r.Missing, name) {
		return nil
	}
	v := reflect.Indirect(reflect.ValueOf(r).Elem().FieldByIndex(index))
	switch v.Kind() {
	case reflect.Invalid:
		return nil
	case reflect.String:
		if v.Type() != reflect.TypeFor[json.Number]() {
			return v.String()
		}
	case reflect.Map, reflect.Slice:
		if v.Len() == 0 {
			return nil
		}
	}
	return v.Interface()
}

// flatColumns have, in place of the field counters, a column at the end for
// each counter that the records hold.
func flatColumns(records []bench.Record) []column {
	columns := slices.DeleteFunc(fieldColumns(records), func(c column) bool { return c.name == "counters" })
	for _, m := range results.OwnCounters(records...) {
		columns = append(columns, column{string(m.Metric), func(r *row) any {
			if n, ok := r.OwnCounters[m.Name]; ok {
				return n
			}
			return nil
		}})
	}
	return columns
}
