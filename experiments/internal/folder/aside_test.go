package folder

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

// withAside was written by run too. It has records set aside, and checks.
const withAside = "testdata/format1-set-aside"

func openCopy(t *testing.T, records []byte) *Writer {
	dir := withRecords(t, records)
	e, err := ReadExperiment(dir)
	check(t, err)
	w, err := Open(t.Context(), dir, bench.Builtin(), e, false)
	check(t, err)
	t.Cleanup(func() { check(t, w.Close()) })
	return w
}

func recordsText(t *testing.T, dir string) []byte {
	text, err := os.ReadFile(filepath.Join(dir, recordsName))
	check(t, err)
	return text
}

func ofAStar(r *bench.Record) bool { return r.Search == "astar:sym" }

func TestSettingAsideKeepsEveryLineAsItWas(t *testing.T) {
	all := append([]byte("damaged\n"), bytes.ReplaceAll(readFixture(t, recordsName), []byte(`{"puzzle"`), []byte(`{"new":1,"puzzle"`))...)
	w := openCopy(t, all)
	aside, err := w.SetAside(t.Context(), "a test", ofAStar)
	check(t, err)
	kept, moved := recordsText(t, w.dir), recordsText(t, aside.Dir)
	sorted := func(text []byte) [][]byte { return slices.SortedFunc(bytes.Lines(text), bytes.Compare) }
	if diff := cmp.Diff(sorted(all), sorted(slices.Concat(kept, moved))); diff != "" {
		t.Error(diff)
	}
	if bytes.Contains(kept, []byte("astar:sym")) || bytes.Count(moved, []byte("\n")) != 4 {
		t.Errorf("these were moved:\n%s", moved)
	}

	// This is how a kill just before the last rename leaves the folder.
	check(t, os.WriteFile(filepath.Join(w.dir, recordsName), all, 0o666))
	again, err := w.SetAside(t.Context(), "a test", ofAStar)
	check(t, err)
	if again.Dir != aside.Dir {
		t.Errorf("the records are in both %s and %s", aside.Dir, again.Dir)
	}
}

func TestAFailureToSetAsideLosesNothing(t *testing.T) {
	all := readFixture(t, recordsName)
	w := openCopy(t, all)
	check(t, os.WriteFile(filepath.Join(w.dir, asideName), nil, 0o666))
	if _, err := w.SetAside(t.Context(), "a test", ofAStar); err == nil || !bytes.Equal(recordsText(t, w.dir), all) {
		t.Errorf("the error is %v, or the records have changed", err)
	}
}

func TestAWriterNoticesThatAnotherHasSetRecordsAside(t *testing.T) {
	all := readFixture(t, recordsName)
	w := openCopy(t, all)
	f, err := w.Load()
	check(t, err)
	// The other has written more since, so the file is no shorter.
	_, kept := newLog("", bench.Builtin()).splitLines(all, slices.DeleteFunc(f.Records, func(r bench.Record) bool { return !ofAStar(&r) }))
	check(t, os.WriteFile(filepath.Join(w.dir, recordsName), bytes.Repeat(kept, 3), 0o666))
	check(t, w.update(t.Context(), nil))
	if missing := w.Missing(planOf(t, f)); len(missing) != 4 {
		t.Errorf("%d runs are missing, want 4", len(missing))
	}
}

func TestAStoredListOfKeptRecordsIsRead(t *testing.T) {
	f, err := Load("testdata/format1-kept", bench.Builtin())
	check(t, err)
	subject := Subject{Series: "bfs", Variant: "peg", BuiltinSearch: true, BuiltinPuzzle: true}
	if len(f.Kept) != 1 || f.Kept[subject] == "" {
		t.Errorf("got %+v", f.Kept)
	}
	for _, r := range f.Records {
		if r.Kept != (r.Search == "bfs") {
			t.Errorf("%s is marked as kept: %t", r.Search, r.Kept)
		}
	}
	if names := f.Experiment.Puzzles[f.Experiment.Groups[0].Puzzles[0]]; names.Label != f.Records[0].Instance {
		t.Errorf("the stored names of the puzzle are %+v", names)
	}
}

func TestWhichLimitsCountAsLarger(t *testing.T) {
	const defaultMemory = 1100
	for name, c := range map[string]struct {
		outcome algos.Outcome
		then    bench.Provenance
		inForce int64
		now     experiment.Limits
		want    bool
	}{
		"more time":              {algos.TimeLimit, bench.Provenance{TimeLimitSeconds: 0.1}, 0, experiment.Limits{Time: time.Second}, true},
		"the same time":          {algos.TimeLimit, bench.Provenance{TimeLimitSeconds: 0.1}, 0, experiment.Limits{Time: time.Second / 10}, false},
		"no time limit":          {algos.TimeLimit, bench.Provenance{TimeLimitSeconds: 1}, 0, experiment.Limits{}, true},
		"more of another limit":  {algos.NodeLimit, bench.Provenance{TimeLimitSeconds: 1, NodeLimit: 5}, 0, experiment.Limits{Nodes: 5}, false},
		"a byte more":            {algos.MemoryLimit, bench.Provenance{MemoryLimitBytes: 10}, 10, experiment.Limits{Memory: 11}, true},
		"a default 10% larger":   {algos.MemoryLimit, bench.Provenance{}, 1000, experiment.Limits{}, true},
		"a default that drifted": {algos.MemoryLimit, bench.Provenance{}, 1001, experiment.Limits{}, false},
		"a smaller default":      {algos.MemoryLimit, bench.Provenance{MemoryLimitBytes: 2000}, 0, experiment.Limits{}, false},
	} {
		r := bench.Record{Provenance: c.then, MemoryInForceBytes: c.inForce}
		r.Outcome = c.outcome
		if got := EndedBelow(&r, c.now, defaultMemory); got != c.want {
			t.Errorf("%s: larger is %t", name, got)
		}
	}
}

func TestAFolderWithoutAMemoryLimitRefusesASmallerOne(t *testing.T) {
	var ended, solver bench.Record
	solver.SolverDigest = "1"
	ended.Outcome = algos.MemoryLimit
	for name, c := range map[string]struct {
		records []bench.Record
		limit   int64
		want    bool
	}{
		"below today's default":         {[]bench.Record{{}}, 64 << 10, false},
		"above today's default":         {[]bench.Record{{}}, 1 << 60, true},
		"a run ended at an unknown one": {[]bench.Record{ended}, 64 << 10, true},
		"a solver had none":             {[]bench.Record{ended, solver}, 1 << 60, false},
	} {
		f := Folder{Experiment: &experiment.Experiment{}, Records: c.records}
		raised := f.raised(&experiment.LimitChange{To: experiment.Limits{Memory: c.limit}})
		if got := raised.Memory == c.limit; got != c.want {
			t.Errorf("%s: accepted is %t", name, got)
		}
	}
}
