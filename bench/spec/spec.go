// Package spec is the grammar of the texts that name puzzles and searches:
// name[:item,item…], where an item is key=value, or the one bare word.
package spec

import (
	"fmt"
	"slices"
	"strings"
)

// The items that mean the same in every spec.
const (
	Sym      = "sym"      // the bare word of a search that is reduced by symmetry
	Order    = "order"    // the key that shuffles a search's moves
	Instance = "instance" // the key that picks a puzzle from a set
)

// maxBytes leaves room for a position that is written out in full.
const maxBytes = 1 << 16

// A Spec is the parsed form of name[:item,item…].
type Spec struct {
	// Name is in lower case.
	Name string
	// Word is the item without a key, such as a puzzle's size, as it was written.
	Word    string
	Options Settings
}

// A Setting is an item key=value. Its key is in lower case.
type Setting struct{ Key, Value string }

// String returns key=value.
func (s Setting) String() string { return s.Key + "=" + s.Value }

// Settings are options with their values.
type Settings []Setting

// Get returns the first value of a key, or "" if there is none.
func (list Settings) Get(key string) string {
	for _, s := range list {
		if s.Key == key {
			return s.Value
		}
	}
	return ""
}

// Has reports whether a key is set.
func (list Settings) Has(key string) bool { return list.Get(key) != "" }

// Without returns the settings that have none of the keys.
func (list Settings) Without(keys ...string) (rest Settings) {
	for _, s := range list {
		if !slices.Contains(keys, s.Key) {
			rest = append(rest, s)
		}
	}
	return rest
}

// String joins the settings with commas.
func (list Settings) String() string {
	items := make([]string, len(list))
	for i, s := range list {
		items[i] = s.String()
	}
	return strings.Join(items, ",")
}

// Parse parses a spec.
func Parse(text string) (Spec, error) {
	if len(text) > maxBytes {
		return Spec{}, fmt.Errorf("a spec of %d bytes is over the limit of %d; put the position in a file",
			len(text), maxBytes)
	}
	name, items, _ := strings.Cut(text, ":")
	s := Spec{Name: strings.ToLower(strings.TrimSpace(name))}
	if s.Name == "" {
		return s, fmt.Errorf("spec %q has no name; want name[:item,item…]", text)
	}
	if first, rest, ok := strings.Cut(s.Name, ","); ok {
		return s, fmt.Errorf("spec %.80q has a comma in its name; "+
			"a colon follows the name, as in %.40s:%.40s, and a flag takes one spec", text, first, rest)
	}
	if items == "" {
		return s, nil
	}
	for item := range strings.SplitSeq(items, ",") {
		if err := s.add(item, text); err != nil {
			return s, err
		}
	}
	return s, nil
}

// add adds one item of a text.
func (s *Spec) add(item, text string) error {
	key, value, hasValue := strings.Cut(item, "=")
	key = strings.ToLower(strings.TrimSpace(key))
	value = strings.TrimSpace(value)
	isWord := !hasValue || strings.HasPrefix(key, "@")
	switch {
	case key == "" || hasValue && value == "":
		return fmt.Errorf("spec %q has an empty item or value; "+
			"want name[:item,item…], where an item is key=value or a word", text)
	case isWord && strings.HasPrefix(s.Word, "@"):
		return fmt.Errorf("%q follows the file %s; a path may not hold a comma, and options are key=value",
			item, s.Word[1:])
	case isWord && s.Word != "":
		return fmt.Errorf("%s takes one bare word, and %.40q is a second; "+
			"write an option as key=value, and join a list with +", s.Name, item)
	case isWord:
		s.Word = item // not trimmed: a space may stand for an empty place
	case strings.Contains(key, ":"):
		return fmt.Errorf("spec %.80q has a second colon; a comma parts the items, as in peg:5,vacancy=b3", text)
	case s.Options.Has(key):
		return fmt.Errorf("spec %q sets %s twice; keep one", text, key)
	default:
		s.Options = append(s.Options, Setting{key, value})
	}
	return nil
}

// Items returns what follows the name and its colon.
func (s Spec) Items() string {
	if s.Word == "" || len(s.Options) == 0 {
		return s.Word + s.Options.String()
	}
	return s.Word + "," + s.Options.String()
}

// String returns the text that parses to the spec.
func (s Spec) String() string {
	if items := s.Items(); items != "" {
		return s.Name + ":" + items
	}
	return s.Name
}

// Without returns the spec less some of its options, of which [Sym] is one.
func (s Spec) Without(keys ...string) Spec {
	s.Options = s.Options.Without(keys...)
	if s.Word == Sym && slices.Contains(keys, Sym) {
		s.Word = ""
	}
	return s
}
