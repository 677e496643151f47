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
	return slices.IndexFunc(g.metrics, results.MetricInfo.IsCoverage)
}

// addFigures adds the column of a slot, and that of its p-values if it has any.
func (g *grid) addFigures(t *Table, s slot, name string) {
	m, suffix := g.metrics[s.metric], g.scales[s.metric].suffix()
	metric := m.Title + suffix
	c := Column{Title: join(name, metric), Group: name, Under: metric, Short: shortTitle(m) + suffix}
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

// countedSlots returns those whose numbers of instances must be given. There are none
// if each figure is an own mean, over as many instances as the coverage beside it shows.
func (g *grid) countedSlots() []slot {
	slots := slices.DeleteFunc(g.slots(len(g.metrics)), func(s slot) bool { return s.metric == g.coverage() })
	if g.how.Unsolved != results.UnsolvedOwn || g.coverage() < 0 {
		return slots
	}
	for _, row := range g.entries {
		for _, s := range slots {
			solved := slot{s.column, g.coverage()}.of(row).Value
			if a := s.of(row); a.Given && float64(a.Common) != solved {
				return slots
			}
		}
	}
	return nil
}

func (g *grid) countPerSlot(slots []slot) bool {
	for _, s := range slots {
		if _, same := common(g.entries, s); !same {
			return false
		}
	}
	return true
}

// addInstances gives the numbers of instances in as few columns as will do: one for all
// the slots, one for each metric, one for each heading of the columns, or one for each slot.
func (g *grid) addInstances(t *Table, slots []slot, names []string) {
	for _, by := range []struct{ metric, column bool }{{}, {metric: true}, {column: true}, {true, true}} {
		var columns []Column
		var parts [][]slot
		places := map[slot]int{}
		for _, s := range slots {
			var part slot
			var of, short string
			if by.column {
				part.column, of, short = s.column, names[s.column], names[s.column]
			}
			if m := g.metrics[s.metric]; by.metric {
				if m.IsCoverage() {
					m.Title = "Tried" // "Instances Solved" would pass for the coverage itself
				}
				part.metric, of, short = s.metric, join(of, m.Title), join(short, shortTitle(m))
			}
			if _, known := places[part]; !known {
				places[part] = len(parts)
				columns, parts = append(columns, instancesColumn(of, short)), append(parts, nil)
			}
			parts[places[part]] = append(parts[places[part]], s)
		}
		if !slices.ContainsFunc(parts, func(part []slot) bool { return !g.countPerRow(part) }) {
			for i, c := range columns {
				g.addCount(t, c, parts[i], countCell)
			}
			return
		}
	}
}

func instancesColumn(of, short string) Column {
	if of == "" {
		return Column{Title: "Instances", Short: "Inst."}
	}
	return Column{Title: "Instances " + of, Group: "Instances", Under: of, Short: short}
}

func shortTitle(m results.MetricInfo) string { return cmp.Or(m.Short, m.Title) }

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
