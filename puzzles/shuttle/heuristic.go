package shuttle

import (
	"fmt"
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A Heuristic names an estimate of the moves that remain. All are admissible
// and consistent. An inversion is a white marble anywhere left of a black one,
// and a stray is a marble on the wrong side of the hole.
type Heuristic string

// The heuristics. On a row that has a solution, each is at least as strong as
// the one before.
const (
	// Inversions counts the inversions, since a move removes at most one.
	Inversions Heuristic = "inversions"
	// Travel adds half the strays: a move that removes an inversion keeps
	// their number, and any other takes at most two across the hole.
	Travel Heuristic = "travel"
	// Sweeps adds instead, where that is more, the slides that the hole needs
	// between its runs of jumps. It is exact at the classic start.
	Sweeps Heuristic = "sweeps"
	// Distance, for Forward rules, is the inversions plus the strays. Every
	// move lowers it by 1, so it is exact wherever there is a solution.
	Distance Heuristic = "distance"
	// Jams, for Forward rules, is Distance with a proof of dead ends: marbles
	// that can never move again and are not in their final places.
	Jams Heuristic = "jams"
)

// Strongest returns the strongest heuristic for the rules.
func (r Rules) Strongest() Heuristic {
	if r == Forward {
		return Jams
	}
	return Sweeps
}

var bounds = map[Heuristic]func(layout, uint64) int{
	Inversions: layout.inversions,
	Travel:     layout.travel,
	Sweeps:     layout.sweeps,
	Distance:   layout.distance,
	Jams:       layout.distance,
}

func (h Heuristic) suits(rules Rules) error {
	switch {
	case bounds[h] == nil:
		return fmt.Errorf("unknown heuristic %q; want jams, distance, sweeps, travel or inversions", h)
	case rules == Free && (h == Distance || h == Jams):
		return fmt.Errorf("the heuristic %s holds only under rules=forward; want sweeps, travel or inversions", h)
	}
	return nil
}

func (l layout) toGoal(h Heuristic, goal uint64) func(uint64) int {
	if h == Jams {
		return func(s uint64) int {
			if jammed(s, goal) {
				return algos.DeadEnd
			}
			return l.distance(s)
		}
	}
	bound := bounds[h]
	return func(s uint64) int { return bound(l, s) }
}

// fromStart estimates the moves from the start to a state. A game played
// backward is a game with the colours swapped, whose goal is the classic start.
func (l layout) fromStart(h Heuristic, start uint64, classic bool) func(uint64) int {
	swapped, target := layout{l.blacks, l.whites}, l.swapColours(start)
	if classic {
		estimate := swapped.toGoal(h, target)
		return func(s uint64) int { return estimate(l.swapColours(s)) }
	}
	bound := bounds[h]
	atStart := bound(l, start)
	return func(s uint64) int {
		if h == Jams && jammed(l.swapColours(s), target) {
			return algos.DeadEnd
		}
		// No move changes the bound by more than 1, and only a slide changes
		// the parity of the hole's place.
		change := bound(l, s) - atStart
		return max(change, -change, swapsBetween(s, start)+int((s^start)&1))
	}
}

// swapsBetween counts the swaps of neighbouring marbles that turn one order
// into the other.
func swapsBetween(s, t uint64) (swaps int) {
	for a, b := s>>holeBits, t>>holeBits; a != 0; a, b = a&(a-1), b&(b-1) {
		gap := bits.TrailingZeros64(a) - bits.TrailingZeros64(b)
		swaps += max(gap, -gap)
	}
	return swaps
}

// inversions is how far the white marbles' places fall short of their sum in
// the goal. Mask k has the places whose number has bit k set.
func (l layout) inversions(s uint64) int {
	marbles := s >> holeBits
	sum := bits.OnesCount64(marbles&0xaaaaaaaaaaaaaaaa) +
		bits.OnesCount64(marbles&0xcccccccccccccccc)<<1 +
		bits.OnesCount64(marbles&0xf0f0f0f0f0f0f0f0)<<2 +
		bits.OnesCount64(marbles&0xff00ff00ff00ff00)<<3 +
		bits.OnesCount64(marbles&0xffff0000ffff0000)<<4 +
		bits.OnesCount64(marbles&0xffffffff00000000)<<5
	return l.whites*l.blacks + l.whites*(l.whites-1)/2 - sum
}

func (l layout) strays(s uint64) int {
	marbles, hole := unpack(s)
	whitesLeft := bits.OnesCount64(marbles & low(hole))
	return whitesLeft + l.blacks - (hole - whitesLeft)
}

func (l layout) distance(s uint64) int { return l.inversions(s) + l.strays(s) }

func (l layout) travel(s uint64) int { return l.inversions(s) + (l.strays(s)+1)/2 }

// sweeps rests on the order in which inversions can go. Call the inversion of
// the i-th white marble from the left and the j-th black one from the right,
// counting from 0, level i+j+1. It must go before one of the level below, and
// that before one of the next, down to level 1. A jump keeps the parity of
// the hole's place, and that parity decides whether a jump can remove odd or
// even levels. So the hole slides once for each level, and once more if it
// now has the wrong parity.
func (l layout) sweeps(s uint64) int {
	marbles, hole := unpack(s)
	// The highest level is that of a white marble with a black one next to it.
	level := 0
	for pairs := marbles &^ (marbles >> 1) & low(l.marbles()-1); pairs != 0; pairs &= pairs - 1 {
		place := bits.TrailingZeros64(pairs)
		whitesLeft := bits.OnesCount64(marbles & low(place))
		level = max(level, l.blacks-place+2*whitesLeft)
	}
	slides := level + (level^hole^l.blacks)&1
	return l.inversions(s) + max(slides, (l.strays(s)+1)/2)
}

// jammed proves that forward moves cannot lead from s to target. The hole
// moves left only as a white marble moves right, so it never passes two black
// neighbours on its left, and all the row up to them is fixed for good. The
// same goes for two white neighbours on its right.
func jammed(s, target uint64) bool {
	marbles, hole := unpack(s)
	want, wantHole := unpack(target)
	wrong := marbles ^ want
	blacksLeft, whitesRight := ^marbles&low(hole), marbles&^low(hole)
	fixedBelow := bits.Len64(blacksLeft & (blacksLeft << 1))
	fixedFrom := bits.TrailingZeros64(whitesRight&(whitesRight>>1) | 1<<63)
	return wrong&low(fixedBelow) != 0 || wrong>>fixedFrom != 0 || wantHole < fixedBelow || wantHole > fixedFrom
}
