package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/montanaflynn/stats"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

func solvedCell(s *bench.Summary, series string) table.Cell {
	solved, tried := s.Solved(series)
	if tried == 0 {
		return blank(absent)
	}
	return table.Cell{Text: fmt.Sprintf("%d/%d", solved, tried), Value: float64(solved)}
}

func solvedTable(all *bench.Summary, variants []*variant) *namedTable {
	t := &namedTable{Name: "solved"}
	t.Caption = "Instances solved, of those tried. An instance counts if every repeat found a solution or proved that there is none."
	titles, parts := []string{"Search"}, []*bench.Summary{}
	for _, v := range variants {
		titles, parts = append(titles, v.name), append(parts, v.Summary)
	}
	if len(variants) > 1 {
		titles, parts = append(titles, "All"), append(parts, all)
	}
	t.Columns = table.Columns(1, titles...)
	for _, name := range ordered(all.Series) {
		row := []table.Cell{{Text: name}}
		for _, part := range parts {
			row = append(row, solvedCell(part, name))
		}
		t.Rows = append(t.Rows, row)
	}
	for j := range parts {
		markBest(t.column(1+j), more)
	}
	return t
}

func (v *variant) summaryTable() *namedTable {
	t := &namedTable{Name: "summary-" + v.slug}
	t.Caption = "Searches on " + v.name + ". " + v.explainMeans()
	t.Columns = table.Columns(1, "Search", "Solved")
	for _, name := range v.series {
		t.Rows = append(t.Rows, []table.Cell{{Text: name}, solvedCell(v.Summary, name)})
	}
	markBest(t.column(1), more)
	add := func(title string, cell func(series string) table.Cell) []*table.Cell {
		t.Columns = append(t.Columns, table.Column{Title: title, Numeric: true})
		for i, name := range v.series {
			t.Rows[i] = append(t.Rows[i], cell(name))
		}
		return t.column(len(t.Columns) - 1)
	}
	if ratios := v.costRatios(); ratios != nil {
		t.Caption += " Cost is a multiple of the cheapest that any search found, over the search's own solutions."
		markBest(add("Cost", func(series string) table.Cell {
			if mean, err := stats.GeometricMean(ratios[series]); err == nil {
				return table.Cell{Text: number.Factor(mean), Value: mean}
			}
			return blank(absent)
		}), less)
	}
	for _, m := range metrics {
		if means := v.means[m.Metric]; means.Common > 0 {
			markBest(add(m.title, func(series string) table.Cell {
				if mean, ok := means.Means[series]; ok {
					return table.Cell{Text: m.format(mean), Value: mean}
				}
				return blank(absent)
			}), less)
		}
	}
	if len(v.series) == 1 || v.speedups[v.baseline].Pairs == 0 {
		return t
	}
	t.Caption += fmt.Sprintf(" The speed-up is over %s, on the n instances that both solved; p is from Wilcoxon's signed-rank test, "+
		"which needs n of 6 to fall below 0.05. The best values are bold.", v.baseline)
	paired := func(cell func(bench.Speedup) table.Cell) func(string) table.Cell {
		return func(series string) table.Cell {
			if up := v.speedups[series]; up.Pairs > 0 && series != v.baseline {
				return cell(up)
			}
			return blank(absent)
		}
	}
	add("Speed-up", paired(func(up bench.Speedup) table.Cell { return table.Cell{Text: number.Factor(up.Ratio), Value: up.Ratio} }))
	add("n", paired(func(up bench.Speedup) table.Cell { return countCell(float64(up.Pairs)) }))
	add("p", paired(func(up bench.Speedup) table.Cell { return table.Cell{Text: pValue(up.P), Value: up.P} }))
	return t
}

// costRatios returns each series's costs as multiples of the cheapest found, or
// nil if all are 1. A search that is quick because it settles for a long
// solution must not simply look the best.
func (v *variant) costRatios() map[string][]float64 {
	cheapest := map[string]int{}
	costed := slices.DeleteFunc(slices.Clone(v.Cells), func(c *bench.Cell) bool { return !c.Solved() || c.Record.Cost == nil })
	for _, c := range costed {
		if least, ok := cheapest[c.Instance]; !ok || *c.Record.Cost < least {
			cheapest[c.Instance] = *c.Record.Cost
		}
	}
	ratios, differ := map[string][]float64{}, false
	for _, c := range costed {
		cost, least := *c.Record.Cost, cheapest[c.Instance]
		ratios[c.Series] = append(ratios[c.Series], float64(max(cost, 1))/float64(max(least, 1)))
		differ = differ || cost != least
	}
	if !differ {
		return nil
	}
	return ratios
}

func (v *variant) explainMeans() string {
	common := v.means[bench.MetricTime].Common
	if common == 0 {
		return "There are no means, because no instance was solved by all of them."
	}
	text := "Geometric means of medians, over the " + number.Of(common, "instance") + " solved by every search that has a mean"
	var others []string
	zeros := false
	for _, m := range metrics {
		means := v.means[m.Metric]
		if zeros = zeros || means.Zeros > 0; means.Common != common && means.Common > 0 {
			others = append(others, fmt.Sprintf("%s: %d", strings.ToLower(m.title), means.Common))
		}
	}
	if others != nil {
		text += " (" + strings.Join(others, ", ") + ")"
	}
	if zeros {
		text += "; a count of 0 is taken as 1"
	}
	return text + "."
}
