package algotest

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A graph is a test problem. Its start is node 0.
type graph struct {
	name     string
	edges    []edge
	goals    []uint64
	unitCost bool
	// leastCost is what the problem says that no step is below.
	leastCost int
	graded    bool
	// mirrored says that node n has the image n^1, and that the edges and goals
	// are listed for both.
	mirrored bool
	// The estimates to a goal and from the start; a missing one is 0.
	toGoal, fromStart      map[uint64]int
	admissible, consistent bool
	// distance, unless nil, holds estimates of the steps to go, which may be anything.
	distance map[uint64]int
}

type edge struct {
	from, to uint64
	cost     int
}

// maxNodes is above every node.
const maxNodes = 32

func (g *graph) String() string {
	return fmt.Sprintf(
		"%s (start 0, goals %v, edges {from to cost} %v, least cost %d, "+
			"estimates %v, reverse estimates %v, estimates of steps %v)",
		g.name, g.goals, g.edges, g.leastCost, g.toGoal, g.fromStart, g.distance)
}

func (g *graph) problem() algos.Problem[uint64] {
	var successors, predecessors [maxNodes][]uint64
	costs := map[[2]uint64]int{}
	for _, e := range g.edges {
		successors[e.from], predecessors[e.to] = append(successors[e.from], e.to), append(predecessors[e.to], e.from)
		costs[[2]uint64{e.from, e.to}] = e.cost
	}
	heuristic := func(estimates map[uint64]int) *algos.Heuristic[uint64] {
		return &algos.Heuristic[uint64]{Estimate: func(s uint64) int { return estimates[s] }, Admissible: g.admissible, Consistent: g.consistent}
	}
	same := func(from, to []uint64) { copy(to, from) }
	index := &algos.Index[uint64]{Size: maxNodes, Rank: same, Unrank: same}
	p := algos.Problem[uint64]{
		IsGoal:     func(s uint64) bool { return slices.Contains(g.goals, s) },
		Successors: func(s uint64, buf []uint64) []uint64 { return append(buf, successors[s]...) },
		Heuristic:  heuristic(g.toGoal),
		Graded:     g.graded,
		Index:      index,
		Reverse: &algos.Reverse[uint64]{
			Goals:        g.goals,
			Predecessors: func(s uint64, buf []uint64) []uint64 { return append(buf, predecessors[s]...) },
			Heuristic:    heuristic(g.fromStart),
			Index:        index,
		},
	}
	if !g.unitCost {
		p.Cost = func(from, to uint64) int { return costs[[2]uint64{from, to}] }
		p = p.WithLeastCost(g.leastCost)
	}
	if g.distance != nil {
		p.Distance = func(s uint64) int { return g.distance[s] }
	}
	if g.mirrored {
		p.Symmetry = &algos.Symmetry[uint64]{
			Canonical: func(s uint64) uint64 { return s | 1 }, // not the start, so that paths must be lifted
			Images:    func(s uint64, buf []uint64) []uint64 { return append(buf, s, s^1) },
		}
	}
	return p
}

// traps are graphs on which search programs have been known to fail.
func traps() []*graph {
	const s, a, c, g = 0, 1, 2, 3
	trap := func(name string, edges ...edge) *graph {
		return &graph{name: name, edges: edges, goals: []uint64{g}, admissible: true, consistent: true}
	}
	inconsistent := trap("a state must be reopened", edge{s, a, 1}, edge{a, c, 1}, edge{s, c, 4}, edge{c, g, 5})
	inconsistent.toGoal, inconsistent.consistent = map[uint64]int{a: 6}, false
	home := trap("the start is a goal", edge{s, a, 1}, edge{a, s, 1})
	home.goals = []uint64{s, a}
	ring := trap("a ring of unit steps and no way out", edge{s, a, 1}, edge{a, c, 1}, edge{c, s, 1})
	ring.unitCost = true
	graphs := []*graph{
		inconsistent, home, ring,
		trap("the first meeting is not the best", edge{s, a, 4}, edge{a, g, 4}, edge{s, g, 7}),
		trap("a cheaper path to a queued state", edge{s, g, 10}, edge{s, a, 1}, edge{a, g, 1}),
		trap("cycles of cost 0", edge{s, a, 0}, edge{a, s, 0}, edge{a, a, 0}, edge{a, c, 0}, edge{c, s, 0}, edge{a, g, 3}),
		trap("a cheap cycle beside a dear step", edge{s, a, 1}, edge{a, c, 1}, edge{c, s, 1}, edge{c, g, 1 << 30}),
		trap("a cycle and no way out", edge{s, a, 1}, edge{a, s, 1}),
		trap(overflowTrap, edge{s, a, hugeCost * 5}, edge{a, g, hugeCost * 5}, edge{s, g, hugeCost * 9}),
	}
	// A search that closes c by the dear step, and does not reopen it, misses any
	// factor from k up to nearly k+1.
	for k := 1; k <= 10; k++ {
		dear := trap("a factor needs reopening", edge{s, a, 1}, edge{a, c, 1}, edge{s, c, 1000 * k}, edge{c, g, 1000})
		dear.toGoal, dear.consistent = map[uint64]int{a: 1001}, false
		graphs = append(graphs, dear)
	}
	return graphs
}

