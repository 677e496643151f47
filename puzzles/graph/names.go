package graph

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// cleanName returns the plain spelling of a name in a file, unless no node may have it.
func cleanName(name string) (string, error) {
	if strings.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r > '~' }) {
		if name = plainName(name); strings.ContainsFunc(name, isHidden) {
			return "", fmt.Errorf("the name %+.40q holds an invisible character; remove it", name)
		}
	}
	switch {
	case name == "":
		return "", fmt.Errorf("a node has no name; want %s", edgeExample)
	case len(name) > maxNameBytes:
		return "", fmt.Errorf("the name %.20q… is longer than the limit of %d bytes", name, maxNameBytes)
	case name[0] == '#' && !input.IsComment(name):
		return "", fmt.Errorf("%.20s is a spreadsheet's error, not a node; mend that cell", name)
	}
	return name, nil
}

// plainName gives one spelling to names that look the same: single plain spaces, and accents composed.
func plainName(name string) string { return norm.NFC.String(strings.Join(strings.Fields(name), " ")) }

func isHidden(r rune) bool { return unicode.IsControl(r) || r == '\u200b' || r == '\u2060' }

var tupleMarks = strings.NewReplacer("(", "", ")", "", " ", "", "'", "", ",", "/")

// withoutTuple writes (0, 1) as 0/1, since a spec's value cannot hold a comma.
func withoutTuple(name string) string {
	if strings.HasPrefix(name, "(") && strings.HasSuffix(name, ")") && strings.Contains(name, ",") {
		return tupleMarks.Replace(name)
	}
	return name
}

// fold returns what the spellings of a name have in common: Ash and ash, 1 and 1.0,
// or (0, 1) and 0/1.
func fold(name string) string {
	name = strings.ToLower(name)
	if looksNumeric(name) && strings.ContainsAny(name, ".e") && !thousand.MatchString(name) {
		if a, err := parseAmount("", name); err == nil && a.scale == 1 {
			return strconv.Itoa(a.units)
		}
	}
	return withoutTuple(name)
}

// add returns the node of a name, which it makes if there is none.
func (g *graph) add(name string) int {
	if node, ok := g.exact(name); ok {
		return node
	}
	node, key := len(g.names), fold(name)
	if twin, ok := g.alike(key); ok {
		if g.twins == nil {
			g.twins = []string{fmt.Sprintf("%q and %q look alike, and are taken as two nodes", g.names[twin], name)}
		}
		g.folded[key] = ambiguous
	} else if key != name {
		g.folded[key] = node
	}
	g.names, g.nodes[name] = append(g.names, name), node
	return node
}

// exact finds a node by its own spelling.
func (g *graph) exact(name string) (node int, ok bool) {
	if g.numbered {
		number, _ := input.Whole(name)
		return number - 1, 1 <= number && number <= len(g.names)
	}
	node, ok = g.nodes[name]
	return node, ok
}

func (g *graph) isNode(name string) bool {
	_, ok := g.exact(name)
	return ok
}

// alike returns the node whose name has a fold, which may be ambiguous.
func (g *graph) alike(key string) (node int, ok bool) {
	if node, ok := g.folded[key]; ok {
		return node, true
	}
	return g.exact(key)
}

// find finds a node by its name, or by another spelling if only one has it.
func (g *graph) find(name string) (node int, ok bool) {
	name = plainName(name)
	if node, ok = g.nodes[name]; !ok {
		node, ok = g.alike(fold(name))
	}
	return node, ok && node != ambiguous
}

// node is find with an error that lists the nodes.
func (g *graph) node(name string) (int, error) {
	if node, ok := g.find(name); ok {
		return node, nil
	}
	const listed = 12
	known := slices.Clone(g.names[:min(listed, len(g.names))])
	if len(g.names) > listed {
		known = append(known, "…")
	}
	return 0, fmt.Errorf("unknown node %.40q; the edges name %s", name, strings.Join(known, ", "))
}
