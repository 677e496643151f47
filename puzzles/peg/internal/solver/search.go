package solver

import (
	"errors"
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pagoda"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/space"
)

// Search returns a solution, or Unsolvable once it has exhausted the space.
func (s *Solver) Search(g board.Game) ([]board.Jump, error) {
	if g.Holes() <= space.NarrowHoles {
		return gameSearch[uint64]{s, g, space.Narrow}.solve()
	}
	return gameSearch[puzzles.Wide]{s, g, space.Wide}.solve()
}

// FewestPegs returns jumps that leave as few pegs as possible, on any holes, given
// a proof that they cannot leave fewer than least.
func (s *Solver) FewestPegs(g board.Game, least int) ([]board.Jump, error) {
	g.Finish = board.AnyHole
	if g.Holes() <= space.NarrowHoles {
		return gameSearch[uint64]{s, g, space.Narrow}.fewestPegs(least)
	}
	return gameSearch[puzzles.Wide]{s, g, space.Wide}.fewestPegs(least)
}

// A gameSearch runs the searches of one game.
type gameSearch[S pegset.State] struct {
	*Solver
	board.Game
	problem func(space.Config[S]) algos.Problem[S]
}

func (g gameSearch[S]) solve() ([]board.Jump, error) {
	pruned := g.problem(space.Config[S]{Game: g.Game, PruneClass: true, Filter: pagoda.NewFilter(g.Game, true)})
	path, err := g.beams(pruned)
	if errors.Is(err, gaveUp) {
		exhaustive, p := stage[S]{search: algos.BFS[S], sym: true}, pruned
		g.Method = "breadth-first search with symmetry and pagoda pruning"
		if g.Holes() <= bulkHoles {
			exhaustive, p = stage[S]{search: algos.BFS[S], store: algos.StoreBulk}, g.problem(space.Config[S]{Game: g.Game, PruneClass: true})
			g.Method = "breadth-first search on whole bitmaps"
		}
		path, err = exhaustive.run(g.Solver, p)
	}
	return jumpsAlong(g.Jumps(), path), err
}

// bulkHoles is the size of the largest board whose every layer fits in memory
// as a bitmap.
const bulkHoles = 28

func (g gameSearch[S]) fewestPegs(least int) ([]board.Jump, error) {
	unpruned := g.problem(space.Config[S]{Game: g.Game})
	leaving := func(pegs int) algos.Problem[S] {
		return algos.Problem[S]{
			Start: unpruned.Start, Successors: unpruned.Successors, Symmetry: unpruned.Symmetry, Graded: true,
			IsGoal: func(s S) bool { return pegset.From(s).Len() <= pegs },
		}
	}
	path, err := g.beams(leaving(least))
	if errors.Is(err, gaveUp) || errors.Is(err, Unsolvable) {
		var depth int
		depth, err = g.deepest(unpruned)
		if err != nil {
			return nil, err
		}
		p := leaving(pegset.From(unpruned.Start).Len() - depth)
		path, err = g.beams(p)
		if errors.Is(err, gaveUp) {
			path, err = stage[S]{search: algos.DFS[S], sym: true}.run(g.Solver, p)
		}
		g.Method = "a census for the fewest pegs, then a search for that many"
	}
	return jumpsAlong(g.Jumps(), path), err
}

// deepest returns the most jumps that can be made from the start.
func (g gameSearch[S]) deepest(p algos.Problem[S]) (int, error) {
	opt, err := g.Remaining()
	if err != nil {
		return 0, err
	}
	g.Method = "a census for the fewest pegs"
	census, err := algos.Census(g.ctx, p, algos.CensusOptions{Options: opt})
	if err != nil {
		return 0, err
	}
	expanded := census.States
	if census.Outcome != algos.Complete && len(census.Layers) > 0 {
		expanded -= census.Layers[len(census.Layers)-1] // it stopped before it had expanded these
	}
	g.Count(algos.Report{Counters: algos.Counters{Expanded: expanded, Generated: census.Edges}, Store: census.Store})
	if census.Outcome != algos.Complete {
		return 0, Stop(census.Outcome)
	}
	return len(census.Layers) - 1, nil
}

// beams runs ever wider beams, until one decides the problem or an exhaustive
// search is the better bet. They take turns between two rankings, because a
// position that misleads one may not mislead the other.
func (g gameSearch[S]) beams(p algos.Problem[S]) ([]S, error) {
	widest := 1 << 19
	switch {
	case g.Holes() <= bulkHoles:
		widest = 1 << 11
	case g.Holes() <= 36:
		widest = 1 << 16
	}
	rank := newRanking(g.Game)
	p.Heuristic = &algos.Heuristic[S]{Estimate: func(s S) int { return rank.of(pegset.From(s)) }}
	for turn, width := 0, 8; width <= widest; turn, width = turn+1, 2*width {
		rank.strictness = 1 + 4*(turn%2)
		g.Method = fmt.Sprintf("beam search of width %d", width)
		path, err := stage[S]{search: algos.Beam[S], width: width, store: algos.StoreHash}.run(g.Solver, p)
		if errors.Is(err, Unsolvable) {
			g.Method = "exhaustive search"
		}
		if !errors.Is(err, gaveUp) {
			return path, err
		}
	}
	return nil, gaveUp
}

// jumpsAlong returns the jumps, out of the given ones, that a path makes.
func jumpsAlong[S pegset.State](jumps []board.Jump, path []S) []board.Jump {
	var made []board.Jump
	for i := 1; i < len(path); i++ {
		made = append(made, pegset.Run(jumps, pegset.From(path[i-1]), pegset.From(path[i]))...)
	}
	return made
}
