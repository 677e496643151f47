package graph

import (
	"container/heap"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

var estimateForm = tableForm{
	nodes:   []column{{"the node", []string{"node", "state", "vertex", "name", "city", "id", "n"}}},
	amount:  "estimate",
	sure:    []string{"estimate", "h", "heuristic"},
	likely:  []string{"cost", "distance", "value"},
	example: `"node estimate", as in A 6`,
}

// WithEstimates returns the puzzle with the estimates in text: a line
// "node estimate" for each node that has one, in any form that Read takes.
// The others have 0, and inf marks a node that does not lead to the goal.
//
// The estimates are compared with the true costs, so the heuristic of Problem
// claims to be admissible, or consistent, only if it is.
func (p *Puzzle) WithEstimates(text string) (*Puzzle, error) {
	g, exact := p.graph, p.costsToGoal()
	estimates, lines, records := make([]int, len(g.names)), make([]int, len(g.names)), 0
	s := &notation.Scanner{Cut: cutComment}
	t, err := estimateForm.layOut(s, text, p.estimateColumn)
	if err != nil {
		return nil, err
	}
	add := func(cells []string, line notation.Line) error {
		name, amount := cells[t.nodeAt[0]], cells[t.amountAt]
		node, err := g.node(name)
		if err != nil {
			return err
		}
		estimate := algos.DeadEnd
		if !isInfinite(amount) {
			if estimate, err = parseAmount("estimate", amount); err != nil {
				return err
			}
		} else if exact[node] != algos.DeadEnd {
			return fmt.Errorf("%s leads to the goal, so its estimate cannot be %s; want a whole number", name, amount)
		}
		if lines[node] != 0 && estimates[node] != estimate {
			return fmt.Errorf("%s has another estimate on line %d; keep one", name, lines[node])
		}
		estimates[node], lines[node] = estimate, line.Number
		records++
		return nil
	}
	err = s.Scan(text, func(line notation.Line) (notation.Kind, error) { return t.read(line, add) })
	if err == nil {
		err = t.finish(g)
	}
	if err == nil && records == 0 {
		err = errors.New(`there are no estimates; want a line "node estimate" for each, such as A 6`)
	}
	if err != nil {
		return nil, err
	}
	with := *p
	with.estimates = estimates
	with.judge(exact)
	with.notes = slices.Clip(p.notes)
	for _, note := range s.Notes() {
		with.notes = append(with.notes, "in the estimates, "+note)
	}
	return &with, nil
}

func (p *Puzzle) judge(exact []int) {
	p.admissible, p.consistent, p.flaw = true, true, ""
	names := p.graph.names
	for node, estimate := range p.estimates {
		if estimate > exact[node] {
			p.admissible, p.consistent = false, false
			p.flaw = fmt.Sprintf("the estimates are not admissible: %s has %d, but reaches the goal for %d; a search that uses them proves no optimum",
				names[node], estimate, exact[node])
			return
		}
	}
	for node, estimate := range p.estimates {
		for _, a := range p.out[node] {
			next := p.estimates[a.node]
			if estimate-next <= a.cost && (estimate != algos.DeadEnd || next == algos.DeadEnd) {
				continue
			}
			written := strconv.Itoa(estimate)
			if estimate == algos.DeadEnd {
				written = "inf"
			}
			p.consistent = false
			p.flaw = fmt.Sprintf("the estimates are admissible but not consistent: from %s to %s costs %d, and the estimate falls from %s to %d",
				names[node], names[a.node], a.cost, written, next)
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
