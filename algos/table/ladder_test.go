package table_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/table"
)

type queued struct {
	id            table.ID
	priority, tie int
	half          bool // is added to the priority
}

// A keyMaker draws a key, given the priority that left last.
type keyMaker func(random *rand.Rand, last int) queued

func rising(random *rand.Rand, last int) queued {
	return queued{priority: last + random.IntN(300)*1000, tie: random.IntN(40)}
}

// Each of these follows rising keys, which have made the queue a ladder.
var laterKeys = []struct {
	name   string
	leaves bool // the queue must give the ladder up
	key    keyMaker
}{
	{"rising", false, rising},
	{"one priority", false, func(r *rand.Rand, last int) queued {
		return queued{priority: last + 1e5, tie: r.IntN(999)}
	}},
	{"falling", false, func(r *rand.Rand, last int) queued { return queued{priority: last - r.IntN(999) + 300} }},
	{"extreme", false, func(r *rand.Rand, _ int) queued {
		priorities := []int{math.MinInt, math.MaxInt, math.MaxInt - r.IntN(99), int(r.Uint64())}
		return queued{priority: priorities[r.IntN(4)], tie: r.Int()}
	}},
	{"equal", true, func(r *rand.Rand, last int) queued { return queued{priority: last, tie: r.IntN(2)} }},
	{"fractions", true, func(r *rand.Rand, last int) queued {
		return queued{priority: last + r.IntN(9999), half: r.IntN(9) == 0}
	}},
}

func TestAQueueKeepsItsOrderAsItChangesForm(t *testing.T) {
	for _, later := range laterKeys {
		for seed := range uint64(6) {
			order := table.Order(seed % 2)
			_, err := algos.Metered(t.Context(), algos.Options{}, func(m *algos.Meter) error {
				random := rand.New(rand.NewPCG(seed, 1))
				c := checkedQueue{t: t, q: table.NewQueue(m, order), order: order, random: random}
				c.exercise(2000, rising)
				if !c.q.IsLadder() {
					t.Errorf("%s, seed %d: the queue did not become a ladder", later.name, seed)
				}
				if left := c.exercise(4000, later.key); later.leaves && !left {
					t.Errorf("%s, seed %d: the queue stayed a ladder", later.name, seed)
				}
				for len(c.want) > 0 {
					c.pop()
				}
				c.last = 0
				c.exercise(500, rising)
				return nil
			})
			if err != nil {
				t.Fatal(err)
			}
		}
	}
}

// A checkedQueue compares a queue with a sorted list.
type checkedQueue struct {
	t      *testing.T
	q      *table.Queue
	order  table.Order
	random *rand.Rand
	want   []queued
	last   int
	pushes table.ID
}

// exercise reports whether the queue ever had buckets.
func (c *checkedQueue) exercise(operations int, key keyMaker) (buckets bool) {
	for range operations {
		if len(c.want) > 0 && c.random.IntN(5) < 2 {
			c.pop()
		} else {
			c.push(key(c.random, c.last))
		}
		buckets = buckets || !c.q.IsLadder()
	}
	return buckets
}

func (c *checkedQueue) push(next queued) {
	c.pushes++
	next.id = c.pushes
	if next.half {
		c.q.PushFloat(next.id, float64(next.priority)+0.5, next.tie)
	} else {
		c.q.Push(next.id, next.priority, next.tie)
	}
	halves := map[bool]int{true: 1}
	i, _ := slices.BinarySearchFunc(c.want, next, func(a, b queued) int {
		age := cmp.Compare(b.id, a.id)
		if c.order == table.FIFO {
			age = -age
		}
		return cmp.Or(cmp.Compare(a.priority, b.priority), halves[a.half]-halves[b.half], cmp.Compare(a.tie, b.tie), age)
	})
	c.want = slices.Insert(c.want, i, next)
}

func (c *checkedQueue) pop() {
	id, priority := c.q.Peek()
	if id != c.want[0].id || priority != c.want[0].priority || c.q.Pop() != id || c.q.Empty() != (len(c.want) == 1) {
		c.t.Fatalf("got node %d at %d, want %+v", id, priority, c.want[0])
	}
	c.want, c.last = c.want[1:], priority
}
