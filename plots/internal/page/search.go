package page

import (
	"maps"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// A search is a bench.Trace as the scripts read it.
type search struct {
	Title   string `json:"title"`
	Verdict string `json:"verdict"`
	Inexact bool   `json:"inexact"`
	Own     bool   `json:"own"`

	// Each event has a place in data.Actions, a state, a side, and places in data.Costs.
	Action []int `json:"action"`
	State  []int `json:"state"`
	Side   []int `json:"side"`
	G      []int `json:"g"`
	H      []int `json:"h"`
	F      []int `json:"f"`
	// Step k has the events from Steps[k] up to Steps[k+1].
	Steps    []int     `json:"steps"`
	Counters []counter `json:"counters"`

	// Roots is indexed by the side: 0 is forward, and 1 is backward.
	Roots    [2][]int `json:"roots"`
	Path     []int    `json:"path"`
	Moves    []string `json:"moves"`
	StandIns []int    `json:"standIns"`
}

type counter struct {
	Name string `json:"name"`
	// Running has its value after each step but the last. It is null if that is not known.
	Running []int64 `json:"running"`
	Final   int64   `json:"final"`
}

func newSearch(t *bench.Trace, title string, actions, costs *list[string]) search {
	s := search{
		Title: title, Verdict: t.Record.Verdict(), Inexact: t.Record.Inexact(), Own: t.Own, Steps: steps(t.Events),
		Roots: [2][]int{t.Roots, t.BackwardRoots}, Path: t.Path, Moves: t.Moves, StandIns: t.StandIns,
	}
	s.Counters = counters(t, s.Steps)
	for _, column := range []*[]int{&s.Action, &s.State, &s.Side, &s.G, &s.H, &s.F} {
		*column = make([]int, len(t.Events))
	}
	scale := t.Record.CostScale
	for i, e := range t.Events {
		s.Action[i], s.State[i] = actions.place(string(e.Action), string(e.Action)), e.State
		if e.Backward {
			s.Side[i] = 1
		}
		g, h, f := scale.Format(e.G), "∞", "∞"
		if !e.IsDeadEnd() {
			h, f = scale.Format(e.H), scale.Format(e.F)
		}
		s.G[i], s.H[i], s.F[i] = costs.place(g, g), costs.place(h, h), costs.place(f, f)
	}
	return s
}

// steps cuts the events into steps. Step 0 is the beginning, step k is the kth expansion
// with what follows it, and one more step is the end. A restart begins the step after it.
func steps(events []algos.Event[int]) []int {
	firsts, restarted := []int{0}, false
	for i, e := range events {
		if !restarted && (e.Action == algos.ActionRestart || e.Action == algos.ActionExpand) {
			firsts = append(firsts, i)
		}
		restarted = e.Action == algos.ActionRestart || restarted && e.Action != algos.ActionExpand
	}
	end := len(events)
	switch {
	case restarted: // and the end has begun
	case end > 0 && events[end-1].Action == algos.ActionGoal:
		firsts = append(firsts, end-1)
	default:
		firsts = append(firsts, end)
	}
	return append(firsts, end)
}

// counters gives the search's own counters after each step, if they keep pace with its trace.
func counters(t *bench.Trace, steps []int) []counter {
	final := t.Record.Counters
	list := []counter{
		{Name: "expanded", Final: final.Expanded}, {Name: "generated", Final: final.Generated},
		{Name: "duplicates", Final: final.Duplicates}, {Name: "reopened", Final: final.Reopened},
		{Name: "peak stored", Final: final.PeakStored},
	}
	keepPace := true
	for step, end := range steps[1 : len(steps)-1] {
		var c algos.Counters
		if end > 0 {
			c = t.Events[end-1].Counters
		}
		keepPace = keepPace && c.Expanded == int64(step)
		for i, n := range []int64{int64(step), c.Generated, c.Duplicates, c.Reopened, c.PeakStored} {
			list[i].Running = append(list[i].Running, n)
		}
	}
	for i := 1; i < len(list) && !keepPace; i++ {
		list[i].Running = nil
	}
	for _, name := range slices.Sorted(maps.Keys(t.Record.OwnCounters)) {
		list = append(list, counter{Name: name, Final: t.Record.OwnCounters[name]})
	}
	return list
}
