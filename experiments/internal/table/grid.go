package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
)

// maxEntries bounds the rows times the columns.
const maxEntries = 1_000_000

const (
	searchKey = "search"
	aidsKey   = "aids"
)

// A grid is a selection sorted into rows and columns.
type grid struct {
	*bench.Selection
	metrics   []bench.MetricInfo
	mean      Mean
	thousands bool

	rows, columns side
	// search and aids are what no key shows of those, or nil if a key shows all.
	search, aids *bench.Dimension
	compared     []*bench.Dimension
	// entries is by row, and then by column.
	entries [][]entry
	// groups lists the entries that are compared with each other.
	groups [][]*entry
}

// A side is the rows or the columns.
type side struct {
	keys     []*bench.Dimension
	headings []heading
}

// A heading stands for the results that agree in all the keys of a side.
type heading struct {
	// places holds, for each key, the index of its value.
	places []int
	cells  []*bench.Cell
}

// An entry is where a row and a column meet.
type entry struct {
	cells []*bench.Cell
	// averages has one for each metric.
	averages []Average
	shown    []Cell
}

func (e *entry) unsolved() (n int) {
	for _, c := range e.cells {
		if Unsolved(c) {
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
		lacking = append(lacking, aidsKey)
	}
	if len(columns) == 0 && g.search != nil {
		columns = []string{searchKey}
	} else if g.search != nil && len(g.search.Values) > 1 {
		lacking = append(lacking, searchKey)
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
	for _, key := range []string{searchKey, aidsKey} {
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
	for i, c := range g.Cells[1:] {
		before := g.Cells[i]
		if c.Record.Variant == before.Record.Variant && g.aids.Index(c) != g.aids.Index(before) {
			return []string{aidsText(g.aids.Values[g.aids.Index(before)].Text), aidsText(g.aids.Values[g.aids.Index(c)].Text)}
		}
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
		return fmt.Errorf("no key tells %.80q from %.80q, and two searches are never averaged; add search %s", g.search.Values[0].Text, g.search.Values[1].Text, remedy)
	}
	if two := g.hiddenAids(); two != nil {
		return fmt.Errorf("no key tells %.80s from %.80s, and runs under different aids are never averaged; add that option, or aids, %s", two[0], two[1], remedy)
	}
	return nil
}

func placesOf(keys []*bench.Dimension, c *bench.Cell) []int {
	places := make([]int, len(keys))
	for i, d := range keys {
		places[i] = d.Index(c)
	}
	return places
}

// sort sets the headings that the cells have, and returns each cell's.
func (s *side) sort(cells []*bench.Cell) (headingOf []int) {
	places, order := make([][]int, len(cells)), make([]int, len(cells))
	for i, c := range cells {
		places[i], order[i] = placesOf(s.keys, c), i
	}
	slices.SortStableFunc(order, func(a, b int) int { return slices.Compare(places[a], places[b]) })
	headingOf = make([]int, len(cells))
	for _, i := range order {
		last := len(s.headings) - 1
		if last < 0 || !slices.Equal(s.headings[last].places, places[i]) {
			s.headings = append(s.headings, heading{places: places[i]})
			last++
		}
		s.headings[last].cells = append(s.headings[last].cells, cells[i])
		headingOf[i] = last
	}
	return headingOf
}

func (g *grid) fill() error {
	rowOf, columnOf := g.rows.sort(g.Cells), g.columns.sort(g.Cells)
	rows, columns := len(g.rows.headings), len(g.columns.headings)
	if rows*columns > maxEntries {
		return fmt.Errorf("%d rows by %d columns are over the limit of %d cells; choose coarser keys, or filter", rows, columns, maxEntries)
	}
	g.entries = make([][]entry, rows)
	for i := range g.entries {
		g.entries[i] = make([]entry, columns)
	}
	for i, c := range g.Cells {
		e := &g.entries[rowOf[i]][columnOf[i]]
		e.cells = append(e.cells, c)
	}
	return nil
}

func (g *grid) keys() []*bench.Dimension { return slices.Concat(g.rows.keys, g.columns.keys) }

// keysThat passes over the keys that have only one value.
func (s *side) keysThat(keep func(*bench.Dimension) bool) (keys []*bench.Dimension) {
	for _, d := range s.keys {
		if keep(d) && len(d.Values) > 1 {
			keys = append(keys, d)
		}
	}
	return keys
}

func ofSearch(d *bench.Dimension) bool { return d.OfSearch }
func ofAids(d *bench.Dimension) bool   { return d.OfAids }
func isSearch(d *bench.Dimension) bool { return d.Key == searchKey }

// chooseCompared compares searches under the same aids if there are several, and
// else aids under one search. Where that leaves a choice, it compares along a row.
func (g *grid) chooseCompared(names []string) error {
	for _, name := range names {
		i := slices.IndexFunc(g.keys(), func(d *bench.Dimension) bool { return hasKey([]string{name}, d.Key) })
		if i < 0 || !g.keys()[i].OfSearch && !g.keys()[i].OfAids {
			return fmt.Errorf("cannot compare by %.40q; name a key of the rows or the columns that is search, an option of it, or an aid", name)
		}
		g.compared = append(g.compared, g.keys()[i])
	}
	if names != nil {
		g.group()
		return nil
	}
	ofSearchAnywhere := slices.Concat(g.rows.keysThat(ofSearch), g.columns.keysThat(ofSearch))
	choices := [][]*bench.Dimension{g.columns.keysThat(ofSearch), g.columns.keysThat(ofAids), ofSearchAnywhere, g.rows.keysThat(ofAids)}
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
	fixed := slices.DeleteFunc(g.keys(), func(d *bench.Dimension) bool { return slices.Contains(g.compared, d) })
	g.groups = nil
	groupOf := map[string]int{}
	for _, row := range g.entries {
		for j := range row {
			if row[j].cells == nil {
				continue
			}
			name := fmt.Sprint(placesOf(fixed, row[j].cells[0]))
			i, known := groupOf[name]
			if !known {
				i = len(g.groups)
				groupOf[name] = i
				g.groups = append(g.groups, nil)
			}
			g.groups[i] = append(g.groups[i], &row[j])
		}
	}
}

func (g *grid) average() error {
	for _, m := range g.metrics {
		if !slices.ContainsFunc(g.Cells, func(c *bench.Cell) bool { _, ok := c.Shown(m.Metric); return ok || Unsolved(c) && !m.Optional }) {
			return fmt.Errorf("no run gives a figure for %s; choose another metric, or other searches", m.Name)
		}
		for _, group := range g.groups {
			entrants := make([][]*bench.Cell, len(group))
			for i, e := range group {
				entrants[i] = e.cells
			}
			for i, a := range Compare(entrants, m, g.mean) {
				group[i].averages = append(group[i].averages, a)
			}
		}
	}
	return nil
}
