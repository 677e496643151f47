package algos_test

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A randomGraph leads from node 0 to its last node, and has a consistent
// heuristic toward each end.
type randomGraph struct {
	algos.Problem[int]
	// fromStart and toGoal are the true distances, or unreachable.
	fromStart, toGoal []int
}

const unreachable = math.MaxInt / 4

// newRandomGraph joins each node to a few that are near it in number, so that
// paths are long. An undirected one has unit costs.
func newRandomGraph(seed uint64, nodes, reach int, unitCost, undirected bool) randomGraph {
	random := rand.New(rand.NewPCG(seed, 7))
	out, in := make([][]int, nodes), make([][]int, nodes)
	costs := map[[2]int]int{}
	join := func(from, to int) {
		if _, known := costs[[2]int{from, to}]; !known {
			out[from], in[to] = append(out[from], to), append(in[to], from)
			costs[[2]int{from, to}] = random.IntN(10)
		}
	}
	for from := range nodes {
		for range 3 {
			to := min(max(from+random.IntN(2*reach+1)-reach*2/3, 0), nodes-1)
			join(from, to)
			if undirected {
				join(to, from)
			}
		}
	}
	cost := func(from, to int) int {
		if unitCost {
			return 1
		}
		return costs[[2]int{from, to}]
	}
	along := func(edges [][]int) func(int, []int) []int {
		return func(s int, buf []int) []int { return append(buf, edges[s]...) }
	}
	g := randomGraph{
		fromStart: distances(0, out, cost),
		toGoal:    distances(nodes-1, in, func(to, from int) int { return cost(from, to) }),
	}
	g.Problem = algos.Problem[int]{
		IsGoal:     func(s int) bool { return s == nodes-1 },
		Successors: along(out),
		Heuristic:  shrunk(g.toGoal, random.IntN(4)),
		Reverse:    &algos.Reverse[int]{Goals: []int{nodes - 1}, Predecessors: along(in), Heuristic: shrunk(g.fromStart, random.IntN(4))},
	}
	if undirected {
		g.Reverse.Predecessors = g.Successors
	}
	if !unitCost {
		g.Cost = cost
	}
	return g
}

// distances relaxes edges until nothing changes.
func distances(root int, edges [][]int, cost func(from, to int) int) []int {
	d := slices.Repeat([]int{unreachable}, len(edges))
	d[root] = 0
	for queue := []int{root}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, to := range edges[from] {
			if d[from]+cost(from, to) < d[to] {
				d[to] = d[from] + cost(from, to)
				queue = append(queue, to)
			}
		}
	}
	return d
}

// shrunk estimates so many quarters of the true distance.
func shrunk(distance []int, quarters int) *algos.Heuristic[int] {
	return &algos.Heuristic[int]{Consistent: true, Estimate: func(s int) int { return min(distance[s], 1000) * quarters / 4 }}
}

func (g randomGraph) optimum() int { return g.toGoal[0] }
