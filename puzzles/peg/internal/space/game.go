package space

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// Wide returns the problem of a game on at most WideHoles holes.
func Wide(c Config[puzzles.Wide]) algos.Problem[puzzles.Wide] {
	g := newGame(c)
	p := g.problem()
	if len(g.group) > 1 {
		mirrors := pegset.Mirrors(g.group[1:])
		p.Symmetry = &algos.Symmetry[puzzles.Wide]{
			Canonical: func(s puzzles.Wide) puzzles.Wide { return puzzles.Wide(set(s).Least(mirrors)) },
			Images: func(s puzzles.Wide, buf []puzzles.Wide) []puzzles.Wide {
				buf = append(buf, s)
				for _, m := range mirrors {
					buf = append(buf, puzzles.Wide(m.Of(set(s))))
				}
				return buf
			},
		}
	}
	return g.pruned(p)
}

type set = pegset.Set

// A game is a Config with what follows from its board.
type game[S pegset.State] struct {
	Config[S]
	start   set
	goals   []S
	corners set // the holes that no jump passes over
	// leaving and arriving list, for each hole, the jumps that start and that
	// end there, the latter as seen when they are undone.
	leaving, arriving [][]leap
	// group lists the symmetries that keep the finish, the identity first.
	group [][]int
	// dead, unless nil, proves that a position cannot be won, and says the same of its images.
	dead func(S) bool
}

// A leap is a jump from a known hole, or such a jump undone.
type leap struct {
	holes  set // the three that change
	before set // those of them that must be full
	lands  int // where the moving peg is afterwards
}

func newGame[S pegset.State](c Config[S]) *game[S] {
	g := &game[S]{Config: c, start: pegset.Of(c.Pegs), leaving: make([][]leap, c.Holes()), arriving: make([][]leap, c.Holes())}
	class := c.ClassOf(c.Pegs)
	for hole := range c.Holes() {
		g.corners = g.corners.Or(pegset.Only(hole))
		if (c.Finish == board.AnyHole || c.Finish == hole) && (!c.PruneClass || c.Class(hole) == class) {
			g.goals = append(g.goals, pegset.To[S](pegset.Only(hole)))
		}
	}
	for _, j := range c.Jumps() {
		holes := pegset.Changed(j)
		g.leaving[j.From] = append(g.leaving[j.From], leap{holes, holes.Without(pegset.Only(j.To)), j.To})
		g.arriving[j.To] = append(g.arriving[j.To], leap{holes, pegset.Only(j.To), j.From})
		g.corners = g.corners.Without(pegset.Only(j.Over))
	}
	g.group = slices.DeleteFunc(c.Symmetries(), func(images []int) bool {
		return c.Finish != board.AnyHole && images[c.Finish] != c.Finish
	})
	if len(g.goals) == 0 {
		g.dead = g.classHasNoFinish
	} else if filter := c.Filter; filter != nil {
		g.dead = func(s S) bool { return filter.Dead(pegset.From(s)) }
	}
	return g
}

// classOf returns the position class of a state.
func (g *game[S]) classOf(s S) (class board.Class) {
	for hole := range pegset.From(s).All {
		class ^= g.Class(int(hole))
	}
	return class
}

// classHasNoFinish reports whether no finish is in the position class of s.
func (g *game[S]) classHasNoFinish(s S) bool {
	class := g.classOf(s)
	if g.Finish != board.AnyHole {
		return g.Class(g.Finish) != class
	}
	for hole := range g.Holes() {
		if g.Class(hole) == class {
			return false
		}
	}
	return true
}

// reverseHoldsFrom reports whether a search from another start may use the goals
// and the predecessors, which leave out what the game's own start cannot reach.
func (g *game[S]) reverseHoldsFrom(start S) bool {
	if g.PruneClass && g.classOf(start) != g.classOf(pegset.To[S](g.start)) {
		return false
	}
	return !g.Moves || pegset.From(start).Len() <= g.start.Len()
}

// problem returns the game in its plain form, without symmetry or pruning.
func (g *game[S]) problem() algos.Problem[S] {
	p := algos.Problem[S]{
		Start:      pegset.To[S](g.start),
		IsGoal:     func(s S) bool { return pegset.From(s).Len() == 1 },
		Successors: g.successors,
		Graded:     !g.Moves,
		Reverse: &algos.Reverse[S]{
			Goals:        g.goals,
			Predecessors: g.predecessors,
			Graded:       !g.Moves,
			HoldsFrom:    g.reverseHoldsFrom,
		},
	}
	if g.Finish != board.AnyHole {
		goal := pegset.To[S](pegset.Only(g.Finish))
		p.IsGoal = func(s S) bool { return s == goal }
	}
	p.Heuristic, p.Reverse.Heuristic = g.heuristics()
	if g.Heuristic != nil {
		p.Heuristic = g.Heuristic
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
	for hole, pegs := 0, s; !pegs.Empty(); {
		hole, pegs = pegs.Pop()
		for i := range leaps[hole] {
			if l := &leaps[hole][i]; s.And(l.holes) == l.before {
				buf = append(buf, pegset.To[S](s.Xor(l.holes)))
			}
		}
	}
	return buf
}

func (g *game[S]) successors(s S, buf []S) []S {
	return g.neighbours(g.leaving, pegset.From(s), WideHoles, buf)
}

// predecessors undoes no run beyond the start's number of pegs: on an empty
// board there would be no end of them, and the start leads to none.
func (g *game[S]) predecessors(s S, buf []S) []S {
	return g.neighbours(g.arriving, pegset.From(s), g.start.Len()-pegset.From(s).Len(), buf)
}

// heuristics returns the default estimates of the cost to a goal, and of the
// cost from the start.
func (g *game[S]) heuristics() (toGoal, fromStart *algos.Heuristic[S]) {
	pegs, corners, startCorners := g.start.Len(), g.corners, g.start.And(g.corners)
	toGoal = &algos.Heuristic[S]{Admissible: true, Consistent: true, Symmetric: true}
	fromStart = &algos.Heuristic[S]{Admissible: true, Consistent: true, Symmetric: !g.Moves}
	if !g.Moves { // a jump removes one peg
		toGoal.Estimate = func(s S) int { return max(0, pegset.From(s).Len()-1) }
		fromStart.Estimate = func(s S) int {
			if removed := pegs - pegset.From(s).Len(); removed >= 0 {
				return removed
			}
			return algos.DeadEnd
		}
		return toGoal, fromStart
	}
	// A peg leaves a corner only by starting a move. That goes for the
	// finishing corner too, since the survivor makes the last jump.
	toGoal.Estimate = func(s S) int {
		if pegset.From(s).Len() == 1 {
			return 0
		}
		return pegset.From(s).And(corners).Len()
	}
	fromStart.Estimate = func(s S) int {
		if pegset.From(s).Len() > pegs {
			return algos.DeadEnd
		}
		return startCorners.Without(pegset.From(s)).Len()
	}
	return toGoal, fromStart
}

// pruned returns p without the steps into dead positions.
func (g *game[S]) pruned(p algos.Problem[S]) algos.Problem[S] {
	dead, successors, predecessors := g.dead, p.Successors, p.Reverse.Predecessors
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
