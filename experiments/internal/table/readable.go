package table

import (
	"cmp"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

// readable lays the grid out for people.
func (g *grid) readable() Table {
	t := Table{Rows: make([][]Cell, len(g.entries))}
	g.addRowHeadings(&t)
	g.write()
	names := make([]string, len(g.columns.headings))
	for j, labels := range g.labels(&g.columns) {
		names[j] = join(labels...)
	}
	places := map[slot]int{}
	for _, s := range g.slots(len(g.metrics)) {
		places[s] = len(t.Columns)
		g.addFigures(&t, s, names[s.column])
	}
	counted := g.countedSlots()
	inFooter := !g.countPerRow(counted) && g.countPerSlot(counted) && len(g.rows.keys) > 0
	if !inFooter {
		g.addInstances(&t, counted, names)
	}
	for j, h := range g.columns.headings {
		if g.coverage() < 0 && slices.ContainsFunc(h.Cells, (*results.Cell).Unsolved) {
			c := Column{Title: join("Unsolved", names[j])}
			if names[j] != "" {
				c.Group, c.Under = "Unsolved", names[j]
			}
			g.addColumn(&t, c, func(row []entry) Cell { return countCell(unsolvedIn(row[j])) })
		}
	}
	if inFooter {
		g.addFooter(&t, counted, places)
	}
	g.explain(&t, false)
	t.Caption = join(t.Caption, g.sweptDefaults())
	return t
}

// coverage returns the place of the metric that is shown as 9/10, or -1.
func (g *grid) coverage() int {
	if g.baseline != nil {
		return -1
	}
	return slices.IndexFunc(g.metrics, isCoverage)
}

// addFigures adds the column of a slot, and that of its p-values if it has any.
func (g *grid) addFigures(t *Table, s slot, name string) {
	m, suffix := g.metrics[s.metric], g.scales[s.metric].suffix()
	metric := m.Title + suffix
	c := Column{Title: join(name, metric), Group: name, Under: metric, Short: cmp.Or(m.Short, m.Title) + suffix}
	if len(g.metrics) == 1 && name != "" {
		c = Column{Title: name, Group: metric, Under: name}
	}
	g.addColumn(t, c, func(row []entry) Cell {
		a := s.of(row)
		if !a.Given {
			return Blank(Absent)
		}
		cell := row[s.column].shown[s.metric]
		if s.metric == g.coverage() {
			cell.Text += "/" + number.Whole(a.Common)
		}
		if g.hasSpread(a, s.metric) {
			sign, spread := g.spreadText(a, s.metric)
			cell.Text = join(cell.Text, sign, spread)
		}
		return cell
	})
	if g.tested(s) {
		g.addColumn(t, Column{Title: "p", Group: c.Group}, func(row []entry) Cell { return testCell(s.of(row)) })
	}
}

// countedSlots leaves out those whose numbers of instances the coverage tells.
func (g *grid) countedSlots() (counted []slot) {
	for _, s := range g.slots(len(g.metrics)) {
		if s.metric != g.coverage() && !g.overOwnSolved(s) {
			counted = append(counted, s)
		}
	}
	return counted
}

// overOwnSolved reports whether each figure of a slot is an own mean, over as many
// instances as the coverage beside it shows.
func (g *grid) overOwnSolved(s slot) bool {
	if g.how.Unsolved != results.UnsolvedOwn || g.coverage() < 0 {
		return false
	}
	for _, row := range g.entries {
		if a := s.of(row); a.Given && float64(a.Common) != (slot{s.column, g.coverage()}).of(row).Value {
			return false
		}
	}
	return true
}

func (g *grid) countPerSlot(slots []slot) bool {
	for _, s := range slots {
		if _, same := common(g.entries, s); !same {
			return false
		}
	}
	return true
}

// addInstances gives the numbers of instances in as few columns as will do: one for
// all the slots, one for each metric, or one for each slot.
func (g *grid) addInstances(t *Table, slots []slot, names []string) {
	const word = "Instances"
	if slots == nil {
		return
	}
	if g.countPerRow(slots) && len(slots) == len(g.columns.headings)*g.averaged() {
		g.addCount(t, Column{Title: word, Short: "Inst."}, slots, countCell)
		return
	}
	add := func(under, short string, slots ...slot) {
		g.addCount(t, Column{Title: join(word, under), Group: word, Under: under, Short: short}, slots, countCell)
	}
	for i, m := range g.metrics {
		own := slices.DeleteFunc(slices.Clone(slots), func(s slot) bool { return s.metric != i })
		if len(own) == len(names) && g.countPerRow(own) {
			add(m.Title, m.Short, own...)
			continue
		}
		for _, s := range own {
			if len(g.metrics) == 1 {
				add(names[s.column], "", s)
			} else {
				add(join(names[s.column], m.Title), join(names[s.column], cmp.Or(m.Short, m.Title)), s)
			}
		}
	}
}

// averaged returns the number of metrics that are not shown as coverage.
func (g *grid) averaged() int {
	if g.coverage() < 0 {
		return len(g.metrics)
	}
	return len(g.metrics) - 1
}

// addFooter gives the number of instances under each slot, at its place among the columns.
func (g *grid) addFooter(t *Table, slots []slot, places map[slot]int) {
	footer := make([]Cell, len(t.Columns))
	footer[0].Text = "Instances"
	for _, s := range slots {
		n, _ := common(g.entries, s)
		footer[places[s]] = countCell(n)
	}
	t.Breaks = append(t.Breaks, len(t.Rows))
	t.Rows = append(t.Rows, footer)
}

func countCell(n int) Cell {
	if n < 0 {
		return Blank(Absent)
	}
	return Cell{Text: number.Whole(n), Value: float64(n)}
}
