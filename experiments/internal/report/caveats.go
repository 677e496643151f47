package report

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/bench"
)

// gradesCaveat covers the instances that an outside solver was run on, since every
// result there may confirm or refute its answer.
func gradesCaveat(all *bench.Summary, gaps []bench.Gap) string {
	instances, solvers := map[string]bool{}, map[string]bool{}
	for _, c := range all.Cells {
		if c.Record.SolverDigest != "" {
			instances[c.Instance] = true
			solvers[c.Series] = true
		}
	}
	cells := slices.DeleteFunc(slices.Clone(all.Cells), func(c *bench.Cell) bool { return !instances[c.Instance] })
	gaps = slices.DeleteFunc(slices.Clone(gaps), func(g bench.Gap) bool { return !instances[g.Names.Instance] && !solvers[g.Names.Series()] })
	return bench.Caveat(cells, gaps, false)
}

func busyRepeats(c *bench.Cell) (n int) {
	for _, r := range c.Repeats {
		if r.Busy {
			n++
		}
	}
	return n
}

// sharedCaveat is the caveat of one side of a comparison, whose cells count only
// where the other side has them too.
func sharedCaveat(side string, own, other *bench.Summary, gaps []bench.Gap, timed bool) string {
	cells := slices.DeleteFunc(slices.Clone(own.Cells), func(c *bench.Cell) bool { return other.Cell(c.Instance, c.Series) == nil })
	gaps = slices.DeleteFunc(slices.Clone(gaps), func(g bench.Gap) bool { return other.Cell(g.Names.Instance, g.Names.Series()) == nil })
	caveat := bench.Caveat(cells, gaps, timed)
	return given(caveat != "", side+" results: "+caveat)
}
