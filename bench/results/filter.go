package results

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// A Query says which results a figure or a table shows, and under what names.
// A result is kept if it passes each of the filters that are set.
type Query struct {
	// Puzzles keeps these variants (shuttle:rules=free) and instances
	// (peg:4..6). A name that is neither stands for a whole family. A spec that
	// names an aid keeps only that aid's runs, and any other keeps those of all.
	Puzzles []string
	// Searches keeps these searches (bfs:sym, dfs:order=1..9) under any aids, or
	// under those that follow a space (astar h=inversions). It orders the series too.
	Searches []string
	// DefaultAids makes a search that is named without aids stand for its runs
	// under the default ones, as in a legend, if it has such runs and no other
	// filter names an aid.
	DefaultAids bool
	// Where keeps the results in which a [Dimension] has a value, as in
	// h=inversions, weight=1+2 or size=4..6. Those on one key are alternatives.
	Where []string
	// PoolOrders takes the runs that differ only in their order as samples of
	// one search. In Searches, a name without an order then stands for all.
	PoolOrders bool
	// Labels gives the text to show for a search's name (bae), a search with
	// some options (astar:phi=xdp) or a setting (h=inversions). A search's other
	// options follow its label, as in "WA* (w=2)".
	Labels map[string]string
}

func (q Query) changesNothing() bool {
	return len(q.Puzzles)+len(q.Searches)+len(q.Where)+len(q.Labels) == 0 && !q.PoolOrders
}

// Select applies a query. A filter that keeps nothing is an error, which lists
// what there is.
func (s *Set) Select(q Query) (*Set, error) {
	if asLoaded := s.asked == nil; asLoaded && q.changesNothing() {
		return s, nil
	}
	f := &filter{Query: q, from: &s.view, cells: unpool(s.Cells...), gaps: slices.Clone(s.Gaps)}
	if q.PoolOrders {
		f.free = []string{spec.Order}
	}
	for i, g := range f.gaps {
		f.gaps[i].cell = unpool(g.cell)[0]
	}
	if _, err := f.keepAny(q.Puzzles, f.puzzleTest); err != nil {
		return nil, err
	}
	if err := f.keepWhere(); err != nil {
		return nil, err
	}
	searchTests, err := f.keepAny(q.Searches, f.searchTest)
	if err != nil {
		return nil, err
	}
	if q.PoolOrders {
		f.cells = poolOrders(f.cells)
		for i, g := range f.gaps {
			f.gaps[i].cell = poolOrders([]*Cell{g.cell})[0]
		}
	}
	v := s.view
	v.labels, v.pooled, v.asked = q.Labels, q.PoolOrders, map[string]int{}
	v.searchLabels = searchLabelsOf(q.Labels)
	for _, c := range f.cells {
		if _, known := v.asked[c.Series]; !known {
			v.asked[c.Series] = firstPassed(searchTests, unpool(c)[0])
		}
	}
	return newSet(v, f.cells, f.gaps), nil
}

// Pooled returns all of the set, with its move orders pooled or apart.
func (s *Set) Pooled(poolOrders bool) *Set {
	all, _ := s.Select(Query{PoolOrders: poolOrders, Labels: s.labels}) // only a filter can fail
	return all
}

// A test says whether a filter keeps a cell.
type test func(*Cell) bool

// firstPassed returns the place of the first test that keeps the cell, or -1.
func firstPassed(tests []test, c *Cell) int {
	return slices.IndexFunc(tests, func(t test) bool { return t(c) })
}

// A filter narrows cells and gaps, by one part of a query after another.
type filter struct {
	Query
	from  *view
	cells []*Cell
	gaps  []Gap
	// namesAid says that Puzzles or Where has named an aid.
	namesAid bool
	// free are the options of a search that its name may leave out, whatever their values.
	free []string
}

// keepAny keeps what passes the test of any of the names, or all if there are none.
func (f *filter) keepAny(names []string, testOf func(string) (test, error)) (tests []test, err error) {
	if len(names) == 0 {
		return nil, nil
	}
	for _, name := range names {
		t, err := testOf(name)
		if err != nil {
			return nil, err
		}
		tests = append(tests, t)
	}
	passes := func(c *Cell) bool { return firstPassed(tests, c) >= 0 }
	f.cells, f.gaps = cellsThat(f.cells, passes), gapsThat(f.gaps, passes)
	return tests, nil
}

func (f *filter) keepsSome(t test) bool { return slices.ContainsFunc(f.cells, t) }

// distinct returns the values that the cells have.
func (f *filter) distinct(of func(*Cell) string) []string {
	seen := map[string]bool{}
	for _, c := range f.cells {
		seen[of(c)] = true
	}
	delete(seen, "")
	return slices.SortedFunc(maps.Keys(seen), compareValues)
}

func (f *filter) keepWhere() error {
	byKey := map[string][]string{}
	for _, condition := range f.Where {
		key, value, _ := strings.Cut(condition, "=")
		key = strings.ToLower(strings.TrimSpace(key))
		value = strings.TrimSpace(value)
		if key == "" || value == "" {
			return fmt.Errorf("the filter %.60q is not KEY=VALUE; write one such as h=inversions or size=4..6", condition)
		}
		byKey[key] = append(byKey[key], value)
	}
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		testOf := func(value string) (test, error) { return f.whereTest(key, value) }
		if _, err := f.keepAny(byKey[key], testOf); err != nil {
			return err
		}
	}
	return nil
}

// whereTest takes a value as it stands if + is part of the key's values, and
// otherwise as a list, of which each item must keep something.
func (f *filter) whereTest(key, value string) (test, error) {
	field, err := f.shownField(key)
	if err != nil {
		return nil, err
	}
	f.namesAid = f.namesAid || field.ofAids
	known := f.distinct(field.text)
	holdsPlus := slices.ContainsFunc(known, func(v string) bool { return strings.Contains(v, "+") })
	places := field.key == instanceKey && !strings.Contains(value, ":")
	items := []string{value}
	if !holdsPlus || places {
		items = spec.List(value)
	}
	var tests []test
	for _, item := range items {
		t := func(c *Cell) bool { return field.matches(c, item) }
		if !f.keepsSome(t) {
			return nil, unknown(field.key+" value", item, known)
		}
		tests = append(tests, t)
	}
	return func(c *Cell) bool { return firstPassed(tests, c) >= 0 }, nil
}

// shownField gives search and aids the values that a table shows.
func (f *filter) shownField(key string) (*field, error) {
	field, err := f.from.findField(key, f.cells)
	switch {
	case err != nil:
		return nil, err
	case key == SearchKey && f.PoolOrders:
		field.text = func(c *Cell) string { return c.search.label.Without(spec.Order).String() }
	case key == AidsKey:
		aidKeys := aidKeysOf(f.cells)
		field.text = func(c *Cell) string { return shownAids(c, aidKeys).String() }
	}
	return field, nil
}

// hasAll reports whether each of the wanted options has its value, be that its default.
func hasAll(settings, wanted spec.Settings, same func(text, wanted string) bool) bool {
	for _, o := range wanted {
		if !same(settings.Get(o.Key), o.Value) {
			return false
		}
	}
	return true
}

// namesAll reports whether a filter names each option that differs from its default.
func namesAll(named, changed spec.Settings, except ...string) bool {
	for _, o := range changed {
		if !named.Has(o.Key) && !slices.Contains(except, o.Key) {
			return false
		}
	}
	return true
}
