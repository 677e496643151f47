package bench

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/internal/spec"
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
	// Values are those of the selection's cells, in the order in which to show them.
	Values []Value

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

// Index returns the place among the Values of that of one of the selection's cells.
func (d *Dimension) Index(c *Cell) int { return d.places[c] }

const (
	searchField   = "search"
	aidsField     = "aids"
	instanceField = "instance"
)

// recordFields are the dimensions that are no option.
var recordFields = map[string]func(*Record) string{
	"family":      func(r *Record) string { return r.Family },
	"variant":     func(r *Record) string { return r.Variant },
	"size":        func(r *Record) string { return strconv.Itoa(r.Size) },
	"board":       func(r *Record) string { return ParseLabel(r.Instance).Word },
	instanceField: func(r *Record) string { return r.Instance },
	searchField:   func(r *Record) string { return r.Search },
	aidsField:     func(r *Record) string { return r.Aids },
}

// A field reads one dimension from a record.
type field struct {
	key string
	// option is the key without its qualifier, and empty if it is no option.
	option           string
	ofSearch, ofAids bool
	text             func(*Record) string
}

// number returns the numeric value of a record whose text is given.
func (f *field) number(text string) (float64, bool) {
	if f.key == instanceField {
		text = valueOf(ParseLabel(text).Options, instanceOption)
	}
	return spec.Number(text)
}

// field finds a key among those that the records have.
func (s *settingsReader) field(key string, records []*Record) (*field, error) {
	key = strings.ToLower(strings.TrimSpace(key))
	if text := recordFields[key]; text != nil {
		return &field{key: key, ofSearch: key == searchField, ofAids: key == aidsField, text: text}, nil
	}
	ofPuzzle := &field{key: key, option: strings.TrimPrefix(key, "puzzle.")}
	ofPuzzle.text = func(r *Record) string { return valueOf(s.ofPuzzle(r), ofPuzzle.option) }
	ofSearch := &field{key: key, option: strings.TrimPrefix(key, "search."), ofSearch: true}
	ofSearch.text = func(r *Record) string { return valueOf(s.ofSearch(r), ofSearch.option) }
	inPuzzle := slices.ContainsFunc(records, func(r *Record) bool { return ofPuzzle.text(r) != "" })
	inSearch := slices.ContainsFunc(records, func(r *Record) bool { return ofSearch.text(r) != "" })
	switch {
	case inPuzzle && inSearch:
		return nil, fmt.Errorf("both a puzzle and a search have the option %s; write puzzle.%[1]s or search.%[1]s", key)
	case inPuzzle:
		ofPuzzle.ofAids = slices.ContainsFunc(records, func(r *Record) bool { return s.isAid(r, ofPuzzle.option) })
		return ofPuzzle, nil
	case inSearch:
		return ofSearch, nil
	}
	seen := map[string]bool{}
	for _, r := range records {
		for _, setting := range slices.Concat(s.ofPuzzle(r), s.ofSearch(r)) {
			seen[setting.Key] = true
		}
	}
	return nil, unknownInRecords("key", key, slices.Concat(slices.Sorted(maps.Keys(recordFields)), slices.Sorted(maps.Keys(seen))))
}

// isAid asks the record too, as its puzzle may be another program's.
func (s *settingsReader) isAid(r *Record, key string) bool {
	return strings.HasPrefix(r.Aids, key+"=") || strings.Contains(r.Aids, ","+key+"=") ||
		slices.ContainsFunc(s.puzzleOptions(r), func(o Option) bool { return o.Key == key && o.Role == RoleAid })
}

// Dimensions returns the dimensions of some keys, in their order. The values of
// search and of aids leave out the options that the other keys name, so that
// beside weight, astar:weight=2 is astar.
func (s *Selection) Dimensions(keys ...string) ([]*Dimension, error) {
	records := make([]*Record, len(s.Cells))
	for i, c := range s.Cells {
		records[i] = c.Record
	}
	var fields []*field
	var ofSearch, ofPuzzle []string
	for _, key := range keys {
		f, err := s.settings.field(key, records)
		switch {
		case err != nil:
			return nil, err
		case slices.ContainsFunc(fields, f.same):
			return nil, fmt.Errorf("the key %s is given twice; keep one", f.key)
		case f.ofSearch && f.option == orderOption.Key && s.query.PoolOrders:
			return nil, fmt.Errorf("the orders are pooled, so %s cannot be a key; leave it out, or switch pooling off", f.key)
		case f.ofSearch:
			ofSearch = append(ofSearch, f.option)
		default:
			ofPuzzle = append(ofPuzzle, f.option)
		}
		fields = append(fields, f)
	}
	dimensions := make([]*Dimension, len(fields))
	for i, f := range fields {
		dimensions[i] = s.dimension(f, s.valuer(f, ofSearch, ofPuzzle))
	}
	return dimensions, nil
}

func (f *field) same(other *field) bool {
	return f.key == other.key || f.option != "" && f.option == other.option && f.ofSearch == other.ofSearch
}

// valuer returns what gives a cell's text and label, less the options named.
func (s *Selection) valuer(f *field, ofSearch, ofPuzzle []string) func(*Cell) Value {
	switch f.key {
	case searchField:
		known := map[string]Value{}
		return func(c *Cell) Value {
			v, ok := known[c.Series]
			if !ok {
				v.Text = withoutOptions(c.search(), ofSearch...)
				v.Label = s.labelSearch(v.Text)
				known[c.Series] = v
			}
			return v
		}
	case aidsField:
		return func(c *Cell) Value {
			aids := s.aidsOf(c, ofPuzzle)
			return Value{Text: Label{Options: aids}.Items(), Label: s.labelAids(aids)}
		}
	}
	return func(c *Cell) Value {
		text := f.text(c.Record)
		return Value{Text: text, Label: cmp.Or(s.query.Labels[cmp.Or(f.option, f.key)+"="+text], text)}
	}
}

func (s *Selection) dimension(f *field, valueOf func(*Cell) Value) *Dimension {
	d := &Dimension{Key: f.key, OfSearch: f.ofSearch, OfAids: f.ofAids, places: make(map[*Cell]int, len(s.Cells))}
	seriesRanks := map[string]int{}
	for i, series := range s.Ordered {
		seriesRanks[series] = i
	}
	texts, ranks := make([]string, len(s.Cells)), map[string]int{}
	for i, c := range s.Cells {
		v := valueOf(c)
		rank := i
		if f.ofSearch || f.ofAids {
			rank = seriesRanks[c.Series]
		}
		least, seen := ranks[v.Text]
		if !seen {
			v.Number, v.Numeric = f.number(v.Text)
			d.Values = append(d.Values, v)
		}
		if !seen || rank < least {
			ranks[v.Text] = rank
		}
		texts[i] = v.Text
	}
	slices.SortStableFunc(d.Values, func(a, b Value) int {
		if f.key != instanceField && (a.Numeric || b.Numeric) {
			return compareValues(a.Text, b.Text)
		}
		return cmp.Compare(ranks[a.Text], ranks[b.Text])
	})
	for i, v := range d.Values {
		ranks[v.Text] = i
	}
	for i, c := range s.Cells {
		d.places[c] = ranks[texts[i]]
	}
	return d
}

// withoutOptions returns a search's label less some of its options.
func withoutOptions(search string, keys ...string) string {
	if !strings.Contains(search, ":") {
		return search
	}
	return ParseLabel(search).without(keys...).String()
}
