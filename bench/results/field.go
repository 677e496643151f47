package results

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// The keys of the dimensions that stand for a whole search, and for all the aids.
const (
	SearchKey = "search"
	AidsKey   = "aids"
)

const (
	instanceKey = "instance"
	boardKey    = "board"
	familyKey   = "family"
	variantKey  = "variant"
)

// fixedFields are the dimensions that are no option.
var fixedFields = map[string]func(*view, *Cell) string{
	familyKey:   func(_ *view, c *Cell) string { return c.Record.Family },
	variantKey:  func(v *view, c *Cell) string { return v.variantOf(c).text },
	"size":      func(_ *view, c *Cell) string { return strconv.Itoa(c.Record.Size) },
	boardKey:    func(_ *view, c *Cell) string { return c.puzzle.instance.Word },
	instanceKey: func(_ *view, c *Cell) string { return c.Instance },
	SearchKey:   func(_ *view, c *Cell) string { return c.Record.Search },
	AidsKey:     func(_ *view, c *Cell) string { return c.Record.Aids },
}

// A field reads one dimension from a cell.
type field struct {
	key string
	// option is the key without its qualifier, and empty if it is no option.
	option           string
	ofSearch, ofAids bool
	text             func(*Cell) string
}

// findField finds a key among those that the cells have.
func (v *view) findField(key string, cells []*Cell) (*field, error) {
	key = strings.ToLower(strings.TrimSpace(key))
	if read := fixedFields[key]; read != nil {
		text := func(c *Cell) string { return read(v, c) }
		return &field{key: key, ofSearch: key == SearchKey, ofAids: key == AidsKey, text: text}, nil
	}
	ofPuzzle := &field{key: key, option: strings.TrimPrefix(key, "puzzle.")}
	ofPuzzle.text = func(c *Cell) string { return c.puzzle.settings.Get(ofPuzzle.option) }
	ofSearch := &field{key: key, option: strings.TrimPrefix(key, "search."), ofSearch: true}
	ofSearch.text = func(c *Cell) string { return c.search.settings.Get(ofSearch.option) }
	var inPuzzle, inSearch bool
	for _, c := range cells {
		inPuzzle = inPuzzle || ofPuzzle.text(c) != ""
		inSearch = inSearch || ofSearch.text(c) != ""
		ofPuzzle.ofAids = ofPuzzle.ofAids || c.puzzle.isAid(ofPuzzle.option)
	}
	switch {
	case inPuzzle && inSearch:
		return nil, fmt.Errorf("both a puzzle and a search have the option %s; write puzzle.%[1]s or search.%[1]s", key)
	case inPuzzle:
		return ofPuzzle, nil
	case inSearch:
		return ofSearch, nil
	}
	return nil, unknown("key", key, keysOf(cells))
}

func keysOf(cells []*Cell) []string {
	options := map[string]bool{}
	for _, c := range cells {
		for _, o := range slices.Concat(c.puzzle.settings, c.search.settings) {
			options[o.Key] = true
		}
	}
	return slices.Concat(slices.Sorted(maps.Keys(fixedFields)), slices.Sorted(maps.Keys(options)))
}

func (f *field) same(other *field) bool {
	return f.key == other.key || f.option != "" && f.option == other.option && f.ofSearch == other.ofSearch
}

// number returns the numeric value of a cell whose text is given.
func (f *field) number(c *Cell, text string) (float64, bool) {
	if f.key == instanceKey {
		text = c.puzzle.instance.Options.Get(spec.Instance)
	}
	return spec.Number(text)
}

// matches reports whether a cell has a value that a user has written. Case counts
// in a puzzle's option, which may name a node.
func (f *field) matches(c *Cell, wanted string) bool {
	text := f.text(c)
	if f.key == instanceKey && sameNumber(c.puzzle.instance.Options.Get(spec.Instance), wanted) {
		return true
	}
	if f.option != "" && !f.ofSearch && !f.ofAids {
		return text == wanted || sameNumber(text, wanted)
	}
	return sameValue(text, wanted)
}

// sameValue reports whether a record's text is the wanted value in any case, or
// the same number. Case does count in the name of a file.
func sameValue(text, wanted string) bool {
	folded := text == strings.ToLower(wanted) && !strings.Contains(text, "@")
	return text == wanted || folded || sameNumber(text, wanted)
}

// sameNumber reports whether a record's text is the wanted number, or in the wanted range.
func sameNumber(text, wanted string) bool {
	x, ok := spec.Number(text)
	if !ok {
		return false
	}
	if first, last, isRange := spec.Range(wanted); isRange {
		return first <= x && x <= last
	}
	y, ok := spec.Number(wanted)
	exact := x < 1<<53 || strings.TrimLeft(wanted, "0") == text // a long seed has no float of its own
	return ok && x == y && exact
}

// maxChoices bounds the values that an error lists.
const maxChoices = 40

// unknown returns the error for a name that no record has.
func unknown(kind, name string, known []string) error {
	var choices []string
	seen := map[string]bool{}
	for _, choice := range known {
		if !seen[choice] {
			seen[choice] = true
			choices = append(choices, choice)
		}
	}
	if more := len(choices) - maxChoices; more > 0 {
		choices = append(choices[:maxChoices], fmt.Sprintf("and %d more", more))
	}
	return fmt.Errorf("in these records: %w", spec.Unknown(kind, name, choices))
}
