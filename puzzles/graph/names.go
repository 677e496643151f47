package graph

import (
	"cmp"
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

// plainName gives one spelling to names that look alike: single plain spaces,
// and accents composed.
func plainName(name string) string {
	if strings.ContainsFunc(name, unicode.IsSpace) {
		name = strings.Join(strings.Fields(name), " ")
	}
	return norm.NFC.String(name)
}

func isHidden(r rune) bool { return unicode.IsControl(r) || r == '\u200b' || r == '\u2060' }

var tupleMarks = strings.NewReplacer("(", "", ")", "", " ", "", "'", "", ",", "/")

// withoutTuple writes (0, 1) as 0/1, since a spec's value cannot hold a comma.
func withoutTuple(name string) string {
	if strings.HasPrefix(name, "(") && strings.HasSuffix(name, ")") && strings.Contains(name, ",") {
		return tupleMarks.Replace(name)
	}
	return name
}

// fold returns what the spellings of a name have in common: Ash, ash and "Ash.", 1 and
// 1.0, or (0, 1) and 0/1.
func fold(name string) string {
	name = strings.TrimSuffix(strings.ToLower(norm.NFKC.String(name)), ".")
	if looksNumeric(name) && strings.ContainsAny(name, ".e") && !thousand.MatchString(name) {
		if a, err := parseAmount("", name); err == nil && a.scale == 1 {
			return strconv.Itoa(a.units)
		}
	}
	return withoutTuple(name)
}

// add returns the node of a name, which it makes if there is none. line is 0 if unknown.
func (g *graph) add(name string, line int) int {
	if node, ok := g.nodes[name]; ok {
		return node
	}
	node, key := len(g.names), fold(name)
	twin, hasTwin := g.folded[key]
	if !hasTwin && key != name {
		twin, hasTwin = g.nodes[key]
	}
	g.names, g.nodes[name] = append(g.names, name), node
	switch {
	case hasTwin:
		g.folded[key] = ambiguous
		g.noteTwins(name, twin, line)
	case key != name:
		g.folded[key] = node
	}
	return node
}

func (g *graph) noteTwins(name string, twin, line int) {
	if g.twins != nil {
		return
	}
	where, how := "", "look alike"
	if line > 0 {
		where = fmt.Sprint(" on line ", line)
	}
	if strings.EqualFold(name, g.names[twin]) {
		how = "differ only in case"
	}
	g.twins = []string{fmt.Sprintf("%q%s and %q %s, and are taken as two nodes", name, where, g.names[twin], how)}
}

// addNumbered adds those of the nodes 1 to count that no edge names. They stay out of
// the maps, which would take seconds for millions of them.
func (g *graph) addNumbered(count int) {
	named := make([]bool, count+1)
	for _, name := range g.names {
		number, _ := strconv.Atoi(name)
		named[number] = true
	}
	g.names = slices.Grow(g.names, count-len(g.names))
	for number := 1; number <= count; number++ {
		if !named[number] {
			g.names = append(g.names, strconv.Itoa(number))
		}
	}
}

// exact finds a node by its own spelling.
func (g *graph) exact(name string) (node int, ok bool) {
	if node, ok := g.nodes[name]; ok {
		return node, true
	}
	byNumber := func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }
	i, ok := slices.BinarySearchFunc(g.names[len(g.nodes):], name, byNumber)
	return len(g.nodes) + i, ok
}

// alike returns the node that has a name in any spelling, which may be ambiguous.
func (g *graph) alike(name string) (node int, ok bool) {
	key := fold(name)
	if node, ok := g.folded[key]; ok {
		return node, true
	}
	return g.exact(key)
}

// find finds a node by its name, or by another spelling if only one has it.
func (g *graph) find(name string) (node int, ok bool) {
	name = plainName(name)
	if node, ok = g.nodes[name]; !ok {
		node, ok = g.alike(name)
	}
	return node, ok && node != ambiguous
}

func (g *graph) isNode(name string) bool {
	_, ok := g.exact(name)
	return ok
}

// has reports whether some node has the name, in any spelling.
func (g *graph) has(name string) bool {
	_, ok := g.alike(name)
	return ok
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
