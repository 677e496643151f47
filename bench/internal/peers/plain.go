// Package peers holds the programs that the searches are measured against:
// what a Go programmer would write first, and what an expert would write for
// one puzzle. None keeps a path or a limit, so each does less than its rival.
package peers

import (
	"container/heap"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A Count is what a peer found.
type Count struct {
	Cost                int // -1 if there is no path
	Expanded, Generated int64
}

// PlainBFS is the yardstick: a map and a slice queue. It does not test for
// goals, and so exhausts the space.
func PlainBFS(start uint64, successors func(uint64, []uint64) []uint64) Count {
	c := Count{Cost: -1}
	seen := map[uint64]struct{}{start: {}}
	var buf []uint64
	for queue := []uint64{start}; len(queue) > 0; queue = queue[1:] {
		buf = successors(queue[0], buf[:0])
		c.Expanded++
		c.Generated += int64(len(buf))
		for _, s := range buf {
			if _, ok := seen[s]; !ok {
				seen[s] = struct{}{}
				queue = append(queue, s)
			}
		}
	}
	return c
}

// TextbookAStar is A* on a map and container/heap, for steps that cost 1. It
// breaks ties toward the greater g, as algos.AStar does.
func TextbookAStar(p algos.Problem[uint64]) Count {
	c := Count{Cost: -1}
	best := map[uint64]int{p.Start: 0}
	open := &openList{{p.Start, 0, p.Heuristic.Estimate(p.Start)}}
	var buf []uint64
	for open.Len() > 0 {
		n := heap.Pop(open).(openNode)
		if n.g > best[n.state] {
			continue
		}
		if p.IsGoal(n.state) {
			c.Cost = n.g
			break
		}
		buf = p.Successors(n.state, buf[:0])
		c.Expanded++
		c.Generated += int64(len(buf))
		for _, s := range buf {
			if g, ok := best[s]; !ok || n.g+1 < g {
				best[s] = n.g + 1
				heap.Push(open, openNode{s, n.g + 1, n.g + 1 + p.Heuristic.Estimate(s)})
			}
		}
	}
	return c
}

type openNode struct {
	state uint64
	g, f  int
}

type openList []openNode

func (o openList) Len() int           { return len(o) }
func (o openList) Swap(i, j int)      { o[i], o[j] = o[j], o[i] }
func (o openList) Less(i, j int) bool { return o[i].f < o[j].f || o[i].f == o[j].f && o[i].g > o[j].g }
func (o *openList) Push(n any)        { *o = append(*o, n.(openNode)) }

func (o *openList) Pop() any {
	n := (*o)[len(*o)-1]
	*o = (*o)[:len(*o)-1]
	return n
}
