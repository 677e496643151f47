package fewest

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// The model ranks the positions of a beam's layer, the most promising lowest.
// It is a weighted sum of features. Most are patterns: what a hole and its
// neighbours hold, with their place at the rim and the type of the last peg,
// up to rotation and reflection. They belong to no board or game.
//
// train_test.go learns the weights from the beams' own play. They decide only
// what is tried first: no bound depends on them.

// A feature is one of the constants below, plus squareLattice on the cross, or
// else the number of a pattern.
type feature uint32

const (
	movesMade      feature = iota // so far
	movesInAll                    // made, plus the bound on those left
	spread                        // the pegs' mean squared distance from their centre
	imbalance                     // the sum of the squared counts of the four types, over the pegs
	farFromFinish                 // the pegs' mean squared distance from a given finish
	oneSurvivor                   // a single peg of the last one's type is left
	firstFlight                   // plus a node's flight
	squareLattice  = firstFlight + flights
	scalarFeatures = 2 * squareLattice
)

// A weight changes as the board empties: it is a broken line through its knots,
// from no pegs to a full board. Ranks are integers, so that every processor
// finds the same solution.
type weight [knots]int32

const (
	knots = 6
	// unit is the difference in rank that makes a position e times less promising.
	unit = 256
)

// phase returns the knot below count pegs, and how many parts in holes they are
// on the way to the next.
func phase(count, holes int) (knot int, part int32) {
	return count * (knots - 1) / holes, int32(count * (knots - 1) % holes)
}

type weights map[feature]*weight

//go:embed weights.json
var weightsJSON []byte

var learned = sync.OnceValue(func() weights {
	var w weights
	if err := json.Unmarshal(weightsJSON, &w); err != nil {
		panic(err) // the file is part of the program
	}
	return w
})

// ring returns the steps to a hole's neighbours, in order around it.
func ring(b *board.Board) []board.Point {
	if b.Triangular {
		return []board.Point{{X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1}, {X: -1, Y: -1}, {Y: -1}}
	}
	return []board.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}
}

// A code says which of a hole's neighbours hold pegs, a bit for each in the
// order of ring, and by ownPeg whether the hole does.
type code = uint8

const (
	ownPeg code = 1 << 6
	codes       = 128
)

// patterns returns the feature for each code of a hole, if the last peg has the
// given type. A pattern has a hexadecimal digit for the hole and one for each
// neighbour, in the order around it that gives the least number.
func (geo *geometry) patterns(h hole, survivor uint8) (features [codes]feature) {
	const peg, onBoard, ofSurvivor, atRim = 1, 2, 2, 4
	digit := func(p board.Point) feature {
		switch at, ok := geo.At(p); {
		case !ok:
			return 0
		case geo.typeOf[at] == survivor:
			return onBoard + ofSurvivor
		}
		return onBoard
	}
	centre, steps := geo.Points[h], ring(geo.Board)
	n := len(steps)
	var empty [6]feature
	for i, step := range steps {
		if empty[i] = digit(centre.Plus(step, 1)); empty[i] != 0 && digit(centre.Plus(step, 2)) == 0 {
			empty[i] += atRim
		}
	}
	for c := range features {
		var twice [12]feature // the ring, twice around
		for i := range n {
			if empty[i] != 0 {
				twice[i] = empty[i] + feature(c>>i&peg)
				twice[i+n] = twice[i]
			}
		}
		features[c] = math.MaxUint32
		for first := range n {
			forward := digit(centre) + feature(code(c)/ownPeg)
			backward := forward
			for i := range n {
				forward, backward = forward<<4|twice[first+i], backward<<4|twice[first+n-i]
			}
			features[c] = min(features[c], forward, backward)
		}
	}
	return features
}
