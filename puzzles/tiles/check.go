package tiles

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// play slides a tile, or says why it cannot. It works on a list of tiles and
// shares nothing with the search's packed states, so that it can judge them.
func (p *Puzzle) play(tiles []int, move string) error {
	if slices.Contains(directions, move) { // ReadMoves leaves one that moves no tile
		return errors.New("no tile can slide for that direction in " + p.oneLine(tiles))
	}
	tile, err := strconv.Atoi(move)
	if err != nil || tile < 1 || tile >= len(tiles) {
		return fmt.Errorf("there is no such tile; want 1 to %d", len(tiles)-1)
	}
	from, to := slices.Index(tiles, tile), slices.Index(tiles, 0)
	down, across := from/p.columns-to/p.columns, from%p.columns-to%p.columns
	if down*down+across*across != 1 {
		return errors.New("that tile is not beside the blank in " + p.oneLine(tiles))
	}
	tiles[from], tiles[to] = 0, tile
	return nil
}

// Check replays moves from the start, and returns their cost, in the units of
// [Puzzle.CostScale], if they reach the goal. Otherwise its error names the first
// illegal move and says why, or says that the puzzle is unfinished.
func (p *Puzzle) Check(moves []string) (cost int, err error) {
	tiles, scale := slices.Clone(p.start), p.CostScale()
	for i, move := range moves {
		blank := slices.Index(tiles, 0)
		if err := p.play(tiles, move); err != nil {
			return 0, fmt.Errorf("move %d (%.20s) is illegal: %w", i+1, move, err)
		}
		switch moved := tiles[blank]; p.cost {
		case Heavy:
			cost += moved
		case Inverse:
			cost += scale / moved
		default:
			cost++
		}
	}
	if !slices.Equal(tiles, p.target()) {
		return 0, fmt.Errorf("unfinished: the moves end at %s, and the goal is %s", p.oneLine(tiles), p.oneLine(p.target()))
	}
	return cost, nil
}

// Boards draws the start, and then the position after each move, up to the
// first illegal one. Read reads such a drawing.
func (p *Puzzle) Boards(moves []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		tiles := slices.Clone(p.start)
		for i := 0; yield(p.draw(tiles)) && i < len(moves) && p.play(tiles, moves[i]) == nil; i++ {
		}
	}
}

func (p *Puzzle) draw(tiles []int) string {
	width := len(strconv.Itoa(len(tiles) - 1))
	var drawing strings.Builder
	for i, tile := range tiles {
		switch {
		case i%p.columns > 0:
			drawing.WriteByte(' ')
		case i > 0:
			drawing.WriteByte('\n')
		}
		name := "_"
		if tile != 0 {
			name = strconv.Itoa(tile)
		}
		fmt.Fprintf(&drawing, "%*s", width, name)
	}
	return drawing.String()
}
