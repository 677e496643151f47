package report

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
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

func findingsText(t *testing.T, r Results) (shows, cannot string) {
	t.Helper()
	all, err := r.lineUp(r.PoolOrders)
	if err != nil {
		t.Fatal(err)
	}
	f := findingsOf(r, all)
	return strings.Join(f.Shows, "\n"), strings.Join(f.Cannot, "\n")
}

func wantNone(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("found %q in:\n%.1500s", part, text)
		}
	}
}

func TestTheLuckOfOneOrderDoesNotDecideTheFindings(t *testing.T) {
	r := Results{PoolOrders: true, Records: slices.Concat(
		costing(450, false, orders("dfs", 246, 48628, 90000)), costing(10, true, orders("astar", 19496, 8268, 500)),
		costing(10, true, runs("tiles", "bfs", 99999)))}
	shows, cannot := findingsText(t, r)
	wantAll(t, shows, "astar expanded the fewest nodes (8,268, but not clearly ahead of dfs†)",
		"under 3 orders, dfs expanded from 246 to 90,000 nodes on tiles:1, with a median of 48,628",
		"not promised by dfs (†)", "median solution of dfs costs 45.0× the cheapest")
	wantAll(t, cannot, "tiles has 1", "took over 100 ms")
	wantNone(t, cannot, "one order")

	r.Records = slices.DeleteFunc(r.Records, func(r bench.Record) bool { return strings.Contains(r.Search, "order") })
	shows, cannot = findingsText(t, r)
	wantAll(t, shows, "dfs† expanded the fewest nodes (246) and took the least time (246 µs).")
	wantAll(t, cannot, "The counts of dfs and astar rest on one order")
}

func TestTheFindingsRankOverWhatAllSolvedAndSayWhatWasNot(t *testing.T) {
	shows, _ := findingsText(t, Results{Records: slices.Concat(runs("peg", "A", 20, 80, timeout), runs("peg", "B", 10, 40, 9000))})
	wantAll(t, shows, "A solved 2 of 3", "over 2 instances, B expanded the fewest nodes (20)")
	shows, _ = findingsText(t, Results{Records: slices.Concat(runs("peg", "A", 20, timeout), runs("peg", "B", timeout, 40))})
	wantAll(t, shows, "too little was solved in common to rank A and B")
}

func TestTheFindingsRankUnderOneHeuristic(t *testing.T) {
	shows, _ := findingsText(t, Results{Records: slices.Concat(
		under("jams", runs("shuttle", "astar", 10)), under("jams", runs("shuttle", "bae", 20)),
		under("inversions", runs("shuttle", "astar", 900)), under("inversions", runs("shuttle", "bae", 100)))})
	wantAll(t, shows, "with h=jams, by the geometric mean over 1 instance, astar expanded", "with h=inversions, by the geometric mean over 1 instance, bae expanded")
}

func TestThePageOpensWithTheFindingsAndTwoFigures(t *testing.T) {
	page := write(t, Results{Records: slices.Concat(runs("peg", "bfs", 20, 80), runs("peg", "bidir", 10, 40))}, t.TempDir(), nil)
	rest := page
	for _, part := range []string{"bidir expanded the fewest", "What they cannot show", "scaling-expanded-peg.pdf", "scaling-time-peg.pdf", "<table>", "<h2 id=\"setup\">"} {
		var found bool
		_, rest, found = strings.Cut(rest, part)
		if !found {
			t.Fatalf("%q is missing, or comes too early", part)
		}
	}
	if opening, _, _ := strings.Cut(page, "<table>"); strings.Count(opening, "<figure") != 2 {
		t.Errorf("%d figures come before the first table, want 2", strings.Count(opening, "<figure"))
	}
}
