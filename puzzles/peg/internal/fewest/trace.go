package fewest

import (
	"iter"
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// trace returns the solution through the proof's meeting, from the layers that
// were kept. It walks to both ends through real positions, not canonical ones, and
// then turns them all so that the first is a start.
func (p *proof) trace(l *ledger) solution {
	met := p.meeting
	path := make([]set, met.cost+1)
	path[met.made] = met.pegs
	for made := met.made - 1; made >= 0; made-- {
		path[made] = p.before(l, path[made+1], made)
	}
	for made := met.made + 1; made <= met.cost; made++ {
		path[made] = p.after(l, path[made-1], met.cost-made)
	}
	turns := p.turns()
	turn := turns[slices.IndexFunc(turns, func(m pegset.Map) bool { return slices.Contains(p.starts, m.Of(path[0])) })]
	s := solution{start: turn.Of(path[0])}
	for i := range met.cost {
		route := p.route(l, turn.Of(path[i]), turn.Of(path[i+1]))
		for j, to := range route[1:] {
			s.add(hole(route[j]), hole(to))
		}
	}
	return s
}

// before returns a position that is reached in so many moves, and leads to next.
func (p *proof) before(l *ledger, next set, made int) set {
	leads := func(pegs set) bool { return p.route(l, pegs, next) != nil }
	return p.firstImage(l, slices.All(p.layers[next.Len()+1:]), made, leads)
}

// after returns a position that last leads to, and that is won in so many moves.
func (p *proof) after(l *ledger, last set, left int) set {
	follows := func(pegs set) bool { return p.route(l, last, pegs) != nil }
	return p.firstImage(l, slices.Backward(p.endgame.layers[:last.Len()]), left, follows)
}

// firstImage returns an image that fits, of a position that is stored at the cost.
func (g *game) firstImage(l *ledger, layers iter.Seq2[int, layer], cost int, fits func(set) bool) set {
	turns := g.turns()
	for _, y := range layers {
		for e := range y.all {
			l.Check()
			if e.cost() != cost {
				continue
			}
			for _, turn := range turns {
				if pegs := turn.Of(e.pegs()); fits(pegs) {
					return pegs
				}
			}
		}
	}
	panic("fewest: a stored position has no neighbour on its path")
}

// route returns the holes visited by a move from one position to another, or
// nil if there is no such move.
func (geo *geometry) route(l *ledger, from, to set) []int {
	if to.Without(from).Len() > 1 {
		return nil
	}
	// A peg never lands where it could jump over, so it captures only pegs that
	// are missing in the end.
	var extend func(pegs set, at hole) []int
	extend = func(pegs set, at hole) []int {
		l.Check()
		if pegs == to {
			return []int{int(at)}
		}
		for _, j := range geo.jumps[at] {
			if pegs.Without(to).Has(int(j.over)) && !pegs.Has(int(j.to)) {
				if rest := extend(pegs.Xor(pegset.Only(at)).Xor(pegset.Only(j.over)).Xor(pegset.Only(j.to)), j.to); rest != nil {
					return slices.Insert(rest, 0, int(at))
				}
			}
		}
		return nil
	}
	for origin := range from.All {
		if route := extend(from, origin); route != nil {
			return route
		}
	}
	return nil
}
