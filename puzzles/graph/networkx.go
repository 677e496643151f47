package graph

import (
	"errors"
	"regexp"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// readNetworkx reads the lines of write_edgelist: A B {'weight': 2}.
func (r *edgeReader) readNetworkx(text string) error {
	err := r.readLines(text, cutNetworkxComment, r.readNetworkxLine)
	if err == nil && r.opt.Edges == "" && r.declared == "" {
		return r.askDirection("networkx writes directed and undirected graphs alike")
	}
	return err
}

// cutNetworkxComment keeps the # of a name or a colour, and a line such as #go A {}.
func cutNetworkxComment(line string) string {
	end := strings.LastIndexByte(line, '}') + 1
	if strings.HasPrefix(strings.TrimSpace(line), "# ") {
		end = 0
	}
	return line[:end] + input.CutComment(line[end:])
}

var tuple = regexp.MustCompile(`\(.*?\)`)

func (r *edgeReader) readNetworkxLine(line input.Line) error {
	names, dictionary, opened := strings.Cut(line.Text, "{")
	if !opened && declaration.MatchString(line.Text) {
		return r.readDeclaration(line)
	}
	if strings.Contains(names, "(") {
		names = tuple.ReplaceAllStringFunc(names, withoutTuple)
	}
	ends := strings.Fields(names)
	if names = strings.TrimRight(names, " "); strings.TrimRight(names, "\t,;") != names {
		ends = strings.Split(names[:len(names)-1], names[len(names)-1:])
	}
	attributes := map[string]string{}
	switch {
	case !readDictionary(dictionary, attributes) || len(ends) != 2:
		return errors.New("want two nodes and flat attributes, as in A B {'weight': 2}; # marks a title")
	case input.IsComment(strings.TrimSpace(names)):
		return errors.New("this could be a comment or an edge; put a space after a comment's #, or rename the node")
	}
	cost, err := r.costAmong(attributes)
	if err != nil {
		return err
	}
	return r.link(ends[0], ends[1], cost, "", line)
}

// readDictionary reads what follows the { of one that Python printed, unless another is within it.
func readDictionary(text string, attributes map[string]string) bool {
	text, closed := strings.CutSuffix(strings.TrimSpace(text), "}")
	for item := range strings.SplitSeq(strings.TrimPrefix(text, "'"), ", '") {
		if key, value, ok := strings.Cut(item, "':"); ok { // or else it is the rest of a list
			if value = strings.Trim(value, " '"); strings.HasPrefix(value, "np.") { // as in np.float64(2.5)
				_, value, _ = strings.Cut(strings.TrimSuffix(value, ")"), "(")
			}
			attributes[strings.ToLower(key)] = value
		}
	}
	isFlat := !strings.Contains(text, "{") && strings.Count(text, "':")+strings.Count(text, `":`) == len(attributes)
	return closed && isFlat && (text == "" || text[0] == '\'' && len(attributes) > 0)
}
