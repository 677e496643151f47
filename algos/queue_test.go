package algos

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestQueueEqualsAStableSort(t *testing.T) {
	type item struct {
		key
		id nodeID
	}
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 100 {
		q := queue{meter: new(Meter), fifo: round%2 == 0}
		var want []item
		for id := range nodeID(300) {
			if len(want) == 0 || random.IntN(3) > 0 {
				// Ties that are a cache apart collide in it.
				k := key{random.IntN(3), (random.IntN(5) - 2) << cacheBits}
				q.push(id, k)
				want = append(want, item{k, id})
				continue
			}
			slices.SortFunc(want, func(a, b item) int {
				age := cmp.Compare(b.id, a.id)
				if q.fifo {
					age = -age
				}
				return cmp.Or(cmp.Compare(a.priority, b.priority), cmp.Compare(a.tie, b.tie), age)
			})
			if id, k := q.peek(); (item{k, id}) != want[0] {
				t.Fatalf("got %v, want %v", item{k, id}, want[0])
			}
			q.pop()
			want = want[1:]
		}
	}
}
