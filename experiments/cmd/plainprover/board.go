package main

import (
	"fmt"
	"math/bits"
)

// A holeSet has a bit for each hole. A position is the set of its pegs.
type holeSet struct{ low, high uint64 }

func setOf(holes ...int) holeSet {
	var s holeSet
	for _, h := range holes {
		if h < 64 {
			s.low |= 1 << h
		} else {
			s.high |= 1 << (h - 64)
		}
	}
	return s
}

func (s holeSet) with(t holeSet) holeSet    { return holeSet{s.low | t.low, s.high | t.high} }
func (s holeSet) without(t holeSet) holeSet { return holeSet{s.low &^ t.low, s.high &^ t.high} }
func (s holeSet) contains(t holeSet) bool   { return t.without(s) == holeSet{} }
func (s holeSet) has(hole int) bool         { return s.contains(setOf(hole)) }
func (s holeSet) size() int                 { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// A point is a hole's distances from the left, right and bottom edges. They
// add up to one less than the side.
type point [3]int

// directions are the six steps to a neighbour: towards one edge, away from
// another, and along the third.
var directions = []point{{1, -1, 0}, {-1, 1, 0}, {1, 0, -1}, {-1, 0, 1}, {0, 1, -1}, {0, -1, 1}}

func (p point) plus(d point) point { return point{p[0] + d[0], p[1] + d[1], p[2] + d[2]} }

type jump struct{ from, over, to int }

// A board is a triangle whose holes are numbered from 0, row by row.
type board struct {
	points []point       // by hole
	holeAt map[point]int // the inverse of points
	jumps  [][]jump      // by the hole that they start from
	full   holeSet
}

func newBoard(side int) *board {
	b := &board{holeAt: map[point]int{}}
	for row := range side {
		for place := range row + 1 {
			p := point{place, row - place, side - 1 - row}
			hole := len(b.points)
			b.points = append(b.points, p)
			b.holeAt[p] = hole
			b.full = b.full.with(setOf(hole))
		}
	}
	b.jumps = make([][]jump, len(b.points))
	for from, p := range b.points {
		for _, d := range directions {
			// A triangle is convex, so the hole between two holes exists.
			if to, ok := b.holeAt[p.plus(d).plus(d)]; ok {
				b.jumps[from] = append(b.jumps[from], jump{from, b.holeAt[p.plus(d)], to})
			}
		}
	}
	return b
}

// name gives a hole's place in its row as a letter, and then its row: a1 is the top.
func (b *board) name(hole int) string {
	p := b.points[hole]
	return fmt.Sprintf("%c%d", 'a'+p[0], p[0]+p[1]+1)
}

// distinctHoles lists one hole of each symmetry class. The triangle's six
// symmetries permute its edges, and so a point's distances. Each class
// therefore has just one point whose distances are in order.
func (b *board) distinctHoles() []int {
	var holes []int
	for hole, p := range b.points {
		if p[0] <= p[1] && p[1] <= p[2] {
			holes = append(holes, hole)
		}
	}
	return holes
}
