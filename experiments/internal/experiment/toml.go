package experiment

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// An entry is a table's header or a key's value, with its place. Reading the
// parser's entries, rather than decoding into a struct, gives every value a
// line, and lets keys be in any letter case.
type entry struct {
	path []string // from the top of the file, in lower case
	// key is the path's last part, as it was written.
	key string
	value
}

type value struct {
	kind  unstable.Kind // Table or ArrayTable for a header
	text  string
	items []value
	at    place
}

type tomlReader struct {
	unstable.Parser
	source   string
	lineEnds []int
	entries  []entry
}

func readEntries(text, source string) ([]entry, error) {
	r := &tomlReader{source: source}
	for i := range len(text) {
		if text[i] == '\n' {
			r.lineEnds = append(r.lineEnds, i)
		}
	}
	r.Reset([]byte(text))
	var table []string
	for r.NextExpression() {
		node := r.Expression()
		if node.Kind == unstable.KeyValue {
			r.keyValue(table, node)
			continue
		}
		header := r.key(nil, node)
		header.kind = node.Kind
		table = header.path
		r.entries = append(r.entries, header)
	}
	if bad, ok := errors.AsType[*unstable.ParserError](r.Error()); ok {
		offset := len(text)
		if len(bad.Highlight) > 0 {
			offset = int(r.Range(bad.Highlight).Offset)
		}
		// The parser names the first byte of a curly quote or a no-break space.
		if c, size := utf8.DecodeRuneInString(text[offset:]); size > 1 {
			bad.Message = fmt.Sprintf("unexpected character %#U", c)
		}
		return nil, fmt.Errorf(`%s: %s; this is TOML, so write text in straight quotes, as in time_limit = "10s" or puzzles = ["peg:5", "peg:6"]`, r.place(offset), bad.Message)
	}
	return r.entries, r.Error()
}

func (r *tomlReader) place(offset int) place {
	before, _ := slices.BinarySearch(r.lineEnds, offset)
	return place(fmt.Sprintf("%s:%d", r.source, before+1))
}

// key returns an entry that has its path and its place, and no value yet.
func (r *tomlReader) key(table []string, node *unstable.Node) entry {
	e := entry{path: slices.Clone(table[:min(len(table), maxDepth)])}
	for parts := node.Key(); parts.Next(); {
		e.key = string(parts.Node().Data)
		e.path = append(e.path, strings.ToLower(e.key))
		e.at = r.place(int(parts.Node().Raw.Offset))
	}
	return e
}

// maxDepth is more parts than any key of an experiment has. Longer paths are
// cut, so that a deeply nested file costs no more than its length.
const maxDepth = 4

func (r *tomlReader) keyValue(table []string, node *unstable.Node) {
	e := r.key(table, node)
	v := node.Value()
	switch {
	case v.Kind == unstable.InlineTable:
		r.inlineTable(e, unstable.Table, v)
	case v.Kind == unstable.Array && len(e.path) == 1 && slices.Contains(repeatedKeys, e.path[0]):
		for items := v.Children(); items.Next(); {
			if item := items.Node(); item.Kind == unstable.InlineTable {
				r.inlineTable(e, unstable.ArrayTable, item)
			} else {
				r.entries = append(r.entries, entry{e.path, e.key, r.value(item, e.at)})
			}
		}
	default:
		r.entries = append(r.entries, entry{e.path, e.key, r.value(v, e.at)})
	}
}

func (r *tomlReader) inlineTable(header entry, kind unstable.Kind, node *unstable.Node) {
	header.kind = kind
	r.entries = append(r.entries, header)
	for pairs := node.Children(); pairs.Next(); {
		r.keyValue(header.path, pairs.Node())
	}
}

func (r *tomlReader) value(node *unstable.Node, at place) value {
	v := value{kind: node.Kind, text: string(node.Data), at: at}
	switch node.Kind {
	case unstable.String:
		v.at = r.place(int(node.Raw.Offset))
	case unstable.Array:
		for items := node.Children(); items.Next(); {
			v.items = append(v.items, r.value(items.Node(), at))
		}
	}
	return v
}

// scalar parses a string, a number or a boolean from its text.
func scalar[T any](into *T, parse func(string) (T, error)) func(value) error {
	return func(v value) (err error) {
		if !slices.Contains([]unstable.Kind{unstable.String, unstable.Integer, unstable.Float, unstable.Bool}, v.kind) {
			return errors.New("want a single value: a number, or text in quotes")
		}
		*into, err = parse(v.text)
		return err
	}
}

// list takes a list of strings, or one string for a list of one.
func list(into *[]located) func(value) error {
	return func(v value) error {
		items := v.items
		if v.kind != unstable.Array {
			items = []value{v}
		}
		if len(items) == 0 {
			return errors.New("the list is empty; name at least one")
		}
		for _, item := range items {
			if item.kind != unstable.String {
				return errors.New(`want a list of texts in quotes, such as ["a", "b"]`)
			}
			*into = append(*into, located{item.text, item.at})
		}
		return nil
	}
}

// texts is list without the places.
func texts(into *[]string) func(value) error {
	return func(v value) error {
		var items []located
		err := list(&items)(v)
		for _, item := range items {
			*into = append(*into, item.text)
		}
		return err
	}
}
