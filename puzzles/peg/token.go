package peg

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

var (
	// cellError is what a spreadsheet writes for a broken formula. It is no comment.
	cellError = regexp.MustCompile(`^#(n/a|name\?|(ref|value|div/0|num|null)!)`)
	// pointZero ends the whole numbers of a table that was held in floating point.
	pointZero = regexp.MustCompile(`(\d)\.0+($|[\s,;"\])])`)
)

// plain returns a line in lower case and narrow characters, without its comment.
func plain(line string) string {
	line = width.Fold.String(strings.ToLower(line))
	for i := range len(line) {
		if line[i] == '#' && !cellError.MatchString(line[i:]) {
			line = line[:i]
			break
		}
	}
	line = strings.TrimRightFunc(line, unicode.IsSpace)
	if strings.Contains(line, ".0") {
		line = pointZero.ReplaceAllString(line, "$1$2")
	}
	return line
}

// A token is a piece of one line of a move list.
type token struct {
	kind tokenKind
	text string
}

type tokenKind uint8

const (
	holeToken    tokenKind = iota // a3 or 4
	linkToken                     // a dash, an arrow or "to"
	commaToken                    // what may stand between moves, or between holes
	openToken                     // a bracket
	closeToken                    // a bracket
	stopToken                     // the full stop or colon after a list's number
	wordToken                     // prose
	drawingToken                  // a peg or hole as solve draws it
	strayToken                    // anything else
)

var (
	linkWords   = []string{"to", "over"}
	fillerWords = []string{"from", "jump", "jumps", "move", "moves", "step", "then", "and"}
)

func (t token) isNumber() bool { return t.kind == holeToken && isDigit(rune(t.text[0])) }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// tokenize appends the tokens of a line that is in lower case.
func tokenize(tokens []token, line string) []token {
	for line != "" {
		r, size := utf8.DecodeRuneInString(line)
		kind, skip := strayToken, false
		switch {
		case isDigit(r) || unicode.IsLetter(r):
			digits := strings.TrimLeftFunc(line, unicode.IsLetter)
			rest := strings.TrimLeftFunc(digits, isDigit)
			size, kind = len(line)-len(rest), holeToken
			if rest == digits {
				kind, skip = wordToken, slices.Contains(fillerWords, line[:size])
				if slices.Contains(linkWords, line[:size]) {
					kind = linkToken
				}
			}
		case isBlank(r) || strings.ContainsRune(`"'“”‘’*•`+"`", r):
			skip = true
		case strings.ContainsRune("-‐‑–—−>→⟶⇒", r) || strings.HasPrefix(line, "=>"):
			kind, skip = linkToken, len(tokens) > 0 && tokens[len(tokens)-1].kind == linkToken
		case strings.ContainsRune(",;/|", r):
			kind = commaToken
		case strings.ContainsRune("([{", r):
			kind = openToken
		case strings.ContainsRune(")]}", r):
			kind = closeToken
		case r == '.' || r == ':':
			kind = stopToken
		case r == '●' || r == '○':
			kind = drawingToken
		}
		if !skip {
			tokens = append(tokens, token{kind, line[:size]})
		}
		line = line[size:]
	}
	return tokens
}

func hasKind(tokens []token, kind tokenKind) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.kind == kind })
}
