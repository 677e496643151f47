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

// solvedCells counts what each series of a contest solved, and marks the most
// if they were tried on equally many instances.
func (l *lineup) solvedCells(series []string) []table.Cell {
	cells := make([]table.Cell, len(series))
	var ranked []*table.Cell
	tries := map[int]bool{}
	for i, name := range series {
		solved, tried := l.Solved(name)
		cells[i] = table.Blank(absent)
		if tried > 0 {
			cells[i] = table.Cell{Text: fmt.Sprintf("%d/%d", solved, tried), Value: float64(solved)}
		}
		if tried > 0 && !l.isBound(name) {
			ranked = append(ranked, &cells[i])
			tries[tried] = true
		}
	}
	if len(tries) == 1 {
		markBest(ranked, more)
	}
	return cells
}

// newContestTable returns a table with a row for each series, contest by contest.
func (l *lineup) newContestTable(name string, contests [][]string) *namedTable {
	t := &namedTable{Name: name}
	t.Columns = table.Columns(1, "Search")
	for i, contest := range contests {
		if i > 0 {
			t.Breaks = append(t.Breaks, len(t.Rows))
		}
		for _, series := range contest {
			t.Rows = append(t.Rows, []table.Cell{{Text: l.names[series]}})
		}
	}
	return t
}

// addColumn gives a contest table a column, from the cells of each contest.
func (t *namedTable) addColumn(title string, contests [][]string, cellsOf func(contest int, series []string) []table.Cell) {
	t.Columns = append(t.Columns, table.Column{Title: title, Numeric: true})
	row := 0
	for i, series := range contests {
		for _, cell := range cellsOf(i, series) {
			t.Rows[row] = append(t.Rows[row], cell)
			row++
		}
	}
}

func solvedTable(all *lineup, variants []*variant) *namedTable {
	contests := all.contests()
	t := all.newContestTable("solved", contests)
	t.Caption = "Instances solved, of those tried. An instance counts if every repeat found a solution or proved that there is none."
	t.Caveat = bench.Caveat(all.Cells, all.Gaps, false)
	add := func(title string, part *lineup) {
		t.addColumn(title, contests, func(_ int, series []string) []table.Cell { return part.solvedCells(series) })
	}
	for _, v := range variants {
		add(v.name, v.lineup)
	}
	if len(variants) > 1 {
		add("All", all)
	}
	return t
}

func (v *variant) summaryTable() *namedTable {
	contests := v.contests()
	return v.comparison("summary-", "Searches on "+v.name+given(len(contests) > 1, ", compared within each block, which is under one choice of aids"), contests)
}

// aidsTable has no rows unless the summary leaves aids to be compared.
func (v *variant) aidsTable() *namedTable {
	contests := v.aidContests()
	if len(contests) == 0 {
		return &namedTable{Name: "aids-" + v.slug}
	}
	return v.comparison("aids-", "Aids on "+v.name+given(len(contests) > 1, ", compared within each block, which is under one search"), contests)
}

// comparison gives the means and the speed-ups within each of some contests.
func (v *variant) comparison(prefix, subject string, contests [][]string) *namedTable {
	t := v.newContestTable(prefix+v.slug, contests)
	cells := v.cellsOf(slices.Concat(contests...))
	t.Caveat = bench.Caveat(cells, v.Gaps, true)
	t.addColumn("Solved", contests, func(_ int, series []string) []table.Cell { return v.solvedCells(series) })
	costs := v.addCosts(t, contests)
	means, notes := v.addMeans(t, contests)
	t.Caption = subject + ". " + means + costs + notes + v.addSpeedups(t, contests)
	t.Notes = table.UnmarkedRemarks(v.Selection, cells, bench.MetricCost)
	return t
}

func (v *variant) addCosts(t *namedTable, contests [][]string) (caption string) {
	ratios := v.costRatios()
	if ratios == nil {
		return ""
	}
	t.addColumn("Cost", contests, func(_ int, series []string) []table.Cell {
		cells := make([]table.Cell, len(series))
		var ranked []*table.Cell
		for i, name := range series {
			cells[i] = table.Blank(absent)
			if v.isBound(name) {
				continue
			}
			if mean, err := stats.GeometricMean(ratios[name]); err == nil {
				cells[i] = table.Cell{Text: number.Factor(mean), Value: mean}
			}
			ranked = append(ranked, &cells[i])
		}
		markBest(ranked, less)
		return cells
	})
	return " Cost is a multiple of the cheapest that any search found, over the search's own solutions."
}