const (
	overflowTrap = "costs that overflow"
	hugeCost     = algos.DeadEnd / 19 * 2 // nine of them fit in an int, and ten do not
)

// randomGraph returns one of a mix of graphs: with cycles or graded, with zero
// costs or unit costs, mirrored or not, and with estimates of every quality.
func randomGraph(seed uint64) *graph {
	random := rand.New(rand.NewPCG(seed, 0))
	g := &graph{
		name:     fmt.Sprint("random graph ", seed),
		unitCost: random.IntN(3) == 0, graded: random.IntN(4) == 0, mirrored: random.IntN(3) == 0,
	}
	nodes := 2 + random.Uint64N(11)
	if g.graded {
		nodes += 8
	}
	g.leastCost = int(seed % 4 / 2 * (1 + seed%5))
	twins := []uint64{0}
	if g.mirrored {
		twins = []uint64{0, 1}
	}
	for range (3 + random.Uint64N(4)) * nodes / uint64(2*len(twins)) {
		e := edge{random.Uint64N(nodes), random.Uint64N(nodes), 1}
		if g.graded { // four nodes to a layer
			e.to = e.from&^3 + 4 + random.Uint64N(4)
		}
		if !g.unitCost {
			e.cost = max(g.leastCost, random.IntN(12)-2)
		}
		if !slices.ContainsFunc(g.edges, func(old edge) bool { return old.from == e.from && old.to == e.to }) {
			for _, twin := range twins {
				g.edges = append(g.edges, edge{e.from ^ twin, e.to ^ twin, e.cost})
			}
		}
	}
	for range 1 + random.IntN(2) {
		goal := 2 + random.Uint64N(nodes)
		for _, twin := range twins {
			g.goals = append(g.goals, goal^twin)
		}
	}
	g.estimate(random)
	if random.IntN(2) == 0 {
		g.distance = map[uint64]int{}
		for node := range nodes {
			g.distance[node] = random.IntN(6)
		}
	}
	return g
}

// estimate derives both heuristics from the true distances.
func (g *graph) estimate(random *rand.Rand) {
	p := g.problem()
	everything := make([]uint64, maxNodes)
	for i := range everything {
		everything[i] = uint64(i)
	}
	c := checker[uint64]{Problem: p}
	all := explore(everything, p.Successors, maxNodes)

	quality := random.IntN(5)
	g.consistent, g.admissible = quality <= 1, quality <= 3
	spoil := func(distances []int) map[uint64]int {
		estimates, ceiling, provesDeadEnds := map[uint64]int{}, random.IntN(16), random.IntN(2) == 0
		for node, distance := range distances {
			e := min(distance, ceiling) // consistent
			switch {
			case distance == algos.DeadEnd && provesDeadEnds:
				e = algos.DeadEnd
			case !g.admissible:
				e = random.IntN(20)
			case !g.consistent:
				e = min(distance, 30) * random.IntN(3) / 2
			}
			if e != 0 {
				estimates[uint64(node)] = e
			}
		}
		return estimates
	}
	g.toGoal = spoil(all.distances(p.IsGoal, c.cost, backward))
	g.fromStart = spoil(all.distances(func(s uint64) bool { return s == 0 }, c.cost, forward))
}
