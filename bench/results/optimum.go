package results

import (
	"fmt"
	"math"
	"strconv"
)

// setTolerance is the share by which a cost may differ from the optimum that a set gives,
// and still equal it. A scenario's lengths have six digits.
const setTolerance = 1e-5

// An OptimumSource says where an [Optimum] is from.
type OptimumSource uint8

// The sources, from the weakest.
const (
	NoOptimum     OptimumSource = iota // no run has a solution
	BestKnown                          // the cheapest solution of any run
	OptimumOfSet                       // the [Record.SetOptimum], which no run contradicts
	ProvedOptimum                      // a run's proof
)

// An Optimum is the cost that the solutions of one instance are measured against. It is
// decided on all the records that are loaded, so no filter changes it.
type Optimum struct {
	// Value is in the puzzle's terms.
	Value  float64
	Source OptimumSource
	// cheapest is the cost of the cheapest solution.
	cheapest exactCost
	// contradiction says what shows the value that the set gives to be wrong.
	contradiction string
}

// Optimum returns that of the cell's instance.
func (c *Cell) Optimum() Optimum { return *c.optimum }

// decideOptimum is called once all the claims are in.
func (p *proofs) decideOptimum() {
	o := &p.optimum
	o.contradiction = p.againstSet()
	if p.cheapest == nil {
		return
	}
	o.cheapest = p.cheapest.cost()
	switch {
	case o.cheapest.compare(p.bound) == 0:
		o.Value, o.Source = p.bound.value(), ProvedOptimum
	case p.ofSet != nil && o.contradiction == "":
		o.Value, o.Source = *p.ofSet, OptimumOfSet
	default:
		o.Value, o.Source = o.cheapest.value(), BestKnown
	}
}

func (p *proofs) againstSet() string {
	var finding string
	switch {
	case p.ofSet == nil:
		return ""
	case p.cheapest != nil && p.cheapest.cost().value() < *p.ofSet*(1-setTolerance):
		finding = fmt.Sprintf("%s found a solution of %s", p.cheapest.Series(), p.cheapest.cost())
	case p.bound.value() > *p.ofSet*(1+setTolerance):
		finding = fmt.Sprintf("a search proved that no cost is below %s", p.bound)
	case p.unsolvable != nil:
		finding = p.unsolvable.Series() + " proved that there is no solution"
	default:
		return ""
	}
	return fmt.Sprintf("its set gives the optimum %s, but %s", strconv.FormatFloat(*p.ofSet, 'f', -1, 64), finding)
}

// over returns a cost as a multiple of the optimum, which is infinite if only that is 0.
func (o *Optimum) over(cost float64) float64 {
	if cost == o.Value || o.Source == OptimumOfSet && math.Abs(cost-o.Value) <= o.Value*setTolerance {
		return 1
	}
	return cost / o.Value
}

// suboptimality has no estimate where a cost is no multiple of the optimum.
func (c *Cell) suboptimality() (e Estimate, ok bool) {
	e, ok = c.Estimate(MetricCost)
	if !ok || c.aboveZeroOptimum() {
		return Estimate{}, false
	}
	e.Median, e.Low, e.High = c.optimum.over(e.Median), c.optimum.over(e.Low), c.optimum.over(e.High)
	return e, true
}

func (c *Cell) aboveZeroOptimum() bool {
	if c.optimum.Value > 0 {
		return false
	}
	e, ok := c.Estimate(MetricCost)
	return ok && e.High > 0
}

// optimumRemarks say what the suboptimality of some cells rests on, if not on proofs.
func optimumRemarks(cells []*Cell) (remarks []string) {
	sources := map[string]OptimumSource{}
	for _, c := range cellsThat(cells, (*Cell).holdsSolutions) {
		sources[c.Instance] = c.optimum.Source
	}
	counts := map[OptimumSource]int{}
	for _, source := range sources {
		counts[source]++
	}
	if n := counts[OptimumOfSet]; n > 0 {
		remarks = append(remarks, "On "+share(n, len(sources), "instance")+" the optimum is the one that the set gives.")
	}
	if n := counts[BestKnown]; n > 0 {
		remarks = append(remarks, "On "+share(n, len(sources), "instance")+
			" no optimum is known, and the best known cost stands for it.")
	}
	if n := len(cellsThat(cells, (*Cell).aboveZeroOptimum)); n > 0 {
		remarks = append(remarks, "A cost above an optimum of 0 has no suboptimality, which leaves out "+
			plural(n, "result", "results")+".")
	}
	return remarks
}

// wrongSetOptima finds the instances whose runs contradict the optimum that their set gives.
func wrongSetOptima(e evidence) []fault {
	var instances, details []string
	seen := map[*Optimum]bool{}
	for _, c := range e.cells {
		if c.optimum.contradiction != "" && !seen[c.optimum] {
			seen[c.optimum] = true
			instances = append(instances, c.Instance)
			details = append(details, c.Instance+": "+c.optimum.contradiction+"; the set's value is not used")
		}
	}
	if instances == nil {
		return nil
	}
	where := instances[0]
	if len(instances) > 1 {
		where = plural(len(instances), "instance", "instances")
	}
	return []fault{{"the runs on " + where + " contradict the optimum that the set gives", abridge(details)}}
}
