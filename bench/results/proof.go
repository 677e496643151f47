package results

import (
	"cmp"

	"github.com/puzzlebench/puzzlebench/algos"
)

// proofs are what some records establish about one instance.
type proofs struct {
	// cheapest has the cheapest solution, and unsolvable says that there is none.
	cheapest, unsolvable *Record
	// bound is the greatest cost that no solution is said to be below.
	bound exactCost
	// ofSet is the least [Record.SetOptimum], which is no proof.
	ofSet   *float64
	optimum Optimum
}

func (p *proofs) addSetOptimum(r *Record) {
	if r.SetOptimum != nil && (p.ofSet == nil || *r.SetOptimum < *p.ofSet) {
		p.ofSet = r.SetOptimum
	}
}

// addSolution takes a run's solution, which is a proof whoever found it. Ties are
// broken by name, so that the order of the records changes no message.
func (p *proofs) addSolution(r *Record) {
	if !r.holdsSolution() {
		return
	}
	if best := p.cheapest; best == nil || cmp.Or(r.cost().compare(best.cost()), compareNames(r, best)) < 0 {
		p.cheapest = r
	}
}

// addClaims takes a run's verdict, optimum and lower bound.
func (p *proofs) addClaims(r *Record) {
	if r.Outcome == algos.Unsolvable && (p.unsolvable == nil || compareNames(r, p.unsolvable) < 0) {
		p.unsolvable = r
	}
	if bound := (exactCost{r.provedBound(), r.CostScale}); bound.compare(p.bound) > 0 {
		p.bound = bound
	}
}

// provedBound is the run's optimum or lower bound, or 0 if it has neither.
func (r *Record) provedBound() (bound int) {
	if r.Optimal && r.Cost != nil {
		bound = *r.Cost
	}
	if r.LowerBound != nil {
		bound = max(bound, *r.LowerBound)
	}
	return bound
}

func compareNames(a, b *Record) int {
	return cmp.Or(cmp.Compare(a.Search, b.Search), cmp.Compare(a.Aids, b.Aids))
}
