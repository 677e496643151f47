package tiles

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

var (
	directions = []string{"up", "left", "right", "down"}
	arrows     = []string{"↑", "←", "→", "↓"}
)

const wantMoves = "the numbers of the tiles that slide, such as 3 5 6, " +
	"or else the blank's directions, such as U L or up left"

// ReadMoves reads a list of tiles or of directions, and returns the tiles. A direction is
// a word, a letter of UDLR or an arrow. It is where the blank goes, or where the tile goes
// if ofTile is set. The notes name the list's titles, remarks and header.
func (p *Puzzle) ReadMoves(text string, ofTile bool) (moves, notes []string, err error) {
	// Among words or numbers, → only leads from one move to the next.
	hasArrows := strings.ContainsAny(text, "↑←↓") || strings.Trim(text, "→ ,\n") == ""
	form := input.MoveForm{
		Want: wantMoves, Append: appendMoves, Words: []string{"tile", "slide"},
		Item:    func(text string) (string, int) { return moveAt(text, hasArrows) },
		Columns: [][]string{{"tile"}, {"direction"}},
		Check:   func(moves []string) (int, error) { return p.Check(p.slide(moves, ofTile)) },
	}
	moves, notes, err = form.Read(text)
	switch {
	case len(moves) == 0 || input.IsWhole(moves[0]):
	case ofTile:
		notes = append(notes, "the directions are read as the tiles'")
	default:
		notes = append(notes, "the directions are read as the blank's; "+
			"if they are the tiles', add directions=tile to the puzzle")
	}
	return p.slide(moves, ofTile), notes, err
}

// moveAt returns the tile or the direction that text begins with, and its size.
func moveAt(text string, hasArrows bool) (string, int) {
	const enough = 8 // to tell ULLU from a word, without reading a long run again for each letter
	word := input.Word(text[:min(len(text), enough)])
	isLetters := word != "" && strings.Trim(word, "ulrdULRD") == ""
	for i, direction := range directions {
		switch {
		case strings.EqualFold(word, direction):
			return direction, len(word)
		case isLetters && strings.EqualFold(word[:1], direction[:1]):
			return direction, 1
		case hasArrows && strings.HasPrefix(text, arrows[i]):
			return direction, len(arrows[i])
		}
	}
	return input.Number(0)(text)
}

func appendMoves(moves []string, g input.Group) ([]string, error) {
	moves = append(moves, g.Items...)
	for _, item := range g.Items {
		if item == "0" {
			return nil, errors.New("0 is the blank, and no move; want " + wantMoves)
		}
		if input.IsWhole(item) != input.IsWhole(moves[0]) {
			return nil, errors.New("the list has both numbers and directions; want " + wantMoves)
		}
	}
	return moves, nil
}

// slide returns the tile that each direction moves. The list ends with the first
// direction that leads off the board, which Check then names. Tiles stay as they are.
func (p *Puzzle) slide(ways []string, ofTile bool) (moves []string) {
	if len(ways) == 0 || input.IsWhole(ways[0]) {
		return ways
	}
	tiles, steps := slices.Clone(p.start), []int{-p.columns, -1, 1, p.columns}
	if ofTile {
		slices.Reverse(steps)
	}
	for _, way := range ways {
		cell := slices.Index(tiles, 0) + steps[slices.Index(directions, way)]
		if cell < 0 || cell >= len(tiles) {
			return append(moves, way)
		}
		tile := strconv.Itoa(tiles[cell])
		if p.play(tiles, tile) != nil {
			return append(moves, way)
		}
		moves = append(moves, tile)
	}
	return moves
}
