package stepwise

import (
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A reader follows moves in one sum.
type reader[S comparable] struct {
	*engine.Sum[S]
	tables tables
	apply  func(states []S, children []engine.Child, next []S)

	// These are scratch.
	next    [run]S
	entries [run]uint32
}

// run is the number of entries that are numbered before they are prefetched, in a sum
// without offsets. They arrive while the next run is numbered.
const run = 16

func readersOf[S comparable](s *engine.Stepwise[S]) []reader[S] {
	readers := make([]reader[S], len(s.Sums))
	for i := range readers {
		readers[i] = reader[S]{Sum: &s.Sums[i], apply: s.Apply}
		for n, l := range s.Sums[i].Lookups {
			readers[i].tables[n] = l.Entries()
		}
	}
	return readers
}

// number begins a row afresh. It asks for the entries, and does not wait for them.
func (d *reader[S]) number(r *row, s S) {
	var changes [engine.MaxLookups]change
	for i := range d.Lookups {
		entry := d.Lookups[i].Entry(s)
		r.entries[i], changes[i].place = uint32(entry), d.tables.place(uint8(i), entry)
	}
	prefetch(changes[:len(d.Lookups)])
}

// read completes a row that is numbered, for a state that is no dead end.
func (d *reader[S]) read(r *row) {
	r.total = 0
	for i := range d.Lookups {
		r.stored[i] = d.tables[i][r.entries[i]]
		r.total += int16(r.stored[i]) - 1
	}
}

// follow begins the change of each child of some states, whose rows are parents.
func (d *reader[S]) follow(states []S, parents []row, children []engine.Child, changes []change) {
	if d.Offsets {
		d.tables.addOffsets(d.Effects, parents, children, changes)
		return
	}
	for len(children) > 0 {
		count := min(len(children), run)
		d.followRun(states, parents, children[:count], changes[:count])
		prefetch(changes[:count])
		children, changes = children[count:], changes[count:]
	}
}

func (d *reader[S]) followRun(states []S, parents []row, children []engine.Child, changes []change) {
	effects, entries := d.Effects, d.entries[:len(children)]
	changes = changes[:len(children)]
	for i, child := range children {
		if int(child.Move) >= len(effects) || int(child.Parent) >= len(parents) {
			refuseChild(child, len(effects), len(parents))
			return
		}
		entries[i] = changes[i].begin(&parents[child.Parent], effects[child.Move].Lookup)
	}
	if d.Update == nil {
		d.apply(states, children, d.next[:len(children)])
		for i := range changes {
			d.tables.lead(&changes[i], d.Lookups[changes[i].lookup].Entry(d.next[i]))
		}
		return
	}
	d.Update(states, children, entries)
	for i, entry := range entries {
		c := &changes[i]
		table := d.tables[c.lookup]
		if uint64(entry) >= uint64(len(table)) { // lead is too long to be inlined
			refuseEntry(uint64(entry), len(table))
			return
		}
		c.entry, c.place = entry, &table[entry]
	}
}

func (t *tables) addOffsetsPlain(effects []engine.Effect, parents []row, children []engine.Child, changes []change) {
	for i, child := range children {
		if int(child.Move) >= len(effects) || int(child.Parent) >= len(parents) {
			refuseChild(child, len(effects), len(parents))
		}
		effect := effects[child.Move]
		t.lead(&changes[i], uint64(changes[i].begin(&parents[child.Parent], effect.Lookup)+effect.Offset))
	}
}

func refuseChild(child engine.Child, moves, states int) {
	engine.Fail(fmt.Errorf("the Children of a pdb.Stepwise gave %+v; want a Move below %d, and a Parent below %d",
		child, moves, states))
}
