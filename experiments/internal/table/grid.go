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
	// metrics are those that were asked for, and then the coverage that own means need beside them.
	metrics []results.MetricInfo
	asked   int
	how     results.Method
	// baseline is nil unless the figures are ratios.
	baseline          *results.Baseline
	thousands, spread bool
	// scales has that of each metric, once the figures are written.
	scales []scale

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
