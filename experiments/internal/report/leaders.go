package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// maxLeads is the most comparisons that the table of leaders has.
const maxLeads = 6

// leadersTable says who is ahead in each block of each variant. The page opens with
// it. It is nil if no block has two searches.
func leadersTable(all *overview) *namedTable {
	t := new(namedTable)
	t.Columns = table.Columns(3, "Puzzle", "Least", "Leader", "Mean", "Instances", "Not clearly behind")
	t.Columns[5].Numeric = false
	var compared results.Block
	leads := 0
	for _, v := range all.variants {
		blocks := v.Blocks()
		for _, block := range blocks {
			rows := v.leaderRows(block.Ranked(), len(blocks) > 1)
			if rows == nil {
				continue
			}
			leads++
			if leads <= maxLeads {
				t.addBlock(rows)
				compared = append(compared, block.Ranked()...)
			}
		}
	}
	if leads == 0 {
		return nil
	}
	t.Caption = sentences("Geometric means over the instances solved by every search that has a mean.",
		"Another is not clearly behind if their intervals overlap, or their times are within 5%.",
		given(leads > maxLeads, "The summaries below have the other comparisons."))
	t.Notes, t.Caveat = results.Remarks(compared.Cells(), results.MetricTime), all.Caution(all.Cells, true)
	return t
}

// leaderRows names the aids once if the block is one of several, under different aids.
func (v *variant) leaderRows(block results.Block, byAids bool) (rows [][]table.Cell) {
	if len(block) < 2 {
		return nil
	}
	subject := v.name + given(byAids, " with "+cmp.Or(block[0].AidsLabel, "its default aids"))
	for _, m := range mainMetrics {
		averages := block.Compare(m)
		least := results.Least(averages)
		if least == nil || !least.Best {
			why := "too little in common"
			if slices.ContainsFunc(averages, func(a results.Average) bool { return a.Given && a.Unranked }) {
				why = "not ranked"
			}
			rows = append(rows, []table.Cell{
				{Text: subject}, {Text: m.Label}, {Text: why}, table.Blank(absent), countCell(0), {Text: absent},
			})
			continue
		}
		var leaders, near []string
		for i, a := range averages {
			name := block[i].Label()
			if byAids {
				name = block[i].SearchLabel
			}
			name += results.Mark(block[i].Cells)
			if a.Best && a.Value == least.Value {
				leaders = append(leaders, name)
			} else if a.Close {
				near = append(near, name)
			}
		}
		rows = append(rows, []table.Cell{
			{Text: subject}, {Text: m.Label}, {Text: inWords(leaders), Best: true},
			{Text: format(least.Value, m.Unit) + least.Mark, Value: least.Value}, countCell(least.Common),
			{Text: cmp.Or(inWords(near), absent)},
		})
	}
	return rows
}

// cautionsOf returns what a reader must know beside the leaders.
func cautionsOf(all *overview) []string {
	return withoutEmpty([]string{
		unsolvedCaution(all.AllSeries().Ranked()),
		oneOrderCaution(all.AllSeries()),
		given(slices.ContainsFunc(all.Cells, fromBenchmark), benchmarkCaution),
	})
}

func unsolvedCaution(searches results.Block) string {
	var short []string
	for _, series := range searches {
		if solved, tried := series.Solved(); solved < tried {
			short = append(short, series.Label()+" solved "+number.Whole(solved)+" of "+number.Whole(tried))
		}
	}
	if more := len(short) - maxNames; more > 1 {
		short = append(short[:maxNames], number.Whole(more)+" other searches left some too")
	}
	return given(short != nil, "Some instances were left unsolved: "+inWords(short)+".")
}

func oneOrderCaution(all results.Block) string {
	var names []string
	for _, series := range all {
		pooled := slices.ContainsFunc(series.Cells, (*results.Cell).Pooled)
		if series.Traits().OrderDependent && !pooled && !slices.Contains(names, series.Search.Name) {
			names = append(names, series.Search.Name)
		}
	}
	if names == nil {
		return ""
	}
	return fmt.Sprintf("The counts of %s rest on one order of the moves each, and so may be luck. "+
		"To see how much, run a sweep such as %s:order=0..8, and pool the orders.", inWords(names), names[0])
}

const benchmarkCaution = "These results are from benchmark output. Where that gives no verdict or cost, a search " +
	"that finished counts as solved. Memory is that of the search's tables, not of the process."
