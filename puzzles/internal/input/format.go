package input

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Format is a kind of file, by the name that a message gives it.
type Format string

// The formats that some reader takes. Plain is any text that has no other's sign.
const (
	Plain        Format = "plain text"
	MatrixMarket Format = "a Matrix Market file"
	DIMACS       Format = "a DIMACS file"
	DOT          Format = "a graph in DOT"
	Networkx     Format = "an edge list of networkx"
	Map          Format = "a MovingAI map"
	Scenario     Format = "a MovingAI scenario"
)

// signs holds what tells each format that we know, at the start of some line. The
// earliest that matches wins.
var signs = []struct {
	format Format
	// part is in every such file, and is much faster to look for than the sign.
	part string
	sign *regexp.Regexp
}{
	{MatrixMarket, "matrixmarket", lineStart(`[^#\n]*%MatrixMarket`)},
	{"a graph in GraphML", "<graphml", lineStart(`(<.*)?<graphml\b`)},
	{"a graph in GEXF", "<gexf", lineStart(`(<.*)?<gexf\b`)},
	{"XML", "<?xml", lineStart(`<\?xml`)},
	{DOT, "{", lineStart(`(strict\s+)?(di)?graph(\s+("[^"\n]*"|[^\s{]+))?\s*\{`)},
	{"a graph in GML", "[", lineStart(`graph\s*\[\s*(\w+\s+[^=\s]|\])`)},
	{"a graph in Pajek's format", "*", lineStart(`\*(vertices|network)\b`)},
	{"a graph in TGF", "\n#\n", regexp.MustCompile(`^(\d+( .*)?\n)+#\n\d+ \d+`)},
	{"a TSPLIB file", "_section", lineStart(`(NODE_COORD|EDGE_WEIGHT|EDGE_DATA)_SECTION`)},
	{"JSON", "{", regexp.MustCompile(`^\s*(\[\s*)?\{\s*"[^"]*"\s*:`)},
	{DIMACS, "p", lineStart(`p[ \t]+[a-z]+[ \t]+\d+[ \t]+\d+`)},
	{DIMACS, " ", regexp.MustCompile(`^(\s*[c#]\s.*)*(\s*(a \d+|e) \d+ \d+.*(\n|$)){2}`)}, // without its line p
	{Map, "map", lineStart(`(type[ \t]+\w+\s+)?((height|width)[ \t]+\d+\s+){2}map\b`)},
	{Scenario, ".map", lineStart(`\d+[ \t]+\S.*\.map([ \t]+[\d.]+){5}`)},
	{Networkx, "{", lineStart(`[^#\s{].*[ \t,;]\{('[^']*':.*)?\}[ \t\r]*(#.*)?$`)},
	{"a position of eaburns/search", "starting", lineStart(`starting positions for each tile`)},
}

func lineStart(pattern string) *regexp.Regexp { return regexp.MustCompile(`(?im)^[ \t]*` + pattern) }

// Expect returns the format of a file, and refuses by name any but those that are
// read. want says what the reader takes.
func Expect(text, want string, read ...Format) (Format, error) {
	format := formatOf(text)
	if format != Plain && !slices.Contains(read, format) {
		return "", fmt.Errorf("this is %s, which is not read here; want %s", format, want)
	}
	return format, nil
}

func formatOf(text string) Format {
	const topBytes = 32 << 10
	top := strings.ToLower(text[:min(len(text), topBytes)])
	for _, s := range signs {
		if strings.Contains(top, s.part) && s.sign.MatchString(top) {
			return s.format
		}
	}
	return Plain
}
