package table

import (
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
)

// keysThat passes over the keys that have only one value.
func (s *side) keysThat(keep func(*results.Dimension) bool) (keys []*results.Dimension) {
	for _, d := range s.keys {
		if keep(d) && len(d.Values) > 1 {
			keys = append(keys, d)
		}
	}
	return keys
}

func ofSearch(d *results.Dimension) bool { return d.OfSearch }
func ofAids(d *results.Dimension) bool   { return d.OfAids }
func isSearch(d *results.Dimension) bool { return d.Key == results.SearchKey }

// chooseCompared compares searches under the same aids if there are several, and
// else aids under one search. Where that leaves a choice, it compares along a row.
func (g *grid) chooseCompared(names []string) error {
	for _, name := range names {
		i := slices.IndexFunc(g.keys(), func(d *results.Dimension) bool { return hasKey([]string{name}, d.Key) })
		if i < 0 || !g.keys()[i].OfSearch && !g.keys()[i].OfAids {
			return fmt.Errorf("cannot compare by %.40q; "+
				"name a key of the rows or the columns that is search, an option of it, or an aid", name)
		}
		g.compared = append(g.compared, g.keys()[i])
	}
	if names != nil {
		g.group()
		return nil
	}
	ofSearchAnywhere := slices.Concat(g.rows.keysThat(ofSearch), g.columns.keysThat(ofSearch))
	choices := [][]*results.Dimension{
		g.columns.keysThat(ofSearch), g.columns.keysThat(ofAids), ofSearchAnywhere, g.rows.keysThat(ofAids),
	}
	if g.rows.keysThat(isSearch) != nil {
		choices = slices.Insert(choices, 0, g.rows.keysThat(ofSearch))
	}
	for _, g.compared = range choices {
		g.group()
		if slices.ContainsFunc(g.groups, func(group []*entry) bool { return len(group) > 1 }) {
			return nil
		}
	}
	g.compared = nil
	return nil
}

// shared returns the keys in which compared entries agree.
func (g *grid) shared() []*results.Dimension {
	return slices.DeleteFunc(g.keys(), func(d *results.Dimension) bool { return slices.Contains(g.compared, d) })
}

func (g *grid) group() {
	var firsts []*results.Cell // each stands for its entry
	entryOf := map[*results.Cell]*entry{}
	for _, row := range g.entries {
		for j, e := range row {
			if e.cells != nil {
				firsts = append(firsts, e.cells[0])
				entryOf[e.cells[0]] = &row[j]
			}
		}
	}
	g.groups = nil
	for _, group := range results.GroupBy(firsts, g.shared()...) {
		var entries []*entry
		for _, first := range group.Cells {
			entries = append(entries, entryOf[first])
		}
		g.groups = append(g.groups, entries)
	}
}

// findBaseline also compares along each key of which the baseline has only one value,
// as the other entries would not meet it otherwise.
func (g *grid) findBaseline(name string) (err error) {
	if name == "" {
		return nil
	}
	if g.baseline, err = g.FindBaseline(name, g.shared()...); err != nil {
		return err
	}
	for _, d := range g.shared() {
		if len(d.Values) > 1 && g.baseline.Fixes(d) {
			g.compared = append(g.compared, d)
		}
	}
	g.group()
	for _, group := range g.groups {
		if len(group) > 1 && g.baseline.Among(entrantsOf(group)) >= 0 {
			return nil
		}
	}
	return fmt.Errorf("the baseline %.80s is not one among several cells that are compared; "+
		"name one search with its options and aids, and keep another beside it", name)
}

func entrantsOf(group []*entry) [][]*results.Cell {
	entrants := make([][]*results.Cell, len(group))
	for i, e := range group {
		entrants[i] = e.cells
	}
	return entrants
}

// gives reports whether some run has a figure for a metric, or might have had.
func (g *grid) gives(m results.MetricInfo) bool {
	for _, c := range g.Cells {
		if _, ok := c.Shown(m.Metric); ok || c.Unsolved() && !m.Optional {
			return true
		}
	}
	return false
}

func (g *grid) average() error {
	for _, m := range g.metrics {
		if !g.gives(m) {
			return fmt.Errorf("no run gives a figure for %s; choose another metric, or other searches", m.Name)
		}
		for _, group := range g.groups {
			for i, a := range g.compare(entrantsOf(group), m) {
				group[i].averages = append(group[i].averages, a)
			}
		}
	}
	return nil
}

func (g *grid) compare(entrants [][]*results.Cell, m results.MetricInfo) []results.Average {
	if g.baseline == nil {
		return results.Compare(entrants, m, g.how)
	}
	return results.Ratios(entrants, g.baseline.Among(entrants), m, g.how)
}
