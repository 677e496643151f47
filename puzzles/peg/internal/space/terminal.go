package space

import (
	"github.com/puzzlebench/puzzlebench/algos"
)

// terminal counts the positions of a block that have no jump to one that is alive. It
// looks only at the vectors whose positions do not all share such a jump.
func (b *bulk) terminal(layer algos.Bitmap, number int) int64 {
	first, open := number*algos.BlockWords, occupied(layer, number).and(b.places)
	var (
		weights weights
		buf     [64]*bulkJump
	)
	if b.bounds != nil {
		b.bounds.weigh(first, &weights)
	}
	jumps := buf[:0]
	for _, j := range b.jumps {
		if (first^j.before)&j.holes > lastWord { // the outer holes forbid it
			continue
		}
		var shared placeSet
		if j.far {
			shared = j.places
			if b.bounds != nil {
				shared = shared.and(b.bounds.spared(j.Jump, &weights))
			}
		}
		if open = open.without(shared); open.isEmpty() {
			return 0
		}
		if shared != j.places {
			jumps = append(jumps, j)
		}
	}
	return int64(b.countStuck(layer.Words[first:], open, b.contentAt(first), jumps, &weights))
}

// countStuck counts the positions at some places of a block that none of the jumps leaves alive.
func (b *bulk) countStuck(words []uint64, open placeSet, content int, jumps []*bulkJump, w *weights) (stuck int) {
	var rest block // the positions that have no jump so far
	for i := range open.all {
		copy(vectorOf(&rest, i*vectorWords)[:], words[i*vectorWords:])
	}
	var buf [16]test
	for _, j := range jumps {
		if open.and(j.places).isEmpty() {
			continue
		}
		if b.bounds == nil {
			open = removeMovers(&rest, open, content, j, nil)
			continue
		}
		for _, finish := range b.bounds.finishes {
			if tests, some := b.bounds.testsAfter(j.Jump, finish, w, buf[:0]); some {
				open = removeMovers(&rest, open, content, j, tests)
			}
			if open.and(j.places).isEmpty() {
				break
			}
		}
	}
	for i := range open.all {
		stuck += count(vectorOf(&rest, i*vectorWords))
	}
	return stuck
}

// removeMovers takes out of the open places the positions that allow a jump and pass
// the tests. It returns the places that still have a position.
func removeMovers(rest *block, open placeSet, content int, j *bulkJump, tests []test) placeSet {
	for i := range open.and(j.places).all {
		allowed := vectorAt(j.allowed[:], j.contentAt(i, content))
		w, x, y, z := allowed[0], allowed[1], allowed[2], allowed[3]
		for _, t := range tests {
			mask := vectorAt(t.masks, int(t.offsets[i])^content)
			w, x, y, z = w&mask[0], x&mask[1], y&mask[2], z&mask[3]
		}
		v := vectorOf(rest, i*vectorWords)
		v[0], v[1], v[2], v[3] = v[0]&^w, v[1]&^x, v[2]&^y, v[3]&^z
		if isEmpty(v) {
			open = open.without(onlyPlace(uint(i)))
		}
	}
	return open
}
