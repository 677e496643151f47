package bench

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
)

// maxListed bounds the warnings of one kind, and the values that one lists.
const maxListed = 10

// Warnings returns what a reader must know before trusting the summary, the
// gravest first: searches that contradict each other, failed runs, repeats
// that disagree, searches that could not run, records made under different
// conditions, and too few repeats.
func (s *Summary) Warnings() []string {
	var contradictions, failures, unstable, unsupported []string
	for _, instance := range s.Instances {
		if w := s.contradiction(instance); w != "" {
			contradictions = append(contradictions, instance+": "+w+"; one of them is wrong")
		}
	}
	few, refused := 0, map[string]bool{}
	for _, c := range s.Cells {
		if r := c.Record; r.Outcome == Crashed || r.Outcome == Invalid {
			failures = append(failures, fmt.Sprintf("%s on %s: %s: %s", c.Series, c.Instance, r.Outcome, r.Reason))
		} else if r.Outcome == Unsupported {
			if !refused[c.Series] { // the first of a series stands for the rest
				refused[c.Series], unsupported = true, append(unsupported, fmt.Sprintf("%s is unsupported: %s", c.Series, cmp.Or(r.Reason, "on "+c.Instance)))
			}
		} else if w := c.disagreement(); w != "" {
			unstable = append(unstable, fmt.Sprintf("%s on %s: repeats disagree on %s", c.Series, c.Instance, w))
		}
		if c.Solved() && len(c.Repeats) < minRepeats {
			few++
		}
	}
	warnings := slices.Concat(abridge(contradictions), abridge(failures), abridge(unstable), abridge(unsupported), s.mixtures())
	if few > 0 {
		warnings = append(warnings, fmt.Sprintf("too few repeats for a 95%% interval in %d of %d results; it takes %d", few, len(s.Cells), minRepeats))
	}
	return warnings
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
	for _, r := range c.Repeats[1:] {
		if d := differences(c.Repeats[0], r); d != nil {
			return fmt.Sprintf("%s (%s and %s)", d[0].Field, d[0].Old, d[0].New)
		}
	}
	return ""
}

// A condition is something that times are comparable only under one value of.
type condition struct {
	name string
	of   func(*Record) string
}

var conditions = []condition{
	{"revisions", func(r *Record) string {
		if r.Build == "" {
			return r.Revision
		}
		return r.Revision + " (build " + r.Build + ")"
	}},
	{"Go versions", func(r *Record) string { return r.GoVersion }},
	{"machines", func(r *Record) string { return strings.TrimSpace(r.Host + " " + r.Platform + " " + r.CPU) }},
	{"numbers of jobs", func(r *Record) string { return strconv.Itoa(max(1, r.Jobs)) }},
	{"limits", func(r *Record) string {
		return fmt.Sprintf("%g s, %d bytes, %d nodes", r.TimeLimitSeconds, r.MemoryLimitBytes, r.NodeLimit)
	}},
}

// distinct returns the values that a condition takes, in order.
func (s *Summary) distinct(c condition) []string {
	seen := map[string]bool{}
	for _, cell := range s.Cells {
		for _, r := range cell.Repeats {
			seen[c.of(r)] = true
		}
	}
	delete(seen, "")
	return slices.Sorted(maps.Keys(seen))
}

func (s *Summary) mixtures() (warnings []string) {
	all := slices.Clone(conditions)
	for _, name := range s.distinct(condition{of: solverName}) {
		all = append(all, condition{"versions of " + name, func(r *Record) string {
			if r.Search != name {
				return ""
			}
			return r.SolverDigest
		}})
	}
	for _, c := range all {
		if values := s.distinct(c); len(values) > 1 {
			warnings = append(warnings, fmt.Sprintf("the records mix %d %s: %s", len(values), c.name, strings.Join(abridge(values), "; ")))
		}
	}
	return warnings
}

func solverName(r *Record) string {
	if r.SolverDigest == "" {
		return ""
	}
	return r.Search
}
