package bench

import (
	"fmt"
	"slices"
	"strings"
)

// maxSpecBytes leaves room for the longest shuttle row and for a list of pegs
// on the largest triangle that a search takes.
const maxSpecBytes = 1 << 16

// An Option is a key that a spec may set.
type Option struct {
	Key string
	// Default is the value of an absent key. It must never change, because
	// saved results leave it out. An option without one appears in a spec's
	// full form only when it is set.
	Default string
	// Values lists what is allowed. If nil, the entry checks the value itself.
	Values []string
	Help   string
	// Role concerns a puzzle's options only.
	Role Role
}

// A Role says what a puzzle's option changes, and so which runs are compared.
type Role uint8

// The roles.
const (
	// RoleRule changes the game, as rules=free does: it gets figures of its own.
	RoleRule Role = iota
	// RolePosition picks one of the instances of a size, as vacancy=a2 does.
	RolePosition
	// RoleAid helps the search and changes no answer, as prune=class does: runs
	// that differ in it are compared like different searches.
	RoleAid
)

// spec is the parsed form of name[:item,item…].
type spec struct {
	name  string
	words []string
	pairs []pair
}

type pair struct{ key, value string }

func parseSpec(text string) (spec, error) {
	if len(text) > maxSpecBytes {
		return spec{}, fmt.Errorf("a spec of %d bytes is over the limit of %d; put the position in a file", len(text), maxSpecBytes)
	}
	name, items, _ := strings.Cut(text, ":")
	s := spec{name: strings.ToLower(strings.TrimSpace(name))}
	if s.name == "" {
		return s, fmt.Errorf("spec %q has no name; want name[:item,item…]", text)
	}
	if first, rest, ok := strings.Cut(s.name, ","); ok {
		return s, fmt.Errorf("spec %.80q has a comma in its name; a colon follows the name, as in %.40s:%.40s, and a flag takes one spec", text, first, rest)
	}
	if items == "" {
		return s, nil
	}
	for item := range strings.SplitSeq(items, ",") {
		key, value, isPair := strings.Cut(item, "=")
		key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
		switch {
		case key == "" || isPair && value == "":
			return s, fmt.Errorf("spec %q has an empty item or value; want name[:item,item…], where an item is key=value or a word", text)
		case !isPair || strings.HasPrefix(key, "@"):
			s.words = append(s.words, item) // not trimmed: a shuttle row may begin with its hole
		case strings.Contains(key, ":"):
			return s, fmt.Errorf("spec %.80q has a second colon; a comma parts the items, as in peg:5,vacancy=b3", text)
		case s.index(key) >= 0:
			return s, fmt.Errorf("spec %q sets %s twice; keep one", text, key)
		default:
			s.pairs = append(s.pairs, pair{key, value})
		}
	}
	return s, nil
}

func (s spec) index(key string) int {
	return slices.IndexFunc(s.pairs, func(p pair) bool { return p.key == key })
}

func (s spec) String() string {
	items := slices.Clone(s.words)
	for _, p := range s.pairs {
		items = append(items, p.key+"="+p.value)
	}
	if len(items) == 0 {
		return s.name
	}
	return s.name + ":" + strings.Join(items, ",")
}
