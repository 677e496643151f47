// Package shuttle is the shuttle puzzle: white and black marbles in a row with
// one empty hole must change ends. The goal is all black, the hole, all white.
//
// A row is written as WWW_BBB. A move is the number, from 1, of the hole that
// the marble leaves. The checker also takes from and to, as in 3-4.
package shuttle

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/seeded"
)

// Rules say which moves are legal. A marble always moves into the empty hole,
// by a slide from beside it or by a jump over one marble.
type Rules string

// The rules.
const (
	Forward Rules = "forward" // white goes right and black left, over the other colour only
	Free    Rules = "free"    // either direction, over either colour
)

// maxSide bounds the marbles of one colour.
const maxSide = 2000

// The cells of a row.
const (
	white = 'W'
	black = 'B'
	empty = '_'
)

// A Puzzle is a starting row with its rules.
type Puzzle struct {
	row            string
	whites, blacks int
	rules          Rules
}

// New returns the classic puzzle: the white marbles, the hole, the black ones.
// Each side has 1 to 2,000 marbles.
func New(whites, blacks int, rules Rules) (*Puzzle, error) {
	if min(whites, blacks) < 1 || max(whites, blacks) > maxSide {
		return nil, fmt.Errorf("a shuttle of %d against %d is out of range; want 1 to %d marbles a side", whites, blacks, maxSide)
	}
	return fromRow(sides(white, whites, black, blacks), rules)
}

func fromRow(row string, rules Rules) (*Puzzle, error) {
	p := &Puzzle{row, strings.Count(row, string(white)), strings.Count(row, string(black)), rules}
	switch {
	case rules != Forward && rules != Free:
		return nil, fmt.Errorf("unknown rules %q; want forward or free", rules)
	case p.whites+p.blacks == 0:
		return nil, fmt.Errorf("the row has no marble; want one such as WW_BB")
	case p.Size() > maxSide:
		return nil, fmt.Errorf("the row has %d marbles of one colour; the limit is %d", p.Size(), maxSide)
	}
	return p, nil
}

func sides(left rune, lefts int, right rune, rights int) string {
	return strings.Repeat(string(left), lefts) + string(empty) + strings.Repeat(string(right), rights)
}

// Shuffled returns the puzzle with the same marbles in a uniformly random row,
// which depends on the seed and the numbers of marbles alone, in every release.
// Under Forward rules few such rows have a solution.
func (p *Puzzle) Shuffled(seed uint64) *Puzzle {
	row := []byte(p.classicRow())
	seeded.Shuffle(row, seed)
	return &Puzzle{string(row), p.whites, p.blacks, p.rules}
}

// Size is the number of marbles of the more numerous colour.
func (p *Puzzle) Size() int { return max(p.whites, p.blacks) }

// Classic reports whether the start is all white, the hole, all black.
func (p *Puzzle) Classic() bool { return p.whites > 0 && p.blacks > 0 && p.row == p.classicRow() }

// String returns the shortest text that Read reads as this start: 3, 3x5 or WB_WB.
func (p *Puzzle) String() string {
	switch {
	case !p.Classic():
		return p.row
	case p.whites == p.blacks:
		return strconv.Itoa(p.whites)
	}
	return fmt.Sprintf("%dx%d", p.whites, p.blacks)
}

func (p *Puzzle) classicRow() string { return sides(white, p.whites, black, p.blacks) }

func (p *Puzzle) goalRow() string { return sides(black, p.blacks, white, p.whites) }
