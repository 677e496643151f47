package table_test

import (
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/table"
)

const grownTo = 300_000

func endless(cost int, index *algos.Index[int]) algos.Problem[int] {
	return algos.Problem[int]{
		IsGoal:     func(int) bool { return false },
		Successors: func(s int, buf []int) []int { return append(buf, s+1) },
		Cost:       func(int, int) int { return cost },
		Index:      index,
	}
}

// A grower makes a table, and returns the function that adds the state numbered i to it.
type grower func(w *algos.Work[int]) func(i int)

func growNodes[P any](w *algos.Work[int]) func(int) {
	nodes := table.NewNodes[P](w, table.Options[int]{})
	for root := range nodes.Roots() {
		nodes.Add(root)
	}
	return func(i int) {
		for child := range nodes.Expand(table.ID(i)) {
			nodes.Add(child)
		}
	}
}

func growList[T any](w *algos.Work[int]) func(int) {
	list := table.NewList[T](w)
	return func(int) { list.Push(*new(T)) }
}

func growQueue(keys int) grower {
	return func(w *algos.Work[int]) func(int) {
		q := table.NewQueue(w, table.LIFO)
		return func(i int) {
			q.Push(table.ID(i), i*7919%keys, 0)
		}
	}
}

// growChangingQueue queues each node by a key that makes a ladder, until one ends that form.
func growChangingQueue(endsAt int) grower {
	return func(w *algos.Work[int]) func(int) {
		addNode, q := growNodes[struct{}](w), table.NewQueue(w, table.LIFO)
		return func(i int) {
			addNode(i)
			priority := float64(i * 7919)
			if i == endsAt {
				priority += 0.5
			}
			q.PushFloat(table.ID(i), priority, 0)
		}
	}
}

func growSet(w *algos.Work[int]) func(int) {
	set := table.NewSet(w, table.Forward)
	return func(i int) { set.Add([]int{i}, nil) }
}

func growFocal(w *algos.Work[int]) func(int) {
	focal := table.NewFocal(w)
	return func(i int) { focal.Set(table.ID(i), float64(i%1000)/3, 1) }
}

