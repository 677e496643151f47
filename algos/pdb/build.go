package pdb

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
)

// progressInterval is the least time between two calls of Options.Progress.
const progressInterval = 100 * time.Millisecond

// A builder is what the two ways to fill a table share.
type builder struct {
	*Abstraction
	entries entries
	filled  atomic.Uint64
	// reached reports whether a state leads to a goal, once the table is full.
	reached func(n uint64) bool

	ctx      context.Context
	opt      Options
	reported time.Time
}

// scratchBytes is the memory that a build takes beside the table.
func (a *Abstraction) scratchBytes() int64 {
	if a.Cost == nil {
		return breadthFirstBytes(a.states())
	}
	return cheapestFirstBytes(a.states())
}

// checkMemory refuses a build that would pass the limit.
func (t *Table) checkMemory(limit int64) error {
	if !t.abstraction.large() {
		return nil
	}
	needed := t.Bytes() + t.abstraction.scratchBytes()
	if a := &t.abstraction; a.Layout != nil { // the scratch is freed before the entries are renumbered
		needed = int64(a.Size)*int64(a.width()) + max(a.scratchBytes(), t.Bytes())
	}
	runtime.GC() // gives back the tables that are no longer used
	if limit == 0 {
		limit = algos.DefaultMemory()
	}
	limit = min(limit, math.MaxInt)
	if needed > limit {
		return fmt.Errorf("%w: the build needs %d MiB, and the limit is %.1f MiB", ErrMemoryLimit, mebibytes(needed), float64(limit)/(1<<20))
	}
	return nil
}

// mebibytes rounds up.
func mebibytes(bytes int64) int64 { return (bytes + 1<<20 - 1) >> 20 }

// A builtTable is a table's entries, and a sample of the states that it covers.
type builtTable struct {
	block
	sample []uint64
}

func (t *Table) build(ctx context.Context, opt Options) (builtTable, error) {
	a := &t.abstraction
	if err := t.checkMemory(opt.Memory); err != nil {
		return builtTable{}, err
	}
	if a.Layout != nil {
		return t.buildLaidOut(ctx, opt)
	}
	scratch, err := allocate(a.scratchBytes())
	if err != nil {
		return builtTable{}, err
	}
	defer scratch.free()
	table, err := allocate(t.Bytes())
	if err != nil {
		return builtTable{}, err
	}
	b := &builder{Abstraction: a, entries: entries{table.bytes, a.width()}, ctx: ctx, opt: opt, reported: time.Now()}
	if err := b.fill(scratch); err != nil {
		table.free()
		return builtTable{}, err
	}
	if !a.cached() {
		return builtTable{block: table}, nil
	}
	return builtTable{table, a.spread(b.reached)}, nil
}

func (b *builder) fill(scratch block) (err error) {
	defer catchPanic(&err)
	if b.Cost == nil {
		return b.breadthFirst(scratch)
	}
	return b.cheapestFirst(scratch)
}

// catchPanic, deferred, makes an error of a panic in an abstraction's function.
func catchPanic(err *error) {
	if p := recover(); p != nil {
		*err = fmt.Errorf("its build panicked: %v", p)
	}
}

// report tells of the progress, if that is due. Only the goroutine that called
// Load may call it.
func (b *builder) report() {
	if b.opt.Progress == nil || time.Since(b.reported) < progressInterval {
		return
	}
	b.reported = time.Now()
	b.opt.Progress(Progress{Key: b.Key, Filled: b.filled.Load(), Size: b.Size})
}
