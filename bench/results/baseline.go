package results

import (
	"fmt"
	"slices"
)

// A Baseline is the search that a user has named for the others to be divided by.
type Baseline struct {
	// Label is the text to show for it.
	Label string
	cells map[*Cell]bool
}

// FindBaseline reads a name as one of [Query.Searches]. The name need not give the options
// that are among the shared dimensions: beside weight, astar stands for itself at each weight.
func (s *Set) FindBaseline(name string, shared ...*Dimension) (*Baseline, error) {
	f := &filter{from: &s.view, cells: s.Cells}
	for _, d := range shared {
		if d.OfSearch {
			f.free = append(f.free, d.option)
		}
	}
	named, err := f.searchTest(name)
	if err != nil {
		return nil, fmt.Errorf("the baseline: %w", err)
	}
	b := &Baseline{cells: map[*Cell]bool{}}
	for _, c := range cellsThat(s.Cells, named) {
		if c.Record.IsBound() {
			return nil, fmt.Errorf("the baseline %s is a bound on searches; name a search", c.Series)
		}
		b.cells[c] = true
	}
	text, aids := cutSeries(name)
	search := parseName(text)
	meant := s.series.That(func(series *Series) bool { return slices.ContainsFunc(series.Cells, b.has) })
	if len(meant.BySearch()) == 1 { // the name alone might pass for the whole of its sweep
		search = withOptions(meant[0].Search, meant[0].sweptDefaults)
	}
	b.Label = joinNames(s.labelSearch(search), s.labelSettings(parseAids(aids)))
	return b, nil
}

func (b *Baseline) has(c *Cell) bool { return b.cells[c] }

// Fixes reports whether the dimension tells searches or aids apart, and the baseline has only
// one value of it. Results that differ in it must then be compared, to meet the baseline.
func (b *Baseline) Fixes(d *Dimension) bool {
	places := map[int]bool{}
	for c := range b.cells {
		places[d.Index(c)] = true
	}
	return (d.OfSearch || d.OfAids) && len(places) == 1
}

// Among returns the place of the baseline among some entrants, or -1 unless exactly
// one is meant. Of several, that is the one with the default aids.
func (b *Baseline) Among(entrants [][]*Cell) int {
	var named []int
	for i, cells := range entrants {
		if len(cells) > 0 && b.has(cells[0]) {
			named = append(named, i)
		}
	}
	if len(named) > 1 {
		named = slices.DeleteFunc(named, func(i int) bool { return entrants[i][0].Record.Aids != "" })
	}
	if len(named) != 1 {
		return -1
	}
	return named[0]
}
