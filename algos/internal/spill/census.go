// Package spill is a census that keeps its layers on disk, by Korf's delayed
// duplicate detection.
//
// The states are divided into buckets, each of which fits in memory. A layer is
// made in two passes. The first expands the frontier, and files each successor
// under its bucket with no look-up. The second takes a bucket at a time, and
// keeps those of its successors that no earlier layer holds.
//
// A fault of the disk ends the search through engine.Fail, as a limit does.
package spill

import (
	"sync/atomic"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/layers"
)

// Options say where and how a census is kept.
type Options struct {
	Dir, Name string
	// Sym says that the side's states are canonical forms.
	Sym bool
	// Undirected says that every step can be undone.
	Undirected bool
	Threads    int
}

// Counts are what a census has found. Edges and Terminal are of the layers that
// have been expanded, which are all but the last until it is complete.
type Counts struct {
	Layers   []int64 `json:"layers"`
	Edges    int64   `json:"edges"`
	Terminal int64   `json:"terminal"`
	Complete bool    `json:"complete"`
}

// A sieve divides states into buckets, and removes the duplicates in one. Each
// worker has its own.
type sieve[S comparable] interface {
	// decode passes the states of a block of a layer to use, a batch at a time.
	decode(bucket int, block []byte, use func([]S))
	// begin starts a layer, whose successors go to the given file. The frontier
	// has so many states.
	begin(successors *file, frontier int64)
	// add files successors, and flush writes out those that wait in buffers.
	add(successors []S)
	flush()
	// merge writes to next those of a bucket's successors that are in none of the
	// old files, and counts them.
	merge(bucket int, successors, old []*file, next *file) int64
}

// A Census is a breadth-first search in progress, on disk.
type Census[S comparable] struct {
	meter   *engine.Meter
	side    *engine.Side[S]
	folder  *folder
	layout  layout
	saved   checkpoint
	peak    int64 // the most bytes on disk since the checkpoint before
	crew    *layers.Crew[S]
	sieves  []sieve[S]
	buffers []*buffer // one for each worker

	// frontier is the last layer. behind holds the earlier states that a
	// successor may be, or is nil.
	frontier, behind *file
}

// Open goes on with the census in a folder, or begins one there.
func Open[S comparable](m *engine.Meter, side *engine.Side[S], opt Options) (*Census[S], error) {
	identity, err := identify(m, side, opt)
	if err != nil {
		return nil, err
	}
	f, err := openFolder(opt.Dir)
	if err != nil {
		return nil, err
	}
	c := &Census[S]{meter: m, side: side, folder: f}
	started := false
	defer func() { // a limit or a fault may unwind the rest
		if !started {
			c.Close()
		}
	}()
	c.saved, err = f.claim(identity)
	if err != nil {
		return nil, err
	}
	*m.Store = c.saved.Store
	c.layout = newLayout(m, side, c.saved.Store, opt.Threads)
	c.sieves = newSieves(m, side, c.layout)
	c.crew = layers.NewCrew(m, side.Next, c.layout.workers)
	for range c.layout.workers {
		c.buffers = append(c.buffers, newBuffer(m))
	}
	if len(c.saved.Layers) == 0 {
		c.begin()
	} else {
		c.resume()
	}
	started = true
	return c, nil
}

// begin makes the first layer.
func (c *Census[S]) begin() {
	successors := c.startSuccessors(1)
	c.sieves[0].add(c.side.Roots)
	next, states := c.merge(successors)
	c.save(Counts{Layers: []int64{states}}, next, nil)
}

func (c *Census[S]) resume() {
	c.frontier = c.folder.reopen(c.saved.Frontier, c.layout.buckets)
	c.behind = c.folder.reopen(c.saved.Behind, c.layout.buckets)
	for _, f := range c.held() {
		c.crew.Each(c.layout.buckets, func(worker, bucket int) {
			for range f.blocks(bucket, c.buffers[worker]) { // reading a block checks it
			}
		})
	}
	c.folder.keepOnly(c.held()...)
	c.peak = c.folder.bytes()
}

