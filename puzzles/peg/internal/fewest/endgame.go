package fewest

import (
	"math"
	"math/bits"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pagoda"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// An endgame is a table, made backward from the finishes, of the positions that are
// won in at most waste moves more than their bound. It may lack those that the
// starts cannot reach.
//
// The bound falls by at most 1 a move, so the rest of such a win wastes no more,
// and the table can be built through its own positions alone.
type endgame struct {
	*game
	// waste is -1 for the table of the finishes alone.
	waste  int
	layers layers
	// partial says that more waste might give more positions.
	partial bool
	// work counts the moves that were taken back to build it.
	work int64
	// filter is a Bloom filter of every image of the positions. Nearly all
	// look-ups fail, and it tells so from the cache, with no canonical form.
	filter []uint64
}

// finishesOnly returns the table that every game begins with.
func finishesOnly(l *ledger, g *game) *endgame {
	e, _ := newEndgame(l, g, -1, 0)
	return e
}

// unbounded is the budget of a table that must be built.
const unbounded = math.MaxInt64

const (
	// earlyShare is the part of its budget that a table may spend on the first third
	// of its layers. They hold about a fiftieth of it, so a table that needs more is
	// given up early.
	earlyShare = 16
	// A position of few pegs can have thousands of moves. So a round is sized to take
	// back about roundMoves, and one that takes mostRoundMoves gives the table up.
	roundMoves     = 1 << 17
	mostRoundMoves = 1 << 23
)

// newEndgame builds a table, unless that takes back more moves than the budget, or
// takes more than the table's share of memory.
func newEndgame(l *ledger, g *game, waste int, budget int64) (e *endgame, ok bool) {
	e = &endgame{game: g, waste: waste}
	p := &pass{ledger: l, layers: allocate[layer](l, max(1, g.pegs())+1)}
	defer p.close()
	for finish := range g.finishes.All {
		if pegs := pegset.Only(finish); pegs == g.canonical(pegs) {
			p.root(pegs)
		}
	}
	if waste >= 0 && !e.build(p, budget) {
		p.layers.free(l)
		return nil, false
	}
	e.layers, e.partial, e.work = p.layers, p.cut || waste < 0, p.generated
	e.fillFilter(l, p.held)
	return e, true
}

func (e *endgame) build(p *pass, budget int64) bool {
	perTask := int64(unbounded)
	unreachable := e.unreachable()
	p.newExpander = func() func(*task) { return e.expander(unreachable, &perTask) }
	for count := 1; count < e.pegs(); count++ {
		limit := budget
		if 3*count < e.pegs() {
			limit /= earlyShare
		}
		allow := func() int {
			parents := min(roundSize, max(taskSize, roundMoves*p.expanded/max(1, p.generated)))
			if budget == unbounded {
				return int(parents)
			}
			if p.abandoned || p.generated > limit || !p.hasRoomForTable(p.held) {
				return 0
			}
			perTask = min(mostRoundMoves/(parents/taskSize), limit-p.generated)
			return int(parents)
		}
		if !p.expand(&p.layers[count], allow) || p.abandoned {
			return false
		}
	}
	return true
}

// unreachable returns a test for positions that no image of a start leads to. With
// pegs and gaps exchanged, a game of one vacancy played backward is a game that
// finishes on that vacancy.
func (g *game) unreachable() func(set) bool {
	if g.pegs() != g.Holes()-1 {
		return func(set) bool { return false }
	}
	var vacancies set
	for _, start := range g.starts {
		for _, turn := range g.turns() {
			vacancies = vacancies.Or(g.holes.Without(turn.Of(start)))
		}
	}
	filter := pagoda.NewFilterFor(g.Board, vacancies, true)
	return func(pegs set) bool { return filter.Dead(g.holes.Without(pegs)) }
}

// expander returns a function that abandons a task once it has taken back more
// moves than perTask then allows.
func (e *endgame) expander(unreachable func(set) bool, perTask *int64) func(*task) {
	var (
		t    *task
		left int
	)
	u := &unmover{view: view{geometry: e.geometry}, most: e.pegs()}
	u.poll = func() bool { return t.poll() && t.generated+u.followed <= *perTask }
	u.take = func(pegs set, need int) {
		if left-need <= e.waste {
			t.keep(e.canonical(pegs), left)
		} else {
			t.cut = true
		}
	}
	return func(next *task) {
		t = next
		for _, parent := range t.parents {
			if unreachable(parent.pegs()) {
				continue
			}
			t.expanded++
			left = parent.cost() + 1
			u.list(parent.pegs())
			t.generated += u.followed
			if t.generated > *perTask {
				t.abandoned = true
				return
			}
		}
	}
}

func (e *endgame) fillFilter(l *ledger, positions int64) {
	const positionsPerWord = 4
	turns := e.turns()
	e.filter = allocate[uint64](l, 1<<bits.Len(uint(int(positions)*len(turns)/positionsPerWord)))
	for i := range e.layers {
		for position := range e.layers[i].all {
			l.Check()
			for _, turn := range turns {
				word, mask := e.placeInFilter(turn.Of(position.pegs()))
				*word |= mask
			}
		}
	}
}

func (e *endgame) placeInFilter(pegs set) (word *uint64, mask uint64) {
	hash := pegs.Hash()
	return &e.filter[hash>>20&uint64(len(e.filter)-1)], 1<<(hash>>58) | 1<<(hash>>52&63)
}

// sift drops most of the entries whose positions the table lacks. In a batch, the
// cache misses overlap.
func (e *endgame) sift(batch []entry) []entry {
	kept := 0
	for _, candidate := range batch {
		word, mask := e.placeInFilter(candidate.pegs())
		batch[kept] = candidate
		if *word&mask == mask {
			kept++
		}
	}
	return batch[:kept]
}

func (e *endgame) free(l *ledger) {
	e.layers.free(l)
	release(l, &e.filter)
}
