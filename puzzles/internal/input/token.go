package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a piece of a line of moves.
type token struct {
	kind tokenKind
	text string
}

type tokenKind uint8

const (
	spaceToken   tokenKind = iota // also a quote, and a word such as "the"
	itemToken                     // a hole, a peg, a tile or a node
	linkToken                     // a dash, an arrow, "to" or "over"
	commaToken                    // what may stand between moves or their items; also a list's number
	openToken                     // a bracket
	closeToken                    // a bracket
	unknownToken                  // anything else
)

var (
	linkWords   = []string{"to", "over", "jumps"}
	fillerWords = []string{"the", "move", "step", "from", "at", "then", "and"}
)

// next returns the token that text begins with, and its size. inBrackets says that a
// bracket is open, so that "2)" and "2." number no move.
func (f *MoveForm) next(text string, inBrackets bool) (token, int) {
	if text[0] == ' ' {
		return token{}, 1
	}
	if size := numbering(text); size > 0 && !inBrackets {
		return token{commaToken, text[:size]}, size
	}
	if item, size := f.Item(text); size > 0 {
		if item == "" {
			return token{}, size
		}
		return token{itemToken, item}, size
	}
	if word := Word(text); word != "" {
		switch lower := strings.ToLower(word); {
		case slices.Contains(linkWords, lower):
			return token{linkToken, lower}, len(word)
		case slices.Contains(fillerWords, lower), slices.Contains(f.Words, lower):
			return token{}, len(word)
		}
		return token{unknownToken, word}, len(word)
	}
	r, size := utf8.DecodeRuneInString(text)
	kind := unknownToken
	switch {
	case strings.ContainsRune("-–—>→", r), strings.HasPrefix(text, "=>"):
		kind = linkToken
	case strings.ContainsRune(",;|", r):
		kind = commaToken
	case strings.ContainsRune("([{", r):
		kind = openToken
	case strings.ContainsRune(")]}", r):
		kind = closeToken
	case unicode.IsSpace(r), strings.ContainsRune(`"'“”‘’`, r), r == '.' && Word(text[1:]) == "":
		return token{}, size
	case r == '#': // a spreadsheet's error
		size = len(text) - len(strings.TrimLeftFunc(text, func(r rune) bool { return !IsSeparator(r) }))
	}
	return token{kind, text[:size]}, size
}

// numbering returns the size of the "12.", "12)" or "12:" that text begins with, if a
// move follows that, or else 0.
func numbering(text string) int {
	end := 0
	for end < len(text) && '0' <= text[end] && text[end] <= '9' {
		end++
	}
	if end == 0 || end+1 >= len(text) {
		return 0
	}
	mark, rest := text[end], text[end+1:]
	isMark := mark == '.' && !unicode.IsDigit(rune(rest[0])) || mark == ':' || mark == ')'
	if !isMark || strings.TrimLeftFunc(rest, IsSeparator) == "" {
		return 0
	}
	return end + 1
}

// Word returns the letters and digits that text begins with, and the .0 that a data
// frame puts after a whole number.
func Word(text string) string {
	for i, r := range text {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			continue
		}
		if i > 0 && strings.HasPrefix(text[i:], ".0") {
			return text[:i+1] + Word(text[i+1:i+min(3, len(text)-i)])
		}
		return text[:i]
	}
	return text
}
