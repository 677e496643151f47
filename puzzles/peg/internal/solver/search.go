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
		return hunt[uint64]{s, g, space.Narrow}.solve()
	}
	return hunt[puzzles.Wide]{s, g, space.Wide}.solve()
}

// Fewest returns jumps that leave as few pegs as possible, on any holes, given
// a proof that they cannot leave fewer than least.
func (s *Solver) Fewest(g board.Game, least int) ([]board.Jump, error) {
	g.Finish = board.AnyHole
	if g.Holes() <= space.NarrowHoles {
		return hunt[uint64]{s, g, space.Narrow}.fewest(least)
	}
	return hunt[puzzles.Wide]{s, g, space.Wide}.fewest(least)
}

// A hunt is the searches of one game.
type hunt[S pegset.State] struct {
	*Solver
	board.Game
	problem func(space.Config[S]) algos.Problem[S]
}

func (h hunt[S]) solve() ([]board.Jump, error) {
	filter := pagoda.NewFilter(h.Game, true)
	pruned := h.problem(space.Config[S]{Game: h.Game, PruneClass: true, Dead: func(s S) bool { return filter.Dead(pegset.From(s)) }})
	path, err := h.beams(pruned)
	if errors.Is(err, gaveUp) {
		exhaustive, p := stage[S]{search: algos.BFS[S], sym: true}, pruned
		h.Method = "breadth-first search with symmetry and pagoda pruning"
		if h.Holes() <= bulkHoles {
			exhaustive, p = stage[S]{search: algos.BFS[S], store: algos.StoreBulk}, h.problem(space.Config[S]{Game: h.Game, PruneClass: true})
			h.Method = "breadth-first search on whole bitmaps"
		}
		path, err = exhaustive.run(h.Solver, p)
	}
	return jumpsAlong(h.Jumps(), path), err
}

// bulkHoles is the size of the largest board whose every layer fits in memory
// as a bitmap.
const bulkHoles = 28

func (h hunt[S]) fewest(least int) ([]board.Jump, error) {
	whole := h.problem(space.Config[S]{Game: h.Game})
	leaving := func(pegs int) algos.Problem[S] {
		return algos.Problem[S]{
			Start: whole.Start, Successors: whole.Successors, Symmetry: whole.Symmetry, Graded: true,
			IsGoal: func(s S) bool { return pegset.From(s).Len() <= pegs },
		}
	}
	path, err := h.beams(leaving(least))
	if errors.Is(err, gaveUp) || errors.Is(err, Unsolvable) {
		var depth int
		if depth, err = h.deepest(whole); err != nil {
			return nil, err
		}
		p := leaving(pegset.From(whole.Start).Len() - depth)
		if path, err = h.beams(p); errors.Is(err, gaveUp) {
			path, err = stage[S]{search: algos.DFS[S], sym: true}.run(h.Solver, p)
		}
		h.Method = "a census for the fewest pegs, then a search for that many"
	}
	return jumpsAlong(h.Jumps(), path), err
}

// deepest returns the most jumps that can be made from the start.
func (h hunt[S]) deepest(p algos.Problem[S]) (int, error) {
	opt, err := h.Remaining()
	if err != nil {
		return 0, err
	}
	h.Method = "a census for the fewest pegs"
	census, err := algos.Census(h.ctx, p, algos.CensusOptions{Options: opt})
	if err != nil {
		return 0, err
	}
	h.Count(algos.Report{Counters: algos.Counters{Expanded: census.States, Generated: census.Edges}, Store: census.Store})
	if census.Outcome != algos.Complete {
		return 0, Stop(census.Outcome)
	}
	return len(census.Layers) - 1, nil
}

// beams runs ever wider beams, until one decides the problem or an exhaustive
// search is the better bet. They take turns between two rankings, because a
// position that misleads one may not mislead the other.
func (h hunt[S]) beams(p algos.Problem[S]) ([]S, error) {
	widest := 1 << 19
	switch {
	case h.Holes() <= bulkHoles:
		widest = 1 << 11
	case h.Holes() <= 36:
		widest = 1 << 16
	}
	rank := newRanking(h.Game)
	p.Heuristic = &algos.Heuristic[S]{Estimate: func(s S) int { return rank.of(pegset.From(s)) }}
	for turn, width := 0, 8; width <= widest; turn, width = turn+1, 2*width {
		rank.strictness = 1 + 4*(turn%2)
		h.Method = fmt.Sprintf("beam search of width %d", width)
		path, err := stage[S]{search: algos.Beam[S], width: width, store: algos.StoreHash}.run(h.Solver, p)
		if errors.Is(err, Unsolvable) {
			h.Method = "exhaustive search"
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
