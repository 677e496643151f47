package reproduce

import (
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

func korfFelnerStudy() Study {
	return Study{
		Name:  "korf2002",
		Title: "IDA* with the pattern databases 6-6-6-6 on the 24-puzzle",
		Citation: "R. E. Korf and A. Felner, Disjoint Pattern Database Heuristics, Artificial Intelligence 134 (2002), " +
			"as transcribed in clausecker/24puzzle on GitHub.",
		claims: korfFelnerClaims,
	}
}

// A korfFelnerRow is an instance's published result. Its nodes do not include the start.
type korfFelnerRow struct {
	number        int
	length, nodes int64
}

// korfFelnerEasiest holds the five instances of the fewest nodes.
var korfFelnerEasiest = []korfFelnerRow{
	{38, 96, 38_173_507},
	{40, 82, 65_099_578},
	{25, 81, 292_174_444},
	{32, 97, 428_222_507},
	{44, 93, 867_106_238},
}

func korfFelnerClaims(r *run) {
	if r.Full {
		r.korfFelner(korfFelnerEasiest)
		return
	}
	r.notes = append(r.notes, "Nothing is reproduced without --full, which builds 255 MB of tables and takes minutes. "+
		"These lengths are those of a weighted search, which could only refute the published optima.")
	records := r.solveKorfFelner(korfFelnerEasiest, "conflicts", "astar:weight=3")
	for i, row := range korfFelnerEasiest {
		r.korfFelnerBound(row, records[i].Measurement)
	}
}

func (r *run) solveKorfFelner(rows []korfFelnerRow, heuristic, search string) []bench.Record {
	var tasks []task
	for _, row := range rows {
		puzzle := fmt.Sprintf("tiles:korf-felner,instance=%d,h=%s", row.number, heuristic)
		tasks = append(tasks, task{puzzle: puzzle, search: search, keep: true})
	}
	return r.solveAll(tasks, 0)
}

func (r *run) korfFelner(rows []korfFelnerRow) {
	records := r.solveKorfFelner(rows, "pdb6666", "idastar")
	for i, row := range rows {
		m := records[i].Measurement
		r.cost(fmt.Sprintf("length, instance %d", row.number), row.length, m)
		nodes := unknown(m.Outcome)
		if m.Outcome == algos.Solved {
			nodes = exactly(m.Generated)
		}
		r.claim(fmt.Sprintf("nodes generated, instance %d", row.number), row.nodes, nodes)
	}
}

// korfFelnerBound sets any solution beside the optimum. It cannot be shorter, and all the
// solutions of a position have lengths of one parity.
func (r *run) korfFelnerBound(row korfFelnerRow, m bench.Measurement) {
	c := Claim{What: fmt.Sprintf("length, instance %d", row.number), Published: fmt.Sprint(row.length)}
	c.Computed, c.Status = unknown(m.Outcome).String(), Open
	if m.Cost != nil {
		c.Computed, c.Status = fmt.Sprint("at most ", *m.Cost), Beside
		if excess := int64(*m.Cost) - row.length; excess < 0 || excess%2 != 0 {
			c.Status = Mismatch
		}
	}
	r.claims = append(r.claims, c)
}
