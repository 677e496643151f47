//go:build linux

package runner_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
)

// rewrite changes each record of the lab's folder.
func (l *lab) rewrite(change func(*bench.Record)) {
	var lines bytes.Buffer
	for _, r := range l.records() {
		change(&r)
		must(json.NewEncoder(&lines).Encode(r))
	}
	l.write("out/records.jsonl", lines.String())
}

// age makes the records those of an older build, which differed by change.
func (l *lab) age(change func(*bench.Record)) {
	l.rewrite(func(r *bench.Record) {
		r.Build = "older"
		change(r)
	})
}

func unchanged(*bench.Record) {}

// olderRecords reads the folder once, so it may be called while a harness runs.
func (l *lab) olderRecords() int {
	f, err := folder.Load(filepath.Join(l.dir, "out"), bench.Builtin())
	must(err)
	return len(slices.DeleteFunc(f.Records, func(r bench.Record) bool { return r.Build != "older" }))
}

func (l *lab) setAside() (records []bench.Record) {
	files, err := filepath.Glob(filepath.Join(l.dir, "out", "set-aside", "*", "records.jsonl"))
	must(err)
	for _, file := range files {
		f, err := folder.Load(filepath.Dir(file), bench.Builtin())
		must(err)
		records = append(records, f.Records...)
	}
	return records
}

func (l *lab) wantText(stderr string, parts ...string) {
	l.Helper()
	for _, part := range parts {
		if !strings.Contains(stderr, part) {
			l.Errorf("no %q in:\n%s", part, stderr)
		}
	}
}

func (l *lab) wantKeptAndSetAside(kept, aside int) {
	l.Helper()
	if gotKept, gotAside := l.olderRecords(), len(l.setAside()); gotKept != kept || gotAside != aside {
		l.Errorf("%d older records are kept and %d set aside, want %d and %d", gotKept, gotAside, kept, aside)
	}
}

func TestAStaleSearchIsMadeAgainOnItsVariantAlone(t *testing.T) {
	l := newLab(t)
	l.run(0, "--puzzle shuttle:1..3 --puzzle peg:4 --algo bfs --algo dfs --repeats 2")
	want := l.counts()
	l.age(func(r *bench.Record) {
		switch r.Search + " " + r.Instance {
		case "dfs shuttle:3":
			r.Generated++
		case "dfs shuttle:2":
			r.Outcome = algos.TimeLimit
		}
	})
	// The command names neither the stale search nor the instance that shows it.
	stderr := l.run(0, "--puzzle shuttle:1 --algo bfs --repeats 1")
	l.wantText(stderr, "dfs on shuttle are stale (on shuttle:3, generated was", "6 runs made", "5 of 5 were checked")
	l.wantKeptAndSetAside(10, 6)
	if diff := cmp.Diff(want, l.counts()); diff != "" {
		t.Error(diff)
	}
}

func TestABuildPaysForACheckOnce(t *testing.T) {
	const matrix = "--puzzle shuttle:1..2 --algo signed --repeats 2"
	l := newLab(t)
	l.run(0, matrix)
	l.age(unchanged)
	l.wantText(l.run(0, matrix+" --dry-run"), "another build made 4 runs")
	for _, cmd := range []*exec.Cmd{l.start(matrix + " --shard 1/2"), l.start(matrix + " --shard 2/2")} {
		l.wantText(l.wait(cmd, 0), "2 of 2 were checked")
	}
	l.wantText(l.run(0, matrix), "2 of 2 were checked", "their times are from another build")
	if n := len(signedIn(l.dir)); n != 6 {
		t.Errorf("%d starts, want 4 runs and 2 checks", n)
	}
	l.wantKeptAndSetAside(4, 0)

	// A check does not vouch for records that came after it.
	l.run(0, "--puzzle shuttle:3 --algo signed --repeats 2")
	l.age(func(r *bench.Record) { r.Expanded += int64(r.Size / 3) })
	l.run(0, matrix)
	l.wantKeptAndSetAside(0, 6)
}

func TestRecordsThatCannotBeJudgedAreKept(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		flags  string
		change func(*bench.Record)
		want   string
	}{
		"the old repeats disagree": {"--algo bfs --repeats 2", func(r *bench.Record) { r.Expanded += int64(r.Repeat) }, "own repeats disagree"},
		"the new repeats disagree": {"--algo erratic --repeats 1", unchanged, "own repeats disagree"},
		"they ended at a time limit": {"--algo bfs --repeats 1", func(r *bench.Record) {
			r.Outcome, r.Expanded = algos.TimeLimit, 1
		}, "0 of 1 were checked"},
		"the check ends at a time limit": {"--algo third --repeats 2 --time-limit 500ms", func(r *bench.Record) { r.Expanded++ }, "may be stale"},
		"they are a namesake's": {"--algo nbs --repeats 1", func(r *bench.Record) {
			r.BuiltinSearch, r.Expanded = false, 99
		}, "this program lacks the search"},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLab(t)
			l.run(0, "--puzzle shuttle:2 "+c.flags)
			l.age(c.change)
			older := l.olderRecords()
			l.wantText(l.run(0, "--puzzle shuttle:2 "+c.flags), c.want)
			l.wantKeptAndSetAside(older, 0)
		})
	}
}

