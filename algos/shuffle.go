package algos

import (
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// shuffled returns p with each state's successors and predecessors in an order
// that depends on the seed and the state alone.
func shuffled[S comparable](p Problem[S], seed uint64) Problem[S] {
	hasher := store.NewHasher[S]()
	shuffle := func(next func(S, []S) []S) func(S, []S) []S {
		return func(s S, buf []S) []S {
			first := len(buf)
			buf = next(s, buf)
			added := buf[first:]
			random := store.Mix(seed) ^ hasher.Stable(s)
			for i := len(added) - 1; i > 0; i-- {
				random = store.Mix(random + uint64(i))
				j, _ := bits.Mul64(random, uint64(i+1))
				added[i], added[j] = added[j], added[i]
			}
			return buf
		}
	}
	p.Successors = shuffle(p.Successors)
	if p.Reverse != nil {
		reverse := *p.Reverse
		reverse.Predecessors = shuffle(reverse.Predecessors)
		p.Reverse = &reverse
	}
	return p
}
