package fewest

import (
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pagoda"
)

// A proof tries every way to play a game in at most limit moves.
//
// Every move removes pegs. So when the positions are taken in order of their
// pegs, from the most, each has been reached at its least cost before it is
// expanded, and is never met again: its layer can be dropped.
//
// A position with no more moves to spare than the endgame table wastes is not
// stored, but looked up there.
type proof struct {
	*game
	endgame *endgame
	limit   int
	// least is a number of moves that no solution is below. One so short ends the proof.
	least int
	// keep is the most positions for which the layers are kept, so that a solution
	// can be traced.
	keep int64

	pass
	// reached is the number of pegs in the layer that is being expanded.
	reached int
}

// A meeting is a solution, known by a position on its way that is in the endgame table.
type meeting struct {
	pegs set
	// made counts the moves that lead to the position, and cost all the moves.
	made, cost int
}

func (m meeting) found() bool { return !m.pegs.Empty() }

// none is more moves than any solution has.
const none = maxHoles

// open gives the proof empty layers.
func (p *proof) open(l *ledger) {
	p.pass = pass{ledger: l, layers: allocate[layer](l, p.pegs()+1)}
}

// begin opens the proof at the starts.
func (p *proof) begin(l *ledger, table *endgame) {
	p.open(l)
	p.endgame = table
	for _, start := range p.starts {
		switch {
		case p.lost(start, start.Len()):
		case p.isEndgame(0, p.bound.moves(start)):
			p.lookUp(&p.findings, []entry{newEntry(start, 0)})
		default:
			p.root(p.canonical(start))
		}
	}
}

// run reports whether the proof was completed. If there is a solution within the
// limit, the meeting is then a shortest one. Before each round, allow returns the
// most positions to expand in it, or 0 to end the proof.
func (p *proof) run(allow func() int) bool {
	dead := p.pagodas()
	p.newExpander = func() func(*task) { return p.expander(dead) }
	defer p.close()
	unlessSettled := func() int {
		if p.settled() {
			return 0
		}
		return allow()
	}
	for p.reached = p.pegs(); p.reached > 1; p.reached-- {
		if !p.expand(&p.layers[p.reached], unlessSettled) {
			return p.settled()
		}
		for done := p.reached; done <= p.pegs() && !p.traceable(); done++ {
			p.layers[done].clear(p.ledger)
		}
	}
	return true
}

// waiting yields the entries that are yet to be expanded, between two rounds.
func (p *proof) waiting(yield func(entry) bool) {
	skip := p.done
	for count := p.reached; count > 0; count-- {
		for e := range p.layers[count].all {
			if skip > 0 {
				skip--
			} else if !yield(e) {
				return
			}
		}
	}
}

func (p *proof) settled() bool { return p.meeting.found() && p.meeting.cost <= p.least }

func (p *proof) traceable() bool { return p.held <= p.keep }

// isEndgame reports whether the table has a position, if that can be won within the limit.
func (p *proof) isEndgame(made, need int) bool {
	return need == 0 || p.limit-made-need <= p.endgame.waste
}

// lookUp looks for some positions in the table. Each entry has the moves made.
func (p *proof) lookUp(f *findings, batch []entry) {
	f.cut = f.cut || p.endgame.partial && len(batch) > 0
	for _, e := range p.endgame.sift(batch) {
		if left := p.endgame.layers.cost(p.canonical(e.pegs())); left != none {
			f.meet(meeting{e.pegs(), e.cost(), e.cost() + left})
		}
	}
}

func (p *proof) expander(dead func(set) bool) func(*task) {
	var (
		t    *task
		made int
	)
	endings := make([]entry, 0, 4*batchSize)
	m := &mover{view: view{geometry: p.geometry}, game: p.game}
	m.poll = func() bool { return t.poll() }
	m.take = func(pegs set, need int) {
		if !p.isEndgame(made, need) {
			t.keep(p.canonical(pegs), made)
			return
		}
		endings = append(endings, newEntry(pegs, made))
		if len(endings) == cap(endings) {
			p.lookUp(&t.findings, endings)
			endings = endings[:0]
		}
	}
	return func(next *task) {
		t, m.cut = next, false
		for _, e := range t.parents {
			if dead(e.pegs()) {
				continue
			}
			t.expanded++
			made = e.cost() + 1
			m.list(e.pegs(), e.pegs().Len(), p.limit-made)
			t.generated += m.followed
		}
		p.lookUp(&t.findings, endings)
		endings = endings[:0]
		t.cut = t.cut || m.cut
	}
}

// pagodas returns a test for lost positions. On the triangular lattice with a free
// finish it would drop too few to pay for itself.
func (p *proof) pagodas() func(set) bool {
	if p.Triangular && p.finish == board.AnyHole {
		return func(set) bool { return false }
	}
	return pagoda.NewFilterFor(p.Board, p.finishes, true).Dead
}
