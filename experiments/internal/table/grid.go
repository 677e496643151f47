package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
)

// maxEntries bounds the rows times the columns.
const maxEntries = 1_000_000

// A grid is a set sorted into rows and columns.
type grid struct {
	*results.Set
	metrics   []results.MetricInfo
	mean      results.Mean
	thousands bool

	rows, columns side
	// search and aids are what no key shows of those, or nil if a key shows all.
	search, aids *results.Dimension
	compared     []*results.Dimension
	// entries is by row, and then by column.
	entries [][]entry
	// groups lists the entries that are compared with each other.
	groups [][]*entry
}

// A side is the rows or the columns.
type side struct {
	keys     []*results.Dimension
	headings []results.Group
}

// An entry is where a row and a column meet.
type entry struct {
	cells []*results.Cell
	// averages has one for each metric.
	averages []results.Average
	shown    []Cell
}

func (e *entry) unsolved() (n int) {
	for _, c := range e.cells {
		if c.Unsolved() {
			n++
		}
	}
	return n
}

func hasKey(keys []string, key string) bool {
	return slices.ContainsFunc(keys, func(k string) bool { return strings.EqualFold(strings.TrimSpace(k), key) })
}

// setKeys fills in a side that was left out with what the other does not show.
func (g *grid) setKeys(rows, columns []string) error {
	given := slices.Concat(rows, columns)
	if err := g.resolve(rows, columns); err != nil {
		return err
	}
	if len(rows) > 0 && len(columns) > 0 {
		return g.refuseHidden()
	}
	var lacking []string
	if g.hiddenAids() != nil {
		lacking = append(lacking, results.AidsKey)
	}
	if len(columns) == 0 && g.search != nil {
		columns = []string{results.SearchKey}
	} else if g.search != nil && len(g.search.Values) > 1 {
		lacking = append(lacking, results.SearchKey)
	}
	if len(rows) == 0 {
		rows = slices.DeleteFunc([]string{"variant", "size"}, func(key string) bool { return hasKey(given, key) })
		rows = append(rows, lacking...)
	} else {
		columns = append(lacking, columns...)
	}
	return g.resolve(rows, columns)
}

func (g *grid) resolve(rows, columns []string) error {
	given := slices.Concat(rows, columns)
	keys := given
	for _, key := range []string{results.SearchKey, results.AidsKey} {
		if !hasKey(given, key) {
			keys = append(keys, key)
		}
	}
	dimensions, err := g.Dimensions(keys...)
	if err != nil {
		return err
	}
	g.rows.keys, g.columns.keys = dimensions[:len(rows)], dimensions[len(rows):len(given)]
	g.search, g.aids = nil, nil
	for _, d := range dimensions[len(given):] {
		if d.OfSearch {
			g.search = d
		} else {
			g.aids = d
		}
	}
	return nil
}

// hiddenAids returns two choices of aids on one variant that no key tells apart.
func (g *grid) hiddenAids() []string {
	if g.aids == nil {
		return nil
	}
	firsts := map[string]*results.Cell{} // under each set of rules, whatever the board
	for _, c := range g.Cells {
		first := cmp.Or(firsts[c.Record.Variant], c)
		if g.aids.Index(c) != g.aids.Index(first) {
			return []string{aidsText(g.aids.Value(first).Text), aidsText(g.aids.Value(c).Text)}
		}
		firsts[c.Record.Variant] = first
	}
	return nil
}

func aidsText(text string) string {
	if text == "" {
		return "the default"
	}
	return text
}

func (g *grid) refuseHidden() error {
	const remedy = "to the rows or the columns, or keep one with a filter"
	if g.search != nil && len(g.search.Values) > 1 {
		return fmt.Errorf("no key tells %.80q from %.80q, and two searches are never averaged; add search %s",
			g.search.Values[0].Text, g.search.Values[1].Text, remedy)
	}
	if two := g.hiddenAids(); two != nil {
		return fmt.Errorf("no key tells %.80s from %.80s, and runs under different aids are never averaged; "+
			"add that option, or aids, %s", two[0], two[1], remedy)
	}
	return nil
}

func (g *grid) fill() error {
	g.rows.headings = results.GroupBy(g.Cells, g.rows.keys...)
	g.columns.headings = results.GroupBy(g.Cells, g.columns.keys...)
	rows, columns := len(g.rows.headings), len(g.columns.headings)
	if rows*columns > maxEntries {
		return fmt.Errorf("%d rows by %d columns are over the limit of %d cells; choose coarser keys, or filter",
			rows, columns, maxEntries)
	}
	columnOf := map[*results.Cell]int{}
	for j, column := range g.columns.headings {
		for _, c := range column.Cells {
			columnOf[c] = j
		}
	}
	for _, row := range g.rows.headings {
		entries := make([]entry, columns)
		for _, c := range row.Cells {
			e := &entries[columnOf[c]]
			e.cells = append(e.cells, c)
		}
		g.entries = append(g.entries, entries)
	}
	return nil
}

func (g *grid) keys() []*results.Dimension { return slices.Concat(g.rows.keys, g.columns.keys) }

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

func (g *grid) group() {
	fixed := slices.DeleteFunc(g.keys(), func(d *results.Dimension) bool { return slices.Contains(g.compared, d) })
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
	for _, group := range results.GroupBy(firsts, fixed...) {
		var entries []*entry
		for _, first := range group.Cells {
			entries = append(entries, entryOf[first])
		}
		g.groups = append(g.groups, entries)
	}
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
			entrants := make([][]*results.Cell, len(group))
			for i, e := range group {
				entrants[i] = e.cells
			}
			for i, a := range results.Compare(entrants, m, results.Method{Mean: g.mean}) {
				group[i].averages = append(group[i].averages, a)
			}
		}
	}
	return nil
}
