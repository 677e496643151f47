package fewest

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pagoda"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// A proof tries every way to play a game in at most limit moves.
//
// Every move removes pegs. So when the positions are taken in order of their
// pegs, from the most, each has been reached at its least cost before it is
// expanded, and is never met again: its layer can be dropped.
type proof struct {
	*game
	limit int
	// keep holds on to the layers, so that the solution can be traced.
	keep bool
	// pause is called before each expansion, and ends the proof by returning false.
	pause func() bool

	// cost is the fewest moves, or none if they are above the limit.
	cost int
	// cut says that the limit may have hidden a solution.
	cut      bool
	expanded int64
	layers   []layer // by number of pegs
}

// none is more moves than any solution has.
const none = maxHoles

// run reports whether the proof was completed.
func (p *proof) run(l *ledger) bool {
	p.cost = none
	if len(p.starts) == 0 {
		return true
	}
	p.layers = allocate[layer](l, p.starts[0].Len()+1)
	cost := 0
	m := mover{view: view{geometry: p.geometry}, game: p.game}
	// A position with a great many moves counts as several, so that a node limit bounds the work.
	m.poll = func() { l.Count(1, 0) }
	m.take = func(pegs set, count int) { p.layers[count].add(l, newEntry(p.canonical(pegs), cost)) }
	for _, start := range p.starts {
		if !p.lost(start, start.Len()) {
			m.take(start, start.Len())
		}
	}
	dead := p.pagodas()
	for count := len(p.layers) - 1; count > 1; count-- {
		p.layers[count].flush(l)
		for e := range p.layers[count].all {
			if !p.pause() {
				return false
			}
			if dead(e.pegs()) {
				l.Check()
				continue
			}
			l.Count(1, 0)
			p.expanded++
			if cost = e.cost() + 1; cost > p.limit {
				m.cut = true
				continue
			}
			m.list(e.pegs(), count, p.limit-cost)
			l.Generated += m.followed
		}
		if !p.keep {
			p.layers[count].clear(l)
		}
	}
	p.layers[1].flush(l)
	for e := range p.layers[1].all {
		p.cost = min(p.cost, e.cost())
	}
	p.cut = m.cut
	return true
}

// pagodas returns a test for lost positions. On a triangle with a free finish
// it would drop too few to pay for itself.
func (p *proof) pagodas() func(set) bool {
	if p.Triangular && p.finish == board.AnyHole {
		return func(set) bool { return false }
	}
	return pagoda.NewFilter(board.Game{Board: p.Board, Finish: p.finish}, true).Dead
}

func (p *proof) clear(l *ledger) {
	for i := range p.layers {
		p.layers[i].clear(l)
	}
	release(l, &p.layers)
}

// trace returns a shortest solution from the layers that were kept. It walks
// back from the finish through real positions, not canonical ones, and then
// turns them all so that the first is a start.
func (p *proof) trace(l *ledger) solution {
	path := make([]set, p.cost+1)
	for e := range p.layers[1].all {
		if e.cost() == p.cost {
			path[p.cost] = e.pegs()
		}
	}
	for cost := p.cost - 1; cost >= 0; cost-- {
		path[cost] = p.before(l, path[cost+1], cost)
	}
	turns := append(p.mirrors[:1:1], p.symmetries...)
	turn := turns[slices.IndexFunc(turns, func(m pegset.Map) bool { return slices.Contains(p.starts, m.Of(path[0])) })]
	s := solution{start: turn.Of(path[0])}
	for i := range p.cost {
		s.moves = append(s.moves, p.route(l, turn.Of(path[i]), turn.Of(path[i+1])))
	}
	return s
}

// before returns a position that is reached in cost moves and is one move from next.
func (p *proof) before(l *ledger, next set, cost int) set {
	turns := append(p.mirrors[:1:1], p.symmetries...)
	for count := next.Len() + 1; count < len(p.layers); count++ {
		for e := range p.layers[count].all {
			if l.Check(); e.cost() != cost {
				continue
			}
			for _, turn := range turns {
				if pegs := turn.Of(e.pegs()); p.route(l, pegs, next) != nil {
					return pegs
				}
			}
		}
	}
	panic("fewest: a stored position has no predecessor")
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
		if l.Check(); pegs == to {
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
