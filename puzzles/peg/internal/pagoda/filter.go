package pagoda

import (
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// A Filter finds dead positions with a family of pagoda functions. The board's
// symmetries map the family to itself, so a position and its images under those
// that keep the finish get one verdict.
type Filter struct {
	finishes [16]pegset.Set // by position class
	parities []pegset.Set   // the holes that set each bit of the class, if that matters
	counts   []count
	pulls    []Function // for each finish
}

// A count is a function whose weights are -1, 0 and 1.
type count struct {
	minus, zero, plus pegset.Set
	weights           Function
}

// NewFilter returns the filter for a game. With byClass it considers only the
// finishes in each position's class, and so finds more.
func NewFilter(g board.Game, byClass bool) *Filter {
	allowed := pegset.Where(g.Holes(), func(hole int) bool { return g.Finish == board.AnyHole || g.Finish == hole })
	return NewFilterFor(g.Board, allowed, byClass)
}

// NewFilterFor is NewFilter for a game that may end on any of the allowed holes.
func NewFilterFor(b *board.Board, allowed pegset.Set, byClass bool) *Filter {
	f := &Filter{pulls: make([]Function, b.Holes())}
	where := func(in func(hole int) bool) pegset.Set { return pegset.Where(b.Holes(), in) }
	for hole := range allowed.All {
		f.pulls[hole] = toward(b, int(hole))
	}
	for class := range f.finishes {
		f.finishes[class] = allowed.And(where(func(hole int) bool { return !byClass || int(b.Class(hole)) == class }))
	}
	for bit := 0; byClass && 1<<bit < len(f.finishes); bit++ {
		f.parities = append(f.parities, where(func(hole int) bool { return b.Class(hole)>>bit&1 != 0 }))
	}
	jumps := b.Jumps()
	family := []Function{make(Function, b.Holes())} // by the types that they count
	for types := 1; types < 15; types++ {           // counting none or all of the four proves nothing
		weights := byType(b, jumps, types)
		if family = append(family, weights); isImplied(family, types, allowed) {
			continue
		}
		weighing := func(w int) pegset.Set { return where(func(hole int) bool { return weights[hole] == w }) }
		f.counts = append(f.counts, count{weighing(-1), weighing(0), weighing(1), weights})
	}
	return f
}

// isImplied reports whether a function of the family rules out nothing that those with
// fewer types do not: two of them add up to no more on any hole, and to as much on the
// allowed finishes. The first of the family is zero.
func isImplied(family []Function, types int, allowed pegset.Set) bool {
	implies := func(f, g Function) bool {
		for hole, weight := range family[types] {
			if sum := f[hole] + g[hole]; sum > weight || sum < weight && allowed.Has(hole) {
				return false
			}
		}
		return true
	}
	for some := range types {
		if some&^types != 0 {
			continue
		}
		if implies(family[some], family[0]) || some != 0 && implies(family[some], family[types^some]) {
			return true
		}
	}
	return false
}

// Functions returns what Dead tests. A position in the class of the given one is alive
// if, for one of the finishes, it weighs as much as a peg there under each of the counts
// and under that finish's own function, which is pulls[finish].
func (f *Filter) Functions(pegs pegset.Set) (finishes pegset.Set, counts, pulls []Function) {
	for _, c := range f.counts {
		counts = append(counts, c.weights)
	}
	return f.finishesOf(pegs), counts, f.pulls
}

func (f *Filter) finishesOf(pegs pegset.Set) pegset.Set {
	class := 0
	for bit, holes := range f.parities {
		class |= pegs.And(holes).Len() & 1 << bit
	}
	return f.finishes[class]
}

// Dead reports whether some function rules out each finish.
func (f *Filter) Dead(pegs pegset.Set) bool {
	open := f.finishesOf(pegs)
	for i := range f.counts {
		c := &f.counts[i]
		switch weight := pegs.And(c.plus).Len() - pegs.And(c.minus).Len(); {
		case weight < -1:
			return true
		case weight == -1:
			open = open.And(c.minus)
		case weight == 0:
			open = open.And(c.minus.Xor(c.zero))
		}
	}
	for finish := range open.All {
		pull := f.pulls[finish]
		short := pull[finish]
		for hole := range pegs.All {
			if short -= pull[hole]; short <= 0 {
				return false
			}
		}
	}
	return true
}
