package export

import (
	"encoding/json"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// A row is a record as it is exported. Its own fields hide the record's, and have the
// costs in the puzzle's terms. No export has cost_scale, so that no reader divides twice.
type row struct {
	*bench.Record
	Cost        *json.Number           `json:"cost"`
	Factor      *float64               `json:"factor"`
	LowerBound  *json.Number           `json:"lower_bound"`
	OwnCounters map[string]json.Number `json:"counters"`
	Incumbents  []incumbent            `json:"incumbents"`
}

type incumbent struct {
	Cost json.Number `json:"cost"`
	bench.Incumbent
}

func rowOf(r *bench.Record) *row {
	show := func(units int) json.Number { return json.Number(r.CostScale.Format(units)) }
	shown := &row{Record: r, OwnCounters: map[string]json.Number{}}
	if r.Cost != nil {
		shown.Cost = new(show(*r.Cost))
	}
	if r.Factor != 0 {
		shown.Factor = &r.Factor
	}
	if r.LowerBound != nil {
		shown.LowerBound = new(show(*r.LowerBound))
	}
	for _, m := range results.OwnCounters(*r) {
		text, _ := m.CountText(r)
		shown.OwnCounters[m.Name] = json.Number(text)
	}
	for _, i := range r.Incumbents {
		shown.Incumbents = append(shown.Incumbents, incumbent{show(i.Cost), i})
	}
	return shown
}

// Answer returns the JSON of solve, for encoding/json.
func Answer(job bench.Job, a bench.Answer) any {
	if a.CostScale.Units() == 1 {
		return a
	}
	r := rowOf(new(job.Record(a)))
	a.CostScale = 0
	// These fields hide the answer's. Those that hold no cost are here to keep their places.
	return struct {
		Puzzle     string        `json:"puzzle"`
		Algorithm  string        `json:"algorithm"`
		Outcome    algos.Outcome `json:"outcome"`
		Cost       *json.Number  `json:"cost"`
		Optimal    bool          `json:"optimal"`
		LowerBound *json.Number  `json:"lower_bound,omitempty"`
		bench.Answer
		Counters   map[string]json.Number `json:"counters,omitempty"`
		Incumbents []incumbent            `json:"incumbents,omitempty"`
	}{a.Puzzle, a.Algorithm, a.Outcome, r.Cost, a.Optimal, r.LowerBound, a, r.OwnCounters, r.Incumbents}
}
