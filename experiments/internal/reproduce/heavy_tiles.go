package reproduce

import (
	"fmt"
	"math"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/puzzles/tiles"
)

func heavyTilesStudy() Study {
	return Study{
		Name:  "heavy-tiles",
		Title: "Weighted A* without reopening on Korf's 100 fifteen-puzzles, where moving tile t costs t",
		Citation: "L. Siag, A. Felner and S. Shperberg, Heuristics for Bounded-Suboptimal Search, SoCS 2025, " +
			"Table 7 of its appendix; the optima from SPL-BGU/BSS-Heuristics on GitHub.",
		claims: heavyTilesClaims,
	}
}

// A heavyRow holds the published means for a weight. The expansions include the goal.
type heavyRow struct {
	weight, expanded, overOptimal float64
}

var heavyTable = []heavyRow{
	{1.5, 336_388, 1.10},
	{2, 114_986, 1.26},
	{5, 52_905, 1.88},
	{10, 44_517, 2.31},
	{20, 31_305, 2.85},
	{50, 30_331, 4.10},
}

var heavyOptima = tiles.Korf100Optima(tiles.Heavy)

const (
	leastQuickWeight = 10
	// heavyMemory is enough for the hardest instance under the least weight.
	heavyMemory = 1 << 30
)

func heavyTilesClaims(r *run) {
	r.notes = append(r.notes, "The means depend on the order of the moves and on ties, so they must be within 5%. "+
		"The goal counts as expanded, and the optima are the published ones.")
	var rows []heavyRow
	for _, row := range heavyTable {
		if r.Full || row.weight >= leastQuickWeight {
			rows = append(rows, row)
		}
	}
	if !r.Full {
		r.notes = append(r.notes, fmt.Sprintf("The weights below %d are added by --full.", leastQuickWeight))
	}

	var tasks []task
	for _, row := range rows {
		search := fmt.Sprintf("astar:weight=%g,reopen=no", row.weight)
		for i := range heavyOptima {
			tasks = append(tasks, task{puzzle: fmt.Sprintf("tiles:korf100,instance=%d,cost=heavy", i+1), search: search})
		}
	}
	records := r.solveAll(tasks, heavyMemory)
	for i, row := range rows {
		r.heavyMeans(row, records[i*len(heavyOptima):][:len(heavyOptima)])
	}
}

// heavyMeans makes the claims about one weight, from a record for each instance.
func (r *run) heavyMeans(row heavyRow, records []bench.Record) {
	var expanded, overOptimal float64
	var stopped algos.Outcome
	for i, record := range records {
		if record.Outcome != algos.Solved {
			stopped = record.Outcome
			break
		}
		expanded += float64(record.Expanded+1) / float64(len(records))
		overOptimal += float64(*record.Cost) / float64(heavyOptima[i]) / float64(len(records))
	}
	whole := func(mean float64) string { return number.Whole(int64(math.Round(mean))) }
	ratio := func(mean float64) string { return fmt.Sprintf("%.2f", mean) }
	r.claimMean(fmt.Sprintf("mean expansions, weight %g", row.weight), row.expanded, mean{expanded, stopped}, whole)
	r.claimMean(fmt.Sprintf("mean cost over the optimum, weight %g", row.weight), row.overOptimal,
		mean{overOptimal, stopped}, ratio)
}

// claimMean compares a mean that depends on ties. format rounds it as the source does.
func (r *run) claimMean(what string, published float64, m mean, format func(float64) string) {
	c := Claim{what, format(published), format(m.value), Mismatch}
	switch {
	case m.stopped != "":
		c.Computed, c.Status = unknown(m.stopped).String(), Open
	case c.Computed == c.Published:
		c.Status = Reproduced
	case math.Abs(m.value-published) <= 0.05*published:
		c.Status = Close
	}
	r.claims = append(r.claims, c)
}
