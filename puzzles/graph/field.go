package graph

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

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

// plainName gives one spelling to names that look alike: single plain spaces,
// and accents composed.
func plainName(name string) string {
	if strings.ContainsFunc(name, unicode.IsSpace) {
		name = strings.Join(strings.Fields(name), " ")
	}
	return norm.NFC.String(name)
}

// arrows may stand between two names. A longer one follows the shorter within it.
var arrows = []string{"->", "-->", "=>", "→"}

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

func isHidden(r rune) bool { return unicode.IsControl(r) || r == '\u200b' || r == '\u2060' }

func isInfinite(field string) bool {
	return field == "∞" || strings.EqualFold(field, "inf") || strings.EqualFold(field, "infinity")
}

// looksNumeric reports whether a field was meant as a number, valid or not.
func looksNumeric(field string) bool {
	field = strings.TrimLeft(field, "+-−.")
	return field != "" && '0' <= field[0] && field[0] <= '9' || isInfinite(field)
}
