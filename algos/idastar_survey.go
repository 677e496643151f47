package algos

import (
	"math"
	"sync/atomic"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A survey counts most of an iteration before the ordered loop runs.
//
// The order within a subtree matters only if the search ends there. So the tree
// is cut into its top and many subtrees, which are counted in groups, by batchers,
// on any thread. The ordered loop then walks the top, and adds each group's tally in
// place of its subtrees. It enters only the groups in which something happens: a
// goal, the node limit, or a lower bound for the next iteration. Paths and counts
// are thus the textbook's.
type survey[S comparable] struct {
	cut[S]
	batchers  []*batcher[S]
	groupSize int
	groups    []group

	// The threads share these. No group after lastGroup is needed.
	nextGroup, lastGroup atomic.Int64
	// These are the work that the search's counters do not hold.
	pendingExpanded, pendingGenerated atomic.Int64

	// reached counts the roots that the ordered loop has come to. skipping says
	// that it has added the tally of the last one's group.
	reached  int
	skipping bool
}

type group struct {
	tally
	counted bool
}

const (
	// leastSurveyed is the size of an iteration, in expansions, after which the
	// next is worth a survey.
	leastSurveyed = 1 << 13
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

// surveyIteration returns nil if the ordered loop is to do the iteration alone.
func (d *deepening[S]) surveyIteration(start S, h int) *survey[S] {
	if d.lastExpanded < leastSurveyed || d.Cost != nil || d.bound > math.MaxInt32/4 {
		return nil
	}
	if d.survey == nil {
		d.survey = newSurvey(d)
	}
	s := d.survey
	enough := int(min(maxRoots, d.lastExpanded/expansionsPerRoot))
	if len(s.batchers) == 0 || !s.makeRoom(2*enough) {
		return nil
	}
	root := pathlessNode[S]{start, start, d.bound, h}
	d.sample(&s.cut, []S{start}, root, sampledNodes)
	s.find(root, enough)
	if s.cut.expanded == 0 { // the start is no root, as it is its own parent
		return nil
	}
	s.reached = 0
	s.groupSize = int(min(batchNodes, 1+int64(len(s.roots))*groupExpansions/d.lastExpanded))
	s.groups = s.groups[:(len(s.roots)+s.groupSize-1)/s.groupSize]
	clear(s.groups)
	return s
}

// newSurvey has a batcher for each thread, as far as there is room.
func newSurvey[S comparable](d *deepening[S]) *survey[S] {
	s := &survey[S]{cut: cut[S]{side: &d.Side, meter: d.w.engine(), isGoal: d.w.Problem.IsGoal}}
	for len(s.batchers) < max(1, d.w.Options.Threads) && s.reserve(batcherBytes[S]()) {
		s.batchers = append(s.batchers, newBatcher(d))
	}
	return s
}

// reserve takes only a small part of the memory that is left, since the search can
// do without a survey.
func (s *survey[S]) reserve(bytes int64) bool {
	if !s.meter.Fits(8 * bytes) {
		return false
	}
	s.meter.Reserve(bytes)
	return true
}

func (s *survey[S]) makeRoom(roots int) bool {
	more := roots - cap(s.roots)
	if more <= 0 {
		return true
	}
	if !s.reserve(engine.BytesOf[pathlessNode[S]](2*more) + engine.BytesOf[group](more)) {
		return false
	}
	s.roots, s.next = make([]pathlessNode[S], 0, roots), make([]pathlessNode[S], 0, roots)
	s.groups = make([]group, 0, roots)
	return true
}

// count counts the groups, up to the first that holds a goal or to the node limit.
func (s *survey[S]) count() {
	s.nextGroup.Store(0)
	s.lastGroup.Store(int64(len(s.groups) - 1))
	s.pendingExpanded.Store(0)
	s.pendingGenerated.Store(0)
	s.meter.Parallel(len(s.batchers), func(thread int) {
		for i := s.nextGroup.Add(1) - 1; i <= s.lastGroup.Load(); i = s.nextGroup.Add(1) - 1 {
			s.countGroup(thread, i)
		}
	})
}

func (s *survey[S]) countGroup(thread int, i int64) {
	b := s.batchers[thread]
	roots := s.roots[int(i)*s.groupSize:]
	b.begin(roots[:min(len(roots), s.groupSize)])
	var shared tally
	end := batchCounted
	for end == batchCounted && b.top > 0 && i <= s.lastGroup.Load() {
		for n := 0; n < batchesPerPoll && end == batchCounted && b.top > 0 && !s.meter.Stopped(); n++ {
			end = b.advance()
		}
		s.pendingGenerated.Add(b.generated - shared.generated)
		if s.pendingExpanded.Add(b.expanded-shared.expanded) > s.meter.NodeLimit-s.meter.Expanded {
			s.endAt(-1)
		}
		shared = b.tally
		s.meter.Check()
		if thread == 0 {
			s.meter.Report()
		}
	}
	if end == batchMetGoal {
		s.endAt(i)
	}
	s.groups[i] = group{tally: b.tally, counted: end == batchCounted && b.top == 0}
}

// endAt notes that no group after the given one is needed.
func (s *survey[S]) endAt(group int64) {
	for last := s.lastGroup.Load(); group < last; last = s.lastGroup.Load() {
		s.lastGroup.CompareAndSwap(last, group)
	}
}

// skips is called for each root in turn. It reports whether the ordered loop may
// pass over that subtree, and counts a whole group at its first root.
func (s *survey[S]) skips(d *deepening[S]) bool {
	root := s.reached
	s.reached++
	if root%s.groupSize != 0 {
		return s.skipping
	}
	g := s.groups[root/s.groupSize]
	m := s.meter
	s.pendingExpanded.Add(-g.expanded)
	s.pendingGenerated.Add(-g.generated)
	// Only a path with no cycle sets the next bound, and a batcher has no paths.
	lowersBound := ^g.nearest < uint(d.nextBound-d.bound-1)
	s.skipping = g.counted && !lowersBound && g.expanded+int64(s.cut.expanded) <= m.NodeLimit-m.Expanded
	if s.skipping {
		m.Expanded += g.expanded
		m.Generated += g.generated
		m.Stored(int64(d.bound - g.leastSlack + 1))
	}
	return s.skipping
}

// withSurveyed returns counters that include the work which is yet to be added.
func (s *survey[S]) withSurveyed(c engine.Counters) engine.Counters {
	c.Expanded = min(c.Expanded+s.pendingExpanded.Load(), s.meter.NodeLimit)
	c.Generated += s.pendingGenerated.Load()
	return c
}

// during calls the ordered loop after the groups are counted. Meanwhile the
// progress includes their work, as do the counters if time runs out.
func (s *survey[S]) during(loop func() bool) bool {
	m := s.meter
	if progress := m.Progress; progress != nil {
		m.Progress = func(c engine.Counters) { progress(s.withSurveyed(c)) }
		defer func() { m.Progress = progress }()
	}
	ended := false
	defer func() {
		if !ended && m.Stopped() {
			*m.Counters = s.withSurveyed(*m.Counters)
		}
	}()
	s.count()
	found := loop()
	ended = true
	return found
}
