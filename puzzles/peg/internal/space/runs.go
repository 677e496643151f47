package space

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// maxMoves bounds the moves from one position. Pegs laid out for a long sweep
// of a large board have billions, and no limit could stop their listing.
const maxMoves = 100_000

// runs lists the positions that one move leads to, each once: by the moving
// peg's hole, and a run before its continuations.
type runs[S pegset.State] struct {
	leaps   [][]leap
	longest int
	buf     []S
	first   int // where this position's moves begin in buf
	// Two runs give one position only by a loop, which takes three jumps. So
	// only long runs are looked up: in buf, and in a map once there are many.
	mover  int
	mine   int // where the mover's moves begin in buf
	movers map[S]int
}

func (r *runs[S]) all(s set) []S {
	for pegs := s; !pegs.Empty() && r.longest > 0; {
		r.mover, pegs = pegs.Pop()
		r.mine = len(r.buf)
		r.extend(s, r.mover, 1)
	}
	return r.buf
}

// extend makes each jump of the peg on hole, as the length-th of its run.
func (r *runs[S]) extend(s set, hole, length int) {
	for i := range r.leaps[hole] {
		l := &r.leaps[hole][i]
		if s.And(l.holes) != l.before {
			continue
		}
		next := s.Xor(l.holes)
		if length < 3 {
			r.buf = append(r.buf, pegset.To[S](next))
		} else if !r.addLong(pegset.To[S](next)) {
			continue
		}
		if length < r.longest {
			r.extend(next, l.lands, length+1)
		}
	}
}

// addLong lists s if it is new, and reports whether its continuations may be.
// They are not if this same peg has led to s before.
func (r *runs[S]) addLong(s S) bool {
	const few = 64
	listed := r.buf[r.first:]
	if len(listed) < few {
		i := slices.Index(listed, s)
		if i < 0 {
			r.buf = append(r.buf, s)
		}
		return i < 0 || r.first+i < r.mine
	}
	if r.movers == nil {
		r.movers = make(map[S]int, 4*few)
		for _, earlier := range listed {
			r.movers[earlier] = -1
		}
	}
	mover, known := r.movers[s]
	if r.movers[s] = r.mover; !known {
		if r.buf = append(r.buf, s); len(listed) >= maxMoves {
			panic(algos.Unsupported("a position has more than the limit of %d different moves; use auto, or cost=jumps", maxMoves))
		}
	}
	return !known || mover != r.mover
}
