package space

import (
	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// mostIndexBits bounds the size of an index. A bitmap then takes 16 GiB.
const mostIndexBits = 37

// Narrow returns the problem of a game on at most NarrowHoles holes.
func Narrow(c Config[uint64]) algos.Problem[uint64] {
	g := newGame(c)
	p := g.problem()
	jumps := newJumpTable(c.Holes(), c.Jumps())
	if !c.Moves {
		p.Successors = func(s uint64, buf []uint64) []uint64 { return jumps.apply(s, s, buf) }
		// To undo a jump is to make it with pegs and gaps exchanged.
		p.Reverse.Predecessors = func(s uint64, buf []uint64) []uint64 { return jumps.apply(^s, s, buf) }
	}

	classes := newLinear(c.Holes(), func(hole int) uint64 { return uint64(c.Class(hole)) })
	basis := newBasis(c.Board)
	var shortcuts algos.Shortcuts[uint64]
	var mirrors *mirrors
	if len(g.group) > 1 {
		mirrors = newMirrors(g, basis, classes, jumps)
		p.Symmetry = &algos.Symmetry[uint64]{Canonical: mirrors.canonical, Images: mirrors.images}
		if !c.Moves {
			shortcuts.CanonicalSuccessors = mirrors.canonicalSuccessors
			shortcuts.CanonicalPredecessors = mirrors.canonicalPredecessors
		}
	}

	if c.Holes()-len(basis.holes) < mostIndexBits {
		// Few pegs, or few jumps, reach few of the positions of a large board.
		fewPegs := g.start.Len()*5 < c.Holes()*3
		fewJumps := len(jumps.jumps) < 2*c.Holes()
		sparse := c.Holes() > 21 && (fewPegs || fewJumps)
		numbers := newNumbering(c.Board, basis, g.classOf(p.Start))
		p.Index, p.Reverse.Index = numbers.index(sparse), everyPosition(c.Holes(), sparse)
		if len(g.goals) > 0 && (c.PruneClass || c.Finish != board.AnyHole) {
			p.Reverse.Index = newNumbering(c.Board, basis, g.classOf(g.goals[0])).index(sparse)
		}
		if !c.Moves && g.dead == nil {
			shortcuts.SuccessorRanks = rankShortcut(c.Holes(), jumps, mirrors, p.Index, false)
			shortcuts.PredecessorRanks = rankShortcut(c.Holes(), jumps, mirrors, p.Reverse.Index, true)
		}
		if !c.Moves && suitsBulk(g, numbers) {
			shortcuts.Bulk = newBulk(numbers, jumps, p.Start, c.Filter)
			if mirrors != nil {
				mirrors.describeSubgroup(shortcuts.Bulk, p.Start)
			}
		}
	}
	if g.dead != nil {
		shortcuts = algos.Shortcuts[uint64]{Bulk: shortcuts.Bulk} // the others do not prune
	}
	return g.pruned(p).WithShortcuts(shortcuts)
}
