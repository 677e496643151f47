package bench

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/internal/spec"
)

// maxChoices bounds the values that an error lists.
const maxChoices = 40

// A test says whether a filter keeps a record.
type test func(*Record) bool

// A filter narrows records and gaps, by one part of a query after another.
type filter struct {
	*Query
	settings *settingsReader
	records  []*Record
	gaps     []Gap
	// namesAid says that Puzzles or Where has named an aid.
	namesAid bool
	asked    map[string]int
}

func (f *filter) apply() error {
	if err := f.keepAny(f.Puzzles, f.puzzleTest); err != nil {
		return err
	}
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
		if err := f.keepAny(byKey[key], func(value string) (test, error) { return f.whereTest(key, value) }); err != nil {
			return err
		}
	}
	return f.keepSearches()
}

// keepAny keeps what passes the test of any of the names, or all if there are none.
func (f *filter) keepAny(names []string, testOf func(string) (test, error)) error {
	if len(names) == 0 {
		return nil
	}
	var tests []test
	for _, name := range names {
		t, err := testOf(name)
		if err != nil {
			return err
		}
		tests = append(tests, t)
	}
	fails := func(r *Record) bool { return !slices.ContainsFunc(tests, func(t test) bool { return t(r) }) }
	f.records = slices.DeleteFunc(f.records, fails)
	f.gaps = slices.DeleteFunc(slices.Clone(f.gaps), func(g Gap) bool { return fails(&g.Names) })
	return nil
}

func (f *filter) keepsSome(t test) bool { return slices.ContainsFunc(f.records, t) }

// distinct returns the values that the records have.
func (f *filter) distinct(of func(*Record) string) []string {
	seen := map[string]bool{}
	for _, r := range f.records {
		seen[of(r)] = true
	}
	delete(seen, "")
	return slices.SortedFunc(maps.Keys(seen), compareValues)
}

func unknownInRecords(kind, name string, known []string) error {
	known = firstOfEach(known, strings.Clone)
	if len(known) > maxChoices {
		known = append(known[:maxChoices], fmt.Sprintf("and %d more", len(known)-maxChoices))
	}
	return fmt.Errorf("in these records: %w", Unknown(kind, name, known))
}

// whereTest takes a value as it stands if it can, since + may be part of one,
// and otherwise as a list, of which each item must keep something.
func (f *filter) whereTest(key, value string) (test, error) {
	field, err := f.settings.field(key, f.records)
	if err != nil {
		return nil, err
	}
	f.namesAid = f.namesAid || field.ofAids
	text := f.textOf(field)
	known := f.distinct(text)
	items := []string{value}
	if !slices.ContainsFunc(known, func(v string) bool { return strings.Contains(v, "+") }) || field.key == instanceField && !strings.Contains(value, ":") {
		items = spec.List(value)
	}
	for _, item := range items {
		if !slices.ContainsFunc(known, func(v string) bool { return field.matches(v, item) }) {
			return nil, unknownInRecords(field.key+" value", item, known)
		}
	}
	kept := map[string]bool{}
	return func(r *Record) bool {
		v := text(r)
		keep, tried := kept[v]
		if !tried {
			keep = slices.ContainsFunc(items, func(item string) bool { return field.matches(v, item) })
			kept[v] = keep
		}
		return keep
	}, nil
}

// textOf gives search and aids the values that a table shows.
func (f *filter) textOf(field *field) func(*Record) string {
	switch {
	case field.key == searchField && f.PoolOrders:
		return func(r *Record) string { return withoutOrder(r.Search) }
	case field.key == aidsField:
		s := (&Selection{query: f.Query, settings: f.settings}).part(summarize(f.records), nil)
		return func(r *Record) string { return Label{Options: s.aidsOf(&Cell{Record: r}, nil)}.Items() }
	}
	return field.text
}

// matches reports whether a record's text is the wanted value, or in its range.
// Case counts in the name of a file, and in a puzzle's option, which may name a node.
func (f *field) matches(text, wanted string) bool {
	if text == wanted || text == strings.ToLower(wanted) && !strings.Contains(text, "@") && (f.ofSearch || f.ofAids || f.option == "") {
		return true
	}
	x, numeric := f.number(text)
	if first, last, ok := spec.Range(wanted); ok {
		return numeric && first <= x && x <= last
	}
	y, ok := spec.Number(wanted)
	return numeric && ok && x == y && (x < 1<<53 || strings.TrimLeft(wanted, "0") == text) // a long seed has no float of its own
}

// aidsTest wants each of some aids to have its value, be that its default.
func (f *filter) aidsTest(aids []Setting) test {
	aid := &field{ofAids: true}
	return func(r *Record) bool {
		return !slices.ContainsFunc(aids, func(wanted Setting) bool {
			return !aid.matches(valueOf(f.settings.ofPuzzle(r), wanted.Key), wanted.Value)
		})
	}
}
