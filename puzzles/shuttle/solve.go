package shuttle

import (
	"context"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// Auto returns the fastest sound way to an answer: the pattern from a classic
// start, and otherwise A* with the strongest heuristic.
func (p *Puzzle) Auto() puzzles.Method {
	if p.Classic() {
		return p.byPattern("construct")
	}
	return p.bySearch("astar", algos.AStar[uint64])
}

// Direct returns [Puzzle.Construct] as a method, or nil unless the start is classic.
func (p *Puzzle) Direct() puzzles.Method {
	if !p.Classic() {
		return nil
	}
	return p.byPattern("")
}

// Contest returns the method that finds the numerically first of the shortest
// solutions, which is what the USA Computing Olympiad asks for.
func (p *Puzzle) Contest() puzzles.Method {
	// Both searches try moves in numerical order, so their solution is the first.
	switch {
	case p.rules == Free:
		return p.bySearch("idastar", algos.IDAStar[uint64])
	case p.Classic() && p.whites == p.blacks:
		return p.byPattern("construct")
	}
	// Under forward rules all solutions are as long, and IDA* would retry each dead end.
	return p.bySearch("dfs", dfsAvoidingDeadEnds)
}

func (p *Puzzle) byPattern(name string) puzzles.Method {
	return func(context.Context, algos.Options) (puzzles.Finding, error) {
		moves, err := p.Construct()
		report := algos.Report{Outcome: algos.Solved, Found: true, Cost: len(moves), Optimal: true}
		return puzzles.Finding{Report: report, Moves: moves, Method: name}, err
	}
}

func (p *Puzzle) bySearch(name string, search algos.Search[uint64]) puzzles.Method {
	problem, tooLarge := p.Problem(p.rules.Strongest())
	run := puzzles.SearchMethod(name, search, problem, p.Move)
	return func(ctx context.Context, opt algos.Options) (puzzles.Finding, error) {
		if tooLarge != nil {
			return puzzles.Finding{}, tooLarge
		}
		opt.Store = algos.StoreHash // the heuristic keeps the search far smaller than the space
		result, err := run(ctx, opt)
		if result.Outcome == algos.Unsolvable {
			result.Reason = "every line of play ends with marbles that can never move again, short of their places"
		}
		return result, err
	}
}

func dfsAvoidingDeadEnds(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
	successors, estimate := p.Successors, p.Heuristic.Estimate
	p.Successors = func(s uint64, buf []uint64) []uint64 {
		if estimate(s) == algos.DeadEnd {
			return buf
		}
		return successors(s, buf)
	}
	return algos.DFS(ctx, p, opt)
}
