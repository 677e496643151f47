// Package hanoi is the Towers of Hanoi with 3 or 4 pegs and up to 31 disks.
//
// Pegs and disks are numbered from 1, and disk 1 is the smallest. The goal has
// every disk on the last peg. The move 1-4 takes the top disk of peg 1 to peg 4,
// where it may not cover a smaller one.
package hanoi

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/seeded"
)

// maxDisks keeps the number of states, at two bits a disk, within a word.
const maxDisks = 31

// A Puzzle is a starting position.
type Puzzle struct {
	disks int
	start towers
}

// towers lists the disks of each peg, from the bottom up.
type towers [][]int

// New returns the puzzle that starts with every disk on the first peg.
func New(disks, pegs int) (*Puzzle, error) {
	if err := checkSize(disks, pegs); err != nil {
		return nil, err
	}
	return place(make([]int, disks), pegs), nil
}

func checkSize(disks, pegs int) error {
	if pegs != 3 && pegs != 4 {
		return fmt.Errorf("the puzzle has 3 or 4 pegs, not %d", pegs)
	}
	if disks < 1 || disks > maxDisks {
		return fmt.Errorf("a tower of %d is out of range; want 1 to %d disks", disks, maxDisks)
	}
	return nil
}

// place returns the puzzle that starts with disk i+1 on peg pegOf[i]+1.
func place(pegOf []int, pegs int) *Puzzle {
	start := make(towers, pegs)
	for i, peg := range slices.Backward(pegOf) {
		start[peg] = append(start[peg], i+1)
	}
	return &Puzzle{len(pegOf), start}
}

// Shuffled returns the puzzle with each disk on a uniformly random peg. It depends
// on the seed and the numbers of disks and pegs alone, in every release.
func (p *Puzzle) Shuffled(seed uint64) *Puzzle {
	return place(seeded.Numbers(p.disks, p.Pegs(), seed), p.Pegs())
}

// Size is the number of disks.
func (p *Puzzle) Size() int { return p.disks }

// Pegs is the number of pegs.
func (p *Puzzle) Pegs() int { return len(p.start) }

// String lists the starting disks of each peg from the bottom up, as 4+1/3//2.
func (p *Puzzle) String() string {
	pegs := make([]string, p.Pegs())
	for peg, tower := range p.start {
		pegs[peg] = join(tower, "+")
	}
	return strings.Join(pegs, "/")
}

// write puts each peg's number before its disks, as in (1) 4 1 (2) 3 (3) (4) 2.
func (t towers) write(betweenPegs string) string {
	pegs := make([]string, len(t))
	for peg, tower := range t {
		pegs[peg] = strings.TrimSpace(fmt.Sprintf("(%d) %s", peg+1, join(tower, " ")))
	}
	return strings.Join(pegs, betweenPegs)
}

func (t towers) clone() towers {
	clone := make(towers, len(t))
	for peg, tower := range t {
		clone[peg] = slices.Clone(tower)
	}
	return clone
}

func join(disks []int, separator string) string {
	names := make([]string, len(disks))
	for i, disk := range disks {
		names[i] = strconv.Itoa(disk)
	}
	return strings.Join(names, separator)
}
