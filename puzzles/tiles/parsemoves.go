package tiles

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

var directions = []string{"up", "left", "right", "down"}

const wantMoves = "the numbers of the tiles that slide, such as 3 5 6, or else the blank's directions, such as U L or up left"

// ReadMoves reads a list of tiles or of directions, and returns the tiles. The items
// may be separated by spaces, commas or lines, and be a numbered list or a table.
// A direction is a word, a letter of UDLR or an arrow. It is where the blank goes,
// or where the tile goes if ofTile is set.
func (p *Puzzle) ReadMoves(text string, ofTile bool) (moves, notes []string, err error) {
	moves, notes, err = notation.Numbers{Want: wantMoves, Column: "tile"}.Read(text)
	if err == nil {
		return moves, notes, nil
	}
	ways, notes, waysErr := notation.Numbers{Want: wantMoves, Column: "direction", Words: directionsIn}.Read(text)
	if waysErr != nil {
		return nil, nil, later(err, waysErr)
	}
	note := "the directions are read as the blank's; if they are the tiles', add directions=tile to the puzzle"
	if ofTile {
		note = "the directions are read as the tiles'"
	}
	return p.slide(ways, ofTile), append(notes, note), nil
}

// later returns the fault of the reading that came further.
func later(first, second error) error {
	a, aOK := errors.AsType[*notation.LineError](first)
	b, bOK := errors.AsType[*notation.LineError](second)
	if aOK && bOK && b.Number > a.Number {
		return second
	}
	return first
}

var letters = strings.NewReplacer("up", "u", "left", "l", "right", "r", "down", "d", "↑", "u", "←", "l", "→", "r", "↓", "d", "-", "")

// directionsIn returns the directions that a field spells, or nil.
func directionsIn(field string) (ways []string) {
	for _, letter := range letters.Replace(strings.ToLower(field)) {
		i := strings.IndexRune("ulrd", letter)
		if i < 0 {
			return nil
		}
		ways = append(ways, directions[i])
	}
	return ways
}

// slide returns the tile that each direction moves. The list ends with the first
// direction that leads off the board, which Check then names.
func (p *Puzzle) slide(ways []string, ofTile bool) (moves []string) {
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
