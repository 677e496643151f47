package peers

import (
	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/traverse"

	"github.com/puzzlebench/puzzlebench/algos"
)

// gonumBFS exhausts a space with gonum's graph package.
func gonumBFS(p algos.Problem[uint64]) Count {
	g := &implicitGraph{successors: p.Successors, Count: Count{Cost: -1}}
	new(traverse.BreadthFirst).Walk(g, simple.Node(p.Start), nil)
	return g.Count
}

type implicitGraph struct {
	Count
	successors func(uint64, []uint64) []uint64
	buf        []uint64
}

func (g *implicitGraph) From(id int64) graph.Nodes {
	g.buf = g.successors(uint64(id), g.buf[:0])
	g.Expanded++
	g.Generated += int64(len(g.buf))
	nodes := make([]graph.Node, len(g.buf))
	for i, s := range g.buf {
		nodes[i] = simple.Node(s)
	}
	return iterator.NewOrderedNodes(nodes)
}

func (*implicitGraph) Edge(from, to int64) graph.Edge {
	return simple.Edge{F: simple.Node(from), T: simple.Node(to)}
}
