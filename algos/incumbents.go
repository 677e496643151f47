package algos

import (
	"fmt"
	"slices"
	"time"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// An Incumbent is a solution that was the best so far when it was found.
type Incumbent[S comparable] struct {
	// Path is nil if keeping it, and replaying it later, would have broken a limit.
	// The last incumbent always has its path.
	Path []S
	Cost int
	// Expanded and Elapsed are the work and the time that it took to find it.
	Expanded int64
	Elapsed  time.Duration
	// ExpandedAfter is the work that Run went on to do.
	ExpandedAfter int64
}

const (
	// The paths of the earlier incumbents take at most one part in pathShare of the
	// memory that is left, since their moves will take several times as much.
	pathShare = 16
	// maxTimedStates bounds them under a time limit, as their replay comes after it.
	maxTimedStates = 1 << 17
)

// incumbents lists the solutions of a search, for Options.KeepIncumbents.
type incumbents[S comparable] struct {
	list    []Incumbent[S]
	started time.Time
	// states counts those of the paths that are kept, but for the last.
	states int
	// checked is the last path that was dropped.
	checked []S
}

// addIncumbent notes a solution, unless an earlier one cost less.
func (w *Work[S]) addIncumbent(path []S, cost int) {
	in := &w.extras().incumbents
	last := len(in.list) - 1
	if last >= 0 && cost >= in.list[last].Cost {
		if cost == in.list[last].Cost {
			in.list[last].Path = path // so that the last incumbent is the result
		}
		return
	}
	found := Incumbent[S]{Path: path, Cost: cost, Expanded: w.Expanded, Elapsed: time.Since(in.started)}
	in.list = append(in.list, found)
	if last >= 0 {
		w.retire(&in.list[last])
	}
}

// retire counts an incumbent that has been beaten toward the memory limit. A path
// that there is no room for is checked now, as nobody can replay it later.
func (w *Work[S]) retire(beaten *Incumbent[S]) {
	in, m := &w.rare.incumbents, w.engine()
	states := in.states + len(beaten.Path)
	if m.Fits(pathShare*engine.BytesOf[S](states)) && (w.Options.Time == 0 || states <= maxTimedStates) {
		in.states = states
	} else {
		w.checkSteps(beaten.Path, in.checked)
		in.checked, beaten.Path = beaten.Path, nil
	}
	const copies = 4 // of an entry: in a list that grows, and in the answer
	m.SetAside(engine.BytesOf[Incumbent[S]](copies) + engine.BytesOf[S](len(beaten.Path)))
}

// checkSteps ends the search if a step of the path is illegal. It passes over the
// steps with which a legal path also begins or ends.
func (w *Work[S]) checkSteps(path, legal []S) {
	for len(path) > 1 && len(legal) > 1 && path[1] == legal[1] {
		path, legal = path[1:], legal[1:]
	}
	for len(path) > 1 && len(legal) > 1 && slices.Equal(path[len(path)-2:], legal[len(legal)-2:]) {
		path, legal = path[:len(path)-1], legal[:len(legal)-1]
	}
	var successors []S
	for i := 1; i < len(path); i++ {
		successors = w.original.Successors(path[i-1], successors[:0])
		if !slices.Contains(successors, path[i]) {
			engine.Fail(fmt.Errorf(
				"a path given to Solved has no step from %v to %v; check the search with package algotest",
				path[i-1], path[i]))
		}
	}
}
