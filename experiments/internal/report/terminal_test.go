package report

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

func terminalText(t *testing.T, poolOrders bool, records ...[]bench.Record) string {
	t.Helper()
	all := newOverview(&source.Source{Records: slices.Concat(records...)}, poolOrders)
	return strings.Join(append(strings.Fields(Text(all.Set)), all.Warnings()...), " ")
}

func TestTheTerminalTakesMeansUnderOneHeuristic(t *testing.T) {
	text := terminalText(t, false,
		under("jams", runs("shuttle", "astar", 10, 10, 10000)), under("jams", runs("shuttle", "bae", 20, 20, 20000)),
		under("inversions", runs("shuttle", "astar", 900, 900)), under("inversions", runs("shuttle", "bae", 100, 100)))
	wantAll(t, text, "over the 3 instances", "astar h=jams 3 of 3 100 100 µs", "over the 2 instances", "bae h=inversions 2 of 2 100 100 µs")
}

func TestTheTerminalPoolsOrders(t *testing.T) {
	text := terminalText(t, true, costing(7, false, orders("dfs", 5, 70, 900)))
	wantAll(t, text, "then of the move orders", "tiles:1 dfs solved 7 70 70.0 µs")
	wantNone(t, text, "order=", "too few repeats")
}

func TestTheTerminalSaysWhenCostsAreOverOtherInstances(t *testing.T) {
	stopped := costing(20, false, runs("shuttle", "beam", 5, 5))
	for i := range stopped {
		if stopped[i].Size == 2 {
			stopped[i].Outcome = algos.NodeLimit
		}
	}
	text := terminalText(t, false, costing(10, true, runs("shuttle", "bfs", 9, 9)), stopped)
	wantAll(t, text, "over the 1 instance solved in common", "over the 2 instances on which all have a solution")
}

func TestACostAboveAnOptimumOfZeroIsNoMultipleOfIt(t *testing.T) {
	half := costing(5, false, runs("shuttle", "dfs", 5, 5))
	for i := range half {
		half[i].CostScale = 10
	}
	text := terminalText(t, false, costing(0, true, runs("shuttle", "bfs", 9, 9)), half)
	wantAll(t, text, "dfs 2 of 2 5 5.00 µs - -", "A cost above an optimum of 0 has no suboptimality")
}
