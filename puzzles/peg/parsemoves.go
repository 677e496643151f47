package peg

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

const wantMoves = "moves such as a4-a2, a5-a3-c3, 7-2 or (7, 4, 2)"

var (
	coordinates = regexp.MustCompile(`^[(\[]\s*(\d{1,9})\s*,\s*(\d{1,9})\s*[)\]]`)
	// coordinatesLink tells coordinates from jumps between two numbered holes, which have none.
	coordinatesLink = regexp.MustCompile(`\d\s*[)\]]\s*(-+>?|=>|→|to|over)\s*[(\[]`)
)

// ReadMoves reads a list of moves, and returns it as [Puzzle.Check] takes it. Holes have
// names, or numbers or coordinates that count from base.
//
// A move is a4-a2, a run such as a5-a3-c3, or 7->2, 7 to 2, 7 2, (7, 4, 2) or
// (4, 1) -> (2, 1). The notes name the list's titles, remarks and header. Whether
// the moves are legal is left to Check.
func (p *Puzzle) ReadMoves(text string, base int) (moves, notes []string, err error) {
	const top = 32 << 10
	r := &moveReader{Board: p.board, base: base, byCoordinates: coordinatesLink.MatchString(text[:min(len(text), top)])}
	form := input.MoveForm{
		Want: wantMoves, Item: r.holeAt, Append: r.appendMove, Joins: true, Check: p.Check,
		MaxMoves: MaxSide * MaxSide, // twice what the largest board allows
		Words:    []string{"jump", "peg", "marble", "hole", "position", "in", "on"},
		Columns:  [][]string{{"from", "over", "to"}, {"from", "to"}, {"jump"}},
	}
	moves, notes, err = form.Read(text)
	switch {
	case err != nil:
		return nil, nil, err
	case 2*r.strays > len(moves):
		return nil, nil, errors.New("most groups of numbers are no jumps on this board; " +
			"if they are coordinates, join the row and column of two holes with an arrow, as in (4, 1) -> (2, 1)")
	case r.byCoordinates:
		notes = append(notes, fmt.Sprintf("coordinates are read as the row and the column, counted from %d", base))
	}
	return moves, notes, nil
}

type moveReader struct {
	Board
	base          int
	byCoordinates bool
	// strays counts the groups of numbers that have no link, and are no jump.
	strays int
}

// holeAt returns the name, the number or the coordinates that text begins with, and their size.
func (r *moveReader) holeAt(text string) (string, int) {
	if r.byCoordinates && (text[0] == '(' || text[0] == '[') {
		if m := coordinates.FindStringSubmatch(text[:min(len(text), 40)]); m != nil {
			row, _ := input.Whole(m[1])
			column, _ := input.Whole(m[2])
			if hole, ok := r.geometry.At(board.Point{X: column - r.base, Y: row - r.base}); ok {
				return r.Name(hole), len(m[0])
			}
			return m[0], len(m[0])
		}
	}
	const mostLetters = 3
	digits := strings.TrimLeft(text, letters)
	rest := strings.TrimLeft(digits, "0123456789")
	name := text[:len(text)-len(rest)]
	switch {
	case digits == text:
		return input.Number(0)(text)
	case rest == digits || len(text)-len(digits) > mostLetters:
		return "", 0
	case len(rest) > 1 && rest[0] == 'x' && strings.Contains(letters, rest[1:2]): // a4xa2
		return name, len(name) + 1
	}
	return name, len(name)
}

const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

func (r *moveReader) appendMove(moves []string, g input.Group) ([]string, error) {
	var holes []int
	var offBoard error
	for _, item := range g.Items {
		hole, err := r.hole(item, r.base)
		switch {
		case err != nil && strings.Contains(item, ","):
			return nil, fmt.Errorf("the coordinates %s are no hole; want the row and the column, from %d", item, r.base)
		case err != nil && input.IsWhole(item) && r.base != 1: // Check would count it from 1
			return nil, err
		}
		holes, offBoard = append(holes, hole), cmp.Or(offBoard, err)
	}
	if offBoard == nil && len(holes) == 3 {
		if over, ok := r.between(holes[0], holes[2]); ok && over == holes[1] {
			holes = []int{holes[0], holes[2]}
		}
	}
	switch {
	case g.By == input.ByLine && len(holes) > 3 && len(holes)%2 == 0: // 4 1 6 4 is a run, or two jumps
		return nil, fmt.Errorf("cannot tell what %d holes without dashes mean; want %s", len(holes), wantMoves)
	case g.By != input.ByLinks && input.IsWhole(g.Items[0]) && (offBoard != nil || !r.isRun(holes)):
		r.strays++
	}
	if offBoard != nil { // Check names it in its turn, after any earlier illegal move
		return append(moves, strings.Join(g.Items, "-")), nil
	}
	var move []byte
	for _, hole := range holes {
		move = r.geometry.AppendName(append(move, '-'), hole)
	}
	return append(moves, string(move[1:])), nil
}

// isRun reports whether each hole is a jump from the one before.
func (r *moveReader) isRun(holes []int) bool {
	for i := 1; i < len(holes); i++ {
		if _, ok := r.between(holes[i-1], holes[i]); !ok {
			return false
		}
	}
	return true
}
