package peg

import (
	"fmt"
	"math"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// DefaultVacancy returns the hole that is empty unless another is asked for. On the
// cross that is the centre. On any other board it is the first hole from which
// the position class allows a finish, or else the first of all.
func (b Board) DefaultVacancy() int {
	if b.is(board.English()) {
		return b.Holes() / 2
	}
	var full board.Class
	var ofLonePeg [math.MaxUint8 + 1]bool
	for hole := range b.Holes() {
		full ^= b.geometry.Class(hole)
		ofLonePeg[b.geometry.Class(hole)] = true
	}
	for hole := range b.Holes() {
		if ofLonePeg[full^b.geometry.Class(hole)] {
			return hole
		}
	}
	return 0
}

// ParseHoles reads a list such as a1+b2+c3, and returns true for each hole in it.
func (b Board) ParseHoles(list string) ([]bool, error) {
	listed := make([]bool, b.Holes())
	for name := range strings.SplitSeq(list, "+") {
		hole, err := b.Hole(name)
		if err != nil {
			return nil, err
		}
		if listed[hole] {
			return nil, fmt.Errorf("it lists %s twice; name each hole once", b.Name(hole))
		}
		listed[hole] = true
	}
	return listed, nil
}

// ListHoles writes a position in the one way that names it: as its pegs, or else
// as its empty holes. It lists the empty ones if there is one, if there is no peg,
// or if the pegs are over 120 and the empty holes are fewer.
func (b Board) ListHoles(position []bool) (list string, empty bool) {
	const manyPegs = 120
	pegs := count(position)
	vacant := len(position) - pegs
	empty = vacant == 1 || pegs == 0 || pegs > manyPegs && vacant > 0 && vacant < pegs
	var names []string
	for hole, full := range position {
		if full != empty {
			names = append(names, b.Name(hole))
		}
	}
	return strings.Join(names, "+"), empty
}
