package pdb

import (
	"context"
	"fmt"
)

// A Layout gives the entries of a table other numbers once it is built. So a table
// can be built under dense numbers, and read under sparse ones that are quicker to find.
type Layout struct {
	// Size is above every new number, and at most 2^40.
	Size uint64
	// Renumber returns the new number of an entry. No two may get the same one.
	Renumber func(entry uint64) uint64
}

// buildLaidOut converts the table that the cache holds without the layout, and builds
// that one only if there is none.
func (t *Table) buildLaidOut(ctx context.Context, opt Options) (builtTable, error) {
	plain := New(t.abstraction)
	plain.abstraction.Layout = nil
	source, err := plain.readCached(ctx, opt)
	if err != nil {
		if source, err = plain.build(ctx, opt); err != nil {
			return builtTable{}, err
		}
	}
	defer source.free()
	table, err := allocate(t.Bytes())
	if err != nil {
		return builtTable{}, err
	}
	if err := t.abstraction.renumber(ctx, source.bytes, table.bytes); err != nil {
		table.free()
		return builtTable{}, err
	}
	return builtTable{table, source.sample}, nil
}

func (a *Abstraction) renumber(ctx context.Context, source, table []byte) (err error) {
	defer catchPanic(&err)
	from, to := entries{source, a.width()}, entries{table, a.width()}
	// The numbers of a run come before its writes, so that their cache misses overlap.
	var numbers [1024]uint64
	for first := uint64(0); first < a.Size && ctx.Err() == nil; first += uint64(len(numbers)) {
		run := numbers[:min(uint64(len(numbers)), a.Size-first)]
		for i := range run {
			if entry := first + uint64(i); from.at(entry) >= 0 {
				run[i] = a.Layout.Renumber(entry)
			}
		}
		for i, number := range run {
			distance := from.at(first + uint64(i))
			if distance >= 0 && (number >= a.Layout.Size || !to.fill(number, distance)) {
				return fmt.Errorf("its Layout gave the number %d; want each once, and below %d", number, a.Layout.Size)
			}
		}
	}
	return ctx.Err()
}
