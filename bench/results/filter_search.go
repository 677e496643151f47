package results

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// searchTest reads a name of Query.Searches.
func (f *filter) searchTest(name string) (test, error) {
	search, aids := name, ""
	if !f.keepsSome(func(c *Cell) bool { return c.Record.Search == name }) {
		search, aids = cutSeries(name)
	}
	searches, err := f.searchesNamed(search, aids)
	if err != nil {
		return nil, err
	}
	exact := func(c *Cell) bool { return searches[c.search] && c.Record.Aids == aids }
	if f.DefaultAids && (aids != "" || !f.namesAid) && f.keepsSome(exact) {
		return exact, nil
	}
	wanted := parseAids(aids)
	t := func(c *Cell) bool {
		underAids := wanted != nil && hasAll(c.puzzle.settings, wanted, sameValue) && namesAll(wanted, c.puzzle.aids)
		return searches[c.search] && (aids == "" || underAids)
	}
	if !f.keepsSome(t) {
		return nil, f.unknownSearch(name)
	}
	return t, nil
}

// cutSeries undoes [Record.Series], unless the space is one within a search's spec.
func cutSeries(series string) (search, aids string) {
	search, aids, _ = strings.Cut(series, " ")
	if strings.HasSuffix(search, ",") || strings.HasSuffix(search, ":") || !strings.Contains(aids, "=") {
		return series, ""
	}
	return search, aids
}

// searchesNamed returns the searches of the cells and the gaps that a spec names.
// It takes the spec as it stands if it can, since + may be part of a value. In a
// list, each item must name something, though a range may reach past the records.
func (f *filter) searchesNamed(text, aids string) (map[*searchNames]bool, error) {
	recorded := map[*searchNames]bool{}
	for _, c := range f.cells {
		recorded[c.search] = true
	}
	for _, g := range f.gaps {
		recorded[g.cell.search] = true
	}
	named := map[*searchNames]bool{}
	add := func(s spec.Spec) (found bool) {
		for search := range recorded {
			if f.isSearch(search, s) {
				named[search], found = true, true
			}
		}
		return found
	}
	if add(parseName(text)) {
		return named, nil
	}
	s, err := spec.Parse(text)
	if err != nil {
		return named, nil
	}
	s.Word = strings.ToLower(strings.TrimSpace(s.Word))
	if add(s) {
		return named, nil
	}
	items, err := s.Sweep(func(string) bool { return true })
	if errors.Is(err, spec.ErrTooMany) {
		err = fmt.Errorf("%.80s stands for more than the limit of %d searches; narrow its ranges", text, spec.MaxSweep)
	}
	for _, item := range items {
		if !add(item) && len(items) > 1 && !strings.Contains(text, "..") {
			return nil, f.unknownSearch(joinNames(item.String(), aids))
		}
	}
	return named, err
}

// isSearch compares a spec's items with a search's. They may give defaults.
func (f *filter) isSearch(search *searchNames, s spec.Spec) bool {
	anyWord := s.Word == "" && slices.Contains(f.free, spec.Sym)
	return search.label.Name == s.Name && (search.label.Word == s.Word || anyWord) &&
		hasAll(slices.Concat(search.label.Options, search.settings), s.Options, sameValue) &&
		namesAll(s.Options, search.label.Options, f.free...)
}

func (f *filter) unknownSearch(name string) error {
	return unknown("search", name, f.distinct(func(c *Cell) string { return c.Series }))
}
