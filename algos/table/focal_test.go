package table_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/table"
)

func metered(t *testing.T, body func(m *algos.Meter)) error {
	_, err := algos.Metered(t.Context(), algos.Options{}, func(m *algos.Meter) error {
		body(m)
		return nil
	})
	return err
}

func TestAQueueOrdersIntsAndFloatsAsNumbers(t *testing.T) {
	const big = 1 << 60
	rising := []struct {
		whole int
		float float64
	}{
		{float: math.Inf(-1)}, {float: -1e30}, {float: -1.5}, {whole: -1}, {float: -1e-300}, {}, {float: 0.1},
		{float: math.Nextafter(2, 0)}, {whole: 2}, {float: 2.5}, {float: big}, {whole: big + 1}, {whole: math.MaxInt},
		{float: 1 << 63}, {float: 1e30}, {float: math.Inf(1)},
	}
	err := metered(t, func(m *algos.Meter) {
		q := table.NewQueue(m, table.LIFO)
		for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(len(rising)) {
			if p := rising[i]; p.float != 0 {
				q.PushFloat(table.ID(i+1), p.float, -i)
			} else {
				q.Push(table.ID(i+1), p.whole, -i)
			}
		}
		for i, want := range rising {
			if id, got := q.PeekFloat(); id != table.ID(i+1) || got != want.float+float64(want.whole) {
				t.Errorf("node %d leaves at %g; want node %d at %v", id, got, i+1, want)
			}
			q.Pop()
		}
		q.PushFloat(1, math.NaN(), 0)
	})
	if err == nil {
		t.Error("a priority of NaN is taken")
	}
}

func TestAFocalListEqualsAScanUnderABoundThatRisesAndFalls(t *testing.T) {
	type estimates struct{ f, d float64 }
	random := rand.New(rand.NewPCG(2, 2))
	values := []float64{0, 0.5, 1, 1.25, 2, 3, 7, math.Inf(1)}
	value := func() float64 { return values[random.IntN(len(values))] }
	err := metered(t, func(m *algos.Meter) {
		list, members := table.NewFocal(m), map[table.ID]estimates{}
		for range 20_000 {
			id := table.ID(1 + random.IntN(12))
			if _, in := members[id]; in && random.IntN(2) == 0 {
				list.Remove(id)
				delete(members, id)
			} else {
				members[id] = estimates{value(), value()}
				list.Set(id, members[id].f, members[id].d)
			}
			bound := value()
			best, found := members[list.Best(bound)]
			if found && best.f > bound {
				t.Fatalf("%v is not within %g", best, bound)
			}
			for _, other := range members {
				better := other.d < best.d || other.d == best.d && math.Floor(other.f) < math.Floor(best.f)
				if other.f <= bound && (!found || better) {
					t.Fatalf("within %g it gives %v, and not %v", bound, best, other)
				}
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}
