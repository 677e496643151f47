package puzzles

import (
	"context"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A Method solves a puzzle in a way that the puzzle has chosen. Its tables are
// built already, so that a timed call measures only the solving.
type Method func(ctx context.Context, opt algos.Options) (Result, error)

// A Result is what a [Method] found, in the puzzle's notation.
type Result struct {
	algos.Report
	Moves []string
	// Method says what was chosen, and Reason why there is no solution. Either
	// may be empty.
	Method, Reason string
	// Incumbents is empty unless the method can find several solutions and
	// Options.KeepIncumbents is set.
	Incumbents []Incumbent
}

// An Incumbent is a solution that was the best so far when it was found.
type Incumbent struct {
	Moves []string
	Cost  int
	// Expanded and Elapsed are the work and the time that it took to find it.
	Expanded int64
	Elapsed  time.Duration
}

// SearchMethod returns the method that runs a search, and reports it by name.
// move writes the step between two states. The search must stop at its first
// solution, as the method keeps no incumbents.
func SearchMethod[S comparable](name string, search algos.Search[S], p algos.Problem[S], move func(from, to S) string) Method {
	return func(ctx context.Context, opt algos.Options) (Result, error) {
		opt.KeepIncumbents = false
		found, err := search(ctx, p, opt)
		result := Result{Report: found.Report, Method: name}
		for i := 1; i < len(found.Path); i++ {
			result.Moves = append(result.Moves, move(found.Path[i-1], found.Path[i]))
		}
		return result, err
	}
}