// costRatios returns each series's costs as multiples of the cheapest found. A
// search that is quick because it settles for a long solution must not simply
// look the best, nor one that was stopped with a good one look as if it had none.
// It returns nil if all are 1 and no such run was stopped.
func (v *variant) costRatios() map[string][]float64 {
	cheapest := cheapestCosts(v.Summary)
	ratios := map[string][]float64{}
	telling := false
	for _, c := range v.Cells {
		if e, ok := c.Estimate(bench.MetricCost); ok {
			least := float64(cheapest[c.Instance])
			ratios[c.Series] = append(ratios[c.Series], max(e.Median, 1)/max(least, 1))
			telling = telling || e.Median != least || !c.Solved()
		}
	}
	if !telling {
		return nil
	}
	return ratios
}

// addMeans returns what the caption says of the means, and of the columns of memory.
func (v *variant) addMeans(t *namedTable, contests [][]string) (caption, notes string) {
	columns := v.columns(v.ranked(slices.Concat(contests...)))
	averages, givenCount := map[bench.Metric][][]table.Average{}, map[bench.Metric]int{}
	zeros := false
	for _, m := range columns {
		for _, series := range contests {
			own := v.compare(series, m)
			averages[m.Metric] = append(averages[m.Metric], own)
			for _, a := range own {
				if a.Given {
					givenCount[m.Metric]++
				}
				zeros = zeros || a.Zeros
			}
		}
	}
	times := averages[bench.MetricTime]
	if len(contests) > 1 {
		t.addColumn("Common", contests, func(i int, series []string) []table.Cell {
			return slices.Repeat([]table.Cell{countCell(float64(times[i][0].Common))}, len(series))
		})
	}
	var others []string
	for _, m := range columns {
		// With both columns of memory the table may be wider than a page.
		needless := m.Metric == bench.MetricMemory && givenCount[bench.MetricTableBytes] >= givenCount[m.Metric]
		if givenCount[m.Metric] == 0 || needless {
			continue
		}
		var commons []string
		differs := false
		t.addColumn(m.Title, contests, func(i int, _ []string) []table.Cell {
			own := averages[m.Metric][i]
			commons = append(commons, number.Whole(own[0].Common))
			differs = differs || own[0].Common != times[i][0].Common && own[0].Common > 0
			return averageCells(own, m)
		})
		if differs {
			others = append(others, strings.ToLower(m.Title)+": "+strings.Join(commons, " and "))
		}
		if note := memoryNotes[m.Metric]; note != "" {
			notes += " " + note
		}
	}
	if givenCount[bench.MetricTime] == 0 {
		return "There are no means, because no instance was solved by all of them.", notes
	}
	over := "the " + number.Of(times[0][0].Common, "instance")
	if len(contests) > 1 {
		over = "the common instances, which are those"
	}
	caption = "Geometric means of medians, over " + over + " solved by every search that has a mean"
	return caption + given(others != nil, " ("+strings.Join(others, ", ")+")") + given(zeros, "; a count of 0 is taken as 1") + ".", notes
}

func (v *variant) addSpeedups(t *namedTable, contests [][]string) (caption string) {
	speedups := map[string]bench.Speedup{}
	var baselines []string
	for _, series := range contests {
		base := v.baseline(series)
		if len(v.ranked(series)) < 2 || !slices.ContainsFunc(v.cells[base], (*bench.Cell).Solved) {
			continue
		}
		baselines = append(baselines, v.names[base])
		for _, name := range series {
			if name != base {
				speedups[name] = v.Speedup(bench.MetricTime, base, name)
			}
		}
	}
	if baselines == nil {
		return ""
	}
	add := func(title string, cell func(bench.Speedup) table.Cell) {
		t.addColumn(title, contests, func(_ int, series []string) []table.Cell {
			cells := slices.Repeat([]table.Cell{table.Blank(absent)}, len(series))
			for i, name := range series {
				if up := speedups[name]; up.Pairs > 0 {
					cells[i] = cell(up)
				}
			}
			return cells
		})
	}
	add("Speed-up", func(up bench.Speedup) table.Cell { return table.Cell{Text: number.Factor(up.Ratio), Value: up.Ratio} })
	add("n", func(up bench.Speedup) table.Cell { return countCell(float64(up.Pairs)) })
	add("p", func(up bench.Speedup) table.Cell { return table.Cell{Text: pValue(up.P), Value: up.P} })
	return fmt.Sprintf(" The speed-up is over %s, on the n instances that both solved; p is from Wilcoxon's signed-rank test, "+
		"which needs n of 6 to fall below 0.05. The best values are bold. %s", strings.Join(baselines, " or "), table.TimeTies)
}
