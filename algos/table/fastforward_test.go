package table_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/table"
)

// terrain is a random square of cells, with steps to the cells nearby that cost from unit
// to four times that. It has repeated steps, dead ends, a few cells with a hundred steps, and
// a heuristic that is admissible but not consistent. Its index has room for more cells.
func terrain(seed uint64, side, unit, indexSize int, fused bool) algos.Problem[int] {
	random := rand.New(rand.NewPCG(seed, 2))
	goal := side*side - 1
	successors, estimates := make([][]int, side*side), make([]int, side*side)
	for s := range successors {
		x, y, steps := s%side, s/side, 3+random.IntN(7)
		if random.IntN(200) == 0 {
			steps = 100
		}
		estimates[s] = unit * (side - 1 - min(x, y)) / 2
		estimates[s] -= random.IntN(min(estimates[s], 3*unit) + 1)
		if s != 0 && s != goal && random.IntN(30) == 0 {
			estimates[s], steps = algos.DeadEnd, 0
		}
		for range steps {
			near := func(n int) int { return min(max(n+random.IntN(5)-2, 0), side-1) }
			successors[s] = append(successors[s], near(y)*side+near(x))
		}
	}
	p := algos.Problem[int]{
		IsGoal:     func(s int) bool { return s == goal },
		Successors: func(s int, buf []int) []int { return append(buf, successors[s]...) },
		Cost:       func(from, to int) int { return unit + (from*7919+to*104729)%1009*3*unit/1009 },
		Heuristic:  &algos.Heuristic[int]{Estimate: func(s int) int { return estimates[s] }, Admissible: true},
		Index:      ownNumbers(indexSize),
	}
	if !fused {
		return p
	}
	return p.WithShortcuts(algos.Shortcuts[int]{Steps: func(s, h int, buf []algos.Step[int]) []algos.Step[int] {
		for _, to := range successors[s] {
			buf = append(buf, algos.Step[int]{To: to, Cost: p.Cost(s, to), Estimate: estimates[to] + h - estimates[s]})
		}
		return buf
	}})
}

// ownNumbers is the index in which a state is its number.
func ownNumbers(size int) *algos.Index[int] {
	return &algos.Index[int]{
		Size: uint64(size),
		Rank: func(states []int, ranks []uint64) {
			for i, s := range states {
				ranks[i] = uint64(s)
			}
		},
		Unrank: func(ranks []uint64, states []int) {
			for i, rank := range ranks {
				states[i] = int(rank)
			}
		},
	}
}

// aStar also returns how many expansions it made in its own loop.
func aStar(
	t *testing.T, p algos.Problem[int], opt algos.Options, order table.Order, fast bool,
) (algos.Result[int], int64) {
	var own int64
	opt.Memory = 1 << 30
	result, err := algos.Run(t.Context(), p, opt, func(w *algos.Work[int]) error {
		nodes, open := table.NewNodes[struct{}](w, table.Options[int]{}), table.NewQueue(w, order)
		for root := range nodes.Roots() {
			open.Push(nodes.Add(root), root.H, 0)
		}
		for {
			if fast {
				nodes.FastForward(open, p.IsGoal, w.Bound)
			}
			id, f := nodes.Front(open)
			if id == table.None {
				if nodes.Open() != 0 {
					t.Errorf("%d nodes are open at the end", nodes.Open())
				}
				w.Exhausted()
				return nil
			}
			w.Bound(f)
			if p.IsGoal(nodes.State(open.Pop())) {
				w.Counter("open").Add(int64(nodes.Open()))
				w.SolvedByBound(nodes.Path(nodes.Find(nodes.State(id))), true)
				return nil
			}
			own++
			for child := range nodes.Expand(id) {
				if child.Node == table.None {
					open.Push(nodes.Add(child), child.G+child.H, -child.G)
				} else {
					open.Push(nodes.Reopen(child), child.G+child.H, -child.G)
				}
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	result.TableBytes, result.Store = 0, ""
	return result, own
}

func TestFastForwardMakesTheExpansionsOfThePlainLoop(t *testing.T) {
	var all, own, reopened int64
	for seed := range uint64(48) {
		random := rand.New(rand.NewPCG(seed, 3))
		side, unit := 50+random.IntN(50), []int{20, 300, 1e6}[seed%3]
		if seed < 3 {
			side = 200 // the directory is then flattened
		}
		p := terrain(seed, side, unit, []int{side * side, 1 << 24}[seed/4%2], random.IntN(2) == 0)
		if seed%8 == 0 {
			p.IsGoal = func(int) bool { return false }
		}
		order := table.Order(random.IntN(2))
		for _, limit := range []int64{0, 1 + random.Int64N(3000)} {
			limits := algos.Limits{Nodes: limit}
			want, _ := aStar(t, p, algos.Options{Limits: limits, Store: algos.StoreHash}, order, false)
			got, inOwnLoop := aStar(t, p, algos.Options{Limits: limits}, order, true)
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d, limit %d:\n got %+v\nwant %+v", seed, limit, got, want)
			}
			all, own, reopened = all+got.Expanded, own+inOwnLoop, reopened+got.Reopened
		}
	}
	if own > all/3 || reopened < all/100 {
		t.Errorf("of %d expansions, %d were in the plain loop, and %d nodes were reopened", all, own, reopened)
	}
}

func TestAStarAndUCSGiveTheSameOverAnIndexAsHashed(t *testing.T) {
	for seed := range uint64(6) {
		p := terrain(seed, 60, 1e6, 60*60, seed%2 == 0)
		for _, search := range []algos.Search[int]{algos.AStar[int], algos.UCS[int]} {
			for _, opt := range []algos.Options{{}, {NoReopen: true}, {Tie: algos.TieShallow}, {Weight: 2}} {
				opt.Memory = 1 << 30
				got, err := search(t.Context(), p, opt)
				opt.Store = algos.StoreHash
				want, _ := search(t.Context(), p, opt)
				got.TableBytes, got.Store = want.TableBytes, want.Store
				if err != nil || !reflect.DeepEqual(got, want) {
					t.Fatalf("seed %d, %+v: %v\n got %+v\nwant %+v", seed, opt, err, got, want)
				}
			}
		}
	}
}
