package graph

import (
	"errors"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

var errNetworkxLine = errors.New("want two nodes and their attributes, as in A B {'weight': 2}; # marks a title")

// readNetworkx reads the lines of write_edgelist: A B {'weight': 2}.
func (r *edgeReader) readNetworkx(text string) error {
	if err := r.eachLine(text, cutNetworkxComment, r.readNetworkxLine); err != nil {
		return err
	}
	if r.opt.Edges == "" && r.declared == "" {
		return r.askDirection("networkx writes directed and undirected graphs alike")
	}
	r.nameNodes()
	return nil
}

// cutNetworkxComment keeps the # of a name or a colour, and a line such as #go A {}.
func cutNetworkxComment(line string) string {
	end := strings.LastIndexByte(line, '}') + 1
	if strings.HasPrefix(strings.TrimSpace(line), "# ") {
		end = 0
	}
	return line[:end] + input.CutComment(line[end:])
}

func (r *edgeReader) readNetworkxLine(line input.Line) error {
	names, dictionary, opened := strings.Cut(line.Text, "{")
	dictionary, closed := strings.CutSuffix(strings.TrimSpace(dictionary), "}")
	delimiter := byte(' ')
	if trimmed := strings.TrimRight(names, " "); trimmed != "" && strings.Contains("\t,;", trimmed[len(trimmed)-1:]) {
		delimiter = trimmed[len(trimmed)-1]
	}
	ends := splitOutside(names, delimiter, "")
	switch {
	case !opened && declaration.MatchString(line.Text):
		return r.readDeclaration(line)
	case !closed || len(ends) != 2:
		return errNetworkxLine
	case input.IsComment(ends[0]):
		return errors.New("this could be a comment or an edge; put a space after a comment's #, or rename the node")
	}
	attributes := map[string]string{}
	for _, item := range splitOutside(dictionary, ',', `'"`) {
		key, value, ok := strings.Cut(item, "':")
		if !ok || len(key) < 2 || key[0] != '\'' {
			return errNetworkxLine
		}
		value = strings.TrimSpace(value)
		if strings.HasPrefix(value, "np.") { // as in np.float64(2.5)
			_, value, _ = strings.Cut(strings.TrimSuffix(value, ")"), "(")
		}
		attributes[strings.ToLower(key[1:])] = strings.Trim(value, "'")
	}
	cost, err := r.costAmong(attributes)
	if err != nil {
		return err
	}
	return r.link(withoutTuple(ends[0]), withoutTuple(ends[1]), cost, "", line)
}

// splitOutside returns the trimmed parts of a text that are not empty. A separator
// within brackets, or within one of the quotes, parts nothing.
func splitOutside(text string, separator byte, quotes string) (parts []string) {
	start, depth, quote := 0, 0, byte(0)
	keep := func(part string) {
		if part = strings.TrimSpace(part); part != "" {
			parts = append(parts, part)
		}
	}
	for i := range len(text) {
		switch c := text[i]; {
		case quote != 0:
			if c == quote && text[i-1] != '\\' {
				quote = 0
			}
		case strings.IndexByte(quotes, c) >= 0:
			quote = c
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		case c == separator && depth == 0:
			keep(text[start:i])
			start = i + 1
		}
	}
	keep(text[start:])
	return parts
}
