package layers

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// A deal divides states among several hash sets, by their hashes.
type deal[S comparable] struct {
	// owners holds the number of each state's set, and hands the states of each set.
	owners []uint64
	hands  [][]S
}

func (d *deal[S]) deal(states []S, sets int) {
	d.owners = store.NewHasher[S]().All(states, d.owners)
	if len(d.hands) < sets {
		d.hands = make([][]S, sets, sets+3) // the spare ones keep threads on different cache lines
	}
	hands := d.hands
	for set := range hands {
		hands[set] = hands[set][:0]
	}
	for i, hash := range d.owners {
		set := uint64(uint16(hash>>8)) * uint64(sets) >> 16 // a set picks slots by the high bits
		d.owners[i] = set
		hands[set] = append(hands[set], states[i])
	}
}

// divide gives each thread a set of its own, in place of the one that they have.
func (l *listLayers[S]) divide() {
	whole := l.sets[0].(*store.HashSet[S])
	l.sets = nil
	for range l.Threads {
		l.sets = append(l.sets, store.NewSet[S](l.meter, nil, false))
	}
	var d deal[S]
	var scratch []S
	for states := range slices.Chunk(whole.Drain(), 8*batchSize) {
		l.meter.Check()
		d.deal(states, len(l.sets))
		for set, hand := range d.hands {
			scratch = l.sets[set].KeepNew(hand, scratch[:0])
		}
	}
	whole.Free()
}

// keepKnownIn is KeepKnown for divided sets.
func (d *deal[S]) keepKnownIn(sets []store.Set[S], states, out []S) []S {
	d.deal(states, len(sets))
	found := 0
	for i, set := range sets {
		found += len(set.KeepKnown(d.hands[i], d.hands[i][:0]))
	}
	for i := 0; found > 0 && i < len(states); i++ { // seldom, and so one at a time
		if sets[d.owners[i]].Has(states[i]) {
			out = append(out, states[i])
		}
	}
	return out
}
