package tiles

import (
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// IsLarge reports whether the board has more than 16 cells, and so needs
// [Puzzle.LargeProblem].
func (p *Puzzle) IsLarge() bool { return len(p.start) > narrowCells }

// Problem returns the state space of a board of up to 16 cells. The tile on cell i is
// the four bits of a state from bit 4i. For a larger board, every search of it
// returns an error that matches errors.ErrUnsupported.
//
// Successors move the blank up, left, right and down, in that order, which gives
// Korf's node counts. Both heuristics are the Manhattan distance, or a dead end by
// the parity test, but see [Puzzle.WithConflicts] and [Puzzle.WithPatterns].
func (p *Puzzle) Problem() algos.Problem[uint64] {
	if p.IsLarge() {
		return refusing(algos.Unsupported("%d cells do not fit in a uint64; use LargeProblem", len(p.start)))
	}
	return problemOf(p, narrow{}, p.index())
}

// refusing returns a problem that ends every search with an error of [algos.Unsupported].
// It has every part that a search may ask for, so that none gives another reason.
func refusing(err error) algos.Problem[uint64] {
	neighbours := func(uint64, []uint64) []uint64 { panic(err) }
	h := &algos.Heuristic[uint64]{Estimate: func(uint64) int { panic(err) }, Consistent: true}
	return algos.Problem[uint64]{
		IsGoal:     func(uint64) bool { panic(err) },
		Successors: neighbours,
		Heuristic:  h,
		Reverse:    &algos.Reverse[uint64]{Goals: []uint64{1}, Predecessors: neighbours, Heuristic: h},
	}
}

// Show writes a state of Problem on one line.
func (p *Puzzle) Show(s uint64) string { return p.oneLine(decode(p, narrow{}, s)) }

// Move writes the step between two states of Problem.
func (*Puzzle) Move(from, to uint64) string { return strconv.Itoa(narrow{}.moved(from, to)) }

// LargeProblem is Problem for a board of any size, and has no Index. A state is the
// number Hi·2^64 + Lo, in which the tile on cell i is the five bits from bit 5i.
func (p *Puzzle) LargeProblem() algos.Problem[puzzles.Wide] { return problemOf(p, wide{}, nil) }

// LargeShow writes a state of LargeProblem on one line.
func (p *Puzzle) LargeShow(s puzzles.Wide) string { return p.oneLine(decode(p, wide{}, s)) }

// LargeMove writes the step between two states of LargeProblem.
func (*Puzzle) LargeMove(from, to puzzles.Wide) string { return strconv.Itoa(wide{}.moved(from, to)) }

func problemOf[S comparable](p *Puzzle, k packing[S], index *algos.Index[S]) algos.Problem[S] {
	goal := k.pack(p.target())
	moves := k.moves(p, p.distancesTo(p.target(), p.cost))
	problem := algos.Problem[S]{
		Start:      k.pack(p.start),
		IsGoal:     func(s S) bool { return s == goal },
		Successors: moves.successors,
		Heuristic:  heuristicTo(p, k, p.target()),
		Index:      index,
		Reverse: &algos.Reverse[S]{
			Goals:        []S{goal},
			Predecessors: moves.successors, // one value for both directions, as every move can be undone
			Heuristic:    heuristicTo(p, k, p.start),
		},
	}
	problem.Heuristic.Symmetric = true
	if r := p.reflection(); r != nil {
		problem.Symmetry = k.symmetry(r)
	}
	if p.cost != Unit {
		weights := p.weights(p.cost)
		problem.Cost = func(from, to S) int { return weights[k.moved(from, to)] }
		problem.CostScale = p.CostScale()
		problem.Distance = k.manhattan(p.distancesTo(p.target(), Unit))
		problem = problem.WithLeastCost(slices.Min(weights[1:]))
	}

	var shortcuts algos.Shortcuts[S]
	switch {
	case !p.Solvable():
	case p.cost != Unit:
		shortcuts.Steps = withCosts(moves.steps)
	case p.conflicts:
		shortcuts.Steps = withConflicts(p.linesOf(p.target()), k, moves.steps)
	case p.groups != nil:
		return withLookups(p, k, problem)
	default:
		shortcuts.Steps, shortcuts.ManySteps = moves.steps, moves.manySteps
	}
	return problem.WithShortcuts(shortcuts)
}

// heuristicTo tests the parity only where a search can meet both kinds.
func heuristicTo[S comparable](p *Puzzle, k packing[S], target []int) *algos.Heuristic[S] {
	estimate := k.manhattan(p.distancesTo(target, p.cost))
	if p.conflicts {
		estimate = plusConflicts(p.linesOf(target), k, estimate)
	}
	h := &algos.Heuristic[S]{Estimate: estimate, Admissible: true, Consistent: true}
	if !p.Solvable() {
		parity := p.parity(target)
		h.Estimate = func(s S) int {
			if p.parity(decode(p, k, s)) != parity {
				return algos.DeadEnd
			}
			return estimate(s)
		}
	}
	return h
}

// distances holds, by cell and tile, what it costs to slide the tile from that cell
// to its place in a target. The blank counts for nothing.
type distances = terms[int]

func (p *Puzzle) distancesTo(target []int, cost Cost) *distances {
	d, weights := new(distances), p.weights(cost)
	for place, tile := range target {
		for cell := range target {
			d[cell][tile] = p.apart(cell, place) * weights[tile]
		}
	}
	return d
}
