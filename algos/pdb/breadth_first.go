package pdb

import (
	"cmp"
	"math/bits"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// Each state has a mark of two bits: none is set while it is unseen, the bit of
// its distance's parity while it waits in a layer, and both once it is expanded.
// A mark only ever gains bits, so threads need no more than an atomic OR.
//
// A layer is found by scanning the marks. A flag for each run of them says
// whether it has a state of the layer, and a thread takes a word of flags at a
// time. The states that share an entry lie in one run, so one thread fills it.
const (
	marksPerWord = 32
	wordsPerRun  = 64
	marksPerRun  = marksPerWord * wordsPerRun
	runsPerWord  = 64
	lowBits      = 0x5555555555555555 // of every mark in a word

	// batchSize is the number of predecessors whose cache misses overlap.
	batchSize = 512
	// leastShared is the size of a layer from which the next is worth threads.
	leastShared = 1 << 14
)

func flagWords(states uint64) uint64 { return (states-1)/(marksPerRun*runsPerWord) + 1 }
func markWords(states uint64) uint64 { return ((states-1)/marksPerRun + 1) * wordsPerRun }

func breadthFirstBytes(states uint64) int64 {
	return int64(8 * (markWords(states) + 2*flagWords(states)))
}

// A sweep is a breadth-first search from the goals, for steps that all cost 1.
type sweep struct {
	*builder
	marks []atomic.Uint64
	flags [2][]atomic.Uint64 // by the parity of the distance

	// The layer under way.
	distance int
	tasks    []uint64 // its words of flags that are not zero
	taken    atomic.Int64
	expanded atomic.Int64
}

func (b *builder) breadthFirst(scratch block) error {
	words := wordsOf[atomic.Uint64](scratch)
	marks, flags := markWords(b.states()), flagWords(b.states())
	s := &sweep{builder: b, marks: words[:marks]}
	s.flags[0] = words[marks : marks+flags]
	s.flags[1] = words[marks+flags:]
	b.reached = func(n uint64) bool { return markOf(s.marks, n) != 0 }
	for _, goal := range b.Goals {
		s.mark(goal, 0)
	}
	workers := make([]worker, max(1, cmp.Or(b.opt.Threads, runtime.GOMAXPROCS(0))))
	for ; s.findLayer(); s.distance++ {
		if err := b.checkDistance(s.distance); err != nil {
			return err
		}
		team := workers
		if s.expanded.Swap(0) < leastShared {
			team = workers[:1]
		}
		if err := s.expandLayer(team); err != nil {
			return err
		}
	}
	return nil
}

func markOf(marks []atomic.Uint64, n uint64) uint64 {
	return marks[n/marksPerWord].Load() >> (n % marksPerWord * 2) & 3
}

// mark puts an unseen state in the layer of a parity.
func (s *sweep) mark(n uint64, parity int) {
	s.marks[n/marksPerWord].Or(1 << (n%marksPerWord*2 + uint64(parity)))
	run := n / marksPerRun
	flags, flag := &s.flags[parity][run/runsPerWord], uint64(1)<<(run%runsPerWord)
	if flags.Load()&flag == 0 {
		flags.Or(flag)
	}
}

// findLayer lists the layer's tasks, and reports whether it has any.
func (s *sweep) findLayer() bool {
	s.tasks = s.tasks[:0]
	s.taken.Store(0)
	flags := s.flags[s.distance%2]
	for i := range flags {
		if flags[i].Load() != 0 {
			s.tasks = append(s.tasks, uint64(i))
		}
	}
	return len(s.tasks) > 0
}

// A worker is one thread's part of a sweep.
type worker struct {
	batch []uint64
}

// expandLayer runs the first worker on this goroutine, which alone may report.
func (s *sweep) expandLayer(team []worker) error {
	var others errgroup.Group
	for i := 1; i < len(team); i++ {
		others.Go(func() error { return s.work(&team[i], func() {}) })
	}
	err := s.work(&team[0], s.report)
	return cmp.Or(err, others.Wait())
}

// work does tasks until none is left, and calls report between them.
func (s *sweep) work(w *worker, report func()) (err error) {
	defer catchPanic(&err)
	for {
		i := s.taken.Add(1) - 1
		if i >= int64(len(s.tasks)) {
			return nil
		}
		if err := cmp.Or(s.ctx.Err(), s.expandTask(w, s.tasks[i])); err != nil {
			return err
		}
		report()
	}
}

// expandTask expands the layer's states in the runs of one word of flags.
func (s *sweep) expandTask(w *worker, task uint64) error {
	parity := s.distance % 2
	batch := w.batch[:0]
	expanded, filled := 0, 0
	for runs := s.flags[parity][task].Swap(0); runs != 0; runs &= runs - 1 {
		first := (task*runsPerWord + uint64(bits.TrailingZeros64(runs))) * wordsPerRun
		for i := first; i < first+wordsPerRun; i++ {
			word := s.marks[i].Load()
			layer := (word >> parity) &^ (word >> (1 - parity)) & lowBits
			if layer == 0 {
				continue
			}
			s.marks[i].Or(layer << (1 - parity))
			for ; layer != 0; layer &= layer - 1 {
				n := i*marksPerWord + uint64(bits.TrailingZeros64(layer)/2)
				expanded++
				filled += engine.OneIf(s.entries.fill(n>>s.HiddenBits, s.distance))
				batch = s.Predecessors(n, batch)
			}
			if len(batch) < batchSize {
				continue
			}
			if err := s.markUnseen(batch); err != nil {
				return err
			}
			batch = batch[:0]
		}
	}
	w.batch = batch
	s.expanded.Add(int64(expanded))
	s.filled.Add(uint64(filled))
	return s.markUnseen(batch)
}

// markUnseen puts the unseen states of a batch in the next layer. It first reads
// all their marks without a branch, as an atomic write waits for earlier reads.
func (s *sweep) markUnseen(batch []uint64) error {
	marks, states := s.marks, s.states()
	unseen := 0
	for _, n := range batch {
		if n >= states {
			return s.outOfRange("Predecessors", n)
		}
		batch[unseen] = n
		unseen += engine.OneIf(markOf(marks, n) == 0)
	}
	for _, n := range batch[:unseen] {
		s.mark(n, 1-s.distance%2)
	}
	return nil
}
