package algos

import "math"

// A direction is a problem as seen from one end, so that the same code
// searches forward from the start and backward from the goals.
type direction[S comparable] struct {
	roots      []S
	next, back func(S, []S) []S // back may be nil
	heuristic  *Heuristic[S]
	fused      func(S, int, []Step[S]) []Step[S]
	index      *Index[S]
	graded     bool
	backward   bool

	problem *Problem[S]
	states  []S // scratch
}

func (w *Work[S]) forward() direction[S] {
	p := &w.Problem
	d := direction[S]{
		roots: []S{p.Start}, next: p.Successors, heuristic: p.Heuristic, fused: p.Shortcuts().Steps,
		index: p.Index, graded: p.Graded, problem: p,
	}
	if p.Reverse != nil {
		d.back = p.Reverse.Predecessors
	}
	return d
}

func (w *Work[S]) backward() direction[S] {
	p, r := &w.Problem, w.Problem.Reverse
	return direction[S]{
		roots: r.Goals, next: r.Predecessors, back: p.Successors, heuristic: r.Heuristic,
		index: r.Index, graded: r.Graded, backward: true, problem: p,
	}
}

// blind returns d without its heuristic.
func (d direction[S]) blind() direction[S] {
	d.heuristic, d.fused = nil, nil
	return d
}

// unestimated marks a Step whose estimate is put off until it is needed.
const unestimated = -1

// steps appends the steps from s, whose estimate is h.
func (d *direction[S]) steps(s S, h int, buf []Step[S]) []Step[S] {
	if d.fused != nil {
		return d.fused(s, h, buf)
	}
	d.states = d.next(s, d.states[:0])
	for _, to := range d.states {
		cost := 1
		switch {
		case d.problem.Cost == nil:
		case d.backward:
			cost = d.problem.cost(to, s)
		default:
			cost = d.problem.cost(s, to)
		}
		buf = append(buf, Step[S]{to, cost, unestimated})
	}
	return buf
}

func (d *direction[S]) estimate(step *Step[S]) int {
	if step.Estimate == unestimated {
		return d.heuristic.of(step.To)
	}
	return step.Estimate
}

// The most that a search spends on tables over an index without being asked
// to. One that may end after a few states should not pay for gigabytes.
const (
	modestIndex = 512 << 20
	anyIndex    = math.MaxInt64
)

// chooseStore sets w.Store to StoreIndex or StoreHash for tables that take
// bitsEach bits for every number of each index, and reports which.
func (w *Work[S]) chooseStore(bitsEach int64, most int64, indexes ...*Index[S]) (indexed bool) {
	var bytes, needed int64
	offered, dense := true, true
	for _, index := range indexes {
		if offered = offered && index != nil; offered {
			dense = dense && !index.Sparse
			tables := int64(min(index.Size/8, 1<<50)) * bitsEach
			bytes, needed = bytes+tables, needed+tables+overhead(tables)
		}
	}
	switch w.Options.Store {
	case StoreBulk:
		fail(Unsupported("store=bulk serves bfs and the census only; use index or hash"))
	case StoreIndex:
		if indexed = offered; !offered {
			fail(Unsupported("store=index needs an index, and the problem has none; use store=hash"))
		}
	case StoreAuto:
		indexed = offered && dense && bytes <= most && needed <= w.room(needed)
	}
	if w.Store = StoreHash; indexed {
		w.Store = StoreIndex
	}
	return indexed
}
