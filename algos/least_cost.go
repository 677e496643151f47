package algos

import (
	"math"
	"unsafe"
)

// WithLeastCost returns p with the claim that no step costs less than cost. That
// is the ε of [MM], [NBS] and [Cover], and lets a path of the fewest steps be
// called optimal if each of them costs that much. Set Successors and Cost first:
// a copy of p in which one of those is replaced loses the claim.
func (p Problem[S]) WithLeastCost(cost int) Problem[S] {
	p.leastCost = &leastCost{cost, closure(&p.Successors), closure(&p.Cost)}
	return p
}

// LeastCost returns a cost that no step is below. It is 1 if Cost is nil, and
// otherwise 0 unless [Problem.WithLeastCost] has said more.
func (p Problem[S]) LeastCost() int {
	switch claim := p.leastCost; {
	case p.Cost == nil:
		return 1
	case claim == nil || claim.successors != closure(&p.Successors) || claim.costs != closure(&p.Cost):
		return 0
	default:
		return claim.cost
	}
}

// A leastCost is a claim, with the functions that it was made for.
type leastCost struct {
	cost              int
	successors, costs unsafe.Pointer
}

// CostAcross returns the least cost of a path that has a step between a forward and a
// backward node. A large ε does not make it overflow.
func CostAcross(forwardG, backwardG, epsilon int) int {
	sum := AddCosts(forwardG, backwardG)
	return sum + min(epsilon, math.MaxInt-1-sum)
}

// boundBySteps notes the proof that no path has fewer steps.
func (w *Work[S]) boundBySteps(steps int) {
	if w.original.Cost == nil { // the shortest searches would feel a division in each layer
		w.Bound(steps)
	} else if least := w.original.LeastCost(); least > 0 {
		w.Bound(least * min(steps, (math.MaxInt-1)/least))
	}
}

// solvedInFewestSteps is Solved for a path that no other beats in steps.
func (w *Work[S]) solvedInFewestSteps(path []S) {
	onBoard, cost := w.realPath(path)
	w.boundBySteps(len(path) - 1)
	w.record(onBoard, cost, factorOf(cost == w.LowerBound))
}
