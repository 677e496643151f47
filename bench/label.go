package bench

import (
	"cmp"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/internal/spec"
)

// A Label is the parsed form of a record's Instance, Variant or Search.
type Label struct {
	Name string
	// Word is the item without a key, such as a puzzle's size or a search's sym.
	Word    string
	Options []Setting
}

// A Setting is an option with its value.
type Setting struct{ Key, Value string }

// String returns key=value.
func (s Setting) String() string { return s.Key + "=" + s.Value }

// ParseLabel takes a label apart. A program may put any text in a record, so
// items that are not as a catalogue writes them are kept whole, as the Word.
func ParseLabel(text string) Label {
	name, items, _ := strings.Cut(text, ":")
	parsed, err := spec.Parse("label:" + items)
	if err != nil || len(parsed.Words) > 1 || strings.Join(parsed.Items(), ",") != items {
		return Label{Name: name, Word: items}
	}
	label := Label{Name: name}
	if len(parsed.Words) == 1 {
		label.Word = parsed.Words[0]
	}
	for _, pair := range parsed.Pairs {
		label.Options = append(label.Options, Setting(pair))
	}
	return label
}

// Items returns what follows the name and its colon.
func (l Label) Items() string { return strings.Join(l.spec().Items(), ",") }

// String returns the label as a record holds it.
func (l Label) String() string { return l.spec().String() }

func (l Label) spec() spec.Spec {
	s := spec.Spec{Name: l.Name}
	if l.Word != "" {
		s.Words = []string{l.Word}
	}
	for _, option := range l.Options {
		s.Pairs = append(s.Pairs, spec.Pair(option))
	}
	return s
}

func (s Setting) key() string { return s.Key }

// without returns the label less some options, of which sym is its word.
func (l Label) without(keys ...string) Label {
	l.Options = slices.DeleteFunc(slices.Clone(l.Options), func(s Setting) bool { return slices.Contains(keys, s.Key) })
	if l.Word == symOption.Key && slices.Contains(keys, symOption.Key) {
		l.Word = ""
	}
	return l
}

// compareSettings orders two lists by their keys, and numbers by their size.
func compareSettings(a, b []Setting) int {
	return slices.CompareFunc(a, b, func(a, b Setting) int {
		return cmp.Or(strings.Compare(a.Key, b.Key), compareValues(a.Value, b.Value))
	})
}

// compareValues puts numbers first, by their size.
func compareValues(a, b string) int {
	x, aIsNumber := spec.Number(a)
	y, bIsNumber := spec.Number(b)
	switch {
	case aIsNumber && bIsNumber:
		return cmp.Or(cmp.Compare(x, y), strings.Compare(a, b))
	case aIsNumber:
		return -1
	case bIsNumber:
		return 1
	}
	return strings.Compare(a, b)
}
