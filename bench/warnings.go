package bench

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/internal/statistics"
)

// maxListed bounds the warnings of one kind, and the values that one lists.
const maxListed = 10

// Warnings returns what a reader must know before trusting the summary, the
// gravest first: searches that contradict each other, failed runs, repeats
// that disagree, searches that could not run, answers that were not read
// whole, namesakes that were kept apart, records made under different
// conditions or on a busy machine, and too few repeats.
func (s *Summary) Warnings() []string {
	var contradictions, failures, unstable []string
	for _, instance := range s.Instances {
		if w := s.contradiction(instance); w != "" {
			contradictions = append(contradictions, instance+": "+w+"; one of them is wrong")
		}
	}
	for _, c := range s.Cells {
		if r := c.Record; r.Outcome == Crashed || r.Outcome == Invalid {
			failures = append(failures, fmt.Sprintf("%s on %s: %s: %s", c.Series, c.Instance, r.Outcome, r.Reason))
		} else if w := c.disagreement(); w != "" && r.Outcome != Unsupported {
			unstable = append(unstable, fmt.Sprintf("%s on %s: repeats disagree on %s", c.Series, c.Instance, w))
		}
	}
	warnings := slices.Concat(abridge(contradictions), abridge(s.refutations()), abridge(failures), abridge(unstable),
		s.oncePerSeries((*Cell).refusal), s.oncePerSeries((*Cell).omission), namesakesIn(s).notes(), s.mixtures())
	if touched := busyResults(s.Cells, true); touched != nil {
		warnings = append(warnings, fmt.Sprintf("the machine was busy during %d of %d results, whose times may be too long: %s",
			len(touched), len(s.Cells), nameSome(touched, maxListed)))
	}
	if few := s.fewRepeats(); few > 0 {
		warnings = append(warnings, fmt.Sprintf("too few repeats for a 95%% interval in %d of %d results; it takes %d", few, len(s.Cells), statistics.MinForInterval))
	}
	return warnings
}

// oncePerSeries lets the first warning about a series stand for the rest.
func (s *Summary) oncePerSeries(warn func(*Cell) string) (warnings []string) {
	warned := map[string]bool{}
	for _, c := range s.Cells {
		if w := warn(c); w != "" && !warned[c.Series] {
			warned[c.Series] = true
			warnings = append(warnings, w)
		}
	}
	return abridge(warnings)
}

func (c *Cell) refusal() string {
	if c.Record.Outcome != Unsupported {
		return ""
	}
	return fmt.Sprintf("%s is unsupported: %s", c.Series, cmp.Or(c.Record.Reason, "on "+c.Instance))
}

func (c *Cell) omission() string {
	for _, r := range c.Repeats {
		if r.Warning != "" {
			return fmt.Sprintf("%s on %s: %s", c.Series, c.Instance, r.Warning)
		}
	}
	return ""
}

func abridge(list []string) []string {
	if len(list) <= maxListed {
		return list
	}
	return append(list[:maxListed:maxListed], fmt.Sprintf("and %d more of that kind", len(list)-maxListed))
}

// contradiction sets the strongest claim about an instance against the
// cheapest solution that was replayed.
func (s *Summary) contradiction(instance string) string {
	var cheapest, unsolvable, bounded *Record
	bound := 0
	for _, series := range s.Series {
		c := s.Cell(instance, series)
		if c == nil {
			continue
		}
		for _, r := range c.Repeats {
			if r.Cost != nil && (cheapest == nil || *r.Cost < *cheapest.Cost) {
				cheapest = r
			}
			switch {
			case r.Outcome == algos.Unsolvable:
				unsolvable = r
			case r.Optimal && r.Cost != nil && *r.Cost > bound:
				bounded, bound = r, *r.Cost
			case r.LowerBound != nil && *r.LowerBound > bound:
				bounded, bound = r, *r.LowerBound
			}
		}
	}
	switch {
	case cheapest == nil:
	case unsolvable != nil:
		return fmt.Sprintf("searches disagree on the verdict: %s says unsolvable, but %s solved it", unsolvable.Series(), cheapest.Series())
	case bounded != nil && bound > *cheapest.Cost:
		return fmt.Sprintf("searches disagree on the optimal cost: %s says that none is below %d, but %s found %d", bounded.Series(), bound, cheapest.Series(), *cheapest.Cost)
	}
	return ""
}

func (c *Cell) disagreement() string {
	if c.Orders != nil { // which are meant to differ from each other
		return cmp.Or(namesOf(c.Orders, (*Cell).disagreement)...)
	}
	for _, r := range c.Repeats[1:] {
		if d := differences(c.Repeats[0], r); d != nil {
			return fmt.Sprintf("%s (%s and %s)", d[0].Field, d[0].Old, d[0].New)
		}
	}
	return ""
}

func (s *Summary) mixtures() (warnings []string) {
	records := representatives(s.Cells)
	for _, c := range slices.Concat(conditions, solverVersions(records)) {
		if values := c.valuesIn(records); len(values) > 1 {
			warnings = append(warnings, fmt.Sprintf("the records mix %d %s: %s", len(values), c.name, c.list(values)))
		}
	}
	return warnings
}
