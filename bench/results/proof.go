package results

import (
	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// proofs are what some records establish about one instance.
type proofs struct {
	// cheapest has the cheapest solution, and unsolvable says that there is none.
	cheapest, unsolvable *Record
	// bound is the greatest cost that no solution is said to be below.
	bound int
}

// addSolution takes a run's solution, which is a proof whoever found it. Ties are
// broken by name, so that the order of the records changes no message.
func (p *proofs) addSolution(r *Record) {
	if !r.holdsSolution() {
		return
	}
	if best := p.cheapest; best == nil || *r.Cost < *best.Cost || *r.Cost == *best.Cost && namedBefore(r, best) {
		p.cheapest = r
	}
}

// addClaims takes a run's verdict, optimum and lower bound.
func (p *proofs) addClaims(r *Record) {
	if r.Outcome == algos.Unsolvable && (p.unsolvable == nil || namedBefore(r, p.unsolvable)) {
		p.unsolvable = r
	}
	p.bound = max(p.bound, r.provedBound())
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

func namedBefore(a, b *Record) bool {
	return a.Search < b.Search || a.Search == b.Search && a.Aids < b.Aids
}

// proofsIn returns those of each [Record.CostKey], with the claims that grading has left.
func proofsIn(cells []*Cell) (all []*proofs) {
	byKey := map[string]*proofs{}
	for _, c := range cells {
		for _, r := range c.Repeats {
			p := byKey[r.CostKey()]
			if p == nil {
				p = new(proofs)
				byKey[r.CostKey()] = p
				all = append(all, p)
			}
			p.addSolution(r)
			p.addClaims(r)
		}
	}
	return all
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
	for _, p := range proofsIn(cells) {
		r := p.cheapest
		if r == nil {
			continue
		}
		own := BestCost{Cost: *r.Cost, Scale: r.CostScale, Proved: p.bound == *r.Cost}
		if other, known := best[r.Instance]; !known || own.Value() < other.Value() {
			best[r.Instance] = own
		}
	}
	return best
}
