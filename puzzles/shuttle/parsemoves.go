package shuttle

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// ReadMoves reads a list of moves whose holes are numbered from base, and returns
// it as Check takes it. A move may also give the hole entered, as in 2-3. The notes name
// the list's titles, remarks and header.
func (p *Puzzle) ReadMoves(text string, base int) (moves, notes []string, err error) {
	form := input.MoveForm{
		Want: "the hole that each marble leaves, such as 2 4 5, or from and to, such as 2-3 4-2",
		Item: input.Number(1 - base), Append: appendMoves,
		Check: func(moves []string) (int, error) {
			if p.asPairs(moves) != nil { // which leaves no doubt, even if they are no solution
				return 0, nil
			}
			return p.Check(moves)
		},
		Columns: [][]string{{"from", "to"}, {"from"}, {"hole"}, {"position"}, {"marble"}},
	}
	moves, notes, err = form.Read(text)
	switch pairs := p.asPairs(moves); {
	case pairs == nil:
		return moves, notes, err
	case p.rules == Free: // which allow a move and its undoing
		return nil, nil, errors.New("the numbers could be moves, or pairs of from and to; " +
			"join each pair with a dash, as in 2-3")
	default:
		return pairs, append(notes, "the numbers are read as pairs of from and to"), nil
	}
}

func appendMoves(moves []string, g input.Group) ([]string, error) {
	if g.By == input.ByLinks && len(g.Items) == 2 {
		return append(moves, g.Items[0]+"-"+g.Items[1]), nil
	}
	return append(moves, g.Items...), nil
}

// asPairs joins the numbers two by two, if there are several pairs and each ends
// on the hole that is then empty. Otherwise it returns nil.
func (p *Puzzle) asPairs(numbers []string) (pairs []string) {
	if len(numbers) < 4 || len(numbers)%2 != 0 {
		return nil
	}
	hole := strconv.Itoa(strings.IndexByte(p.row, empty) + 1)
	for pair := range slices.Chunk(numbers, 2) {
		if pair[1] != hole {
			return nil
		}
		pairs, hole = append(pairs, pair[0]+"-"+hole), pair[0]
	}
	return pairs
}
