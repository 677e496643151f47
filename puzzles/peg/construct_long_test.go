//go:build long

package peg

import (
	"testing"
)

func TestConstructSolvesEveryFeasiblePair(t *testing.T) {
	for side := 6; side <= 14; side++ {
		constructPairs(t, side, 1)
	}
}

// A core may lie any way round, and a beam does not treat images alike.
func TestEveryGameOnACoreIsSolved(t *testing.T) {
	for side := 6; side <= 8; side++ {
		b := triangle(t, side)
		for vacancy := range b.Holes() {
			finishes := b.inClass(b.geometry.ClassOf(b.AllBut(vacancy)))
			if finishes != nil {
				finishes = append(finishes, AnyHole)
			}
			for _, finish := range finishes {
				construct(t, b, vacancy, finish)
			}
		}
	}
}

func TestConstructSolvesTheLargestTriangle(t *testing.T) {
	b := triangle(t, MaxSide)
	construct(t, b, 1, b.Holes()-2)
}

// PlayClosest relies on this to leave two pegs on any triangle that cannot be won.
func TestEveryLostCoreIsPlayedToTwoPegs(t *testing.T) {
	b := triangle(t, 7)
	for vacancy := range b.Holes() {
		if _, left := closest(t, &Puzzle{b, b.AllBut(vacancy), AnyHole, Jumps}); left > 2 {
			t.Errorf("from %s: %d pegs", b.Name(vacancy), left)
		}
	}
}
