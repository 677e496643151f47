package table

import (
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
)

// A slot is one column of figures: a heading of the columns, and a metric.
type slot struct{ column, metric int }

// slots returns those of the first so many metrics.
func (g *grid) slots(metrics int) (slots []slot) {
	for j := range g.columns.headings {
		for m := range metrics {
			slots = append(slots, slot{j, m})
		}
	}
	return slots
}

// of returns the slot's average in a row, which is zero if nothing was run there.
func (s slot) of(row []entry) results.Average {
	if row[s.column].cells == nil {
		return results.Average{}
	}
	return row[s.column].averages[s.metric]
}

// tested reports whether some row has a p-value in the slot.
func (g *grid) tested(s slot) bool {
	return slices.ContainsFunc(g.entries, func(row []entry) bool { return s.of(row).Test.Pairs > 0 })
}

// common returns the number of instances behind the entries of some rows in some
// slots, which is -1 if there are no entries. same reports whether they agree.
func common(rows [][]entry, slots ...slot) (n int, same bool) {
	n = -1
	for _, row := range rows {
		for _, s := range slots {
			if row[s.column].cells == nil {
				continue
			}
			own := row[s.column].averages[s.metric].Common
			if n >= 0 && n != own {
				return n, false
			}
			n = own
		}
	}
	return n, true
}

// countPerRow reports whether the figures of each row in some slots are over equally many instances.
func (g *grid) countPerRow(slots []slot) bool {
	for _, row := range g.entries {
		if _, same := common([][]entry{row}, slots...); !same {
			return false
		}
	}
	return true
}

// addCount appends a column with the number of instances behind some slots, which must agree.
func (g *grid) addCount(t *Table, c Column, slots []slot, count func(int) Cell) {
	g.addColumn(t, c, func(row []entry) Cell {
		n, _ := common([][]entry{row}, slots...)
		return count(n)
	})
}

// addColumn appends a numeric column.
func (g *grid) addColumn(t *Table, c Column, cell func(row []entry) Cell) {
	c.Numeric = true
	t.Columns = append(t.Columns, c)
	for i, row := range g.entries {
		t.Rows[i] = append(t.Rows[i], cell(row))
	}
}

func (s *side) values(h results.Group) []results.Value {
	values := make([]results.Value, len(s.keys))
	for k, d := range s.keys {
		values[k] = d.Values[h.Places[k]]
	}
	return values
}

func join(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), " ")
}

func unsolvedIn(e entry) int {
	if e.cells == nil {
		return -1
	}
	return e.unsolved()
}
