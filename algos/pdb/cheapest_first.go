package pdb

import (
	"fmt"
	"math"
	"slices"
)

// Dijkstra's algorithm, with a scan in place of a queue so that its memory is
// known beforehand. A state's label is 0 while it is unseen, its distance so far
// plus 1 while it is open, and closed once it is expanded.
const (
	closed = math.MaxUint32
	// labelsPerRun is the number of labels for which the least open one is kept.
	labelsPerRun = 512
)

func labelRuns(states uint64) uint64 { return (states-1)/labelsPerRun + 1 }

func cheapestFirstBytes(states uint64) int64 { return int64(4 * (states + labelRuns(states))) }

// A dijkstra is a search from the goals, for steps of any cost.
type dijkstra struct {
	*builder
	labels []uint32
	least  []uint32 // by run; closed if the run has no open state
	buf    []uint64
}

func (b *builder) cheapestFirst(scratch block) error {
	words := wordsOf[uint32](scratch)
	d := &dijkstra{builder: b, labels: words[:b.states()], least: words[b.states():]}
	b.reached = func(n uint64) bool { return d.labels[n] == closed }
	for run := range d.least {
		d.least[run] = closed
	}
	for _, goal := range b.Goals {
		d.relax(goal, 1)
	}
	for label := uint32(1); label != closed; label = slices.Min(d.least) {
		if err := b.checkDistance(int(label - 1)); err != nil {
			return err
		}
		for run := range d.least {
			if d.least[run] != label {
				continue
			}
			if err := d.expandRun(uint64(run), label); err != nil {
				return err
			}
			b.report()
		}
	}
	return nil
}

func (d *dijkstra) relax(n uint64, label uint32) {
	if old := d.labels[n]; old == 0 || old != closed && label < old {
		d.labels[n] = label
		d.least[n/labelsPerRun] = min(d.least[n/labelsPerRun], label)
	}
}

// expandRun expands the states of a run that have the label. A step that costs
// nothing may open another with the same label, which the next pass finds.
func (d *dijkstra) expandRun(run uint64, label uint32) error {
	d.least[run] = closed
	for n := run * labelsPerRun; n < min((run+1)*labelsPerRun, d.states()); n++ {
		switch d.labels[n] {
		case 0:
		case label:
			if err := d.expand(n, int(label-1)); err != nil {
				return err
			}
		default:
			d.least[run] = min(d.least[run], d.labels[n])
		}
	}
	return d.ctx.Err()
}

func (d *dijkstra) expand(n uint64, distance int) error {
	d.labels[n] = closed
	if d.entries.fill(n>>d.HiddenBits, distance) {
		d.filled.Add(1)
	}
	d.buf = d.Predecessors(n, d.buf[:0])
	for _, before := range d.buf {
		if before >= d.states() {
			return d.outOfRange("Predecessors", before)
		}
		cost := d.Cost(before, n)
		if cost < 0 {
			return fmt.Errorf("its Cost from %d to %d is %d; want 0 or more", before, n, cost)
		}
		const tooFar = maxDistance + 1 // is refused if no shorter way is found
		d.relax(before, uint32(distance+min(cost, tooFar-distance))+1)
	}
	return nil
}
