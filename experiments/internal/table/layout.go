package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

// A slot is one column of figures: a heading of the columns, and a metric.
type slot struct{ column, metric int }

func (g *grid) slots() (slots []slot) {
	for j := range g.columns.headings {
		for m := range g.metrics {
			slots = append(slots, slot{j, m})
		}
	}
	return slots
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

// countPerRow reports whether the figures of each row are over equally many instances.
func (g *grid) countPerRow() bool {
	slots := g.slots()
	return !slices.ContainsFunc(g.entries, func(row []entry) bool {
		_, same := common([][]entry{row}, slots...)
		return !same
	})
}

func (g *grid) countPerSlot() bool {
	return !slices.ContainsFunc(g.slots(), func(s slot) bool {
		_, same := common(g.entries, s)
		return !same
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

// plain lays the grid out for programs: the row keys, the figures, and the counts.
// It has no labels, so that a new one breaks no script.
func (g *grid) plain() Table {
	t := Table{Rows: make([][]Cell, len(g.entries))}
	for _, d := range g.rows.keys {
		t.Columns = append(t.Columns, Column{Title: d.Key})
	}
	for i, h := range g.rows.headings {
		for _, v := range g.rows.values(h) {
			t.Rows[i] = append(t.Rows[i], Cell{Text: v.Text})
		}
	}
	names := g.columns.plainNames()
	title := func(s slot) string {
		if len(g.metrics) == 1 && names[s.column] != "" {
			return names[s.column]
		}
		return join(names[s.column], g.metrics[s.metric].Name)
	}
	count := func(n int) Cell {
		if n < 0 {
			return Cell{}
		}
		return Cell{Text: strconv.Itoa(n)}
	}
	for _, s := range g.slots() {
		g.addColumn(&t, Column{Title: title(s)}, func(row []entry) Cell {
			if e := row[s.column]; e.cells != nil && e.averages[s.metric].Given {
				return Cell{Text: strconv.FormatFloat(e.averages[s.metric].Value, 'f', -1, 64)}
			}
			return Cell{}
		})
	}
	g.addCounts(&t, "instances", title, count)
	for j, name := range names {
		g.addColumn(&t, Column{Title: join("unsolved", name)}, func(row []entry) Cell { return count(unsolvedIn(row[j])) })
	}
	g.explain(&t, nil)
	return t
}

// plainNames joins the values of each heading. It mentions an empty one only where
// the name would otherwise be empty, or another heading's too.
func (s *side) plainNames() []string {
	names, uses := make([]string, len(s.headings)), map[string]int{}
	for j, h := range s.headings {
		for _, v := range s.values(h) {
			names[j] = join(names[j], v.Text)
		}
		uses[names[j]]++
	}
	for j, h := range s.headings {
		if names[j] != "" && uses[names[j]] == 1 {
			continue
		}
		names[j] = ""
		for k, v := range s.values(h) {
			names[j] = join(names[j], cmp.Or(v.Text, lackOf(s.keys[k])))
		}
	}
	return names
}

func unsolvedIn(e entry) int {
	if e.cells == nil {
		return -1
	}
	return e.unsolved()
}

// addCounts gives the numbers of common instances: in one column if that will do.
func (g *grid) addCounts(t *Table, word string, title func(slot) string, count func(int) Cell) {
	add := func(c Column, slots ...slot) {
		g.addColumn(t, c, func(row []entry) Cell {
			n, _ := common([][]entry{row}, slots...)
			return count(n)
		})
	}
	if g.countPerRow() {
		add(Column{Title: word}, g.slots()...)
		return
	}
	for _, s := range g.slots() {
		add(Column{Title: join(word, title(s)), Group: word, Under: title(s)}, s)
	}
}

func countCell(n int) Cell {
	if n < 0 {
		return Blank(Absent)
	}
	return Cell{Text: number.Whole(n), Value: float64(n)}
}

// readable lays the grid out for people.
func (g *grid) readable() Table {
	t := Table{Rows: make([][]Cell, len(g.entries))}
	g.addRowHeadings(&t)
	scales := g.write()
	names := make([]string, len(g.columns.headings))
	for j, labels := range g.labels(&g.columns) {
		names[j] = join(labels...)
	}
	for _, s := range g.slots() {
		metric := g.metrics[s.metric].Title + scales[s.metric].suffix()
		c := Column{Title: join(names[s.column], metric), Group: names[s.column], Under: metric}
		if len(g.metrics) == 1 && names[s.column] != "" {
			c = Column{Title: names[s.column], Group: metric, Under: names[s.column]}
		}
		g.addColumn(&t, c, func(row []entry) Cell {
			if row[s.column].cells == nil {
				return Blank(Absent)
			}
			return row[s.column].shown[s.metric]
		})
	}
	inFooter := !g.countPerRow() && g.countPerSlot() && len(g.rows.keys) > 0
	if !inFooter {
		g.addCounts(&t, "Instances", func(s slot) string {
			if len(g.metrics) == 1 {
				return names[s.column]
			}
			return join(names[s.column], g.metrics[s.metric].Title)
		}, countCell)
	}
	for j, h := range g.columns.headings {
		if slices.ContainsFunc(h.Cells, (*results.Cell).Unsolved) {
			c := Column{Title: join("Unsolved", names[j])}
			if names[j] != "" {
				c.Group, c.Under = "Unsolved", names[j]
			}
			g.addColumn(&t, c, func(row []entry) Cell { return countCell(unsolvedIn(row[j])) })
		}
	}
	if inFooter {
		g.addFooter(&t)
	}
	g.explain(&t, scales)
	t.Caption = join(t.Caption, g.sweptDefaults())
	return t
}

func (g *grid) addFooter(t *Table) {
	footer := make([]Cell, len(t.Columns))
	footer[0].Text = "Instances"
	for i, s := range g.slots() {
		n, _ := common(g.entries, s)
		footer[len(g.rows.keys)+i] = countCell(n)
	}
	t.Breaks = append(t.Breaks, len(t.Rows))
	t.Rows = append(t.Rows, footer)
}
