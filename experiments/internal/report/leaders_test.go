package report

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

func costing(cost int, optimal bool, records []bench.Record) []bench.Record {
	for i := range records {
		records[i].Cost, records[i].Optimal = &cost, optimal
	}
	return records
}

// orders returns one instance of a search under orders 0, 1 and so on.
func orders(search string, nodes ...int64) []bench.Record {
	records := runs("tiles", search, nodes[0])
	for i, n := range nodes[1:] {
		records = append(records, runs("tiles", fmt.Sprintf("%s:order=%d", search, i+1), n)[2])
	}
	return records
}

// opening returns the table of leaders and the cautions, with single spaces.
func opening(poolOrders bool, records ...[]bench.Record) (leaders, cautions string) {
	all := newOverview(&source.Source{Records: slices.Concat(records...)}, poolOrders)
	return squeezed(leadersTable(all)), strings.Join(cautionsOf(all), "\n")
}

func wantNone(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("found %q in:\n%.1500s", part, text)
		}
	}
}

func TestTheLuckOfOneOrderDoesNotDecideWhoLeads(t *testing.T) {
	records := slices.Concat(
		costing(450, false, orders("dfs", 246, 48628, 90000)), costing(10, true, orders("astar", 19496, 8268, 500)),
		costing(10, true, runs("tiles", "bfs", 99999)))
	leaders, cautions := opening(true, records)
	wantAll(t, leaders, "| tiles | Nodes expanded | **astar** | 8,268 | 1 | dfs† |", "† marks a search", "move orders (3)")
	wantNone(t, cautions, "one order")

	records = slices.DeleteFunc(records, func(r bench.Record) bool { return strings.Contains(r.Search, "order") })
	leaders, cautions = opening(true, records)
	wantAll(t, leaders, "| Nodes expanded | **dfs†** | 246 | 1 | – |", "| Time | **dfs†** | 246 µs | 1 | – |")
	wantAll(t, cautions, "The counts of dfs and astar rest on one order")
}

func TestTheLeadersAreRankedOverWhatAllSolved(t *testing.T) {
	leaders, cautions := opening(false, runs("peg", "A", 20, 80, timeout), runs("peg", "B", 10, 40, 9000))
	wantAll(t, leaders, "| peg | Nodes expanded | **B** | 20 | 2 |")
	wantAll(t, cautions, "A solved 2 of 3")
	leaders, _ = opening(false, runs("peg", "A", 20, timeout), runs("peg", "B", timeout, 40))
	wantAll(t, leaders, "| peg | Time | too little in common | – | 0 | – |")
	apart := lineUp(t, slices.Concat(runs("shuttle", "bfs", 20), under("inversions", runs("shuttle", "astar", 10))))
	if leadersTable(apart) != nil {
		t.Error("searches under different aids have a leader")
	}
}

func TestTheLeadersAreRankedUnderOneHeuristic(t *testing.T) {
	leaders, _ := opening(false,
		under("jams", runs("shuttle", "astar", 10)), under("jams", runs("shuttle", "bae", 20)),
		under("inversions", runs("shuttle", "astar", 900)), under("inversions", runs("shuttle", "bae", 100)))
	wantAll(t, leaders, "with h=jams | Nodes expanded | **astar** |", "with h=inversions | Nodes expanded | **bae** |")
}

func TestThePageOpensWithTheLeadersTheirCautionsAndTwoFigures(t *testing.T) {
	records := slices.Concat(runs("peg", "bfs", 20, 80, timeout), runs("peg", "bidir", 10, 40, 90))
	records[0].Revision = "another"
	records[1].Revision = "one"
	page := write(t, source.Source{Records: records}, t.TempDir(), nil)
	rest := page
	for _, part := range []string{
		"Who leads", "<strong>bidir</strong>", "Caution: the records mix 2 builds", "<h3>Cautions</h3>", "bfs solved 2 of 3",
		"scaling-expanded-peg.pdf", "scaling-time-peg.pdf", "<nav>", `<h2 id="setup">`,
	} {
		var found bool
		_, rest, found = strings.Cut(rest, part)
		if !found {
			t.Fatalf("%q is missing, or comes too early", part)
		}
	}
	if top, _, _ := strings.Cut(page, "<nav>"); strings.Count(top, "<figure") != 2 {
		t.Errorf("%d figures come before the details, want 2", strings.Count(top, "<figure"))
	}
}
