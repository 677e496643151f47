package results_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

func variantNames(s *results.Set) (names []string) {
	for _, part := range s.ByVariant() {
		names = append(names, part.Variant().String())
	}
	return names
}

func runsOn(t *testing.T, puzzles string) (records []bench.Record) {
	t.Helper()
	for puzzle := range strings.FieldsSeq(puzzles) {
		records = append(records, solvedRuns(t, bench.Builtin(), puzzle, "bfs")...)
	}
	return records
}

func TestABoardThatItsSizeDoesNotNameIsAVariantOfItsOwn(t *testing.T) {
	const outline = "peg:oooo/oooo/ooo,lattice="
	for puzzles, want := range map[string]string{
		"peg:5 peg:4x4 peg:4x5,vacancy=a2":               "peg peg:4x4 peg:4x5",
		"shuttle:4..5 shuttle:5x1":                       "shuttle shuttle:5x1",
		"peg:5 peg:english":                              "peg peg:english",
		"tiles:2x3,seed=1..2 tiles:3x2,seed=1":           "tiles:2x3 tiles:3x2",
		"peg:5,cost=moves peg:4x4,cost=moves peg:4x4":    "peg peg:4x4,cost=moves peg:cost=moves",
		outline + "square " + outline + "triangular":     outline + "square " + outline + "triangular",
		"peg:4..6,vacancy=all":                           "peg",
		"tiles:3x3,seed=1 tiles:4x4,seed=1":              "tiles",
		"tiles:korf100,instance=1..2 tiles:4x4,seed=1":   "tiles",
		"pancake:5,seed=1..3 pancake:5,start=4+3+2+1+0 ": "pancake",
	} {
		records := runsOn(t, puzzles)
		if got := variantNames(bench.Summarize(records)); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s has the variants %q, want %s", puzzles, got, want)
		}
		for i := range records { // as the first releases stored them
			records[i].Traits, records[i].BuiltinSearch = nil, false
		}
		if got := variantNames(bench.Summarize(records)); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("older records of %s have the variants %q, want %s", puzzles, got, want)
		}
	}
}

func TestTheBoardsOfOneSetAreKeptApart(t *testing.T) {
	path := filepath.Join(t.TempDir(), "set.txt")
	if err := os.WriteFile(path, []byte("1 0 2/3 4 5\n1 0/2 3/4 5\n1 2 0/3 4 5\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	got := variantNames(bench.Summarize(solvedRuns(t, bench.Builtin(), "tiles:@"+path, "bfs")))
	if !slices.Equal(got, []string{"tiles:2x3", "tiles:3x2"}) {
		t.Errorf("the variants are %q", got)
	}
}

func TestAUsersBoardsAreKeptApartWithoutTheirCatalogue(t *testing.T) {
	type board struct {
		word string
		size int
	}
	for want, boards := range map[string][]board{
		"maze":                      {{"1", 1}, {"2", 4}, {"3", 9}},
		"maze:5 maze:8":             {{"5", 0}, {"8", 0}},
		"maze:@a.txt maze:@b.txt":   {{"@a.txt", 9}, {"@b.txt", 9}},
		"maze maze:open maze:rooms": {{"9", 9}, {"open", 9}, {"rooms", 20}},
	} {
		var records []bench.Record
		for _, b := range boards {
			r := bench.Record{Family: "maze", Variant: "maze", Instance: "maze:" + b.word, Size: b.size, Search: "bfs"}
			records = append(records, r)
		}
		if got := variantNames(bench.Summarize(records)); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%v have the variants %q, want %s", boards, got, want)
		}
	}
}

func TestBoardsKeepTheirVariantsUnderAFilterUntilTheyArePooled(t *testing.T) {
	all := bench.Summarize(runsOn(t, "peg:5 peg:4x4 peg:4x4,vacancy=b2 peg:5,cost=moves"))
	for _, c := range []struct {
		from  *results.Set
		query results.Query
		want  string
	}{
		{all, results.Query{Puzzles: []string{"peg"}}, "peg peg:4x4"},
		{all, results.Query{Where: []string{"variant=peg:4x4"}}, "peg:4x4"},
		{all.PoolBoards(), results.Query{}, "peg peg:cost=moves"},
	} {
		kept, err := c.from.Select(c.query)
		if err != nil {
			t.Fatal(err)
		}
		if got := variantNames(kept); !slices.Equal(got, strings.Fields(c.want)) {
			t.Errorf("%+v keeps the variants %q, want %s", c.query, got, c.want)
		}
	}
}
