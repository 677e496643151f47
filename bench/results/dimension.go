package results

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// A Dimension is something that results are filtered on, grouped by or put on
// an axis. Its key is one of these:
//
//   - family, variant, size, instance, or board, which is the puzzle's bare word;
//   - search, or aids, which stands for all the aids that differ;
//   - an option of the puzzle or the search, such as h, weight or sym. If both
//     have an option of one name, they are puzzle.KEY and search.KEY.
type Dimension struct {
	Key string
	// OfSearch says that it tells searches apart, and OfAids that it tells aids
	// apart. Any other tells instances apart.
	OfSearch, OfAids bool
	// Values are those of the set's cells, in the order in which to show them.
	Values []Value

	option string // as in a field
	places map[*Cell]int
}

// A Value is what a Dimension is for some results.
type Value struct {
	// Text gives a default by its value. It is empty for results that have no
	// such option. Label is the text to show, which the Query may have set.
	Text, Label string
	// Number is set if Numeric. That of an instance is its place in its set.
	Number  float64
	Numeric bool
}

// Index returns the place among the Values of that of one of the set's cells.
func (d *Dimension) Index(c *Cell) int { return d.places[c] }

// Value returns that of one of the set's cells.
func (d *Dimension) Value(c *Cell) Value { return d.Values[d.places[c]] }

// Dimensions returns the dimensions of some keys, in their order. The values of
// search and of aids leave out the options that the other keys name, so that
// beside weight, astar:weight=2 is astar.
func (s *Set) Dimensions(keys ...string) ([]*Dimension, error) {
	var fields []*field
	var ofSearch, ofPuzzle []string
	for _, key := range keys {
		f, err := s.findField(key, s.Cells)
		switch {
		case err != nil:
			return nil, err
		case slices.ContainsFunc(fields, f.same):
			return nil, fmt.Errorf("the key %s is given twice; keep one", f.key)
		case f.ofSearch && f.option == spec.Order && s.pooled:
			return nil, fmt.Errorf("the orders are pooled, so %s cannot be a key; "+
				"leave it out, or switch pooling off", f.key)
		case f.ofSearch:
			ofSearch = append(ofSearch, f.option)
		default:
			ofPuzzle = append(ofPuzzle, f.option)
		}
		fields = append(fields, f)
	}
	dimensions := make([]*Dimension, len(fields))
	for i, f := range fields {
		dimensions[i] = s.dimension(f, func(c *Cell) Value { return s.value(f, c, ofSearch, ofPuzzle) })
	}
	return dimensions, nil
}

// value returns a cell's value. That of search or of aids is less the options named.
func (s *Set) value(f *field, c *Cell, ofSearch, ofPuzzle []string) (v Value) {
	switch f.key {
	case SearchKey:
		search := c.search.label.Without(ofSearch...)
		v = Value{Text: search.String(), Label: s.labelInSweep(s.SeriesOf(c), ofSearch...)}
	case AidsKey:
		aids := shownAids(c, s.aidKeys).Without(ofPuzzle...)
		v = Value{Text: aids.String(), Label: s.labelSettings(aids)}
	case variantKey:
		v = Value{Text: f.text(c), Label: s.VariantLabelOf(c)}
	default:
		v.Text = f.text(c)
		v.Label = cmp.Or(s.labelOf(cmp.Or(f.option, f.key), v.Text), v.Text)
	}
	v.Number, v.Numeric = f.number(c, v.Text)
	return v
}

// dimension orders the values: numbers by their size, and the others as their
// series or their instances are ordered.
func (s *Set) dimension(f *field, valueOf func(*Cell) Value) *Dimension {
	d := &Dimension{Key: f.key, OfSearch: f.ofSearch, OfAids: f.ofAids, option: f.option}
	texts, ranks := make([]string, len(s.Cells)), map[string]int{}
	type names struct {
		puzzle *puzzleNames
		search *searchNames
	}
	values := map[names]Value{}
	for i, c := range s.Cells {
		of := names{puzzle: c.puzzle}
		if f.ofSearch {
			of = names{search: c.search}
		}
		v, known := values[of]
		if !known {
			v = valueOf(c)
			values[of] = v
		}
		rank := i
		if f.ofSearch || f.ofAids {
			rank = s.byKey[c.Series].rank
		}
		least, seen := ranks[v.Text]
		if !seen {
			d.Values = append(d.Values, v)
		}
		if !seen || rank < least {
			ranks[v.Text] = rank
		}
		texts[i] = v.Text
	}
	slices.SortStableFunc(d.Values, func(a, b Value) int {
		if f.key != instanceKey && (a.Numeric || b.Numeric) {
			return compareValues(a.Text, b.Text)
		}
		return cmp.Compare(ranks[a.Text], ranks[b.Text])
	})
	places := map[string]int{}
	for i, v := range d.Values {
		places[v.Text] = i
	}
	d.places = make(map[*Cell]int, len(s.Cells))
	for i, c := range s.Cells {
		d.places[c] = places[texts[i]]
	}
	return d
}

// A Group is the cells that agree in some dimensions.
type Group struct {
	// Places holds, for each dimension, the index of its value.
	Places []int
	Cells  []*Cell
}

