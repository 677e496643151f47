package algos

import (
	"fmt"
	"math"
	"sync/atomic"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// reduce returns the problem whose states are p's canonical forms. Any search
// runs on it unchanged, and lift brings the path back.
func reduce[S comparable](p *Problem[S]) Problem[S] {
	symmetry := p.Symmetry
	r := *p
	r.Start, r.Symmetry, r.shortcuts = symmetry.Canonical(p.Start), nil, nil
	shortcuts := p.Shortcuts()
	r.Successors = shortcuts.CanonicalSuccessors
	if r.Successors == nil {
		r.Successors = canonicalised(p.Successors, symmetry)
	}
	if p.Cost != nil {
		var successors scratch[S]
		r.Cost = func(from, to S) int {
			buf := successors.take()
			_, cost := cheapestStep(p, from, to, buf)
			successors.give(buf)
			return cost
		}
	}
	// All images are as far from the goals, so the greatest of their estimates
	// is admissible. Unlike the canonical form's alone, it stays consistent.
	r.Heuristic = overImages(p.Heuristic, symmetry, true)
	if p.Reverse != nil {
		reverse := *p.Reverse
		reverse.HoldsFrom = nil // it speaks of real starts
		reverse.Predecessors = shortcuts.CanonicalPredecessors
		if reverse.Predecessors == nil {
			reverse.Predecessors = canonicalised(p.Reverse.Predecessors, symmetry)
		}
		reverse.Goals = make([]S, len(p.Reverse.Goals))
		for i, goal := range p.Reverse.Goals {
			reverse.Goals[i] = symmetry.Canonical(goal)
		}
		// The group need not keep the start, so a class is only as far from
		// the start as its nearest member.
		reverse.Heuristic = overImages(reverse.Heuristic, symmetry, false)
		r.Reverse = &reverse
	}
	return r
}

func canonicalised[S comparable](next func(S, []S) []S, symmetry *Symmetry[S]) func(S, []S) []S {
	return func(s S, buf []S) []S {
		first := len(buf)
		buf = next(s, buf)
		for i := first; i < len(buf); i++ {
			buf[i] = symmetry.Canonical(buf[i])
		}
		return buf
	}
}

// overImages returns the heuristic that picks among the estimates of a state's
// images.
func overImages[S comparable](h *Heuristic[S], symmetry *Symmetry[S], greatest bool) *Heuristic[S] {
	if h == nil || h.Symmetric {
		return h
	}
	var images scratch[S]
	over := *h
	over.Symmetric = true
	over.Estimate = func(s S) int {
		buf := images.take()
		*buf = symmetry.Images(s, (*buf)[:0])
		least, most := math.MaxInt, math.MinInt
		for _, image := range *buf {
			estimate := h.Estimate(image)
			least, most = min(least, estimate), max(most, estimate)
		}
		images.give(buf)
		if greatest {
			return most
		}
		return least
	}
	return &over
}

// A scratch lends a buffer to one goroutine at a time, and gives any other a new
// one. Unlike a sync.Pool, it costs a short search nothing to set up.
type scratch[S comparable] struct{ idle atomic.Pointer[[]S] }

func (s *scratch[S]) take() *[]S {
	if buf := s.idle.Swap(nil); buf != nil {
		return buf
	}
	return new([]S)
}

func (s *scratch[S]) give(buf *[]S) { s.idle.Store(buf) }

// lift turns a path of canonical forms into one from p's real start.
func lift[S comparable](p *Problem[S], path []S) []S {
	lifted := append(make([]S, 0, len(path)), p.Start)
	var buf []S
	for i := 1; i < len(path); i++ {
		next, _ := cheapestStep(p, lifted[i-1], path[i], &buf)
		lifted = append(lifted, next)
	}
	return lifted
}

// cheapestStep returns the cheapest real successor of from that has the given
// canonical form.
func cheapestStep[S comparable](p *Problem[S], from, canonical S, buf *[]S) (to S, cost int) {
	cost = math.MaxInt
	*buf = p.Successors(from, (*buf)[:0])
	for _, next := range *buf {
		if p.Symmetry.Canonical(next) != canonical {
			continue
		}
		if p.Cost == nil {
			return next, 1
		}
		if c := engine.CostOf(p.Cost, from, next); c < cost {
			to, cost = next, c
		}
	}
	if cost == math.MaxInt {
		engine.Fail(fmt.Errorf("no successor of %v is an image of %v, so the symmetry does not keep moves; check it with package algotest", from, canonical))
	}
	return to, cost
}
