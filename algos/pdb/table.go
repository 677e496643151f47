package pdb

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// Options say how a table is loaded. The zero value suits most programs.
type Options struct {
	// Cache is the folder of the cached tables. If empty, [Folder] chooses it.
	Cache string
	// Memory bounds the bytes that a build takes. Zero is algos.DefaultMemory. A
	// table of up to 2^20 states is always allowed, as is using a cached one.
	Memory int64
	// Threads is the number of threads of a build. Zero is one for each processor.
	Threads int
	// Progress, if set, is called about ten times a second during a build.
	Progress func(Progress)
	// Note, if set, is told in a sentence what a user should know: that a large
	// table is being built, checked or waited for, or that the cache could not be used.
	Note func(string)
	// CacheOnly prepares the cache for other processes: Load builds or checks
	// the table's file, if it has one, and leaves the table unloaded. A cache
	// that cannot be written is then an error.
	CacheOnly bool
	// Checked is when another process of this program did that. A file that has not
	// changed since then has neither its checksum nor all its steps checked again.
	Checked time.Time
}

// Progress says how far a build has come.
type Progress struct {
	Key string
	// Filled is the number of entries that have their distance, out of Size. It
	// ends below Size if some entries lead to no goal.
	Filled, Size uint64
}

// ErrMemoryLimit is matched by the error of a build that would pass Options.Memory.
var ErrMemoryLimit = errors.New("the memory limit is too low")

// A Table holds the distance from each state of an abstraction to its nearest
// goal. Once it is loaded, any number of goroutines may read it. Its memory is
// outside Go's heap, and is given back when the table is collected.
type Table struct {
	abstraction Abstraction

	// loading is a lock whose wait a context can end.
	loading chan struct{}
	entries entries
	// narrow is the entries if each is one byte, which At reads without a call.
	narrow []byte
}

// New returns the table of an abstraction. It builds and checks nothing yet.
func New(a Abstraction) *Table {
	a.Goals = slices.Clone(a.Goals)
	return &Table{abstraction: a, loading: make(chan struct{}, 1)}
}

// Bytes returns the memory that the table takes once it is loaded.
func (t *Table) Bytes() int64 {
	return int64(min(t.abstraction.tableSize(), maxSize)) * int64(t.abstraction.width())
}

// OneStart returns the abstraction's OneStart.
func (t *Table) OneStart() bool { return t.abstraction.OneStart }

// Load makes the table ready to be read, and does nothing if it is. It maps the
// table from the cache, or else builds it. Of several goroutines or processes
// that need one table, one builds it and the others wait. If ctx ends first, the
// error matches the context's, and Load may be called again.
func (t *Table) Load(ctx context.Context, opt Options) error {
	if err := t.load(ctx, opt); err != nil {
		return fmt.Errorf("%s: %w", t.name(), err)
	}
	return nil
}

func (t *Table) load(ctx context.Context, opt Options) (err error) {
	a := &t.abstraction
	if err := a.validate(); err != nil {
		return err
	}
	select {
	case t.loading <- struct{}{}:
		defer func() { <-t.loading }()
	case <-ctx.Done():
		return ctx.Err()
	}
	defer catchPanic(&err)
	switch {
	case opt.CacheOnly && a.cached():
		_, err := t.loadCached(ctx, opt)
		return err
	case opt.CacheOnly || t.entries.bytes != nil:
		return nil
	case a.cached():
		loaded, err := t.loadCached(ctx, opt)
		if err != nil {
			return err
		}
		t.own(loaded)
		return nil
	}
	built, err := t.build(ctx, opt)
	if err != nil {
		return err
	}
	t.own(built.block)
	return nil
}

// own makes a block the table's entries, for as long as the table lives.
func (t *Table) own(b block) {
	t.entries = entries{b.bytes, t.abstraction.width()}
	if t.entries.width == 1 {
		t.narrow = b.bytes
	}
	runtime.AddCleanup(t, func(free func()) { free() }, b.free)
}

func (t *Table) name() string {
	if t.abstraction.Key == "" {
		return "a pattern database"
	}
	return fmt.Sprintf("the pattern database %.100q", t.abstraction.Key)
}

// At returns the distance in an entry, or algos.DeadEnd if the entry leads to no
// goal. If the table is not loaded, or has no such entry, At ends the search that
// called it with an error.
func (t *Table) At(entry uint64) int {
	if entry >= uint64(len(t.narrow)) {
		return t.wideAt(entry)
	}
	distance := int(t.narrow[entry]) - 1
	runtime.KeepAlive(t)
	return distance & algos.DeadEnd // which turns -1 into DeadEnd
}

// loadedBytes ends the search that called it if the table is not loaded.
func (t *Table) loadedBytes() []byte {
	if t.entries.bytes == nil {
		engine.Fail(fmt.Errorf("%s is not loaded; call its Load before the search, or list it in the instance's Tables", t.name()))
	}
	return t.entries.bytes
}

func (t *Table) wideAt(entry uint64) int {
	t.loadedBytes()
	if entry >= t.abstraction.tableSize() {
		engine.Fail(fmt.Errorf("%s has no entry %d; want a number below %d", t.name(), entry, t.abstraction.tableSize()))
	}
	distance := t.entries.at(entry)
	runtime.KeepAlive(t)
	return distance & algos.DeadEnd
}
