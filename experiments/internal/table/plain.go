package table

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/bench/results"
)

// plain lays the grid out for programs: the row keys, the figures, the counts, and then
// what a request adds. It has no labels, so that a new one breaks no script.
func (g *grid) plain() *Table {
	t := &Table{Rows: make([][]Cell, len(g.entries))}
	for _, d := range g.rows.keys {
		t.Columns = append(t.Columns, Column{Title: d.Key})
	}
	for i, h := range g.rows.headings {
		for _, v := range g.rows.values(h) {
			t.Rows[i] = append(t.Rows[i], Cell{Text: v.Text})
		}
	}
	names, slots := g.columns.plainNames(), g.slots(g.asked)
	title := func(s slot) string {
		if g.asked == 1 && names[s.column] != "" {
			return names[s.column]
		}
		return join(names[s.column], g.metrics[s.metric].Name)
	}
	addEach := func(word string, text func(a results.Average, metric int) string) {
		for _, s := range slots {
			g.addColumn(t, Column{Title: join(word, title(s))}, func(row []entry) Cell {
				return Cell{Text: text(s.of(row), s.metric)}
			})
		}
	}
	addEach("", func(a results.Average, _ int) string { return plainNumber(a.Given, a.Value) })
	if g.countPerRow(slots) {
		g.addCount(t, Column{Title: "instances"}, slots, plainCount)
	} else {
		for _, s := range slots {
			g.addCount(t, Column{Title: join("instances", title(s))}, []slot{s}, plainCount)
		}
	}
	for j, name := range names {
		g.addColumn(t, Column{Title: join("unsolved", name)}, func(row []entry) Cell {
			return plainCount(unsolvedIn(row[j]))
		})
	}
	if g.how.Unsolved == results.UnsolvedAtLimit {
		addEach("bound", func(a results.Average, _ int) string { return boundWords[boundSign(a)] })
	}
	if g.spread {
		addEach("spread", func(a results.Average, m int) string { return plainNumber(g.hasSpread(a, m), a.Spread) })
	}
	if g.baseline != nil {
		addEach("p", func(a results.Average, _ int) string { return plainNumber(a.Test.Pairs > 0, a.Test.P) })
	}
	if m := slices.IndexFunc(g.metrics, isSuboptimality); m >= 0 {
		g.addColumn(t, Column{Title: "without optimum"}, func(row []entry) Cell { return plainCount(withoutOptimum(row, m)) })
	}
	g.explain(t, true)
	return t
}

var boundWords = map[string]string{"≥": "lower", "≤": "upper", "≈": "neither"}

func isSuboptimality(m results.MetricInfo) bool { return m.Metric == results.MetricSuboptimality }

// withoutOptimum counts the instances behind a row's figures on which the best known cost stands for it.
func withoutOptimum(row []entry, metric int) int {
	instances := map[string]bool{}
	for j := range row {
		for _, c := range (slot{j, metric}).of(row).Cells {
			if c.Optimum().Source == results.BestKnown {
				instances[c.Instance] = true
			}
		}
	}
	return len(instances)
}

func plainNumber(given bool, v float64) string {
	if !given {
		return ""
	}
	return strconv.FormatFloat(v, 'f', -1, 64)
}

func plainCount(n int) Cell { return Cell{Text: plainNumber(n >= 0, float64(n))} }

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
