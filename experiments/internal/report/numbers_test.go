package report

import (
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

func TestTheSummaryGivesComparedMeansTheDigitsThatPartThem(t *testing.T) {
	all := lineUp(t, slices.Concat(runs("peg", "A", 145, 146, 146), runs("peg", "B", 146, 146, 146)))
	wantAll(t, squeezed(all.variants[0].summaryTable()), "| **145.7** |", "| 146.0 |")
	wantAll(t, Text(all.Set), "145.7", "146.0")

	all = lineUp(t, slices.Concat(costing(1000, false, runs("peg", "A", 1)), costing(1002, false, runs("peg", "B", 1))))
	wantAll(t, squeezed(all.variants[0].summaryTable()), "| **1.000** |", "| 1.002 |")
}

func TestMacrosCountTheInstancesThatHaveNoSolution(t *testing.T) {
	records := runs("peg", "dfs", 5, 6)
	for i := range records[:6] {
		records[i].Outcome = algos.Unsolvable
	}
	all := lineUp(t, records)
	wantAll(t, macroText(all, all), `{e/dfs/solved}{2}`, `{e/dfs/unsolvable}{1}`, `{e/peg/dfs/unsolvable}{1}`,
		`{e/notes}{An optimal solution is not promised by dfs.`)
}
