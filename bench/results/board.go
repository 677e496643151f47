package results

import (
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// An average over a variant takes one board of each size, as peg:4, peg:5 and peg:6
// are, or tiles:3x3 and tiles:4x4. A board that does not fit in that scale is a
// variant of its own, such as peg:4x4. Records do not store this, as it depends on
// the other records.

// boardOf returns the word of an instance's name, with the options that complete it.
// A member of a set has the word of its full spec, if the position stands beside that.
func boardOf(instance, full spec.Spec, entry Entry) spec.Spec {
	board := spec.Spec{Word: instance.Word}
	for _, o := range full.Options {
		writtenOut := slices.Contains(entry.Positions, o.Key) && !instance.Options.Has(o.Key)
		if writtenOut && instance.Options.Has(spec.Instance) {
			board.Word = full.Word
		}
	}
	for _, o := range instance.Options {
		if slices.Contains(entry.Board, o.Key) {
			board.Options = append(board.Options, o)
		}
	}
	return board
}

// A scale is some boards of one variant, by their size.
type scale struct {
	boards map[int]string
	// ambiguous says that two of them have one size.
	ambiguous bool
}

func (s *scale) add(size int, board string) {
	if s.boards == nil {
		s.boards = map[int]string{}
	}
	if other, taken := s.boards[size]; taken && other != board {
		s.ambiguous = true
	}
	s.boards[size] = board
}

// scales has all the boards of one variant: those that a number names, and the others.
type scales struct{ numbered, named scale }

func isNumbered(board spec.Spec) bool {
	return board.Options == nil && strings.Trim(board.Word, "0123456789") == ""
}

func (s *scales) add(size int, board spec.Spec) {
	if isNumbered(board) {
		s.numbered.add(size, board.Items())
	} else {
		s.named.add(size, board.Items())
	}
}

// standsApart reports whether a board is a variant of its own.
func (s *scales) standsApart(board spec.Spec) bool {
	if isNumbered(board) {
		return s.numbered.ambiguous
	}
	return s.named.ambiguous || s.numbered.boards != nil
}

// A variantName is the name of a variant, and its text.
type variantName struct {
	spec.Spec
	text string
}

func withBoard(rules, board spec.Spec) variantName {
	name := spec.Spec{Name: rules.Name, Word: board.Word, Options: slices.Concat(rules.Options, board.Options)}
	return variantName{name, name.String()}
}

// variantOf returns the variant within which a cell is averaged.
func (v *view) variantOf(c *Cell) *variantName {
	if p := c.puzzle; !v.boardsPooled && p.scales.standsApart(p.board) {
		return &p.onBoard
	}
	return &c.puzzle.variant
}

// PoolBoards returns the set with all the boards of the same rules in one variant.
// Those of one size are then averaged.
func (s *Set) PoolBoards() *Set {
	v := s.view
	v.boardsPooled = true
	return newSet(v, s.Cells, s.Gaps)
}
