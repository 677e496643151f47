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

	"github.com/puzzlebench/puzzlebench"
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

// age makes the records those of older code, which differed by change.
func (l *lab) age(change func(*bench.Record)) {
	l.rewrite(func(r *bench.Record) {
		r.Code = "older"
		change(r)
	})
}

// olderRecords reads the folder once, so it may be called while a harness runs.
func (l *lab) olderRecords() int {
	f, err := folder.Load(filepath.Join(l.dir, "out"), bench.Builtin())
	must(err)
	return len(slices.DeleteFunc(f.Records, func(r bench.Record) bool { return r.Code != "older" }))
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

func TestOnlyTheStaleRunsThatTheCommandNamesAreMadeAgain(t *testing.T) {
	const matrix = "--puzzle shuttle:1..3 --algo bfs --algo signed --repeats 2"
	l := newLab(t)
	l.run(0, matrix)
	want := l.counts()
	l.wantText(l.run(0, matrix), " 0 runs to make")
	l.age(func(r *bench.Record) { r.Expanded++ })

	l.wantText(l.run(0, matrix+" --dry-run"), "are stale", "12 runs to make")
	l.wantKeptAndSetAside(12, 0)
	stderr := l.run(0, "--puzzle shuttle:1..2 --algo signed --repeats 2")
	l.wantText(stderr, "records of signed are stale, as this program is another build (their runs took ", "4 runs made")
	l.wantKeptAndSetAside(8, 4)
	l.wantText(l.run(0, matrix), "records of bfs are stale, as puzzlebench's own code has changed", "8 runs made")
	l.wantKeptAndSetAside(0, 12)
	if diff := cmp.Diff(want, l.counts()); diff != "" {
		t.Error(diff)
	}
}

func TestANewBuildRepeatsOnlyWhatAUsersCodeTakesPartIn(t *testing.T) {
	l := newLab(t)
	l.run(0, "--puzzle shuttle:1 --algo bfs --algo signed --repeats 1")
	for _, r := range l.records() {
		if ours := r.Code == puzzlebench.SourceIdentity(); ours != r.BuiltinSearch || !ours && r.Code != r.Build {
			t.Errorf("%s has the code %q, from the build %q", r.Search, r.Code, r.Build)
		}
	}
}

func TestStaleRunsOfOverTenMinutesWaitForTheUsersWord(t *testing.T) {
	const matrix = "--puzzle shuttle:1 --algo astar:weight=1+2 --algo astar:sym --algo bfs --repeats 1"
	l := newLab(t)
	l.run(0, matrix)
	l.age(func(r *bench.Record) { r.Seconds = 400 })
	before := l.files()
	l.wantText(l.run(2, matrix+" --puzzle shuttle:2"), "their runs took 26m40s", "--redo SEARCH", "--keep SEARCH")
	l.wantText(l.run(2, matrix+" --keep astar"), "records of astar:sym, bfs are stale", "13m20s")
	l.wantText(l.run(2, matrix+" --redo astar:weight=1 --keep astar:sym"), "records of astar:weight=2, bfs are stale")
	l.wantText(l.run(2, matrix+" --keep bsf"), `--keep: `, `did you mean "bfs"`)
	if diff := cmp.Diff(before, l.files()); diff != "" {
		t.Errorf("a refusal changed the folder: %s", diff)
	}
	l.wantText(l.run(0, matrix+" --keep all --redo astar"), "2 runs made")
	l.wantKeptAndSetAside(2, 2)
	l.wantText(l.run(0, matrix), " 0 runs to make")
	l.wantText(l.run(0, matrix+" --redo all"), "4 runs made")
}

// files returns the text of each file at the top of the lab's folder.
func (l *lab) files() map[string]string {
	texts := map[string]string{}
	paths, err := filepath.Glob(filepath.Join(l.dir, "out", "*"))
	must(err)
	for _, path := range paths {
		text, _ := os.ReadFile(path) // a folder has none
		texts[path] = string(text)
	}
	return texts
}

func TestRecordsAreKeptUntilTheirCodeChangesAgain(t *testing.T) {
	l := newLab(t)
	l.write("e.toml", "puzzles='shuttle:1'\nalgorithms='mine'\nrepeats=1\n[solvers.mine]\ncommand=['sh', 'mine.sh']")
	run := func(comment, flags, want string, kept bool) {
		t.Helper()
		l.answering(`"moves": [1, 3, 2]`, comment)
		l.wantText(l.run(0, "e.toml "+flags), want)
		if l.records()[0].Kept != kept {
			t.Errorf("after %q, the record is marked as kept: %t", comment, !kept)
		}
	}
	run("first", "--keep mine", "1 run made", false)
	run("second", "--keep mine", " 0 runs to make", true)
	run("second", "", " 0 runs to make", true)
	run("first", "", " 0 runs to make", false)
	run("second", "--keep mine", " 0 runs to make", true)
	run("third", "", "1 run made", false)
}

func TestAnEditOfAModuleThatASolverImportsIsNoticed(t *testing.T) {
	l := newLab(t)
	l.write("e.toml", "puzzles='shuttle:1'\nalgorithms='mine'\nrepeats=1\n[solvers.mine]\ncommand=['sh', '-c', 'sh main.sh']")
	l.write("main.sh", ". ./mine.sh")
	l.answering(`"moves": [1, 3, 2], "expanded": 5`, "")
	l.run(0, "e.toml")
	l.write("notes.txt", "not code")
	l.wantText(l.run(0, "e.toml"), " 0 runs to make")
	l.answering(`"moves": [1, 3, 2], "expanded": 6`, "")
	l.wantText(l.run(0, "e.toml"), "the solver has changed", "1 run made")
	if r := l.records()[0]; r.Expanded != 6 {
		t.Errorf("the record has %d expansions, want 6", r.Expanded)
	}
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
				// The first kills fall about the moment at which the records are set aside.
				if i >= 4 {
					l.eventually("records to be set aside", func() bool { return len(l.setAside()) > 0 })
				}
				time.Sleep(time.Duration(random.Int64N(int64(4 * perRun))))
				_ = cmd.Process.Kill()
				_ = cmd.Wait()
				if kept, aside := l.olderRecords(), len(l.setAside()); kept%total != 0 || kept+aside < total {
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

func TestAFolderOfTheFirstReleaseIsKeptOrMadeAgain(t *testing.T) {
	l := newLab(t)
	must(os.CopyFS(filepath.Join(l.dir, "out"), os.DirFS("../folder/testdata/format1")))
	before := l.records()
	stderr := l.run(1, "out --min-time 5ms --no-report=false --keep all") // one of its runs is invalid
	l.wantText(stderr, " 0 runs to make")
	for i := range before {
		before[i].Kept = true
	}
	if diff := cmp.Diff(before, l.records()); diff != "" {
		t.Error(diff)
	}
	if _, err := os.Stat(filepath.Join(l.dir, "out", "report.html")); err != nil {
		t.Error(err)
	}
	must(os.Remove(filepath.Join(l.dir, "out", "kept.json")))
	l.wantText(l.run(0, "out --min-time 5ms --dry-run"), "they do not say what code made them")
}

// answering writes a solver of shuttle:1 that answers with these fields, after a comment.
func (l *lab) answering(fields, comment string) {
	l.write("mine.sh", fmt.Sprintf("# %s\necho '{\"outcome\": \"solved\", %s}'", comment, fields))
}

func TestASolverWhoseDefinitionChangesIsRunAgain(t *testing.T) {
	l := newLab(t)
	const answer = `echo '{"outcome": "solved", "moves": [1, 3, 2], "seconds": 1e-6}'`
	l.script(answer, "")
	l.run(0, "e.toml")
	l.script(answer, "trust_clock=true")
	l.wantText(l.run(0, "e.toml"), "the solver has changed", "1 run made")

	// Its own clock does not say how long its runs took.
	l.age(func(r *bench.Record) { r.CPUSeconds = new(900.0) })
	l.wantText(l.run(2, "e.toml"), "their runs took 15m0s")

	l.script(answer+"; echo >> mine.sh", "")
	l.wantText(l.run(0, "e.toml --redo mine"), "the files of mine changed during the runs")
}

func TestAShardWaitsForTheOthersToReplaceTheirStaleRecords(t *testing.T) {
	const matrix = "--puzzle shuttle:1..2 --algo bfs --repeats 1"
	l := newLab(t)
	l.run(0, matrix)
	l.age(func(*bench.Record) {})
	l.wantText(l.run(0, matrix+" --shard 1/2"), "1 run set aside", "other shards have 1 run left")
	if stderr := l.run(0, matrix+" --shard 2/2"); strings.Contains(stderr, "other shards") {
		t.Errorf("the last shard waits:\n%s", stderr)
	}
}
