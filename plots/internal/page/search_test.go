package page

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

func eventsOf(actions string) (events []algos.Event[int]) {
	for action := range strings.FieldsSeq(actions) {
		events = append(events, algos.Event[int]{Action: algos.Action(action)})
	}
	return events
}

func TestEachExpansionIsAStepBetweenTheBeginningAndTheEnd(t *testing.T) {
	for actions, want := range map[string][]int{
		"":                                  {0, 0, 0},
		"goal":                              {0, 0, 1},
		"keep expand keep expand keep goal": {0, 1, 3, 5, 6},
		"expand keep goal expand duplicate": {0, 0, 3, 5, 5},
		"restart keep expand over-bound restart keep expand goal": {0, 0, 4, 7, 8},
		"restart expand restart keep goal":                        {0, 0, 2, 5},
	} {
		if got := steps(eventsOf(actions)); !slices.Equal(got, want) {
			t.Errorf("%q is cut at %v, want %v", actions, got, want)
		}
	}
}

func TestCountersThatLagBehindTheTraceAreShownOnlyAtTheEnd(t *testing.T) {
	trace := &bench.Trace{Events: eventsOf("expand keep expand")}
	trace.Record.Generated = 1
	trace.Events[1].Counters = algos.Counters{Expanded: 1, Generated: 1}
	for expanded, want := range map[int64][]int64{2: {0, 1, 1}, 1: nil} {
		trace.Events[2].Counters = algos.Counters{Expanded: expanded, Generated: 1}
		got := counters(trace, steps(trace.Events))
		if !slices.Equal(got[0].Running, []int64{0, 1, 2}) || !slices.Equal(got[1].Running, want) || got[1].Final != 1 {
			t.Errorf("with %d counted at the second expansion, the counters are %v", expanded, got)
		}
	}
}
