package input

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// maxMoves bounds a list of moves. The longest shuttle has about four million.
const maxMoves = 5_000_000

// A MoveForm says what one move of a puzzle looks like.
type MoveForm struct {
	// Want ends an error, and says what a move is.
	Want string
	// Item returns the hole, peg, tile or node that text begins with, as the puzzle's
	// checker spells it, and how many bytes it takes. That is 0 if there is none. An
	// empty item is passed over.
	Item func(text string) (item string, size int)
	// Append appends the moves of a group. If nil, each item is a move.
	Append func(moves []string, g Group) ([]string, error)
	// Joins says that every move has several items.
	Joins bool
	// Words, in lower case, may stand among the items, as "peg" does in a sentence.
	Words []string
	// Columns lists the sets of headings that give a table's moves, the best first.
	Columns [][]string
	// Names is as in a Form.
	Names bool
	// Start, if set, may come before the first move, and is left out.
	Start string
	// MaxMoves is a limit below the usual one, or 0.
	MaxMoves int
	// Check is the puzzle's checker. A list that has a second reading is refused unless
	// it is a solution, so that none is called invalid that was misunderstood.
	Check func(moves []string) (cost int, err error)
}

// A Group is some items that belong together.
type Group struct {
	Items []string
	By    Joint
}

// A Joint is what holds a group together.
type Joint uint8

// The joints. The items of a line that nothing joins are a group too.
const (
	ByLine Joint = iota
	ByBrackets
	ByLinks
)

// Number returns an Item for whole numbers, which adds offset to each.
func Number(offset int) func(text string) (string, int) {
	return func(text string) (string, int) {
		word := Word(text)
		n, ok := Whole(word)
		if !ok {
			return "", 0
		}
		return strconv.Itoa(n + offset), len(word)
	}
}

// Read reads a list of moves. It may be numbered, be in brackets, have a label such as
// "Path:", or be a table. The notes name its titles, remarks and header.
func (f *MoveForm) Read(text string) (moves, notes []string, err error) {
	form := Form{
		Want: f.Want, Headings: "step," + strings.Join(f.Columns[0], ","),
		Kind: f.kind, Columns: f.columns, Names: f.Names, FreeText: true, MaxRows: cmp.Or(f.MaxMoves, maxMoves),
	}
	t, err := form.Open(text)
	if err != nil {
		return nil, nil, err
	}
	most := min(len(text)/2, form.MaxRows) // to grow the slices would be most of the work
	r := &moveReader{MoveForm: f, table: t, moves: make([]string, 0, most), loose: make([]string, 0, 2*most)}
	if err := t.Each(r.read); err != nil {
		return nil, nil, err
	}
	if t.Header != nil && len(r.moves) == 0 {
		return nil, nil, t.Header.Errorf("no move follows this header; want %s, and note that # begins a comment", f.Want)
	}
	if ambiguity := r.ambiguity(); ambiguity != nil && !f.solves(r.moves) {
		return nil, nil, ambiguity
	}
	return f.withoutStart(r.moves), t.List(), nil
}

func (f *MoveForm) withoutStart(moves []string) []string {
	if len(moves) > 0 && moves[0] == f.Start {
		return moves[1:]
	}
	return moves
}

var (
	// listLabel stands before moves, as in "My solution: 1 3 2" and "path = [".
	listLabel = regexp.MustCompile(`(?i)^[\pL\s_"]*(solution|answer|moves|path|route|plan)( found| is)?\s*[:=]`)
	// total is no list of one move, but a figure such as "Moves: 15" or "Shortest path: 3".
	total = regexp.MustCompile(`(?i)(moves|path|route|plan)\s*[:=]\s*[\d.]+\W*$`)
	// bullet also matches the numberings (1), [1] and "Step 1".
	bullet = regexp.MustCompile(`(?i)^\s*(([-*•]|[(\[]\d+[)\]])\s+|step\s*\d+[.:)]?)`)
	// aside is a line such as "Total cost: 3", "N = 5" or "END".
	aside = regexp.MustCompile(`(?i)^\W*(\pL[^\d:=]*[:=]|(end|done)\W*$)`)
)

// withoutLabel cuts a label or a bullet from the start of a line.
func withoutLabel(line string) string {
	top := line[:min(len(line), 60)]
	switch first := strings.TrimSpace(top); {
	case first == "" || unicode.IsDigit(rune(first[0])): // saves the patterns on a long list
		return line
	case strings.ContainsAny(top, ":=") && listLabel.MatchString(top) && !total.MatchString(top):
		return line[len(listLabel.FindString(top)):]
	case strings.Contains(first, " "):
		return line[len(bullet.FindString(top)):]
	}
	return line
}

// kind must not take a faulty move for prose, which would change the verdict. So a title
// begins with a word, and has more such than items. A remark has several, and at most a number.
func (f *MoveForm) kind(t *Table, line Line) Kind {
	const longestProse = 4096
	text := withoutLabel(line.Text)
	switch {
	case len(text) > longestProse:
		return Data
	case isBlank(text):
		return Declaration
	case aside.MatchString(text):
		return Prose
	}
	first, items, numbers, words := f.survey(text)
	beginsWithWord := first.kind == unknownToken && HasWord(first.text)
	isTitle := items == 0 && (words > 1 || HasWord(text)) ||
		beginsWithWord && items <= words && (words > 1 || items == numbers)
	isRemark := beginsWithWord && words > 1 && items == numbers && items <= 1
	if t.firstRow.Number == 0 && isTitle || isRemark {
		return Prose
	}
	return Data
}

// survey returns the first token of a line, and counts its items, the numbers among them, and its words.
func (f *MoveForm) survey(text string) (first token, items, numbers, words int) {
	for text != "" {
		next, size := f.next(text, false)
		switch {
		case next.kind == itemToken && IsWhole(next.text):
			items, numbers = items+1, numbers+1
		case next.kind == itemToken:
			items++
		case unicode.IsLetter([]rune(text[:size])[0]):
			words++
		}
		first, text = cmp.Or(first, next), text[size:]
	}
	return first, items, numbers, words
}

func (f *MoveForm) columns(h *Header) ([]int, error) {
	general := [][]string{{"action"}, {"move"}}
	switch mayNumber := strings.HasPrefix(strings.ToLower(strings.TrimLeft(h.Text, `|" `)), "move"); {
	case len(h.Headings) == 1:
		general = append(general, []string{"moves"}, []string{"solution"}, []string{"path"})
	case mayNumber && h.Find("step") < 0: // as in move,what
		general = general[:1]
	}
	for _, headings := range slices.Concat(f.Columns, general) {
		var columns []int
		for _, heading := range headings {
			columns = append(columns, h.Find(heading))
		}
		if !slices.Contains(columns, -1) {
			for _, column := range columns {
				h.Use(column, "the moves")
			}
			return columns, nil
		}
	}
	return nil, nil
}

func (f *MoveForm) notAMove(text string) error {
	return fmt.Errorf("%.40q is not a move; want %s, and # before a comment", text, f.Want)
}

func (f *MoveForm) looseLink(link token) error {
	return fmt.Errorf("%q joins nothing; want %s", link.text, f.Want)
}
