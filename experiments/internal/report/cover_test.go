package report

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// covers returns runs of cover that are quicker than any search's, on instances
// whose optimum is 10. Each has its three bounds and the start's estimate.
func covers(search string, counters ...[4]int64) []bench.Record {
	records := costing(10, true, runs("shuttle", search, slices.Repeat([]int64{1}, len(counters))...))
	for i := range records {
		c := counters[records[i].Size-1]
		records[i].BuiltinSearch = true
		records[i].OwnCounters = map[string]int64{"must_expand": c[0], "must_expand_forward": c[1], "must_expand_backward": c[2], "start_estimate": c[3]}
	}
	return records
}

// below returns runs that expand 1,000 nodes more than they do below the optimum.
func below(search string, counts ...int64) []bench.Record {
	records := costing(10, true, runs("shuttle", search, counts...))
	for i := range records {
		records[i].ExpandedBelow = new(records[i].Expanded)
		records[i].Expanded += 1000
	}
	return records
}

func coverTexts(t *testing.T, records ...[]bench.Record) (texts map[string]string, table string) {
	t.Helper()
	v := lineUp(t, slices.Concat(records...)).variants[0]
	settings := v.coverSettings()
	texts = map[string]string{}
	for _, s := range settings {
		texts[s.Subject()] = s.Text()
	}
	return texts, squeezed(v.coverTable(settings))
}

func TestBothEndsCanPayOnlyWhereTheCoverIsBelowThatOfEachEnd(t *testing.T) {
	texts, table := coverTexts(t,
		covers("cover", [4]int64{60, 100, 80, 5}, [4]int64{40, 90, 40, 5}, [4]int64{0, 0, 0, 10}),
		below("astar", 110, 90, 7), below("bae", 30, 20, 0), below("nbs", 90), runs("shuttle", "bfs", 5, 5, 5))
	wantAll(t, texts["shuttle"], "could pay on 1 of 3 instances, where it must expand 60 states in all, against 80",
		"exact at the start on 1 of 3 instances", "astar 2.00×, bae 0.500×, nbs 1.50× (on 1 of 2).", "Below the cover: bae.", "no such count for bfs.")
	wantAll(t, table, "| astar | bae | nbs |", "| shuttle:1 | yes | 60 | 100 | 80 | 1.83× | 0.500× | 1.50× |",
		"| shuttle:2 | no | 40 | 90 | 40 | 2.25× | 0.500× | – |", "| shuttle:3 | no | 0 | 0 | 0 | – | – | – |")
}

func TestASearchThatFailedIsNotSaidToLackTheCount(t *testing.T) {
	stopped := below("nbs", 90)
	for i := range stopped {
		stopped[i].Outcome, stopped[i].Cost = algos.NodeLimit, nil
	}
	texts, _ := coverTexts(t, covers("cover", [4]int64{60, 100, 80, 5}), stopped, runs("shuttle", "bfs", 5))
	wantAll(t, texts["shuttle"], "There is no such count for bfs. No instance with a cover above 0 was solved by nbs.")
}

func TestACoverBoundsOnlyTheSearchesWithItsAidsAndItsSym(t *testing.T) {
	texts, _ := coverTexts(t,
		under("jams", slices.Concat(covers("cover", [4]int64{0, 0, 0, 10}), below("astar", 0))),
		under("inversions", slices.Concat(
			covers("cover", [4]int64{100, 100, 200, 5}), below("astar", 100), covers("cover:sym", [4]int64{40, 50, 50, 5}), below("astar:sym", 50))))
	for subject, want := range map[string]string{
		"shuttle with h=jams":       "Searching from both ends cannot pay. The heuristic is exact at the start on the one instance, so the cover is 0 there and no ratio is given.",
		"shuttle with h=inversions": "Searching from both ends cannot pay. Expansions below the optimum, as a multiple of the cover: astar 1.00×.",
		"shuttle with h=inversions and sym": "Searching from both ends could pay on the one instance, where it must expand 40 states in all, against 50 from the better end alone. " +
			"Expansions below the optimum, as a multiple of the cover: astar:sym 1.25×.",
	} {
		if texts[subject] != want {
			t.Errorf("%s: got %q, want %q", subject, texts[subject], want)
		}
	}
}

func TestTheHeuristicIsCalledExactOnlyIfItIs(t *testing.T) {
	unsolvable := covers("cover", [4]int64{0, 0, 0, 3}, [4]int64{})
	for i := 6; i < len(unsolvable); i++ {
		unsolvable[i].Outcome, unsolvable[i].Cost, unsolvable[i].OwnCounters = "unsolvable", nil, nil
	}
	texts, _ := coverTexts(t, unsolvable, below("astar", 9, 9))
	wantAll(t, texts["shuttle"], "The cover is 0 on 1 of 2 instances, since the heuristic toward the start", "There is no cover on 1 of 2 instances")
	wantNone(t, texts["shuttle"], "exact at the start", "×")
}

func TestAUsersSearchCalledCoverIsNoBound(t *testing.T) {
	records := covers("cover", [4]int64{1, 2, 2, 5})
	for i := range records {
		records[i].BuiltinSearch = false
	}
	if texts, _ := coverTexts(t, records); len(texts) > 0 {
		t.Errorf("the report says %q", texts)
	}
}

func TestTheCoverChangesNoRankingOnThePageOrTheTerminal(t *testing.T) {
	searches := slices.Concat(below("astar", 100, 400), below("nbs", 300, 1200))
	// The bound is the least in everything, and lacks an instance.
	with := slices.Concat(searches, covers("cover", [4]int64{1, 2, 2, 5}))
	said := func(records []bench.Record) (lines []string) {
		all := lineUp(t, records)
		v, shows, terminal := all.variants[0], leadersTable(all).Markdown(), Text(all.Set)
		for line := range strings.Lines(shows + "\n" + terminal + v.summaryTable().Markdown()) {
			line = strings.Join(strings.Fields(line), " ")
			switch {
			case strings.Contains(line, "cover (bound)"):
				wantNone(t, line, "**", "×", "µs")
			case strings.Contains(line, "astar") && !strings.HasPrefix(line, "Searches on") || strings.Contains(line, "nbs") || strings.Contains(line, "in common"):
				lines = append(lines, line)
			}
		}
		return lines
	}
	if got, want := said(with), said(searches); !slices.Equal(got, want) || len(got) < 10 {
		t.Errorf("with the cover:\n%s\nwithout it:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}