// held returns the files of the checkpoint.
func (c *Census[S]) held() (files []*file) {
	for _, f := range []*file{c.frontier, c.behind} {
		if f != nil {
			files = append(files, f)
		}
	}
	return files
}

// Counts returns those of the last checkpoint.
func (c *Census[S]) Counts() Counts { return c.saved.Counts }

// DiskBytes returns the most that the folder held while that checkpoint was made.
func (c *Census[S]) DiskBytes() int64 { return c.peak }

// Advance expands the frontier, and saves the next layer or that there is none.
func (c *Census[S]) Advance() {
	counts := c.saved.Counts
	frontier := counts.Layers[len(counts.Layers)-1]
	generated := c.meter.Generated
	successors := c.startSuccessors(frontier)
	counts.Terminal += c.crew.Each(c.layout.buckets, c.expand)
	counts.Edges += c.meter.Generated - generated

	next, states := c.merge(successors)
	if states > 0 {
		counts.Layers = append(counts.Layers, states)
		c.save(counts, next, c.nextBehind())
		return
	}
	counts.Complete = true
	if frontier > layers.MaxDeepest {
		c.save(counts, nil, nil)
		return
	}
	c.save(counts, c.frontier, nil)
}

func (c *Census[S]) startSuccessors(frontier int64) (files []*file) {
	for worker, sieve := range c.sieves {
		f := c.folder.create(successorsKind, worker, c.layout.buckets)
		sieve.begin(f, frontier)
		files = append(files, f)
	}
	return files
}

func (c *Census[S]) expand(worker, bucket int) {
	sieve := c.sieves[worker]
	add := sieve.add
	for block := range c.frontier.blocks(bucket, c.buffers[worker]) {
		sieve.decode(bucket, block, func(states []S) { c.crew.Expand(worker, states, add) })
	}
}

// merge makes the next layer from the successors, and removes those.
func (c *Census[S]) merge(successors []*file) (next *file, states int64) {
	c.crew.Each(len(c.sieves), func(_, i int) { c.sieves[i].flush() })
	var old []*file
	if c.saved.Repeats != repeatsNone {
		old = c.held()
	}
	next = c.folder.create(layerKind, len(c.saved.Layers), c.layout.buckets)
	var count atomic.Int64
	c.crew.Each(c.layout.buckets, func(worker, bucket int) {
		count.Add(c.sieves[worker].merge(bucket, successors, old, next))
	})
	c.peak = c.folder.bytes()
	c.folder.keepOnly(append(c.held(), next)...)
	return next, count.Load()
}

// nextBehind returns the file of the states up to the frontier that the next
// layer's successors may be.
func (c *Census[S]) nextBehind() *file {
	switch {
	case c.saved.Repeats == repeatsNone:
		return nil
	case c.saved.Repeats == repeatsRecent || c.behind == nil:
		return c.frontier
	}
	all := c.folder.create(earlierKind, len(c.saved.Layers), c.layout.buckets)
	c.crew.Each(c.layout.buckets, func(worker, bucket int) {
		for _, f := range c.held() {
			for block := range f.blocks(bucket, c.buffers[worker]) {
				all.append(bucket, block, c.buffers[worker])
			}
		}
	})
	c.peak = max(c.peak, c.folder.bytes())
	return all
}

// save makes a checkpoint, and removes the files of the one before.
func (c *Census[S]) save(counts Counts, frontier, behind *file) {
	next := c.saved
	next.Counts = counts
	next.Frontier = frontier.finish()
	next.Behind = behind.finish()
	c.folder.commit(next)
	c.saved, c.frontier, c.behind = next, frontier, behind
	c.folder.keepOnly(c.held()...)
}

// Deepest returns the last layer of a complete census, unless it is large.
func (c *Census[S]) Deepest() (states []S) {
	if c.frontier == nil {
		return nil
	}
	for bucket := range c.layout.buckets {
		for block := range c.frontier.blocks(bucket, c.buffers[0]) {
			c.sieves[0].decode(bucket, block, func(batch []S) { states = append(states, batch...) })
		}
	}
	return states
}

// Close removes what was written since the last checkpoint, and unlocks the folder.
func (c *Census[S]) Close() { c.folder.close() }
