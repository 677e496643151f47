package fewest

import (
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos/table"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// A beam plays a game a jump at a time, and keeps the width best positions of
// each layer.
type beam struct {
	plan
	width int
	// limit is the most moves that a solution may have.
	limit int
	// observe, if set, is shown each layer after the start.
	observe func([]node)

	// left is the pegs in the last layer reached.
	left int

	view view
	next shortlist
}

// A node is a position, and the jump that led to it.
type node struct {
	pegs set
	rank int32
	link
	// made counts the moves so far, and least adds the bound on those left.
	made, least uint8
	// flight is 0 if the peg that jumped cannot go on. Otherwise it tells in how
	// many ways it can, up to 3, plus wasteful and surviving.
	flight uint8
}

const (
	wasteful  = 4 // stopping would raise the bound
	surviving = 8 // the peg is of the last one's type
	flights   = 16
)

// A link leads back to a node of the layer before.
type link struct {
	parent   int32
	from, to hole
}

// run returns the shortest solution that the beam reaches, if any.
func (b *beam) run(l *ledger) solution {
	b.view.geometry = b.geometry
	b.next = newShortlist(l, b.width)
	defer b.next.release(l)
	nodes := append(allocate[node](l, b.width)[:0], node{pegs: b.start})
	defer release(l, &nodes)
	// history holds the links of all layers, and firsts says where each begins.
	history := table.NewList[link](l.Meter)
	var firsts []int
	defer func() {
		l.store(-history.Len())
		history.Free()
	}()

	for count := b.start.Len() - 1; count >= 1; count-- {
		b.left = count + 1
		b.prepare(count)
		for i := range nodes {
			l.Count(1, 0)
			b.expand(l, &nodes[i], int32(i), count)
		}
		nodes = b.next.drain(l, nodes[:0])
		if len(nodes) == 0 {
			return solution{}
		}
		firsts = append(firsts, history.Len())
		for i := range nodes {
			history.Push(nodes[i].link)
		}
		l.store(len(nodes))
		if b.observe != nil {
			b.observe(nodes)
		}
	}
	b.left = 1
	best := 0
	for i := range nodes {
		if nodes[i].made < nodes[best].made {
			best = i
		}
	}
	return replay(b.start, history, firsts, best)
}

// expand offers the next layer, of count pegs, the jumps from a node.
func (b *beam) expand(l *ledger, parent *node, index int32, count int) {
	v, r := &b.view, b.ranking
	v.show(parent.pegs)
	r.show(parent.pegs)
	survivors, origins, critical := r.types[r.survivor%4], parent.pegs, v.critical()
	if int(parent.made)+1+v.need > b.limit {
		if origins = critical; parent.flight != 0 {
			origins = origins.Or(pegset.Only(parent.to))
		}
	}
	for from := range origins.All {
		open := v.open(from)
		if open == 0 {
			continue
		}
		made, rest := int(parent.made)+1, v.lifted(from)
		if parent.flight != 0 && from == parent.to {
			made--
		}
		allowed := v.holes
		if made+rest == b.limit {
			allowed = v.clearable(v.criticalAfter(from, critical), survivors)
		}
		if made+rest > b.limit || !allowed.Or(v.prey[v.typeOf[from]%4]).Or(pegset.Only(from)).Holds(parent.pegs) {
			continue
		}
		for ; open != 0; open &= open - 1 {
			d := bits.TrailingZeros8(open) % 8
			j := v.jumps[from][d]
			pegs := parent.pegs.Xor(pegset.Only(from)).Xor(pegset.Only(j.over)).Xor(pegset.Only(j.to))
			l.Generated++
			if pegs.And(survivors).Empty() || r.lost(pegs, count) {
				continue
			}
			// The jump changes no hole that a further one depends on, but for
			// the way back, which is closed both before and after it.
			least, flight, onward := made+rest, 0, v.open(j.to)
			switch {
			case count == 1:
				least = made
			case onward == 0 && !allowed.Holds(pegs):
				continue
			case onward == 0:
				least = made + max(1, rest+v.landed(from, j.to, pegs))
			default:
				flight = min(3, bits.OnesCount8(onward)) + wasteful*v.landed(from, j.to, pegs)
				if v.typeOf[from] == r.survivor {
					flight += surviving
				}
			}
			if least > b.limit {
				continue
			}
			rank := r.after(from, d) + r.scalar[movesMade]*int32(made) + r.scalar[movesInAll]*int32(least) + r.scalar[int(firstFlight)+flight%flights]
			if rank < b.next.cutoff {
				b.next.add(l, node{pegs, rank, link{index, from, j.to}, uint8(made), uint8(least), uint8(flight)})
			}
		}
	}
}

// replay returns the jumps that lead to a node of the last layer.
func replay(start set, history *table.List[link], firsts []int, index int) solution {
	if len(firsts) == 0 {
		return solution{start: start}
	}
	last := history.At(firsts[len(firsts)-1] + index)
	s := replay(start, history, firsts[:len(firsts)-1], int(last.parent))
	s.add(last.from, last.to)
	return s
}