func TestAnInterruptedCheckProvesNothing(t *testing.T) {
	const matrix = "--puzzle shuttle:2 --algo third --repeats 2"
	l := newLab(t)
	l.run(0, matrix)
	l.age(func(r *bench.Record) { r.Expanded++ })
	cmd := l.start(matrix)
	l.awaitSignIns(3)
	must(cmd.Process.Signal(os.Interrupt))
	l.wait(cmd, 3)
	l.wantKeptAndSetAside(2, 0)
	l.run(0, matrix)
	l.wantKeptAndSetAside(0, 2)
}

func TestAChangedSolverIsChecked(t *testing.T) {
	const answer = `echo '{"outcome": "solved", "moves": [1, 3, 2], "expanded": %d}' # %s`
	l := newLab(t)
	l.write("e.toml", "puzzles='shuttle:1'\nalgorithms='mine'\nrepeats=2\n[solvers.mine]\ncommand=['sh', 'mine.sh']")
	l.write("mine.sh", fmt.Sprintf(answer, 5, "first"))
	l.run(0, "e.toml")
	l.write("mine.sh", fmt.Sprintf(answer, 5, "second"))
	l.wantText(l.run(0, "e.toml"), " 0 runs to make", "1 of 1 were checked")
	l.write("mine.sh", fmt.Sprintf(answer, 6, "second"))
	l.wantText(l.run(0, "e.toml"), "expanded was 5 and is now 6", "2 runs made")
}

