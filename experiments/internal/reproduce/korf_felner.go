package reproduce

import (
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/tiles"
)

func korfFelnerStudy() Study {
	return Study{
		Name:  "korf2002",
		Title: "IDA* with the pattern databases 6-6-6-6 on the 24-puzzle",
		Citation: "R. E. Korf and A. Felner, Disjoint Pattern Database Heuristics, Artificial Intelligence 134 (2002), " +
			"as transcribed in clausecker/24puzzle on GitHub.",
		Slow:   true,
		claims: korfFelnerClaims,
	}
}

// A korfFelnerRow is an instance's published count, which does not include the start.
type korfFelnerRow struct {
	number int
	nodes  int64
}

// korfFelnerEasiest holds the five instances of the fewest nodes.
var korfFelnerEasiest = []korfFelnerRow{
	{38, 38_173_507},
	{40, 65_099_578},
	{25, 292_174_444},
	{32, 428_222_507},
	{44, 867_106_238},
}

func korfFelnerClaims(r *run) {
	rows := korfFelnerEasiest
	if !r.Full {
		rows = rows[:1]
		r.notes = append(r.notes, "Four more instances are added by --full.")
	}
	var tasks []task
	for _, row := range rows {
		puzzle := fmt.Sprintf("tiles:korf-felner,instance=%d,h=pdb6666", row.number)
		tasks = append(tasks, task{puzzle: puzzle, search: "idastar", keep: true})
	}
	for i, record := range r.solveAll(tasks, 0) {
		row := rows[i]
		length := tiles.KorfFelnerOptima(tiles.Unit)[row.number-1]
		r.cost(fmt.Sprintf("length, instance %d", row.number), int64(length), record.Measurement)
		nodes := unknown(record.Outcome)
		if record.Outcome == algos.Solved {
			nodes = exactly(record.Generated)
		}
		r.claim(fmt.Sprintf("nodes generated, instance %d", row.number), row.nodes, nodes)
	}
}
