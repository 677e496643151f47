package results

import (
	"cmp"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// A Set is a table of records, with a row for each instance and a column for each
// series. It does not change, so goroutines may share it.
type Set struct {
	// Instances are in order of variant and size. Series has the key of each of
	// [Set.AllSeries].
	Instances, Series []string
	// Cells are in order of instance, and then of series.
	Cells []*Cell
	// Gaps are the runs that the set still lacks.
	Gaps []Gap

	view
	series Block
	byKey  map[string]*Series
	// aidKeys lists, for each family, the aids that some cell sets.
	aidKeys map[string][]string
}

// A view is what a set hands down to its parts.
type view struct {
	*loaded
	labels map[string]string
	// searchLabels are those of the labels that are of searches.
	searchLabels []searchLabel
	pooled       bool
	// boardsPooled says that no board is a variant of its own.
	boardsPooled bool
	// asked gives a series the place of the first name in the query that keeps it.
	asked map[string]int
}

func newSet(v view, cells []*Cell, gaps []Gap) *Set {
	s := &Set{Cells: slices.Clone(cells), Gaps: gaps, view: v, byKey: map[string]*Series{}, aidKeys: aidKeysOf(cells)}
	slices.SortStableFunc(s.Cells, s.compareCells)
	for _, c := range s.Cells {
		if s.byKey[c.Series] == nil {
			s.byKey[c.Series] = newSeries(c.search.label, c.Record.Aids, c.puzzle.aids)
			s.byKey[c.Series].asked = v.asked[c.Series]
			s.series = append(s.series, s.byKey[c.Series])
		}
		s.byKey[c.Series].add(c)
		s.Instances = append(s.Instances, c.Instance)
	}
	s.Instances = slices.Compact(s.Instances)
	slices.SortFunc(s.series, compareSeries)
	swept := s.shownOptions(s.series)
	for i, series := range s.series {
		series.rank, series.sweptDefaults = i, s.defaultsOf(series, swept)
		s.label(series)
		s.Series = append(s.Series, series.Key)
	}
	slices.SortStableFunc(s.Cells, func(a, b *Cell) int {
		if order := s.compareCells(a, b); order != 0 {
			return order
		}
		return cmp.Compare(s.byKey[a.Series].rank, s.byKey[b.Series].rank)
	})
	return s
}

// Cell returns the cell of a series on an instance, or nil if it was not run.
func (s *Set) Cell(instance, series string) *Cell { return s.byKey[series].On(instance) }

// AllSeries returns the set's series, in the order in which to show them.
func (s *Set) AllSeries() Block { return slices.Clone(s.series) }

// SeriesOf returns the series of one of the set's cells.
func (s *Set) SeriesOf(c *Cell) *Series { return s.byKey[c.Series] }

// Records returns a copy of the set's records, cell by cell.
func (s *Set) Records() (records []Record) {
	for _, c := range s.Cells {
		for _, r := range c.Repeats {
			records = append(records, *r)
		}
	}
	return records
}

// Solved returns the number of instances that a series solved, and the number
// that it was run on.
func (s *Set) Solved(series string) (solved, tried int) { return s.byKey[series].Solved() }

// Only returns the part of the set that keep accepts. It is asked about the gaps
// too, each as a cell without repeats.
func (s *Set) Only(keep func(*Cell) bool) *Set {
	return newSet(s.view, cellsThat(s.Cells, keep), gapsThat(s.Gaps, keep))
}

func cellsThat(cells []*Cell, keep func(*Cell) bool) (kept []*Cell) {
	for _, c := range cells {
		if keep(c) {
			kept = append(kept, c)
		}
	}
	return kept
}

func gapsThat(gaps []Gap, keep func(*Cell) bool) (kept []Gap) {
	for _, g := range gaps {
		if keep(g.cell) {
			kept = append(kept, g)
		}
	}
	return kept
}

// ByVariant splits the set into one for each variant, in order. A board that cannot
// be told from the variant's others by its size is a variant of its own.
func (s *Set) ByVariant() (parts []*Set) {
	gaps := map[string][]Gap{}
	for _, g := range s.Gaps {
		variant := s.variantOf(g.cell).text
		gaps[variant] = append(gaps[variant], g)
	}
	for _, cells := range s.CellsByVariant() {
		parts = append(parts, newSet(s.view, cells, gaps[s.variantOf(cells[0]).text]))
	}
	return parts
}

// CellsByVariant returns the cells of each part of [Set.ByVariant].
func (s *Set) CellsByVariant() (parts [][]*Cell) {
	start := 0
	for i, c := range s.Cells {
		if i+1 == len(s.Cells) || s.variantOf(s.Cells[i+1]).text != s.variantOf(c).text {
			parts = append(parts, s.Cells[start:i+1:i+1])
			start = i + 1
		}
	}
	return parts
}

// Variant returns the name of the set's first variant, which is the only one in a
// part from [Set.ByVariant].
func (s *Set) Variant() spec.Spec { return s.VariantOf(s.Cells[0]) }

// VariantOf returns the name of a cell's variant. Unlike that in its records, it has
// a word if the board is a variant of its own.
func (s *Set) VariantOf(c *Cell) spec.Spec { return s.variantOf(c).Spec }

// Unfiltered returns the series of all the records that were loaded, pooled as the set's are.
func (s *Set) Unfiltered() Block { return s.unfiltered(s.pooled) }

func (s *Set) unfiltered(pooled bool) Block {
	var firsts []*Cell
	seen := map[string]bool{}
	for _, c := range s.cells {
		if !seen[c.Series] {
			seen[c.Series] = true
			firsts = append(firsts, c)
		}
	}
	if pooled {
		firsts = poolOrders(firsts)
	}
	return newSet(view{loaded: s.loaded}, firsts, nil).series
}
