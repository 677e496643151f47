package fewest

import "github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"

// A ranking is the model laid out for one game and one type of last peg.
//
// It is fast because it ranks a jump by what the jump changes: the codes of at
// most 13 holes, and a few sums.
type ranking struct {
	*game
	survivor uint8
	weights  weights

	// features numbers the features that occur, scalars first, and pattern
	// gives each hole's and code's place in it.
	features []feature
	pattern  [][codes]uint16
	// around lists the codes that a hole's peg is part of, and changes those
	// that a jump changes.
	around  [128][]flip
	changes [128][8][]flip
	moment  [128]moments

	// The weights for the layer being ranked.
	scalar    [squareLattice]int32
	table     [128][codes]int16
	perSpread int64
	perTypes  int64

	// The position whose jumps are being ranked.
	pegs     set
	code     [128]code
	own      [128]int16 // table at code
	sum      int32      // of own
	moments  moments
	perType  [4]int32
	squares  int32 // of perType
	nextPegs int32
}

// A flip is some bits of a hole's code.
type flip struct {
	hole hole
	bits code
}

// moments sums the coordinates of pegs, and their squared distances from the origin.
type moments struct{ x, y, square int32 }

func (m moments) plus(n moments, times int32) moments {
	return moments{m.x + times*n.x, m.y + times*n.y, m.square + times*n.square}
}

// square returns the squared length of a step.
func (geo *geometry) square(x, y int32) int32 {
	if geo.Triangular {
		return x*x + y*y - x*y
	}
	return x*x + y*y
}

func newRanking(g *game, survivor uint8, w weights) *ranking {
	r := &ranking{game: g, survivor: survivor, weights: w, pattern: make([][codes]uint16, g.Holes())}
	for f := range squareLattice {
		if !g.Triangular {
			f += squareLattice
		}
		r.features = append(r.features, f)
	}
	places := map[feature]uint16{}
	for h := range g.holes.All {
		for c, f := range g.patterns(h, survivor) {
			if _, ok := places[f]; !ok {
				places[f], r.features = uint16(len(r.features)), append(r.features, f)
			}
			r.pattern[h][c] = places[f]
		}
		p := g.Points[h]
		r.moment[h] = moments{int32(p.X), int32(p.Y), g.square(int32(p.X), int32(p.Y))}
		r.around[h] = append(r.around[h], flip{h, ownPeg})
		for i, step := range ring(g.Board) {
			if near, ok := g.At(p.Plus(step, 1)); ok {
				r.around[near] = append(r.around[near], flip{h, 1 << i})
			}
		}
	}
	for from := range g.holes.All {
		for d, j := range g.jumps[from] {
			var changed [maxHoles]code
			for _, h := range [...]hole{from, j.over, j.to} {
				for _, f := range r.around[h] {
					changed[f.hole] ^= f.bits
				}
			}
			for h, bits := range changed {
				if bits != 0 && j != (jump{}) {
					r.changes[from][d] = append(r.changes[from][d], flip{hole(h), bits})
				}
			}
		}
	}
	return r
}

// fromFinish returns a hole's squared distance from the finish, or 0 if there is none.
func (r *ranking) fromFinish(h hole) int32 {
	if r.finish == board.AnyHole {
		return 0
	}
	d := r.moment[h].plus(r.moment[r.finish], -1)
	return r.square(d.x, d.y)
}

// prepare sets the weights for positions of count pegs.
func (r *ranking) prepare(count int) {
	holes := int32(r.Holes())
	knot, part := phase(count, r.Holes())
	now := make([]int32, len(r.features))
	for i, f := range r.features {
		if w := r.weights[f]; w != nil {
			now[i] = (w[knot]*(holes-part) + w[knot+1]*part) / holes
		}
	}
	copy(r.scalar[:], now)
	for h := range r.pattern {
		pull := r.scalar[farFromFinish] * r.fromFinish(hole(h)) / int32(count)
		for c, i := range &r.pattern[h] {
			r.table[h][c] = int16(max(-1<<15, min(1<<15-1, now[i]+pull*int32(code(c)/ownPeg))))
		}
	}
	r.nextPegs = int32(count)
	r.perSpread = int64(r.scalar[spread]) << 16 / int64(count*count)
	r.perTypes = int64(r.scalar[imbalance]) << 16 / int64(count)
}

// show sets the position whose jumps are to be ranked.
func (r *ranking) show(pegs set) {
	for h := range pegs.Xor(r.pegs).All {
		for _, f := range r.around[h%128] {
			r.code[f.hole%128] ^= f.bits
		}
		sign := int32(-1)
		if pegs.Has(int(h)) {
			sign = 1
		}
		r.moments = r.moments.plus(r.moment[h%128], sign)
		r.perType[r.typeOf[h]%4] += sign
	}
	var sum, squares int32
	for h, c := range r.code[:len(r.pattern)] {
		r.own[h] = r.table[h][c%codes]
		sum += int32(r.own[h])
	}
	for _, n := range r.perType {
		squares += n * n
	}
	r.pegs, r.sum, r.squares = pegs, sum, squares
}

// after returns the part of the rank that depends only on the pegs, after the
// jump from a hole in direction d.
func (r *ranking) after(from hole, d int) int32 {
	rank := r.sum
	for _, f := range r.changes[from%128][d%8] {
		h := f.hole % 128
		rank += int32(r.table[h][(r.code[h]^f.bits)%codes]) - int32(r.own[h])
	}
	j := r.jumps[from][d%8]
	m := r.moments.plus(r.moment[j.to%128], 1).plus(r.moment[from%128], -1).plus(r.moment[j.over%128], -1)
	taken := r.typeOf[j.over] % 4
	rank += int32((r.perSpread*int64(r.nextPegs*m.square-r.square(m.x, m.y)) + r.perTypes*int64(r.squares-2*r.perType[taken]+1)) >> 16)
	if left := r.perType[r.survivor%4]; left == 1 || left == 2 && taken == r.survivor {
		rank += r.scalar[oneSurvivor]
	}
	return rank
}
