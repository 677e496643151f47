package results

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// A Series is one search under one choice of aids: a line of a figure, or a row or
// a column of a table.
type Series struct {
	// Key is as [Record.Series] gives it, less an order that is pooled.
	Key string
	// Search and Aids are its two parts. Both leave defaults out.
	Search spec.Spec
	Aids   string
	// SearchLabel and AidsLabel are the texts to show for them; see [Series.Label].
	SearchLabel, AidsLabel string
	// Cells are in order of instance.
	Cells []*Cell

	aids spec.Settings
	// sweptDefaults are the numeric options that it has at their defaults, and others of its search show.
	sweptDefaults spec.Settings
	on            map[string]*Cell
	asked, rank   int
}

func newSeries(search spec.Spec, aidsText string, aids spec.Settings) *Series {
	return &Series{
		Key: joinNames(search.String(), aidsText), Search: search, Aids: aidsText, aids: aids, on: map[string]*Cell{},
	}
}

func (s *Series) add(c *Cell) {
	s.Cells = append(s.Cells, c)
	s.on[c.Instance] = c
}

// Label returns the text to show. It has the query's labels, and gives a default
// aid by its value where other series differ in that aid: "astar h=sweeps" beside
// "astar h=inversions".
func (s *Series) Label() string { return joinNames(s.SearchLabel, s.AidsLabel) }

// On returns the series's cell on an instance, or nil if it was not run.
func (s *Series) On(instance string) *Cell {
	if s == nil {
		return nil
	}
	return s.on[instance]
}

// Solved returns the number of instances that the series solved, and the number
// that it was run on.
func (s *Series) Solved() (solved, tried int) {
	if s == nil {
		return 0, 0
	}
	return len(cellsThat(s.Cells, (*Cell).Solved)), len(s.Cells)
}

// Traits returns what the series's search declares.
func (s *Series) Traits() Traits { return *s.Cells[0].Record.Traits }

// IsBound reports whether the series is a [Bound], which is never ranked.
func (s *Series) IsBound() bool { return s.Traits().Bound != nil }

// Sym reports whether the search is reduced by symmetry.
func (s *Series) Sym() bool { return s.Search.Word == spec.Sym }

// KeyWithoutSym is the same for a series and its sym twin.
func (s *Series) KeyWithoutSym() string {
	return joinNames(s.Search.Without(spec.Sym).String(), s.Aids)
}

// Look returns the [Entry.Look] of a built-in search that has all its defaults,
// with or without sym. For any other series it returns 0.
func (s *Series) Look() int {
	if s.KeyWithoutSym() != s.Search.Name {
		return 0
	}
	return s.Cells[0].search.entry.Look
}

// A Block is some series that are shown or compared together, in order.
type Block []*Series

// That returns the series that keep accepts.
func (b Block) That(keep func(*Series) bool) (kept Block) {
	for _, s := range b {
		if keep(s) {
			kept = append(kept, s)
		}
	}
	return kept
}

// Sorted returns the series, which must be of one set, in the order that they have there.
func (b Block) Sorted() Block { return slices.SortedFunc(slices.Values(b), compareSeries) }

// Ranked returns the series that are no bound.
func (b Block) Ranked() Block { return b.That(func(s *Series) bool { return !s.IsBound() }) }

// Cells returns those of all the series.
func (b Block) Cells() (cells []*Cell) {
	for _, s := range b {
		cells = append(cells, s.Cells...)
	}
	return cells
}

// ByAids splits the block into one for each choice of aids.
func (b Block) ByAids() []Block { return splitBy(b, func(s *Series) string { return s.Aids }) }

// BySearch splits the block into one for each search with its options.
func (b Block) BySearch() []Block {
	return splitBy(b, func(s *Series) string { return s.Search.String() })
}

func splitBy[K comparable](b Block, key func(*Series) K) (blocks []Block) {
	places := map[K]int{}
	for _, s := range b {
		i, known := places[key(s)]
		if !known {
			i = len(blocks)
			places[key(s)] = i
			blocks = append(blocks, nil)
		}
		blocks[i] = append(blocks[i], s)
	}
	return blocks
}

// Blocks groups the series that are compared with each other: the searches under
// one choice of aids, or all the aids if there is only one search.
func (s *Set) Blocks() []Block {
	if len(s.series.Ranked().BySearch()) < 2 {
		return []Block{s.AllSeries()}
	}
	return s.series.ByAids()
}

// AidBlocks groups the aids of each search that has several, unless Blocks does that.
func (s *Set) AidBlocks() []Block {
	if len(s.Blocks()) == 1 {
		return nil
	}
	return slices.DeleteFunc(s.series.BySearch(), func(b Block) bool { return len(b.Ranked()) < 2 })
}
