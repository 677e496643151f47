package algos

import (
	"fmt"
	"math"
	"slices"
	"sync"
)

// reduce returns the problem whose states are p's canonical forms. Any search
// runs on it unchanged, and lift brings the path back.
func reduce[S comparable](p Problem[S]) Problem[S] {
	symmetry := p.Symmetry
	r := p
	r.Start, r.Symmetry, r.shortcuts = symmetry.Canonical(p.Start), nil, nil
	if r.Successors = p.Shortcuts().CanonicalSuccessors; r.Successors == nil {
		r.Successors = canonicalised(p.Successors, symmetry)
	}
	if p.Cost != nil {
		buffers := newBuffers[S]()
		r.Cost = func(from, to S) int {
			buf := buffers.Get().(*[]S)
			defer buffers.Put(buf)
			_, cost := cheapestStep(&p, from, to, buf)
			return cost
		}
	}
	// All images are as far from the goals, so the greatest of their estimates
	// is admissible. Unlike the canonical form's alone, it stays consistent.
	r.Heuristic = overImages(p.Heuristic, symmetry, slices.Max)
	if p.Reverse != nil {
		reverse := *p.Reverse
		reverse.Predecessors = canonicalised(reverse.Predecessors, symmetry)
		reverse.Goals = make([]S, len(p.Reverse.Goals))
		for i, goal := range p.Reverse.Goals {
			reverse.Goals[i] = symmetry.Canonical(goal)
		}
		// The group need not keep the start, so a class is only as far from
		// the start as its nearest member.
		reverse.Heuristic = overImages(reverse.Heuristic, symmetry, slices.Min)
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
// images. Heuristic searches have one thread, so it keeps its buffers.
func overImages[S comparable](h *Heuristic[S], symmetry *Symmetry[S], pick func([]int) int) *Heuristic[S] {
	if h == nil || h.Symmetric {
		return h
	}
	var (
		images    []S
		estimates []int
	)
	over := *h
	over.Symmetric = true
	over.Estimate = func(s S) int {
		images, estimates = symmetry.Images(s, images[:0]), estimates[:0]
		for _, image := range images {
			estimates = append(estimates, h.Estimate(image))
		}
		return pick(estimates)
	}
	return &over
}

func newBuffers[S comparable]() *sync.Pool {
	return &sync.Pool{New: func() any { return new([]S) }}
}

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
		if c := p.cost(from, next); c < cost {
			to, cost = next, c
		}
	}
	if cost == math.MaxInt {
		fail(fmt.Errorf("no successor of %v is an image of %v, so the symmetry does not keep moves; check it with package algotest", from, canonical))
	}
	return to, cost
}
