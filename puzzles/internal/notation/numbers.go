package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// maxMoves bounds a list of moves. The longest shuttle has about four million.
const maxMoves = 5_000_000

// Numbers describes a list of moves that are whole numbers.
type Numbers struct {
	// Want ends an error, and says what a move is.
	Want string
	// Offset is added to each number.
	Offset int
	// Pairs also allows two numbers joined by a dash, an arrow or "to". They come
	// back as 2-3.
	Pairs bool
}

var (
	moveLabel = regexp.MustCompile(`(?i)\b(move|step)\s*\d+\s*[.):]`)
	// heading is a label only before several numbers: "Moves: 15" is a total.
	heading  = regexp.MustCompile(`(?i)^\s*(solution|moves|answer|path)\s*[:=](\D*\d+\D+\d.*)`)
	pairLink = regexp.MustCompile(`(?i)(\d)\s*(-+>?|–|→|=>|\bto\b)\s*(\d)`)
	// A line with digits is a title only if it is wordy, and does not look like
	// moves with a slip in them.
	wordy   = regexp.MustCompile(`\pL{3}`)
	listing = regexp.MustCompile(`(?i)^\PL*(\d|(move|step)\s*\d|(solution|answer|path)\s*[:=]\s*\d+\s*$)|\d[\s,;]+\d+[\s,;]+\d`)
)

// isTitle reports whether a line that is no list of moves may be passed over.
func isTitle(line string) bool {
	switch {
	case len(line) > MaxLine || HasCellError(line):
		return false
	case strings.ContainsAny(line, "0123456789"):
		return wordy.MatchString(line) && !listing.MatchString(line)
	}
	return utf8.RuneCountInString(strings.TrimFunc(line, IsSeparator)) > 1 // l may be a slip for 1
}

// Parse reads the list. It may have titles above it, be numbered, or be a table
// whose header names the column of the moves.
func (n Numbers) Parse(text string) (moves []string, err error) {
	var (
		titleErr            error // a line is a title only if moves follow
		columns             []int // of a table's moves
		width               int   // of its header
		first, rows, titles int
		twoEach             = true
	)
	for number, line := range Lines(text) {
		before := len(moves)
		switch {
		case columns != nil:
			moves, err = n.appendRow(moves, line, columns, width)
		case before == 0 && isHeader(line):
			if columns, width = n.columns(line), len(Cells(line)); columns == nil {
				return nil, fmt.Errorf("line %d: the first column could be moves or their numbering; head the moves with hole or tile", number)
			}
		default:
			moves, err = n.appendLine(moves, line)
		}
		switch {
		case err != nil:
			err = fmt.Errorf("line %d: %w", number, err)
			if titles++; before > 0 || columns != nil || titles > MaxTitles || !isTitle(line) {
				return nil, err
			}
			moves, titleErr, err = nil, cmp.Or(titleErr, err), nil
		case len(moves) > before:
			first, rows, twoEach = cmp.Or(first, number), rows+1, twoEach && len(moves) == before+2
		}
	}
	switch {
	case moves == nil:
		return nil, titleErr
	case twoEach && rows > 2 && n.countsRows(moves):
		return nil, fmt.Errorf("line %d: the first column could be moves or their numbering; put the header step,move above it, or write the moves on one line", first)
	}
	return moves, nil
}

func (n Numbers) appendLine(moves []string, line string) ([]string, error) {
	if strings.Trim(line, "0123456789,;[]\"' \t") != "" { // a plain list needs no patterns, and may be long
		if len(line) > MaxLine {
			return nil, ErrLongLine
		}
		line = StripLabels(moveLabel.ReplaceAllString(heading.ReplaceAllString(line, "$2"), " "))
		line = pairLink.ReplaceAllString(line, "$1-$3")
	}
	for field := range strings.FieldsFuncSeq(line, IsSeparator) {
		from, to, isPair := strings.Cut(strings.TrimSuffix(field, "."), "-")
		move, ok := n.number(from)
		if isPair {
			end, endOK := n.number(to)
			move, ok = move+"-"+end, ok && endOK && n.Pairs
		}
		switch {
		case !ok:
			return nil, fmt.Errorf("%.40q is not a move; want %s, and # before a comment", field, n.Want)
		case len(moves) == maxMoves:
			return nil, fmt.Errorf("more moves than the limit of %d", maxMoves)
		}
		moves = append(moves, move)
	}
	return moves, nil
}

func (n Numbers) number(text string) (string, bool) {
	value, err := strconv.ParseUint(strings.TrimSuffix(text, ".0"), 10, 30) // a data frame writes 3.0
	return strconv.Itoa(int(value) + n.Offset), err == nil
}
