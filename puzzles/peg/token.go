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
	holeAhead = regexp.MustCompile(`^\s*[a-z]{0,3}\d`)
	// pointZero ends the whole numbers of a table that was held in floating point.
	pointZero = regexp.MustCompile(`(\d)\.0+($|[\s,;"\])])`)
)

// plain returns a line in lower case and narrow characters.
func plain(line string) string {
	line = strings.TrimRightFunc(strings.ToLower(width.Fold.String(line)), unicode.IsSpace)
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
	strayToken   tokenKind = iota // none of the others
	holeToken                     // a3 or 4
	linkToken                     // a dash, an arrow or "to"
	commaToken                    // what may stand between moves, or between holes
	openToken                     // a bracket
	closeToken                    // a bracket
	stopToken                     // the full stop or colon after a list's number
	wordToken                     // prose
	drawingToken                  // a peg or hole as solve draws it
)

var (
	linkWords = []string{"to", "over"}
	// captureWords link only where a hole follows, as "13 jumps" is a total.
	captureWords = []string{"jumps", "x"}
	fillerWords  = []string{"from", "jump", "jumps", "move", "moves", "step", "then", "and"}
)

func (t token) isNumber() bool { return t.kind == holeToken && isDigit(rune(t.text[0])) }

// isLongWord tells what a title holds from a hole with a slip in it.
func (t token) isLongWord() bool { return t.kind == wordToken && utf8.RuneCountInString(t.text) > 2 }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// tokenize appends the tokens of a line that is in lower case.
func tokenize(tokens []token, line string) []token {
	for joined := false; line != ""; { // joined says that a hole ends where line begins
		r, size := utf8.DecodeRuneInString(line)
		var last token
		if len(tokens) > 0 {
			last = tokens[len(tokens)-1]
		}
		kind, skip := strayToken, false
		switch {
		case joined && r == 'x' && len(line) > 1 && (last.isNumber() || !isDigit(rune(line[1]))): // a3xa1, 4x1
			kind = linkToken
		case isDigit(r) || unicode.IsLetter(r):
			digits := strings.TrimLeftFunc(line, unicode.IsLetter)
			rest := strings.TrimLeftFunc(digits, isDigit)
			size, kind = len(line)-len(rest), holeToken
			switch word := line[:size]; {
			case rest != digits && joined && !last.isNumber(): // a3a1
				tokens = append(tokens, token{linkToken, "-"})
			case rest != digits:
			case slices.Contains(linkWords, word), last.kind == holeToken && slices.Contains(captureWords, word) && holeAhead.MatchString(rest):
				kind, skip = linkToken, last.kind == linkToken
			default:
				kind, skip = wordToken, slices.Contains(fillerWords, word)
			}
		case isBlank(r) || strings.ContainsRune(`"'“”‘’*•`+"`", r):
			skip = true
		case strings.ContainsRune("-‐‑–—−>→⟶⇒×", r) || strings.HasPrefix(line, "=>"):
			kind, skip = linkToken, last.kind == linkToken
		case strings.ContainsRune(",;/|", r):
			kind = commaToken
		case strings.ContainsRune("([{", r):
			kind = openToken
		case strings.ContainsRune(")]}", r):
			kind = closeToken
		case r == '.' || r == ':':
			kind = stopToken
		case r == drawnPeg || r == drawnHole:
			kind = drawingToken
		}
		if !skip {
			tokens = append(tokens, token{kind, line[:size]})
		}
		line, joined = line[size:], kind == holeToken
	}
	return tokens
}

func hasKind(tokens []token, kind tokenKind) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.kind == kind })
}
