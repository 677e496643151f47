package space

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// Wide returns the problem of a game on at most WideHoles holes.
func Wide(c Config[puzzles.Wide]) algos.Problem[puzzles.Wide] {
	g := newGame(c)
	return g.pruned(g.problem())
}

// A game is a Config with what follows from its board.
type game[S State] struct {
	Config[S]
	start   set
	goals   []S
	corners set // the holes that no jump passes over
	// leaving and arriving list, for each hole, the jumps that start and that
	// end there, the latter as seen when they are undone.
	leaving, arriving [][]leap
	// group lists the symmetries that keep the finish.
	group [][]int
}

// A leap is a jump from a known hole, or such a jump undone.
type leap struct {
	holes  set // the three that change
	before set // those of them that must be full
	lands  int // where the moving peg is afterwards
}

func newGame[S State](c Config[S]) *game[S] {
	g := &game[S]{Config: c, leaving: make([][]leap, c.Holes()), arriving: make([][]leap, c.Holes())}
	class := c.ClassOf(c.Pegs)
	for hole, peg := range c.Pegs {
		if g.corners = g.corners.xor(only(hole)); peg {
			g.start = g.start.xor(only(hole))
		}
		if (c.Finish == board.AnyHole || c.Finish == hole) && (!c.PruneClass || c.Class(hole) == class) {
			g.goals = append(g.goals, stateOf[S](only(hole)))
		}
	}
	for _, j := range c.Jumps() {
		jumpers := only(j.From).xor(only(j.Over))
		holes := jumpers.xor(only(j.To))
		g.leaving[j.From] = append(g.leaving[j.From], leap{holes, jumpers, j.To})
		g.arriving[j.To] = append(g.arriving[j.To], leap{holes, only(j.To), j.From})
		g.corners = g.corners.and(only(j.Over).not())
	}
	g.group = slices.DeleteFunc(c.Symmetries(), func(images []int) bool {
		return c.Finish != board.AnyHole && images[c.Finish] != c.Finish
	})
	if len(g.goals) == 0 {
		g.Dead = func(S) bool { return true }
	}
	return g
}

// problem returns the game in its plain form, before pruning.
func (g *game[S]) problem() algos.Problem[S] {
	p := algos.Problem[S]{
		Start:      stateOf[S](g.start),
		IsGoal:     func(s S) bool { return setOf(s).count() == 1 },
		Successors: g.successors,
		Graded:     !g.Moves,
		Reverse: &algos.Reverse[S]{
			Goals:        g.goals,
			Predecessors: g.predecessors,
			Graded:       !g.Moves,
		},
	}
	if g.Finish != board.AnyHole {
		goal := stateOf[S](only(g.Finish))
		p.IsGoal = func(s S) bool { return s == goal }
	}
	if p.Heuristic, p.Reverse.Heuristic = g.heuristics(); g.Heuristic != nil {
		p.Heuristic = g.Heuristic
	}
	if len(g.group) > 1 {
		p.Symmetry = &algos.Symmetry[S]{Canonical: g.canonical, Images: g.images}
	}
	return p
}

// neighbours appends the positions one step from s: forward if the leaps are
// g.leaving, and backward if they are g.arriving. A run of leaps goes on for at
// most the given length.
func (g *game[S]) neighbours(leaps [][]leap, s set, longest int, buf []S) []S {
	if g.Moves {
		r := runs[S]{leaps: leaps, longest: longest, buf: buf, first: len(buf)}
		return r.all(s)
	}
	for hole, pegs := 0, s; pegs != (set{}); {
		hole, pegs = pegs.pop()
		for i := range leaps[hole] {
			if l := &leaps[hole][i]; s.and(l.holes) == l.before {
				buf = append(buf, stateOf[S](s.xor(l.holes)))
			}
		}
	}
	return buf
}

func (g *game[S]) successors(s S, buf []S) []S {
	return g.neighbours(g.leaving, setOf(s), WideHoles, buf)
}

// predecessors undoes no run beyond the start's number of pegs: on an empty
// board there would be no end of them, and the start leads to none.
func (g *game[S]) predecessors(s S, buf []S) []S {
	return g.neighbours(g.arriving, setOf(s), g.start.count()-setOf(s).count(), buf)
}

// heuristics returns the default estimates of the cost to a goal, and of the
// cost from the start.
func (g *game[S]) heuristics() (toGoal, fromStart *algos.Heuristic[S]) {
	pegs, corners, startCorners := g.start.count(), g.corners, g.start.and(g.corners)
	toGoal = &algos.Heuristic[S]{Admissible: true, Consistent: true, Symmetric: true}
	fromStart = &algos.Heuristic[S]{Admissible: true, Consistent: true, Symmetric: !g.Moves}
	if !g.Moves { // a jump removes one peg
		toGoal.Estimate = func(s S) int { return max(0, setOf(s).count()-1) }
		fromStart.Estimate = func(s S) int {
			if removed := pegs - setOf(s).count(); removed >= 0 {
				return removed
			}
			return algos.DeadEnd
		}
		return toGoal, fromStart
	}
	// A peg leaves a corner only by starting a move. That goes for the
	// finishing corner too, since the survivor makes the last jump.
	toGoal.Estimate = func(s S) int {
		if setOf(s).count() == 1 {
			return 0
		}
		return setOf(s).and(corners).count()
	}
	fromStart.Estimate = func(s S) int {
		if setOf(s).count() > pegs {
			return algos.DeadEnd
		}
		return startCorners.and(setOf(s).not()).count()
	}
	return toGoal, fromStart
}

func (g *game[S]) images(s S, buf []S) []S {
	for _, images := range g.group {
		buf = append(buf, stateOf[S](setOf(s).image(images)))
	}
	return buf
}

func (g *game[S]) canonical(s S) S {
	least := setOf(s)
	for _, images := range g.group[1:] {
		if image := setOf(s).image(images); image.less(least) {
			least = image
		}
	}
	return stateOf[S](least)
}

// pruned returns p without the steps into dead positions.
func (g *game[S]) pruned(p algos.Problem[S]) algos.Problem[S] {
	dead, successors, predecessors := g.Dead, p.Successors, p.Reverse.Predecessors
	if dead == nil {
		return p
	}
	p.Successors = func(s S, buf []S) []S {
		first := len(buf)
		buf = successors(s, buf)
		return buf[:first+len(slices.DeleteFunc(buf[first:], dead))]
	}
	p.Reverse.Predecessors = func(s S, buf []S) []S {
		if dead(s) {
			return buf
		}
		return predecessors(s, buf)
	}
	return p
}
