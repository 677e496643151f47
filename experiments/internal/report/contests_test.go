package report

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

func under(h string, records []bench.Record) []bench.Record {
	for i := range records {
		records[i].Puzzle = records[i].Instance + ",h=" + h
		if h != "jams" {
			records[i].Aids = "h=" + h
		}
	}
	return records
}

func squeezed(t *namedTable) string { return strings.Join(strings.Fields(t.Markdown()), " ") }

func macroText(runs, shown *overview) string {
	text, _ := macros("e", runs, shown, new(exhibits))
	return string(text)
}

func TestSearchesAreComparedUnderOneHeuristicAndHeuristicsUnderOneSearch(t *testing.T) {
	all := lineUp(t, slices.Concat(
		under("jams", runs("shuttle", "astar", 10, 1000)), under("jams", runs("shuttle", "bae", 20, 2000)),
		under("inversions", runs("shuttle", "astar", 900)), under("inversions", runs("shuttle", "bae", 100))))
	v := all.variants[0]
	wantAll(t, squeezed(v.summaryTable()),
		"| astar h=jams | 2/2 | 2 | **100** |", "| bae h=jams | 2/2 | 2 | 200 |",
		"| bae h=inversions | 1/1 | 1 | **100** |", "| 9.00× | 1 |")
	wantAll(t, squeezed(v.aidsTable()), "| astar h=jams | 2/2 | 1 | **10** |", "| astar h=inversions | 1/1 | 1 | 900 |")
	wantAll(t, squeezed(v.matrix(expandedMetric, "")), "| shuttle:1 | **10** | 20 | 900 | **100** |")
	wantAll(t, macroText(all, all),
		"{e/shuttle/bae h=inversions/speedup-over/astar h=inversions}{9.00", "{e/shuttle/astar/same-aids-mean-expanded}{100}",
		// These are over all four series, and the first of them, as they have always been.
		"{e/shuttle/common}{1}", "{e/shuttle/astar/mean-expanded}{10}", "{e/shuttle/bae h=inversions/speedup-over/astar}{0.100")
	if got := all.scatterPair(); !slices.Equal(got, []string{"astar", "bae"}) {
		t.Errorf("the scatter is of %q", got)
	}
}

func TestASearchThatALimitStoppedShowsItsCosts(t *testing.T) {
	records := runs("peg", "awastar", timeout, timeout)
	for i := range records {
		records[i].Cost = new(42)
	}
	v := lineUp(t, records).variants[0]
	wantAll(t, squeezed(v.summaryTable()), "| awastar | 0/2 | 1.00 |", "the best solution of a run that was stopped")
	wantAll(t, squeezed(v.detailTables()[2]), "| peg:2 | 42 |")
	for i := range records {
		records[i].Outcome = bench.Invalid
	}
	if strings.Contains(squeezed(lineUp(t, records).variants[0].summaryTable()), "Suboptimality") {
		t.Error("a solution that the checker refused has a cost")
	}
}

func TestABoundIsNeitherTheBestNorABaselineAndOwnCountersAreColumns(t *testing.T) {
	bound, mine := runs("peg", "cover", 1, timeout), runs("peg", "mine", 50, timeout, 50)
	for i := range bound {
		bound[i].BuiltinSearch, bound[i].OwnCounters = true, map[string]int64{"must_expand": 7}
	}
	for i := range mine {
		mine[i].OwnCounters = map[string]int64{"probes": 1234}
	}
	all := lineUp(t, slices.Concat(bound, mine, runs("peg", "other", 100, 100, 100)))
	v := all.variants[0]
	wantAll(t, squeezed(v.summaryTable()), "| probes |", "| 1,234 |", "| mine | 2/3 | **50** |", "speed-up is over mine", "over the 2 instances")
	wantAll(t, squeezed(v.matrix(expandedMetric, "")), "| cover (bound) |", "| peg:1 | 7 | **50** | 100 |")
	wantAll(t, squeezed(v.resultsTable()), `| must\_expand | probes |`)
	if text := macroText(all, all); strings.Contains(text, "cover/speedup") || strings.Contains(text, "-over/cover") || !strings.Contains(text, "{e/peg/common}{2}") {
		t.Errorf("the bound takes part in the macros:\n%s", text)
	}
}

func TestPoolingOrdersChangesWhatIsShownAndNoMacro(t *testing.T) {
	r := source.Source{Name: "e", Exhibits: experiment.Exhibits{Labels: []experiment.Label{{Of: "dfs", Text: "<DFS>"}}}}
	r.Records = slices.Concat(runs("peg", "dfs", 5), runs("peg", "dfs:order=1", 70)[:1], runs("peg", "dfs:order=2", 900)[:1], runs("peg", "bfs", 80))
	unpooled := lineUp(t, r.Records)
	r.PoolOrders = true
	dir := t.TempDir()
	page := write(t, r, dir, nil)
	wantAll(t, page, "<td>&lt;DFS&gt;</td>", "&lt;DFS&gt;†</text>", "the range across move orders")
	if strings.Contains(page, "too few repeats") || strings.Contains(page, "disagree") {
		t.Error("the page warns of the orders")
	}
	wantAll(t, contents(t, dir, "macros.tex"), strings.Split(macroText(unpooled, unpooled), "\n")...)
	wantAll(t, contents(t, dir, "macros.tex"), "{e/peg:1/dfs/expanded}{5}", "{e/peg:1/dfs/pooled-expanded}{70}", "{e/peg/dfs/pooled-mean-expanded}{70}")
}