func TestStaleRecordsAreReplacedOnceHoweverTheHarnessFares(t *testing.T) {
	const (
		matrix = "--puzzle shuttle:1..2 --algo bfs --algo dfs --algo astar --algo ucs --algo bidir --algo greedy --algo mm --algo bae --repeats 2"
		total  = 32
	)
	for name, disturb := range map[string]func(l *lab, perRun time.Duration){
		"killed at 20 random moments": func(l *lab, perRun time.Duration) {
			random := rand.New(rand.NewPCG(3, 4))
			for i := range 20 {
				cmd := l.start(matrix)
				pause := 2 * perRun
				// Every other kill falls while one of the eight searches is being set aside.
				if i%2 == 0 && i < 16 {
					pause = time.Millisecond
					aside := filepath.Join(l.dir, "out", "set-aside", fmt.Sprint(1+(total-l.olderRecords())/4))
					l.eventually(aside, func() bool { _, err := os.Stat(aside); return err == nil || l.olderRecords() == 0 })
				}
				time.Sleep(time.Duration(random.Int64N(int64(pause))))
				_ = cmd.Process.Kill()
				_ = cmd.Wait()
				if kept, aside := l.olderRecords(), len(l.setAside()); kept%4 != 0 || kept+aside < total {
					l.Fatalf("after kill %d, %d older records are kept and %d set aside", i+1, kept, aside)
				}
			}
			l.run(0, matrix)
		},
		"beside another harness": func(l *lab, _ time.Duration) {
			for _, cmd := range []*exec.Cmd{l.start(matrix), l.start(matrix + " --jobs 2")} {
				l.wait(cmd, 0)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			l, began := newLab(t), time.Now()
			l.run(0, matrix)
			want, perRun := l.counts(), time.Since(began)/total
			l.age(func(r *bench.Record) { r.Expanded++ })
			disturb(l, perRun)
			l.wantKeptAndSetAside(0, total)
			if diff := cmp.Diff(want, l.counts()); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestRetryMakesAgainWhatEndedAtASmallerLimit(t *testing.T) {
	const matrix = "--puzzle shuttle:1 --puzzle shuttle:6 --algo bfs --repeats 3 "
	l := newLab(t)
	l.run(0, matrix+"--node-limit 10")
	l.wantText(l.run(2, matrix+"--node-limit 100000"), "its node limit is 10, not 100000; add --retry")
	l.wantText(l.run(2, matrix+"--node-limit 9 --retry"), "undo the change")
	l.wantText(l.run(0, matrix+"--node-limit 10 --retry"), " 0 runs to make")
	l.wantText(l.run(0, matrix+"--node-limit 100000 --retry"), "1 run set aside", "3 runs made")
	if aside := l.setAside(); len(aside) != 1 || aside[0].Outcome != algos.NodeLimit || len(l.records()) != 6 {
		t.Errorf("%d records, and set aside: %+v", len(l.records()), aside)
	}
}

func TestRetryMakesAgainWhatEndedAtASmallerDefaultLimit(t *testing.T) {
	const matrix = "--puzzle shuttle:1 --algo bfs --repeats 1"
	for _, c := range []struct {
		inForce     int64
		flags, want string
	}{
		{1 << 20, "", " 0 runs to make"},
		{1 << 20, " --retry", "1 run made"},
		{1 << 20, " --retry --memory-limit 64MiB", "1 run made"},
		{0, " --retry", "1 run made"}, // as the first release wrote it
		{1 << 60, " --retry", " 0 runs to make"},
	} {
		l := newLab(t)
		l.run(0, matrix)
		l.rewrite(func(r *bench.Record) { r.Outcome, r.MemoryInForceBytes = algos.MemoryLimit, c.inForce })
		l.wantText(l.run(0, matrix+c.flags), c.want)
	}
}

func TestAFolderOfTheFirstReleaseResumesWithNothingMadeAgain(t *testing.T) {
	l := newLab(t)
	must(os.CopyFS(filepath.Join(l.dir, "out"), os.DirFS("../folder/testdata/format1")))
	before := l.records()
	stderr := l.run(1, "out --min-time 5ms --no-report=false") // one of its runs is invalid
	l.wantText(stderr, " 0 runs to make", "older results are kept: 4 of ")
	if diff := cmp.Diff(before, l.records()); diff != "" {
		t.Error(diff)
	}
	if _, err := os.Stat(filepath.Join(l.dir, "out", "report.html")); err != nil {
		t.Error(err)
	}
}

// answering writes a solver of shuttle:1 that answers with these fields, after a comment.
func (l *lab) answering(fields, comment string) {
	l.write("mine.sh", fmt.Sprintf("# %s\necho '{\"outcome\": \"solved\", %s}'", comment, fields))
}

func TestAScriptWithinAShellCommandIsWatched(t *testing.T) {
	l := newLab(t)
	l.write("e.toml", "puzzles='shuttle:1'\nalgorithms='mine'\nrepeats=1\n[solvers.mine]\ncommand=['sh', '-c', 'sh mine.sh {puzzle}']")
	l.answering(`"moves": [1, 3, 2], "expanded": 5`, "")
	l.run(0, "e.toml --memory-limit 256MiB")
	l.answering(`"moves": [1, 3, 2], "expanded": 6`, "")
	l.wantText(l.run(0, "e.toml --memory-limit 256MiB"), "expanded was 5 and is now 6")
}

func TestAnUnsteadyOwnCounterHidesNoChange(t *testing.T) {
	const clock = `, "elapsed_ns": '$$'`
	for _, repeats := range []string{"1", "2"} {
		l := newLab(t)
		command := "e.toml --memory-limit 256MiB --repeats " + repeats
		l.write("e.toml", "puzzles='shuttle:1'\nalgorithms='mine'\n[solvers.mine]\ncommand=['sh', 'mine.sh']")
		l.answering(`"moves": [1, 3, 2], "cuts": 5`+clock, "first")
		l.run(0, command)
		l.answering(`"moves": [1, 3, 2], "cuts": 5`+clock, "second")
		l.wantText(l.run(0, command), " 0 runs to make", "1 of 1 were checked")
		l.answering(`"moves": [1, 3, 2], "cuts": 6`+clock, "")
		l.wantText(l.run(0, command), "cuts was 5 and is now 6")
		l.answering(`"moves": [1]`+clock, "")
		l.wantText(l.run(1, command), "the outcome was solved and is now invalid")
	}
}

func TestRecordsThatTheFolderContradictsAreMadeAgain(t *testing.T) {
	const matrix = "--puzzle shuttle:1..2 --algo bfs --memory-limit 256MiB --repeats "
	// The change shows only on an instance that the sample cannot afford.
	dear := func(r *bench.Record, seconds float64) {
		r.Build = "older"
		if r.Size == 2 {
			r.Seconds = seconds
			r.Expanded++
		}
	}
	for _, seconds := range []float64{2, 60} {
		t.Run(fmt.Sprint("after the runs, at ", seconds), func(t *testing.T) {
			l := newLab(t)
			l.run(0, matrix+"1")
			l.age(func(r *bench.Record) { dear(r, seconds) })
			l.wantText(l.run(0, matrix+"1"), "1 of 2 were checked")
			l.wantText(l.run(0, matrix+"2"), "are stale (on shuttle:2, expanded was", "4 runs made")
			l.wantKeptAndSetAside(0, 2)
		})
	}
	t.Run("despite a remembered check", func(t *testing.T) {
		l := newLab(t)
		l.run(0, matrix+"2")
		l.rewrite(func(r *bench.Record) {
			if r.Repeat == 1 {
				r.Build = "older"
				r.Seconds = 60
			}
		})
		l.wantText(l.run(0, matrix+"2"), "0 of 2 were checked")
		l.rewrite(func(r *bench.Record) {
			if r.Repeat == 1 {
				dear(r, 60)
			}
		})
		l.wantText(l.run(0, matrix+"2"), "are stale", "2 runs made")
		l.wantKeptAndSetAside(0, 2)
	})
	t.Run("but not for an unsteady search", func(t *testing.T) {
		const erratic = "--puzzle shuttle:2 --algo erratic --memory-limit 256MiB --repeats "
		l := newLab(t)
		l.run(0, erratic+"1")
		l.age(unchanged)
		l.wantText(l.run(0, erratic+"2"), "own repeats disagree")
		l.wantKeptAndSetAside(1, 0)
	})
}
