package results

import (
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos"
)

// proofs are what some records establish about one instance.
type proofs struct {
	// cheapest has the cheapest solution, and unsolvable says that there is none.
	cheapest, unsolvable *Record
	// bounded says that no solution costs less than bound, and no other says more.
	bounded *Record
	bound   int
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
	bound := 0
	if r.Optimal && r.Cost != nil {
		bound = *r.Cost
	}
	if r.LowerBound != nil {
		bound = max(bound, *r.LowerBound)
	}
	if bound > p.bound || bound == p.bound && p.bounded != nil && namedBefore(r, p.bounded) {
		p.bounded, p.bound = r, bound
	}
}

func namedBefore(a, b *Record) bool {
	return a.Search < b.Search || a.Search == b.Search && a.Aids < b.Aids
}

// proofsIn returns those of each instance, with every run's claims taken at their word.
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

// contradiction sets the strongest claim against the cheapest solution.
func (p *proofs) contradiction() string {
	switch {
	case p.cheapest == nil:
	case p.unsolvable != nil:
		return falseVerdict(p.unsolvable.Series(), p.cheapest.Series())
	case p.bound > *p.cheapest.Cost:
		return falseBound(p.bounded.Series(), p.bound, p.cheapest.Series(), *p.cheapest.Cost)
	}
	return ""
}

func falseVerdict(claimant, finder string) string {
	return fmt.Sprintf("searches disagree on the verdict: %s says unsolvable, but %s solved it", claimant, finder)
}

func falseBound(claimant string, bound int, finder string, cost int) string {
	return fmt.Sprintf("searches disagree on the optimal cost: %s says that none is below %d, but %s found %d",
		claimant, bound, finder, cost)
}

// A BestCost is the least cost that is known for an instance.
type BestCost struct {
	Cost int
	// Proved says that a run proved it optimal.
	Proved bool
}

// BestCosts returns that of each instance on which some of the cells has a solution.
func BestCosts(cells []*Cell) map[string]BestCost {
	best := map[string]BestCost{}
	for instance, p := range proofsIn(cells) {
		if p.cheapest != nil {
			best[instance] = BestCost{Cost: *p.cheapest.Cost, Proved: p.bound == *p.cheapest.Cost}
		}
	}
	return best
}

// CostRatios returns, for each search, the geometric mean of its costs as multiples
// of the best known. A search that is quick because it settles for a long solution
// must not simply look the best, nor one that was stopped with a good one look as
// if it had none. It returns nil if all are 1 and no such run was stopped.
func (s *Set) CostRatios() map[*Series]float64 {
	best := BestCosts(s.Cells)
	means := map[*Series]float64{}
	telling := false
	for _, series := range s.series {
		var ratios []float64
		for _, c := range series.Cells {
			if e, ok := c.Estimate(MetricCost); ok {
				least := float64(best[c.Instance].Cost)
				ratios = append(ratios, max(e.Median, 1)/max(least, 1))
				telling = telling || e.Median != least || !c.Solved()
			}
		}
		if ratios != nil && !series.IsBound() {
			means[series] = Geometric.Of(ratios, UnitCount)
		}
	}
	if !telling {
		return nil
	}
	return means
}
