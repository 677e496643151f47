package fewest

import (
	"math/bits"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// An unmover lists the positions that lead to a given one in a whole move.
type unmover struct {
	view
	// most is the most pegs that they may have.
	most int
	// take receives each of them, and the bound there.
	take func(pegs set, need int)
	tally

	// end is where the move ended, and rest the bound without the peg there.
	end  hole
	rest int
}

func (u *unmover) list(pegs set) {
	u.show(pegs)
	u.followed, u.ended = 0, false
	for end := range pegs.All {
		if open := u.openBack(end); open != 0 {
			u.end, u.rest = end, u.lifted(end)
			u.cells[end] = 0
			u.run(pegs.Without(pegset.Only(end)), pegs.Len(), end, open)
			u.cells[end] = 1
		}
	}
}

// run takes back jumps by the peg that stands on at among others, count pegs in all.
func (u *unmover) run(others set, count int, at hole, open uint8) {
	for ; open != 0 && !u.ended; open &= open - 1 {
		j := u.jumps[at][bits.TrailingZeros8(open)%8]
		restored := others.Or(pegset.Only(j.over))
		pegs := restored.Or(pegset.Only(j.to))
		u.follow()
		u.take(pegs, max(1, u.rest+u.landed(u.end, j.to, pegs)))
		u.cells[j.over] = 1
		if next := u.openBack(j.to); next != 0 && count+1 < u.most {
			u.run(restored, count+1, j.to, next)
		}
		u.cells[j.over] = 0
	}
}

// openBack returns a bit for each of the jumps from a hole whose other two holes
// are empty. A peg may have come that way.
func (u *unmover) openBack(at hole) uint8 {
	j, c := &u.jumps[at], &u.cells
	blocked := c[j[0].over] | c[j[0].to] | (c[j[1].over]|c[j[1].to])<<1 | (c[j[2].over]|c[j[2].to])<<2 |
		(c[j[3].over]|c[j[3].to])<<3 | (c[j[4].over]|c[j[4].to])<<4 | (c[j[5].over]|c[j[5].to])<<5
	return u.listed[at] &^ blocked
}
