package bench_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// unprovenOnUnitCosts are the searches that need not prove an optimum where
// every step costs 1.
var unprovenOnUnitCosts = []string{"dfs", "greedy", "beam"}

func TestEverySearchAgreesWithTheShuttleReference(t *testing.T) {
	for _, row := range referenceRows(t, "shuttle.tsv") {
		in := openEntry(t, "shuttle:"+row["size"])
		for _, search := range append(entrySearches(), "construct") {
			if searchIs(search, "iddfs") && row.number("size") > 7 {
				continue
			}
			a := solveEntry(t, in, search)
			expectOptimum(t, a, int(row.number("length")), unprovenOnUnitCosts...)
			if len(a.Moves) != int(row.number("length")) {
				t.Errorf("%s on %s: %d moves, but all solutions have %s", search, in.Label, len(a.Moves), row["length"])
			}
		}
		first, err := (bench.Job{Instance: in}).Contest(t.Context())
		if got := strings.Join(first.Moves, " "); got != row["first_solution"] || err != nil {
			t.Errorf("the contest's answer for %s is %s, %v", in.Label, got, err)
		}
	}
}

func TestEverySearchAgreesOnOtherShuttleRows(t *testing.T) {
	for _, row := range referenceRows(t, "shuttle-rows.tsv") {
		least := int(row.number("length"))
		if row["solutions"] == "0" {
			least = noSolution
		}
		for _, h := range []string{"jams", "distance", "sweeps", "travel", "inversions"} {
			in := openEntry(t, "shuttle:"+row["row"]+",h="+h)
			for _, search := range entrySearches() {
				a := solveEntry(t, in, search)
				expectOptimum(t, a, least, unprovenOnUnitCosts...)
				if least == noSolution && (search == "bfs" || search == "dfs") && a.Expanded != row.number("states") {
					t.Errorf("%s on %s expands %d states, want %s", search, in.Label, a.Expanded, row["states"])
				}
			}
		}
	}
}

func TestShuttleCensusAgreesWithTheReference(t *testing.T) {
	for _, row := range append(referenceRows(t, "shuttle.tsv"), referenceRows(t, "shuttle-rows.tsv")...) {
		in := openEntry(t, "shuttle:"+row["size"]+row["row"])
		for _, opt := range []algos.Options{{}, {Sym: true}, {Threads: 2}, {Store: algos.StoreIndex}, {Store: algos.StoreIndex, Sym: true}} {
			column := map[bool]string{false: "states", true: "classes"}[opt.Sym]
			if row[column] == "" || opt.Store == algos.StoreIndex && in.Size > 8 {
				continue
			}
			c, err := in.Census(t.Context(), algos.CensusOptions{Options: opt, Solutions: true})
			if err != nil || c.States != row.number(column) || c.Solutions.String() != row["solutions"] ||
				!opt.Sym && row["edges"] != "" && c.Edges != row.number("edges") {
				t.Errorf("%s with %+v: %d %s, %d edges, %s solutions, %v", in.Label, opt, c.States, column, c.Edges, c.Solutions.String(), err)
			}
		}
		// The goal is alone in the last layer, so all else is expanded first.
		if a := solveEntry(t, in, "bfs"); row["edges"] != "" && (a.Expanded != row.number("states")-1 || a.Generated != row.number("edges")) {
			t.Errorf("bfs on %s expands %d and generates %d", in.Label, a.Expanded, a.Generated)
		}
	}
}

func TestFreeShuttleReachesEveryRow(t *testing.T) {
	rows := int64(1) // 2n choose n
	for n := int64(1); n <= 7; n++ {
		rows = rows * (4*n - 2) / n
		c, err := openEntry(t, "shuttle:"+strconv.FormatInt(n, 10)+",rules=free").Census(t.Context(), algos.CensusOptions{})
		if err != nil || c.States != (2*n+1)*rows {
			t.Errorf("size %d: %d states, %v; want %d", n, c.States, err, (2*n+1)*rows)
		}
	}
}

func TestEverySearchAgreesWithBFSOnTheFreeShuttle(t *testing.T) {
	starts := []string{"1", "3", "2x4", "BB_WW", "_BBWW"}
	for seed := range 12 {
		starts = append(starts, "3,seed="+strconv.Itoa(seed), "4x3,seed="+strconv.Itoa(seed))
	}
	for _, start := range starts {
		for _, h := range []string{"sweeps", "travel", "inversions"} {
			in := openEntry(t, "shuttle:"+start+",rules=free,h="+h)
			least := *solveEntry(t, in, "bfs:store=hash").Cost
			for _, search := range entrySearches() {
				if !searchIs(search, "iddfs") || least < 13 {
					expectOptimum(t, solveEntry(t, in, search), least, unprovenOnUnitCosts...)
				}
			}
		}
	}
}

// firstShortest tries every list of the given length, in numerical order.
func firstShortest(legal func([]string) int, solves func([]string) bool, holes int, moves []string, length int) []string {
	if len(moves) == length && solves(moves) {
		return moves
	}
	for hole := 1; hole <= holes && len(moves) < length; hole++ {
		if longer := append(slices.Clip(moves), strconv.Itoa(hole)); legal(longer) == len(longer) {
			if found := firstShortest(legal, solves, holes, longer, length); found != nil {
				return found
			}
		}
	}
	return nil
}

func TestContestGivesTheNumericallyFirstOnAnyRow(t *testing.T) {
	for _, start := range []string{"1x4", "4x1", "2x3", "3x2", "WWBW_BB", "2,rules=free", "WB_WB,rules=free"} {
		in := openEntry(t, "shuttle:"+start)
		legal := func(moves []string) int { return len(slices.Collect(in.Boards(moves))) - 1 }
		solves := func(moves []string) bool { _, err := in.Check(moves); return err == nil }
		want := firstShortest(legal, solves, 7, nil, *solveEntry(t, in, "bfs").Cost)
		if got, err := (bench.Job{Instance: in}).Contest(t.Context()); err != nil || want == nil || !slices.Equal(got.Moves, want) {
			t.Errorf("%s: got %v, %v; want %v", start, got.Moves, err, want)
		}
	}
}

func TestContestDoesNotRetryADeadEnd(t *testing.T) {
	// A white marble has two ways past each black one, and the jam comes late.
	for _, tail := range []string{"WB", "WBB", "WBWB", "WBBWB"} {
		in := openEntry(t, "shuttle:W_"+strings.Repeat("B", 40)+tail)
		found, err := bench.Job{Instance: in, Limits: algos.Limits{Nodes: 100_000}}.Contest(t.Context())
		if want := solveEntry(t, in, "auto").Outcome; found.Outcome != want || err != nil {
			t.Errorf("%s: %s, %v; want %s", in.Label, found.Outcome, err, want)
		}
	}
}

func TestShuttleCasesThatOtherProgramsGotWrong(t *testing.T) {
	for start, least := range map[string]int{"BB_WW": 0, "2": 8, "3": 15, "_WWBB": noSolution} {
		for _, search := range entrySearches() {
			expectOptimum(t, solveEntry(t, openEntry(t, "shuttle:"+start), search), least, unprovenOnUnitCosts...)
		}
	}
	in := openEntry(t, "shuttle:3")
	if plain, reduced := solveEntry(t, in, "bfs"), solveEntry(t, in, "bfs:sym"); reduced.Expanded >= plain.Expanded {
		t.Errorf("bfs:sym expands %d states, and bfs %d", reduced.Expanded, plain.Expanded)
	}
}
