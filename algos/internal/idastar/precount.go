package idastar

import (
	"math"
	"sync/atomic"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/stepwise"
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
	*grain
	batchers  []batcher[S]
	groupSize int
	groups    []group

	// The threads share these. No group after lastGroup is needed.
	nextGroup, lastGroup atomic.Int64
	// These are the work that the search's counters do not hold.
	pendingExpanded, pendingGenerated atomic.Int64

	// reached counts the roots that the ordered loop has come to. skipping says
	// that it has added the counts of the last one's group.
	reached     int
	skipping    bool
	refinements int
}

type group struct {
	counts
	end batchEnd
}

// A grain holds the sizes, in expansions, by which an iteration is divided.
type grain struct {
	// least is the size of an iteration after which the next is worth a precount.
	least int64
	// The top is walked twice, so there is one root for perRoot expansions of the last iteration.
	perRoot int64
	// A group is large enough to fill batches, and small enough to be searched again
	// at little cost. The last iteration has about perGroup expansions for each.
	perGroup int64
	maxBound int
}

var (
	stepsGrain = grain{least: 1 << 13, perRoot: 256, perGroup: 1 << 11, maxBound: math.MaxInt32 / 4}
	// Pattern databases make the ordered loop wait for memory, so batches pay sooner.
	stepwiseGrain = grain{least: 1 << 8, perRoot: 128, perGroup: 1 << 8, maxBound: stepwise.MaxSlack}
)

const (
	minRoots, maxRoots = 1 << 5, 1 << 12
	// growth is how many times larger than the last an iteration is taken to be.
	growth = 4
	// maxRefinements bounds how often the work on a goal's group is repeated.
	maxRefinements = 4
	sampledNodes   = 128
	// batchesPerPoll sets how often a thread looks up from its group.
	batchesPerPoll = 64
)

func (g *grain) enoughRoots(expansions int64) int {
	return int(min(maxRoots, max(minRoots, expansions/g.perRoot)))
}

// planPrecount returns nil if the ordered loop is to do the iteration alone. A batch
// knows neither the cost of a step nor the path to a node, which a test for cycles needs.
func (d *Search[S]) planPrecount(start S, h int) *precount[S] {
	grain := &stepsGrain
	if d.batchesByMoves() {
		grain = &stepwiseGrain
	}
	if d.lastExpanded < grain.least || d.Cost != nil || d.AvoidCycles || d.bound > grain.maxBound {
		return nil
	}
	if d.precount == nil {
		d.precount = newPrecount(d, grain)
	}
	p := d.precount
	if len(p.batchers) == 0 || !p.makeRoom(2*p.enoughRoots(d.lastExpanded)) {
		return nil
	}
	root := pathlessNode[S]{start, start, d.bound, h}
	d.sample(&p.partition, []S{start}, root, sampledNodes)
	p.roots, p.threshold, p.partition.expanded = append(p.roots[:0], root), math.MaxInt, 0
	p.divide(d.lastExpanded)
	if p.partition.expanded == 0 { // the start is no root, as it is its own parent
		return nil
	}
	return p
}

// divide splits the subtrees further, and groups them, as after an iteration of the given size.
func (p *precount[S]) divide(expansions int64) {
	p.find(p.enoughRoots(expansions))
	p.reached = 0
	p.groupSize = int(min(batchNodes, 1+int64(len(p.roots))*p.perGroup/expansions))
	p.groups = p.groups[:(len(p.roots)+p.groupSize-1)/p.groupSize]
	clear(p.groups)
}

// isRoot reports whether a node that is below no root is one.
func (p *precount[S]) isRoot(slack, h int) bool {
	for p.reached < len(p.roots) && logSize(slack, h) < p.threshold {
		if !p.refine() {
			return true
		}
	}
	return false
}

// refine divides and counts the next group anew if it is large and holds a goal, so
// that little of it is left to the ordered loop. The search ends there, and needs no other.
func (p *precount[S]) refine() bool {
	if p.reached%p.groupSize != 0 {
		return false
	}
	g, roots := p.groups[p.reached/p.groupSize], p.roots[p.reached:]
	if g.end != batchMetGoal || g.expanded < growth*p.perGroup || p.refinements == maxRefinements {
		return false
	}
	p.refinements++
	p.roots = append(p.roots[:0], roots[:min(len(roots), p.groupSize)]...)
	p.divide(g.expanded / growth)
	p.count()
	return true
}

// newPrecount has a batcher for each thread, as far as there is room.
func newPrecount[S comparable](d *Search[S], g *grain) *precount[S] {
	p := &precount[S]{partition: partition[S]{side: &d.Side, meter: d.Meter, isGoal: d.IsGoal}, grain: g}
	for len(p.batchers) < max(1, d.Threads) && p.reserve(batcherBytes(d)) {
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
	for end == batchCounted && i <= p.lastGroup.Load() {
		for n := 0; n < batchesPerPoll && end == batchCounted && !p.meter.Stopped(); n++ {
			end = b.advance()
		}
		now := b.soFar()
		p.pendingGenerated.Add(now.generated - shared.generated)
		if p.pendingExpanded.Add(now.expanded-shared.expanded) > p.meter.NodeLimit-p.meter.Expanded {
			p.endAt(-1)
		}
		shared = now
		p.meter.Check()
		if thread == 0 {
			p.meter.Report()
		}
	}
	if end == batchMetGoal {
		p.endAt(i)
	}
	p.groups[i] = group{counts: shared, end: end}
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
	p.skipping = g.end == batchWasLast && !lowersBound && g.expanded+int64(p.partition.expanded) <= m.NodeLimit-m.Expanded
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
