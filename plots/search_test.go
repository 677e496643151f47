package plots

import (
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// corridor explores a space of one state in each layer but the last, which has wide.
func corridor(search string, layers, wide int) bench.Exploration {
	e := bench.Exploration{Record: bench.Record{Instance: "corridor", Search: search}}
	e.Record.Outcome, e.Record.Cost, e.Record.Expanded = algos.Solved, new(layers-1), int64(layers-1)
	for depth := range layers - 1 {
		e.States = append(e.States, bench.ExploredState{Depth: depth, Forward: true, Successors: []int{depth + 1}})
		e.Path = append(e.Path, depth)
	}
	e.Path = append(e.Path, layers-1)
	for range wide {
		e.States = append(e.States, bench.ExploredState{Depth: layers - 1, Goal: true})
	}
	return e
}

func TestSearchKeepsSpacesOfEveryShapeOnThePage(t *testing.T) {
	for _, shape := range [][2]int{{1, 1}, {2, 1}, {3, 60}, {4, 3000}, {120, 2}} {
		plain, twoWay := corridor("<mine>", shape[0], shape[1]), corridor("two-way", shape[0], shape[1])
		twoWay.Record.Optimal = true
		twoWay.States = append(twoWay.States, bench.ExploredState{Unreachable: true, Backward: true})
		f, err := Search([]bench.Exploration{plain, twoWay}, Options{})
		wantTexts(t, f, err, "<mine>† expanded", "† marks", "and 1 from the goal", "Not reachable from the start", "expanded from the goal")
	}
}

func TestSearchRefusesWhatCannotBeDrawn(t *testing.T) {
	broken := corridor("a", 3, 1)
	broken.Path = []int{0, 7}
	for want, explorations := range map[string][]bench.Exploration{
		"no search":  nil,
		"malformed":  {broken},
		"one space":  {corridor("a", 3, 1), corridor("b", 4, 1)},
		"do not fit": {corridor("a", 1000, 1)},
	} {
		if _, err := Search(explorations, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q", err, want)
		}
	}
}
