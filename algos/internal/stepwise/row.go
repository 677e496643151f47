package stepwise

import (
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A row holds one sum for a state, in half a cache line.
type row struct {
	entries [engine.MaxLookups]uint32
	// stored holds what the entries do: each distance plus 1.
	stored [engine.MaxLookups]uint8
	// total is the sum of the distances, plus what the row's holder adds.
	total int16
}

// A change is what a move does to a row.
type change struct {
	place *uint8 // of the entry, in its table
	entry uint32
	// rest is the row's total less what the look-up stored.
	rest           int16
	lookup, stored uint8
}

// begin notes which look-up of a row changes, and returns the entry that it leaves.
func (c *change) begin(from *row, lookup uint32) uint32 {
	c.rest, c.lookup = from.total-int16(from.stored[lookup]), uint8(lookup)
	return from.entries[lookup]
}

// total returns the row's new total, in which a dead end counts 255.
func (c *change) total() int { return int(c.rest) + int(c.stored-1) + 1 }

func (c *change) apply(r *row) {
	r.entries[c.lookup], r.stored[c.lookup], r.total = c.entry, c.stored, c.rest+int16(c.stored)
}

// tables are those of a sum, once they are loaded.
type tables [engine.MaxLookups][]byte

// place returns where an entry lies, and does not read it.
func (t *tables) place(lookup uint8, entry uint64) *uint8 {
	table := t[lookup]
	if entry >= uint64(len(table)) {
		refuseEntry(entry, len(table))
	}
	return &table[entry]
}

// lead gives a change that is begun its new entry.
func (t *tables) lead(c *change, entry uint64) {
	c.entry, c.place = uint32(entry), t.place(c.lookup, entry)
}

func refuseEntry(entry uint64, size int) {
	engine.Fail(fmt.Errorf("a pattern database has no entry %d; want a number below %d", entry, size))
}
