package algotest

import "github.com/puzzlebench/puzzlebench/algos"

// A space is an explored graph. It is the oracle, so it is as plain as can be
// and shares no code with the searches.
type space[S comparable] struct {
	states []S // in breadth-first order
	number map[S]int
	depth  []int
	next   [][]S
	cut    bool // there were more states than the limit
}

func explore[S comparable](roots []S, next func(S, []S) []S, limit int) *space[S] {
	g := &space[S]{number: map[S]int{}}
	add := func(states []S, depth int) {
		for _, s := range states {
			if _, known := g.number[s]; known {
				continue
			}
			if g.cut = g.cut || len(g.states) == limit; !g.cut {
				g.number[s] = len(g.states)
				g.states, g.depth = append(g.states, s), append(g.depth, depth)
			}
		}
	}
	add(roots, 0)
	for i := 0; i < len(g.states); i++ {
		g.next = append(g.next, next(g.states[i], nil))
		add(g.next[i], g.depth[i]+1)
	}
	return g
}

// ungraded returns a state that paths of different lengths reach, if there is one.
func (g *space[S]) ungraded() (s S, ok bool) {
	for i := range g.states {
		for _, t := range g.next[i] {
			if j, known := g.number[t]; known && g.depth[j] != g.depth[i]+1 {
				return t, true
			}
		}
	}
	return s, false
}

type heading bool

const (
	forward  heading = true
	backward heading = false
)

// distances returns the least cost from a source to each state, or backward
// from each state to a source, by Bellman and Ford's method. It is DeadEnd
// where there is no path.
func (g *space[S]) distances(isSource func(S) bool, cost func(from, to S) int, h heading) []int {
	type edge struct{ to, cost int }
	edges := make([][]edge, len(g.states))
	distance := make([]int, len(g.states))
	var queue []int
	for i, s := range g.states {
		for _, t := range g.next[i] {
			from, to := i, g.number[t]
			if h == backward {
				from, to = to, from
			}
			edges[from] = append(edges[from], edge{to, cost(s, t)})
		}
		if distance[i] = algos.DeadEnd; isSource(s) {
			distance[i], queue = 0, append(queue, i)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, e := range edges[queue[0]] {
			if e.cost < distance[e.to]-distance[queue[0]] {
				distance[e.to], queue = distance[queue[0]]+e.cost, append(queue, e.to)
			}
		}
	}
	return distance
}
