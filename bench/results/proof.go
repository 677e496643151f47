package results

import (
	"cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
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

// proofsIn returns those of each instance, with the claims that grading has left.
func proofsIn(cells []*Cell) map[string]*proofs {
	byInstance := map[string]*proofs{}
	for _, c := range cells {
		p := byInstance[c.Instance]
		if p == nil {
			p = new(proofs)
			byInstance[c.Instance] = p
		}
		for _, r := range c.Repeats {
			p.addSolution(r)
			p.addClaims(r)
		}
	}
	return byInstance
}

// A BestCost is the least cost that is known for an instance.
type BestCost struct {
	Cost  int
	Scale puzzles.CostScale
	// Proved says that a run proved it optimal.
	Proved bool
}

// Value returns the cost in the puzzle's terms.
func (b BestCost) Value() float64 { return b.Scale.Value(b.Cost) }

// BestCosts returns that of each instance on which some of the cells has a solution.
func BestCosts(cells []*Cell) map[string]BestCost {
	best := map[string]BestCost{}
	for instance, p := range proofsIn(cells) {
		if r := p.cheapest; r != nil {
			best[instance] = BestCost{Cost: *r.Cost, Scale: r.CostScale, Proved: r.cost().compare(p.bound) == 0}
		}
	}
	return best
}
