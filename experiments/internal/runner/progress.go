package runner

import (
	"time"

	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

// Progress says how far the runs that were missing have come.
type Progress struct {
	Done, Total int
	// Left is about how long the rest will take, or 0 before any run has ended.
	Left time.Duration
}

// A forecast expects a run to take as long as the first of its cell did, and that of
// a cell not yet begun as long as such first runs have on average.
type forecast struct {
	waiting map[*experiment.Cell]int
	first   map[*experiment.Cell]time.Duration
	// firsts is the sum of first. known is the time of the waiting runs whose cell has
	// a first, and unknown is the number of the others.
	firsts, known time.Duration
	unknown       int
}

func newForecast(runs []experiment.Run) *forecast {
	f := &forecast{waiting: map[*experiment.Cell]int{}, first: map[*experiment.Cell]time.Duration{}, unknown: len(runs)}
	for _, run := range runs {
		f.waiting[run.Cell]++
	}
	return f
}

// made takes a run out of those that wait, with the time that it took.
func (f *forecast) made(cell *experiment.Cell, took time.Duration) {
	if _, begun := f.first[cell]; !begun {
		f.first[cell] = took
		f.firsts += took
		f.known += took * time.Duration(f.waiting[cell])
		f.unknown -= f.waiting[cell]
	}
	f.drop(cell)
}

// drop takes a run out of those that wait.
func (f *forecast) drop(cell *experiment.Cell) {
	f.waiting[cell]--
	if took, begun := f.first[cell]; begun {
		f.known -= took
	} else {
		f.unknown--
	}
}

func (f *forecast) left(jobs int) time.Duration {
	mean := f.firsts / time.Duration(max(1, len(f.first)))
	return (f.known + mean*time.Duration(f.unknown)) / time.Duration(jobs)
}
