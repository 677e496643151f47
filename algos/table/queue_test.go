package table_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/table"
)

func TestAQueueEqualsAStableSort(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	_, err := algos.Metered(t.Context(), algos.Options{}, func(m *algos.Meter) error {
		for _, order := range []table.Order{table.LIFO, table.FIFO} {
			q := table.NewQueue(m, order)
			for range 50 {
				compareWithSorting(t, random, q, order)
				q.Free()
				if id, _ := q.Peek(); !q.Empty() || id != table.None || q.Pop() != table.None {
					t.Fatal("a queue that was freed is not empty")
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func compareWithSorting(t *testing.T, random *rand.Rand, q *table.Queue, order table.Order) {
	type item struct {
		id            table.ID
		priority, tie int
	}
	var want []item
	for id := table.ID(1); id <= 300; id++ {
		if len(want) == 0 || random.IntN(3) > 0 {
			// Ties that are a large power of two apart collide in the queue's cache.
			next := item{id, random.IntN(3), (random.IntN(5) - 2) << 16}
			q.Push(id, next.priority, next.tie)
			want = append(want, next)
			continue
		}
		slices.SortFunc(want, func(a, b item) int {
			age := cmp.Compare(b.id, a.id)
			if order == table.FIFO {
				age = -age
			}
			return cmp.Or(cmp.Compare(a.priority, b.priority), cmp.Compare(a.tie, b.tie), age)
		})
		first, priority := q.Peek()
		if first != want[0].id || priority != want[0].priority || q.Pop() != first {
			t.Fatalf("got node %d at %d, want %+v", first, priority, want[0])
		}
		want = want[1:]
	}
}
