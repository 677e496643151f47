package graph

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

// ReadMoves reads the nodes entered: a line each, or separated by commas, arrows
// or spaces, or as a numbered list. A name that holds a comma is quoted. The
// start may come first, unless it has an edge to itself. The notes name the titles.
func (p *Puzzle) ReadMoves(text string) (moves, notes []string, err error) {
	s := notation.Scanner{Cut: cutComment}
	err = s.Scan(text, func(line notation.Line) (notation.Kind, error) {
		if len(line.Text) > notation.MaxLine {
			return notation.Data, notation.ErrLongLine
		}
		names, err := p.graph.namesIn(line.Text)
		switch {
		case err != nil:
			return notation.Data, err
		case len(moves)+len(names) > maxEdges:
			return notation.Data, fmt.Errorf("more moves than the limit of %d", maxEdges)
		case moves == nil && !slices.ContainsFunc(names, p.graph.has) && p.graph.isTitle(line.Text):
			return notation.Title, fmt.Errorf("%.40q names no node", strings.TrimSpace(line.Text))
		}
		for _, name := range names {
			if notation.IsCellError(name) {
				return notation.Data, cellError(name)
			}
			node, ok := p.graph.find(name)
			if !ok { // Check names it, and goes no further
				moves = append(moves, name)
				return notation.End, nil
			}
			moves = append(moves, p.graph.names[node])
		}
		return notation.Data, nil
	})
	if err != nil {
		return nil, nil, err
	}
	return p.withoutStart(moves), s.Notes(), nil
}

var (
	severalWords = regexp.MustCompile(`^\s*\pL\pL\S* +\S`)
	routeLabel   = regexp.MustCompile(`(?i)^\s*(path|route|solution|moves|answer)\s*[:=]`)
)

// isTitle reports whether a line that names no node could not be a misspelt one.
func (g *graph) isTitle(line string) bool {
	hasSpace := func(name string) bool { return strings.Contains(name, " ") }
	return strings.HasSuffix(strings.TrimSpace(line), ":") || severalWords.MatchString(line) && !slices.ContainsFunc(g.names, hasSpace)
}

func (p *Puzzle) withoutStart(moves []string) []string {
	if _, loops := p.costs[edge{from: p.start, to: p.start}.ends()]; !loops && len(moves) > 0 && moves[0] == p.graph.names[p.start] {
		return moves[1:]
	}
	return moves
}

// namesIn takes the first reading of a line in which every name is a node, or
// else the one with the most nodes, and leaves the others for Check to name.
func (g *graph) namesIn(line string) (best []string, err error) {
	name := strings.TrimSpace(line)
	if _, ok := g.nodes[name]; ok || !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		return []string{name}, nil
	}
	plain := strings.Trim(notation.StripLabels(routeLabel.ReplaceAllString(line, "")), "[]")
	for _, arrow := range slices.Backward(arrows) {
		plain = strings.ReplaceAll(plain, arrow, ",")
	}
	most := -1
	for _, text := range []string{line, plain} {
		for _, delimiter := range ",;\t " {
			var names []string
			if names, err = split(text, delimiter); err != nil {
				continue
			}
			names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
			known := 0
			for _, name := range names {
				if g.has(name) {
					known++
				}
			}
			if known == len(names) {
				return names, nil
			}
			if known > most {
				best, most = names, known
			}
		}
	}
	if best == nil {
		return nil, err
	}
	return best, nil
}

// cutComment drops only a line that is all comment, as a name may hold a #.
func cutComment(line string) string {
	if notation.IsComment(strings.TrimSpace(line)) {
		return ""
	}
	return line
}

// split returns a line's fields, trimmed and unquoted, without the empty ones
// at its end. Unlike encoding/csv it takes runs of white space as a delimiter,
// and a comment after the fields.
func split(line string, delimiter rune) (fields []string, err error) {
	fields = make([]string, 0, 4)
	ends := func(r rune) bool { return r == delimiter || delimiter == ' ' && unicode.IsSpace(r) }
	padding := func(r rune) bool { return unicode.IsSpace(r) && (r != '\t' || delimiter != '\t') }
	for {
		if line = strings.TrimLeftFunc(line, padding); line == "" || notation.IsComment(line) {
			break
		}
		field, quoted := "", line[0] == '"'
		if quoted {
			if field, line, err = unquote(line); err != nil {
				return nil, err
			}
		}
		end := strings.IndexFunc(line, ends)
		if end < 0 {
			end = len(line)
		}
		rest, _, comment := strings.Cut(line[:end], " #")
		if rest = strings.TrimSpace(rest); quoted && rest != "" {
			return nil, fmt.Errorf("%.40q follows a closing quote; write a quote within a name twice", rest)
		}
		if delimiter != ' ' || !slices.Contains(arrows, rest) {
			fields = append(fields, plainName(field+rest))
		}
		if line = line[end:]; comment || line == "" {
			break
		}
		if delimiter != ' ' {
			line = line[1:]
		}
	}
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields, nil
}

// unquote reads the quoted field at the start of text, in which "" is a quote.
func unquote(text string) (field, rest string, err error) {
	for end := 1; end < len(text); end++ {
		if text[end] != '"' {
			continue
		}
		end++
		if end == len(text) || text[end] != '"' {
			return strings.ReplaceAll(text[1:end-1], `""`, `"`), text[end:], nil
		}
	}
	return "", "", errors.New("a quote is not closed")
}

func cellError(name string) error {
	return fmt.Errorf("%.20s is a spreadsheet's error, not a node; mend that cell", name)
}
