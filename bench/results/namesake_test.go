package results_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// markedRun is a solved run. If builtin, its search and its puzzle are marked.
func markedRun(search, family string, builtin bool) bench.Record {
	r := bench.Record{Family: family, Variant: family, Instance: family + ":4", Search: search, Repeat: 1}
	r.Outcome = algos.Solved
	r.BuiltinSearch, r.BuiltinPuzzle = builtin, builtin
	return r
}

func TestRecordsOfTheFirstReleasePoolWithMarkedOnes(t *testing.T) {
	old, marked := markedRun("astar:sym", "peg", false), markedRun("astar:sym", "peg", true)
	s := bench.Summarize([]bench.Record{old, marked})
	if old.Key() != marked.Key() || len(s.Cells) != 1 || s.Series[0] != "astar:sym" {
		t.Errorf("keys %v and %v; series %q", old.Key(), marked.Key(), s.Series)
	}
}

func TestANewerBuiltinNameIsPlainWithoutANamesake(t *testing.T) {
	s := bench.Summarize([]bench.Record{markedRun("nbs", "pancake", true), markedRun("mine", "cubes", false)})
	if s.Cell("pancake:4", "nbs") == nil {
		t.Errorf("instances %q, series %q", s.Instances, s.Series)
	}
}

func TestAUsersEntryKeepsItsNameBesideOurs(t *testing.T) {
	records := []bench.Record{markedRun("nbs", "pancake", true), markedRun("nbs", "pancake", false)}
	if records[0].Key() == records[1].Key() {
		t.Error("the two have one key")
	}
	s := bench.Summarize(records)
	users, ours := s.Cell("pancake:4", "nbs"), s.Cell("builtin.pancake:4", "builtin.nbs")
	if users == nil || ours == nil || users.Record.BuiltinSearch || len(s.ByVariant()) != 2 {
		t.Fatalf("instances %q, series %q", s.Instances, s.Series)
	}
	if ours.Record.Key() != records[0].Key() || records[0].Search != "nbs" {
		t.Errorf("the key became %v, and the caller's record %q", ours.Record.Key(), records[0].Search)
	}
	warnings := strings.Join(s.Warnings(), "\n")
	if !strings.Contains(warnings, "two searches are called nbs") || !strings.Contains(warnings, "two puzzles are called pancake") {
		t.Errorf("the reader is told only: %s", warnings)
	}
}

func TestANameIsGivenUpOnBothSidesOfAComparison(t *testing.T) {
	ours, users := []bench.Record{markedRun("nbs", "peg", true)}, []bench.Record{markedRun("nbs", "peg", false)}
	s := bench.Builtin().Load(ours, results.Options{Beside: users})
	if !slices.Equal(s.Series, []string{"builtin.nbs"}) {
		t.Errorf("series %q", s.Series)
	}
}

func TestOursIsNeverComparedWithAUsersNamesake(t *testing.T) {
	ours, users := markedRun("nbs", "peg", true), markedRun("nbs", "peg", false)
	users.Expanded = 7
	now := bench.Summarize([]bench.Record{ours})
	c := now.Against(bench.Summarize([]bench.Record{users}))
	if c.Common != 0 || c.Counts != nil || len(c.Warnings) != 1 {
		t.Errorf("against the user's alone: %+v", c)
	}
	c = now.Against(bench.Summarize([]bench.Record{users, ours}))
	if c.Common != 1 || c.Counts != nil {
		t.Errorf("against both: %+v", c)
	}
}
