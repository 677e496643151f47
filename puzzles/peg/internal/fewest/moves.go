package fewest

import (
	"math/bits"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// A mover lists the whole moves of positions, leaving out those that are lost
// or after which too many more are needed.
type mover struct {
	view
	game *game
	// take receives the position after each move, and the bound there.
	take func(pegs set, need int)
	tally
	// cut is set once a move may have been left out for needing too many more.
	cut bool

	room int
	// origin is where the moving peg started, and rest the bound without it.
	origin hole
	rest   int
	// allowed is where the move may leave pegs, unless it is the last.
	allowed set
}

// A tally counts the moves made from a position, kept or not. There can be
// billions, as the runs through a lattice of lone pegs multiply.
type tally struct {
	followed int64
	// poll is called now and then, and ends the listing by returning false.
	poll  func() bool
	ended bool
}

const pollEvery = 1 << 14 // moves

func (t *tally) follow() {
	t.followed++
	if t.followed%pollEvery == 0 && !t.poll() {
		t.ended = true
	}
}

// list finds the moves from a position of count pegs after which the bound is
// at most room.
func (m *mover) list(pegs set, count, room int) {
	m.show(pegs)
	m.room, m.followed, m.ended = room, 0, false
	origins, critical := pegs, m.critical()
	if m.need > room {
		origins, m.cut = critical, true
	}
	for from := range origins.All {
		open := m.open(from)
		if open == 0 {
			continue
		}
		others := pegs.Without(pegset.Only(from))
		if m.origin, m.rest, m.allowed = from, m.lifted(from), m.holes; m.rest == room {
			m.allowed = m.clearable(m.criticalAfter(from, critical), m.game.survivors)
		}
		if m.rest > room || !m.allowed.Or(m.prey[m.typeOf[from]%4]).Holds(others) {
			m.cut = true
			continue
		}
		m.cells[from] = 0
		m.run(others, count, from, open)
		m.cells[from] = 1
	}
}

// run goes on with the peg that stands on from among others, count pegs in all.
func (m *mover) run(others set, count int, from hole, open uint8) {
	for ; open != 0 && !m.ended; open &= open - 1 {
		j := m.jumps[from][bits.TrailingZeros8(open)%8]
		left := others.Without(pegset.Only(j.over))
		m.stop(left.Or(pegset.Only(j.to)), count-1, j.to)
		m.cells[j.over] = 0
		if next := m.open(j.to); next != 0 {
			m.run(left, count-1, j.to, next)
		}
		m.cells[j.over] = 1
	}
}

// stop ends the move on the given hole.
func (m *mover) stop(pegs set, count int, at hole) {
	m.follow()
	switch {
	case m.game.lost(pegs, count):
	case count == 1:
		m.take(pegs, 0)
	case !m.allowed.Holds(pegs):
		m.cut = true
	default:
		if need := max(1, m.rest+m.landed(m.origin, at, pegs)); need <= m.room {
			m.take(pegs, need)
		} else {
			m.cut = true
		}
	}
}
