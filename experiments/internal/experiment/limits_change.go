package experiment

import (
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// A LimitChange is asked of some runs of a stored experiment.
type LimitChange struct {
	From, To Limits
	// cells is nil if the change is of all the runs. Otherwise first is one of them.
	cells map[results.CellKey]bool
	first results.CellKey
}

// Concerns reports whether a record is of one of the change's runs.
func (c *LimitChange) Concerns(r *results.Record) bool { return c.cells == nil || c.cells[r.Key()] }

// String names the first limit that changes, with both its values.
func (c *LimitChange) String() string {
	d := c.From.differences(c.To)[0]
	if c.cells == nil {
		return fmt.Sprintf("its %s limit is %s, not %s", d.name, d.was, d.is)
	}
	return fmt.Sprintf("its %s limit for %s is %s, not %s", d.name, nameOf(c.first), d.was, d.is)
}

func nameOf(cell results.CellKey) string {
	return fmt.Sprintf("%.80s on %.80s", cell.Series, cell.Instance)
}

// UnderLimitsOf returns a stored experiment with the limits that next gives its runs,
// and the changes that this makes. Where neither gives its groups limits of their own,
// those of next are for all the runs, and not only for those that it names.
func (e *Experiment) UnderLimitsOf(next *Experiment, catalogue *bench.Catalogue) (*Experiment, []*LimitChange) {
	changed := *e
	from, alike := e.CommonLimits()
	to, nextAlike := next.CommonLimits()
	switch {
	case len(e.Groups) == 0 || alike && nextAlike && from == to:
		return &changed, nil
	case alike && nextAlike && !next.groupsGiveLimits:
		changed.SetLimits(to)
		return &changed, []*LimitChange{{From: from, To: to}}
	}
	wanted := map[results.CellKey]Limits{}
	names := next.counter(catalogue)
	for _, g := range next.Groups {
		names.eachCell(g, func(_, _ string, cell results.CellKey) { wanted[cell] = g.Limits })
	}
	var changes []*LimitChange
	changed.Groups = e.counter(catalogue).regroup(e.Groups, func(cell results.CellKey, from Limits) Limits {
		to, named := wanted[cell]
		if !named || to == from {
			return from
		}
		i := slices.IndexFunc(changes, func(c *LimitChange) bool { return c.From == from && c.To == to })
		if i < 0 {
			i = len(changes)
			changes = append(changes, &LimitChange{from, to, map[results.CellKey]bool{}, cell})
		}
		changes[i].cells[cell] = true
		return to
	})
	return &changed, changes
}

// eachCell visits a group's cells, but for those that only another program can name.
func (r *resolver) eachCell(g Group, visit func(puzzle, algorithm string, cell results.CellKey)) {
	for _, spec := range g.Algorithms {
		a, err := r.algorithm(located{text: spec})
		if err != nil {
			continue
		}
		for _, text := range g.Puzzles {
			if p, err := r.puzzle(text); err == nil {
				visit(text, spec, newCell(p, a).CellKey)
			}
		}
	}
}

// regroup gives each cell the limits that limitsOf returns for it and its group's. A
// group in which some change is split.
func (r *resolver) regroup(groups []Group, limitsOf func(results.CellKey, Limits) Limits) (regrouped []Group) {
	for _, g := range groups {
		changed := map[[2]string]Limits{}
		r.eachCell(g, func(puzzle, algorithm string, cell results.CellKey) {
			if limits := limitsOf(cell, g.Limits); limits != g.Limits {
				changed[[2]string{puzzle, algorithm}] = limits
			}
		})
		if len(changed) == 0 {
			regrouped = append(regrouped, g)
			continue
		}
		var parts groupBuilder
		for _, algorithm := range g.Algorithms {
			for _, puzzle := range g.Puzzles {
				limits, ok := changed[[2]string{puzzle, algorithm}]
				if !ok {
					limits = g.Limits
				}
				parts.add(puzzle, algorithm, g.Repeats, limits)
			}
		}
		regrouped = append(regrouped, parts.groups...)
	}
	return regrouped
}
