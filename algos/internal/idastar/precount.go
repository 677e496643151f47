package idastar

import (
	"math"
	"sync/atomic"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A precount counts most of an iteration before the ordered loop runs.
//
// The order within a subtree matters only if the search ends there. So the tree
// is split into its top and many subtrees, which are counted in groups, by batchers,
// on any thread. The ordered loop then walks the top, and adds each group's counts in
// place of its subtrees. It enters only the groups in which something happens: a
// goal, the node limit, or a lower bound for the next iteration. Paths and counts
// are thus the textbook's.
type precount[S comparable] struct {
	partition[S]
	batchers  []*batcher[S]
	groupSize int
	groups    []group

	// The threads share these. No group after lastGroup is needed.
	nextGroup, lastGroup atomic.Int64
	// These are the work that the search's counters do not hold.
	pendingExpanded, pendingGenerated atomic.Int64

	// reached counts the roots that the ordered loop has come to. skipping says
	// that it has added the counts of the last one's group.
	reached  int
	skipping bool
}

type group struct {
	counts
	counted bool
}

const (
	// leastPrecounted is the size of an iteration, in expansions, after which the
	// next is worth a precount.
	leastPrecounted = 1 << 13
	// The top is walked twice, so there is one root for this many expansions of the
	// last iteration, and at most maxRoots.
	expansionsPerRoot = 256
	maxRoots          = 1 << 12
	// A group is large enough to fill batches, and small enough to be searched
	// again at little cost. The last iteration has about this much work for each.
	groupExpansions = 1 << 11
	sampledNodes    = 128
	// batchesPerPoll sets how often a thread looks up from its group.
	batchesPerPoll = 64
)

// planPrecount returns nil if the ordered loop is to do the iteration alone. A batch
// knows neither the cost of a step nor the path to a node, which a test for cycles needs.
func (d *Search[S]) planPrecount(start S, h int) *precount[S] {
	if d.lastExpanded < leastPrecounted || d.Cost != nil || d.AvoidCycles || d.bound > math.MaxInt32/4 {
		return nil
	}
	if d.precount == nil {
		d.precount = newPrecount(d)
	}
	p := d.precount
	enough := int(min(maxRoots, d.lastExpanded/expansionsPerRoot))
	if len(p.batchers) == 0 || !p.makeRoom(2*enough) {
		return nil
	}
	root := pathlessNode[S]{start, start, d.bound, h}
	d.sample(&p.partition, []S{start}, root, sampledNodes)
	p.find(root, enough)
	if p.partition.expanded == 0 { // the start is no root, as it is its own parent
		return nil
	}
	p.reached = 0
	p.groupSize = int(min(batchNodes, 1+int64(len(p.roots))*groupExpansions/d.lastExpanded))
	p.groups = p.groups[:(len(p.roots)+p.groupSize-1)/p.groupSize]
	clear(p.groups)
	return p
}

// newPrecount has a batcher for each thread, as far as there is room.
func newPrecount[S comparable](d *Search[S]) *precount[S] {
	p := &precount[S]{partition: partition[S]{side: &d.Side, meter: d.Meter, isGoal: d.IsGoal}}
	for len(p.batchers) < max(1, d.Threads) && p.reserve(batcherBytes[S]()) {
		p.batchers = append(p.batchers, newBatcher(d))
	}
	return p
}

// reserve takes only a small part of the memory that is left, since the search can
// do without a precount.
func (p *precount[S]) reserve(bytes int64) bool {
	if !p.meter.Fits(8 * bytes) {
		return false
	}
	p.meter.Reserve(bytes)
	return true
}

func (p *precount[S]) makeRoom(roots int) bool {
	more := roots - cap(p.roots)
	if more <= 0 {
		return true
	}
	if !p.reserve(engine.BytesOf[pathlessNode[S]](2*more) + engine.BytesOf[group](more)) {
		return false
	}
	p.roots, p.next = make([]pathlessNode[S], 0, roots), make([]pathlessNode[S], 0, roots)
	p.groups = make([]group, 0, roots)
	return true
}

// count counts the groups, up to the first that holds a goal or to the node limit.
func (p *precount[S]) count() {
	p.nextGroup.Store(0)
	p.lastGroup.Store(int64(len(p.groups) - 1))
	p.pendingExpanded.Store(0)
	p.pendingGenerated.Store(0)
	p.meter.Parallel(len(p.batchers), func(thread int) {
		for i := p.nextGroup.Add(1) - 1; i <= p.lastGroup.Load(); i = p.nextGroup.Add(1) - 1 {
			p.countGroup(thread, i)
		}
	})
}

func (p *precount[S]) countGroup(thread int, i int64) {
	b := p.batchers[thread]
	roots := p.roots[int(i)*p.groupSize:]
	b.begin(roots[:min(len(roots), p.groupSize)])
	var shared counts
	end := batchCounted
	for end == batchCounted && b.top > 0 && i <= p.lastGroup.Load() {
		for n := 0; n < batchesPerPoll && end == batchCounted && b.top > 0 && !p.meter.Stopped(); n++ {
			end = b.advance()
		}
		p.pendingGenerated.Add(b.generated - shared.generated)
		if p.pendingExpanded.Add(b.expanded-shared.expanded) > p.meter.NodeLimit-p.meter.Expanded {
			p.endAt(-1)
		}
		shared = b.counts
		p.meter.Check()
		if thread == 0 {
			p.meter.Report()
		}
	}
	if end == batchMetGoal {
		p.endAt(i)
	}
	p.groups[i] = group{counts: b.counts, counted: end == batchCounted && b.top == 0}
}

// endAt notes that no group after the given one is needed.
func (p *precount[S]) endAt(group int64) {
	for last := p.lastGroup.Load(); group < last; last = p.lastGroup.Load() {
		p.lastGroup.CompareAndSwap(last, group)
	}
}

// skips is called for each root in turn. It reports whether the ordered loop may
// pass over that subtree, and counts a whole group at its first root.
func (p *precount[S]) skips(d *Search[S]) bool {
	root := p.reached
	p.reached++
	if root%p.groupSize != 0 {
		return p.skipping
	}
	g := p.groups[root/p.groupSize]
	m := p.meter
	p.pendingExpanded.Add(-g.expanded)
	p.pendingGenerated.Add(-g.generated)
	// Only a path with no cycle sets the next bound, and a batcher has no paths.
	lowersBound := ^g.nearest < uint(d.nextBound-d.bound-1)
	p.skipping = g.counted && !lowersBound && g.expanded+int64(p.partition.expanded) <= m.NodeLimit-m.Expanded
	if p.skipping {
		m.Expanded += g.expanded
		m.Generated += g.generated
		m.Stored(int64(d.bound - g.leastSlack + 1))
	}
	return p.skipping
}

// withPending returns counters that include the work which is yet to be added.
func (p *precount[S]) withPending(c engine.Counters) engine.Counters {
	c.Expanded = min(c.Expanded+p.pendingExpanded.Load(), p.meter.NodeLimit)
	c.Generated += p.pendingGenerated.Load()
	return c
}

// during calls the ordered loop after the groups are counted. Meanwhile the
// progress includes their work, as do the counters if time runs out.
func (p *precount[S]) during(loop func() bool) bool {
	m := p.meter
	if progress := m.Progress; progress != nil {
		m.Progress = func(c engine.Counters) { progress(p.withPending(c)) }
		defer func() { m.Progress = progress }()
	}
	ended := false
	defer func() {
		if !ended && m.Stopped() {
			*m.Counters = p.withPending(*m.Counters)
		}
	}()
	p.count()
	found := loop()
	ended = true
	return found
}
