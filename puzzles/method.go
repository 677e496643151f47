package puzzles

import (
	"context"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A Method solves a puzzle in a way that the puzzle has chosen. Its tables are
// built already, so that a timed call measures only the solving.
type Method func(ctx context.Context, opt algos.Options) (Finding, error)

// A Finding is what a search or a [Method] found, in the puzzle's notation, before
// it is checked.
type Finding struct {
	algos.Report
	Moves []string
	// Method says what was chosen, and Reason why there is no solution or why the
	// search was interrupted. Either may be empty.
	Method, Reason string
	// OwnCounters holds the counters that the search declared, by name.
	OwnCounters map[string]int64
	// Incumbents lists each better solution as it was found. It may be empty if
	// there was only one, or if algos.Options.KeepIncumbents was not set.
	Incumbents []Incumbent
}

// An Incumbent is a solution that was the best so far when it was found.
type Incumbent struct {
	Cost int `json:"cost"`
	// Expanded and Seconds are the work and the time that it took to find it.
	Expanded int64   `json:"expanded"`
	Seconds  float64 `json:"seconds"`
	// Moves lets the checker replay it. Only a Finding has them, and only if the
	// search kept the path.
	Moves []string `json:"-"`
}

// FindingOf returns a search's result with its paths as moves. move writes the
// step between two states.
func FindingOf[S comparable](r algos.Result[S], move func(from, to S) string) Finding {
	found := Finding{Report: r.Report, Moves: movesAlong(r.Path, move), OwnCounters: r.OwnCounters}
	for _, i := range r.Incumbents {
		found.Incumbents = append(found.Incumbents, Incumbent{
			Cost: i.Cost, Expanded: i.Expanded, Seconds: i.Elapsed.Seconds(), Moves: movesAlong(i.Path, move),
		})
	}
	return found
}

func movesAlong[S comparable](path []S, move func(from, to S) string) []string {
	moves := slices.Grow([]string(nil), max(0, len(path)-1))
	for i := 1; i < len(path); i++ {
		moves = append(moves, move(path[i-1], path[i]))
	}
	return moves
}

// SearchMethod returns the method that runs a search, and reports it by name.
// move writes the step between two states. The search must stop at its first
// solution, as the method keeps no incumbents.
func SearchMethod[S comparable](
	name string, search algos.Search[S], p algos.Problem[S], move func(from, to S) string,
) Method {
	return func(ctx context.Context, opt algos.Options) (Finding, error) {
		opt.KeepIncumbents = false
		result, err := search(ctx, p, opt)
		found := FindingOf(result, move)
		found.Method = name
		return found, err
	}
}
