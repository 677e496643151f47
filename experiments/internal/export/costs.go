package export

import (
	"encoding/json"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// What is exported has its costs in the puzzle's terms. It has no cost_scale, so that
// no reader divides twice.

// Answer returns the JSON of solve, for encoding/json.
func Answer(job bench.Job, a bench.Answer) any {
	if a.CostScale.Units() == 1 {
		return a
	}
	r := job.Record(a)
	a.CostScale = 0
	// These fields hide the answer's. The first three are here to keep their places.
	return struct {
		Puzzle     string        `json:"puzzle"`
		Algorithm  string        `json:"algorithm"`
		Outcome    algos.Outcome `json:"outcome"`
		Cost       any           `json:"cost"`
		LowerBound any           `json:"lower_bound,omitempty"`
		bench.Answer
		Counters   any `json:"counters,omitempty"`
		Incumbents any `json:"incumbents,omitempty"`
	}{a.Puzzle, a.Algorithm, a.Outcome, costOf(&r), lowerBoundOf(&r), a, countersOf(&r), incumbentsOf(&r)}
}

// costFields give the fields of a record that hold costs, or nil for one that it lacks.
var costFields = map[string]func(*bench.Record) any{
	"cost": costOf, "lower_bound": lowerBoundOf, "counters": countersOf, "incumbents": incumbentsOf,
}

func costOf(r *bench.Record) any { return divided(r.Cost, r.CostScale) }

func lowerBoundOf(r *bench.Record) any { return divided(r.LowerBound, r.CostScale) }

func divided(units *int, scale puzzles.CostScale) any {
	if units == nil {
		return nil
	}
	return json.Number(scale.Format(*units))
}

func countersOf(r *bench.Record) any {
	if len(r.OwnCounters) == 0 {
		return nil
	}
	counters := map[string]any{}
	for _, m := range results.OwnCounters(*r) {
		counters[m.Name] = counterOf(r, m)
	}
	return counters
}

func counterOf(r *bench.Record, m results.MetricInfo) any {
	if text, ok := m.CountText(r); ok {
		return json.Number(text)
	}
	return nil
}

func incumbentsOf(r *bench.Record) any {
	if len(r.Incumbents) == 0 {
		return nil
	}
	type shown struct {
		Cost any `json:"cost"`
		bench.Incumbent
	}
	var list []shown
	for _, incumbent := range r.Incumbents {
		list = append(list, shown{divided(&incumbent.Cost, r.CostScale), incumbent})
	}
	return list
}