// GroupBy sorts cells into groups, in the order of the dimensions' values.
func GroupBy(cells []*Cell, dimensions ...*Dimension) (groups []Group) {
	singles := make([]Group, len(cells))
	for i, c := range cells {
		singles[i].Cells = cells[i : i+1 : i+1]
		for _, d := range dimensions {
			singles[i].Places = append(singles[i].Places, d.Index(c))
		}
	}
	slices.SortStableFunc(singles, func(a, b Group) int { return slices.Compare(a.Places, b.Places) })
	for _, single := range singles {
		if last := len(groups) - 1; last >= 0 && slices.Equal(groups[last].Places, single.Places) {
			groups[last].Cells = append(groups[last].Cells, single.Cells...)
		} else {
			groups = append(groups, single)
		}
	}
	return groups
}

// Lines merges the series that differ only in a dimension, which a figure has on
// its axis. Each line has those of its cells that keep accepts.
func (s *Set) Lines(x *Dimension, series Block, keep func(*Cell) bool) (lines Block) {
	var ofSearch, ofPuzzle []string
	if x.OfSearch {
		ofSearch = []string{x.option}
	} else {
		ofPuzzle = []string{x.option}
	}
	for _, own := range series {
		cells := cellsThat(own.Cells, keep)
		if cells == nil {
			continue
		}
		aids := own.aids.Without(ofPuzzle...)
		line := newSeries(own.Search.Without(ofSearch...), aids.String(), aids)
		i := slices.IndexFunc(lines, func(other *Series) bool { return other.Key == line.Key })
		if i < 0 {
			i, lines = len(lines), append(lines, line)
		}
		lines[i].Cells = append(lines[i].Cells, cells...)
	}
	for _, line := range lines {
		slices.SortStableFunc(line.Cells, s.compareCells)
		s.label(line, ofPuzzle...)
	}
	return lines
}

// PossibleLines returns each series that some query could give of the loaded records,
// and each of their [Set.Lines]. Those that figures most often show come first: the lines
// of the searches' sweeps, which are few, and then those without an order, the series before the lines.
func (s *Set) PossibleLines() (lines Block) {
	seen := map[string]bool{}
	add := func(of *Series, search spec.Spec, aids spec.Settings) {
		if key := joinNames(search.String(), aids.String()); !seen[key] {
			seen[key] = true
			line := newSeries(search, aids.String(), aids)
			line.add(of.Cells[0])
			lines = append(lines, line)
		}
	}
	all := s.unfiltered(false)
	members := map[string]int{}
	for _, series := range s.unfiltered(true) {
		for _, key := range numericKeys(series.Search.Options) {
			line := series.Search.Without(key)
			name := joinNames(line.String(), series.Aids)
			if members[name]++; members[name] > 1 {
				add(series, line, series.aids)
			}
		}
	}
	for _, pooled := range [][]string{{spec.Order}, nil} {
		for _, series := range all {
			add(series, series.Search.Without(pooled...), series.aids)
		}
		for _, series := range all {
			search := series.Search.Without(pooled...)
			for _, key := range numericKeys(search.Options) {
				add(series, search.Without(key), series.aids)
			}
			for _, key := range numericKeys(series.aids) {
				add(series, search, series.aids.Without(key))
			}
		}
	}
	for _, line := range lines {
		add(line, line.Search, nil)
	}
	return lines
}

// WithoutAids merges the lines of each search, for a figure that names their aids elsewhere.
func (s *Set) WithoutAids(lines Block) (merged Block) {
	for _, own := range lines.BySearch() {
		line := newSeries(own[0].Search, "", nil)
		line.SearchLabel, line.Cells = own[0].SearchLabel, own.Cells()
		slices.SortStableFunc(line.Cells, s.compareCells)
		merged = append(merged, line)
	}
	return merged
}

func numericKeys(settings spec.Settings) (keys []string) {
	for _, o := range settings {
		if _, ok := spec.Number(o.Value); ok {
			keys = append(keys, o.Key)
		}
	}
	return keys
}

// SweptKeys returns the keys of the numeric options that take several values for one search,
// and of the aids that do for one family. The move order is no such option.
func (s *Set) SweptKeys() []string {
	type option struct{ owner, key string }
	firsts, swept := map[option]string{}, map[string]bool{}
	see := func(owner, qualifier string, o spec.Setting) {
		own := option{owner, qualifier + o.Key}
		if _, numeric := spec.Number(o.Value); numeric {
			firsts[own] = cmp.Or(firsts[own], o.Value)
			swept[own.key] = swept[own.key] || firsts[own] != o.Value
		}
	}
	for _, c := range s.Cells {
		for _, o := range c.search.settings {
			if o.Key != spec.Order {
				see(c.search.label.Name, "search.", o)
			}
		}
		for _, o := range c.puzzle.settings {
			if c.puzzle.isAid(o.Key) {
				see(c.Record.Family, "puzzle.", o)
			}
		}
	}
	var keys []string
	for qualified, varies := range swept {
		if !varies {
			continue
		}
		_, key, _ := strings.Cut(qualified, ".")
		if _, err := s.findField(key, s.Cells); err != nil { // both a puzzle and a search have it
			key = qualified
		}
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}

// OutOf returns the name of a puzzle, less the dimension.
func (d *Dimension) OutOf(puzzle spec.Spec) spec.Spec {
	if d.Key == boardKey {
		puzzle.Word = ""
	}
	if !d.OfSearch {
		puzzle.Options = puzzle.Options.Without(cmp.Or(d.option, d.Key))
	}
	return puzzle
}