func TestEveryTableAtMostDoublesAtEverySize(t *testing.T) {
	hashed, indexed := endless(1, nil), endless(1, ownNumbers(2*grownTo))
	for name, c := range map[string]struct {
		problem algos.Problem[int]
		grower  grower
	}{
		"hashed nodes":          {hashed, growNodes[struct{}]},
		"nodes with a payload":  {hashed, growNodes[[5]int32]},
		"nodes with pointers":   {hashed, growNodes[string]},
		"nodes of wide costs":   {endless(1e3, nil), growNodes[struct{}]},
		"nodes over an index":   {indexed, growNodes[struct{}]},
		"a hashed set":          {hashed, growSet},
		"a set over an index":   {indexed, growSet},
		"a queue of a few keys": {hashed, growQueue(5)},
		"a queue of many keys":  {hashed, growQueue(1e9)},
		"a focal list":          {hashed, growFocal},
		"a list of bytes":       {hashed, growList[byte]},
		"a list of triples":     {hashed, growList[[3]int64]},
	} {
		opt := algos.Options{Limits: algos.Limits{Memory: 1 << 30}}
		_, err := algos.Run(t.Context(), c.problem, opt, func(w *algos.Work[int]) error {
			add := c.grower(w)
			add(1)
			for i := 2; i < grownTo; i++ {
				before := w.TableBytes
				if add(i); w.TableBytes > 2*before {
					t.Errorf("%s: state %d takes the bytes from %d to %d", name, i, before, w.TableBytes)
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestAQueueThatChangesFormAtMostDoublesASearchsMemory(t *testing.T) {
	for endsAt := 30; endsAt < 120_000; endsAt += endsAt / 8 {
		opt := algos.Options{Limits: algos.Limits{Memory: 1 << 30}}
		_, err := algos.Run(t.Context(), endless(1, nil), opt, func(w *algos.Work[int]) error {
			add := growChangingQueue(endsAt)(w)
			add(1)
			for i := 2; i < endsAt+10; i++ {
				before := w.TableBytes
				if add(i); w.TableBytes > 2*before {
					t.Errorf("a change at %d: state %d takes the bytes from %d to %d", endsAt, i, before, w.TableBytes)
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestASearchsMemoryAtMostDoublesWithAQuarterMoreNodes(t *testing.T) {
	for _, store := range []algos.Store{algos.StoreHash, algos.StoreIndex} {
		p := terrain(1, 250, 1e6, 250*250, true)
		var before int64
		for limit := int64(20); limit < 50_000; limit += limit / 4 {
			opt := algos.Options{Store: store, Limits: algos.Limits{Nodes: limit, Memory: 1 << 30}}
			result, err := algos.AStar(t.Context(), p, opt)
			if err != nil || before > 0 && result.TableBytes > 2*before {
				t.Errorf("%s, %d nodes: %d bytes after %d; %v", store, limit, result.TableBytes, before, err)
			}
			before = result.TableBytes
		}
	}
}

func TestEachSmallMemoryLimitStopsASearchAtAnotherState(t *testing.T) {
	var before int64
	for limit := int64(16 << 10); limit <= 8<<20; limit *= 2 {
		result, err := algos.UCS(t.Context(), endless(1, nil), algos.Options{Limits: algos.Limits{Memory: limit}})
		if err != nil || result.Outcome != algos.MemoryLimit || result.Expanded <= before || result.TableBytes > limit {
			t.Errorf("%d bytes: %+v and %v, after %d expansions", limit, result.Report, err, before)
		}
		before = result.Expanded
	}
}

// Blocks that earlier searches have left are dirty, and change where a table lies.
func TestSpareMemoryChangesNoResult(t *testing.T) {
	p := terrain(2, 200, 1e6, 200*200, true)
	for _, limit := range []int64{1 << 30, 700 << 10} {
		opt := algos.Options{Limits: algos.Limits{Memory: limit}}
		algos.FreeSpareMemory()
		want, _ := algos.AStar(t.Context(), p, opt)
		for range 3 {
			algos.UCS(t.Context(), endless(1e3, nil), algos.Options{Limits: algos.Limits{Nodes: 1e5, Memory: 1 << 30}})
			got, err := algos.AStar(t.Context(), p, opt)
			if err != nil || got.Counters != want.Counters || got.TableBytes != want.TableBytes ||
				got.Cost != want.Cost {
				t.Errorf("%+v and %v, want %+v", got.Report, err, want.Report)
			}
		}
	}
}

func TestAShortSearchPaysLittleForALargeIndex(t *testing.T) {
	opt := algos.Options{Limits: algos.Limits{Nodes: 10}}
	result, err := algos.UCS(t.Context(), endless(1, ownNumbers(1<<24)), opt)
	if err != nil || result.Store != algos.StoreIndex || result.TableBytes > 10<<10 {
		t.Errorf("%+v and %v", result.Report, err)
	}
}

func TestALargeQueueKeepsItsOrderWhenItChangesForm(t *testing.T) {
	const nodes = 30_000
	for _, order := range []table.Order{table.LIFO, table.FIFO} {
		_, err := algos.Run(t.Context(), endless(1, nil), algos.Options{}, func(w *algos.Work[int]) error {
			q := table.NewQueue(w, order)
			for i := range 3 * nodes {
				q.Push(table.ID(i+1), i%nodes*7919, 0)
			}
			q.PushFloat(table.None, 1e9+0.5, 0)
			for i := range 3 * nodes {
				round := i % 3
				if order == table.LIFO {
					round = 2 - round
				}
				if got, want := q.Pop(), table.ID(round*nodes+i/3+1); got != want {
					t.Fatalf("order %d: node %d leaves in place %d, want %d", order, got, i, want)
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
