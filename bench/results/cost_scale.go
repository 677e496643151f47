package results

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// CostKey is equal for the records whose costs compare exactly: those of one instance
// in one unit. A puzzle whose unit was changed may round its costs in another way, or
// mean others by the same numbers, so a cost in one unit proves nothing in another.
func (r *Record) CostKey() string {
	if r.CostScale.Units() == 1 {
		return r.Instance
	}
	return r.Instance + "\n" + strconv.Itoa(r.CostScale.Units())
}

// Scale returns what a run's count of the metric must be divided by. That is 1, but
// for the counter in which a bound gives the estimate at the start, which is a cost.
func (m Metric) Scale(r *Record) puzzles.CostScale {
	if name, own := strings.CutPrefix(string(m), CounterPrefix); own && name == r.estimateCounter() {
		return r.CostScale
	}
	return 0
}

func (r *Record) estimateCounter() string {
	if bound := r.traits().Bound; bound != nil {
		return bound.Estimate
	}
	return ""
}

// unifyScales replaces records with copies in a finer unit, where one version of the
// code has run their instance in both. The costs are then the same, and only an aid has
// asked for the finer unit, as estimates with decimals do beside whole costs.
func unifyScales(records []*Record) {
	type version struct{ instance, code string }
	finest := map[version]puzzles.CostScale{}
	for _, r := range records {
		if v := (version{r.Instance, r.Code}); r.Code != "" && r.CostScale > finest[v] {
			finest[v] = r.CostScale
		}
	}
	finer := map[string]puzzles.CostScale{}
	for _, r := range records {
		scale := finest[version{r.Instance, r.Code}]
		if scale > r.CostScale && scale.Units()%r.CostScale.Units() == 0 {
			finer[r.CostKey()] = max(finer[r.CostKey()], scale)
		}
	}
	for i := range records {
		for finer[records[i].CostKey()] > records[i].CostScale {
			converted, fits := records[i].inScale(finer[records[i].CostKey()])
			if !fits {
				break
			}
			records[i] = converted
		}
	}
}

// inScale returns a copy of the record in a multiple of its scale.
func (r *Record) inScale(scale puzzles.CostScale) (converted *Record, fits bool) {
	times := scale.Units() / r.CostScale.Units()
	fits = true
	convert := func(units int) int {
		fits = fits && units <= math.MaxInt/times
		return units * times
	}
	c := *r
	c.CostScale = scale
	if r.Cost != nil {
		c.Cost = new(convert(*r.Cost))
	}
	if r.LowerBound != nil {
		c.LowerBound = new(convert(*r.LowerBound))
	}
	c.Incumbents = slices.Clone(r.Incumbents)
	for i := range c.Incumbents {
		c.Incumbents[i].Cost = convert(c.Incumbents[i].Cost)
	}
	if estimate, ok := r.OwnCounters[r.estimateCounter()]; ok {
		c.OwnCounters = maps.Clone(r.OwnCounters)
		c.OwnCounters[r.estimateCounter()] = int64(convert(int(estimate)))
	}
	return &c, fits
}

func mixedScales(e evidence) []fault {
	first, mixed := map[string]int{}, map[string]bool{}
	for _, c := range e.cells {
		for _, r := range c.Repeats {
			if r.Cost == nil {
				continue
			}
			if first[c.Instance] == 0 {
				first[c.Instance] = r.CostScale.Units()
			}
			if first[c.Instance] != r.CostScale.Units() {
				mixed[c.Instance] = true
			}
		}
	}
	if len(mixed) == 0 {
		return nil
	}
	return []fault{{clause: "the runs on " + listSome(slices.Sorted(maps.Keys(mixed)), maxNamed) +
		" have different units of cost, and are graded only by the solutions in their own"}}
}
