// Package spec is the grammar of the texts that name puzzles and searches:
// name[:item,item…], where an item is a bare word or key=value.
package spec

import (
	"fmt"
	"slices"
	"strings"
)

// maxBytes leaves room for a position that is written out in full.
const maxBytes = 1 << 16

// A Spec is the parsed form of name[:item,item…].
type Spec struct {
	// Name is in lower case.
	Name string
	// Words are the items without a key, as they were written.
	Words []string
	Pairs []Pair
}

// A Pair is an item key=value. Its key is in lower case.
type Pair struct{ Key, Value string }

// String returns key=value.
func (p Pair) String() string { return p.Key + "=" + p.Value }

// Parse parses a spec.
func Parse(text string) (Spec, error) {
	if len(text) > maxBytes {
		return Spec{}, fmt.Errorf("a spec of %d bytes is over the limit of %d; put the position in a file", len(text), maxBytes)
	}
	name, items, _ := strings.Cut(text, ":")
	s := Spec{Name: strings.ToLower(strings.TrimSpace(name))}
	if s.Name == "" {
		return s, fmt.Errorf("spec %q has no name; want name[:item,item…]", text)
	}
	if first, rest, ok := strings.Cut(s.Name, ","); ok {
		return s, fmt.Errorf("spec %.80q has a comma in its name; a colon follows the name, as in %.40s:%.40s, and a flag takes one spec", text, first, rest)
	}
	if items == "" {
		return s, nil
	}
	for item := range strings.SplitSeq(items, ",") {
		key, value, isPair := strings.Cut(item, "=")
		key = strings.ToLower(strings.TrimSpace(key))
		value = strings.TrimSpace(value)
		switch {
		case key == "" || isPair && value == "":
			return s, fmt.Errorf("spec %q has an empty item or value; want name[:item,item…], where an item is key=value or a word", text)
		case !isPair || strings.HasPrefix(key, "@"):
			s.Words = append(s.Words, item) // not trimmed: a space may stand for an empty place
		case strings.Contains(key, ":"):
			return s, fmt.Errorf("spec %.80q has a second colon; a comma parts the items, as in peg:5,vacancy=b3", text)
		case s.Has(key):
			return s, fmt.Errorf("spec %q sets %s twice; keep one", text, key)
		default:
			s.Pairs = append(s.Pairs, Pair{key, value})
		}
	}
	return s, nil
}

// Has reports whether the spec sets a key.
func (s Spec) Has(key string) bool {
	return slices.ContainsFunc(s.Pairs, func(p Pair) bool { return p.Key == key })
}

// Items returns the words and then the pairs, as text.
func (s Spec) Items() []string {
	items := slices.Clone(s.Words)
	for _, p := range s.Pairs {
		items = append(items, p.String())
	}
	return items
}

// String returns the text that parses to the spec.
func (s Spec) String() string {
	items := s.Items()
	if len(items) == 0 {
		return s.Name
	}
	return s.Name + ":" + strings.Join(items, ",")
}
