package graph

import (
	"cmp"
	"container/heap"
	"errors"
	"fmt"
	"slices"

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
	estimates, lines, records := make([]amount, len(g.names)), make([]int, len(g.names)), 0
	amounts := amountReader{what: "estimate"}
	s := &notation.Scanner{Cut: cutComment}
	t, err := estimateForm.layOut(s, text, p.estimateColumn)
	if err != nil {
		return nil, err
	}
	if t.header == nil && t.delimiter == ',' && !g.namesAny(sample(s, text, ',')) && g.namesAny(sample(s, text, ' ')) {
		t.delimiter = ' ' // the commas are decimal ones, as in A 2,5
	}
	add := func(cells []string, line notation.Line) error {
		name, field := cells[t.nodeAt[0]], cells[t.amountAt]
		node, err := g.node(name)
		if err != nil {
			return err
		}
		estimate := infinite
		if !isInfinite(field) {
			if estimate, err = amounts.read(field, line); err != nil {
				return err
			}
		} else if exact[node] != algos.DeadEnd {
			return fmt.Errorf("%s leads to the goal, so its estimate cannot be %s; want a number", name, field)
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
		err = cmp.Or(amounts.finish(t), t.finish(g))
	}
	if err == nil && records == 0 {
		err = errors.New(`there are no estimates; want a line "node estimate" for each, such as A 6`)
	}
	if err != nil {
		return nil, err
	}
	with := *p
	if err := with.setEstimates(estimates); err != nil {
		return nil, err
	}
	if with.graph != g {
		exact = with.costsToGoal()
	}
	with.judge(exact)
	with.notes = slices.Clip(p.notes)
	for _, note := range s.Notes() {
		with.notes = append(with.notes, "in the estimates, "+note)
	}
	return &with, nil
}

// namesAny reports whether one of the rows begins with a node.
func (g *graph) namesAny(rows []row) bool {
	return count(rows, func(cells []string) bool { return g.has(cells[0]) }) > 0
}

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
