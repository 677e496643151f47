package graph

import (
	"container/heap"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// infinite is the estimate of a dead end.
var infinite = amount{algos.DeadEnd, 1}

// setEstimates brings them and the costs to the finest scale of either, so that
// nothing is rounded. It replaces the graph if the costs change.
func (p *Puzzle) setEstimates(estimates []amount) (err error) {
	g := *p.graph
	for _, estimate := range estimates {
		if err := g.refine(estimate.scale); err != nil {
			return err
		}
	}
	if g.scale != p.graph.scale {
		p.graph = &g
		p.connect()
	}
	p.estimates = make([]int, len(estimates))
	for node, estimate := range estimates {
		if estimate == infinite {
			p.estimates[node] = algos.DeadEnd
		} else if p.estimates[node], err = estimate.in(g.scale, "estimate"); err != nil {
			return fmt.Errorf("at %s, %w", g.names[node], err)
		}
	}
	return nil
}

func (p *Puzzle) judge(exact []int) {
	p.admissible, p.consistent, p.flaw = true, true, ""
	names, show := p.graph.names, p.graph.scale.Format
	for node, estimate := range p.estimates {
		if estimate > exact[node] {
			p.admissible, p.consistent = false, false
			p.flaw = fmt.Sprintf("the estimates are not admissible: %s has %s, but reaches the goal for %s; "+
				"a search that uses them proves no optimum",
				names[node], show(estimate), show(exact[node]))
			return
		}
	}
	for node, estimate := range p.estimates {
		for _, a := range p.out[node] {
			next := p.estimates[a.node]
			if estimate-next <= a.cost && (estimate != algos.DeadEnd || next == algos.DeadEnd) {
				continue
			}
			written := show(estimate)
			if estimate == algos.DeadEnd {
				written = "inf"
			}
			p.consistent = false
			p.flaw = fmt.Sprintf("the estimates are admissible but not consistent: "+
				"from %s to %s costs %s, and the estimate falls from %s to %s",
				names[node], names[a.node], show(a.cost), written, show(next))
			return
		}
	}
}

// costsToGoal is Dijkstra's algorithm backward from the goal. A cost too large
// for an int is held as maxAmount, which no estimate is above.
func (p *Puzzle) costsToGoal() []int {
	exact := slices.Repeat([]int{algos.DeadEnd}, p.Size())
	exact[p.goal] = 0
	for queue := (&arcHeap{{p.goal, 0}}); queue.Len() > 0; {
		reached := heap.Pop(queue).(arc)
		if reached.cost > exact[reached.node] {
			continue
		}
		for _, a := range p.in[reached.node] {
			if cost := reached.cost + min(a.cost, maxAmount-reached.cost); cost < exact[a.node] {
				exact[a.node] = cost
				heap.Push(queue, arc{a.node, cost})
			}
		}
	}
	return exact
}

type arcHeap []arc

func (h *arcHeap) Len() int           { return len(*h) }
func (h *arcHeap) Less(i, j int) bool { return (*h)[i].cost < (*h)[j].cost }
func (h *arcHeap) Swap(i, j int)      { (*h)[i], (*h)[j] = (*h)[j], (*h)[i] }
func (h *arcHeap) Push(a any)         { *h = append(*h, a.(arc)) }

func (h *arcHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
