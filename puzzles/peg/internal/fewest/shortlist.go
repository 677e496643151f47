package fewest

import (
	"math"
	"math/bits"
)

// A shortlist keeps the best distinct nodes of those that it is offered. It
// lets twice as many gather and then drops the worse half, which is cheaper than
// keeping a heap, and sets a cutoff that most offers fail.
type shortlist struct {
	nodes []node
	width int
	// cutoff is a rank that a node must be below to stand a chance.
	cutoff int32
	// overflowed is set once a node has been dropped for lack of width.
	overflowed bool
	// seen is a hash table of places in nodes, plus 1.
	seen []int32
}

func newShortlist(l *ledger, width int) shortlist {
	return shortlist{
		nodes:  allocate[node](l, 2*width)[:0],
		seen:   allocate[int32](l, 2<<bits.Len(uint(2*width-1))),
		width:  width,
		cutoff: math.MaxInt32,
	}
}

func (s *shortlist) release(l *ledger) {
	release(l, &s.nodes)
	release(l, &s.seen)
}

func (s *shortlist) add(l *ledger, n node) {
	if s.nodes = append(s.nodes, n); len(s.nodes) == cap(s.nodes) {
		s.trim(l)
	}
}

// drain appends the best nodes to buf, and starts afresh.
func (s *shortlist) drain(l *ledger, buf []node) []node {
	s.trim(l)
	buf = append(buf, s.nodes...)
	s.nodes, s.cutoff = s.nodes[:0], math.MaxInt32
	return buf
}

func (s *shortlist) trim(l *ledger) {
	s.dropDuplicates(l)
	if len(s.nodes) > s.width {
		partition(l, s.nodes, s.width)
		s.nodes, s.cutoff, s.overflowed = s.nodes[:s.width], s.nodes[s.width].rank, true
	}
}

// covers reports whether n is as good as another node of the same position. A
// move saved is worth at least as much as any peg that can go on.
func (n *node) covers(other *node) bool {
	return n.made < other.made || n.made == other.made && (other.flight == 0 || n.flight != 0 && n.to == other.to)
}

func (s *shortlist) dropDuplicates(l *ledger) {
	seen := s.seen[:min(len(s.seen), 2<<bits.Len(uint(len(s.nodes))))]
	clear(seen)
	kept, mask := s.nodes[:0], len(seen)-1
offers:
	for at := range s.nodes {
		if at%checkEvery == 0 {
			l.Check()
		}
		n := &s.nodes[at]
		i := int(n.pegs.Hash()>>32) & mask
		for ; seen[i] != 0; i = (i + 1) & mask {
			switch old := &kept[seen[i]-1]; {
			case old.pegs != n.pegs:
			case old.covers(n):
				continue offers
			case n.covers(old):
				*old = *n
				continue offers
			}
		}
		kept = append(kept, *n)
		seen[i] = int32(len(kept))
	}
	l.Duplicates += int64(len(s.nodes) - len(kept))
	s.nodes = kept
}

// partition puts the node that sorting would put at k there, with none worse
// before it: Hoare's selection.
func partition(l *ledger, nodes []node, k int) {
	for low, high := 0, len(nodes)-1; low < high; {
		l.Check()
		pivot, i, j := nodes[k].rank, low, high
		for i <= j {
			for nodes[i].rank < pivot {
				i++
			}
			for nodes[j].rank > pivot {
				j--
			}
			if i <= j {
				nodes[i], nodes[j] = nodes[j], nodes[i]
				i, j = i+1, j-1
			}
		}
		if j < k {
			low = i
		}
		if k < i {
			high = j
		}
	}
}
