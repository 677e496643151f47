//go:build linux

package runner_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

func TestRunsAtOnceShareTheDefaultMemory(t *testing.T) {
	for flags, most := range map[string]int64{
		"--jobs 8": algos.DefaultMemory() / 6, // what is free drifts
		"--jobs 3": algos.DefaultMemory() / 2,
	} {
		l := newLab(t)
		l.run(0, "--puzzle shuttle:1..2 --algo bfs --algo signed --repeats 1 "+flags)
		for _, r := range l.records() {
			if r.MemoryInForceBytes == 0 || r.MemoryInForceBytes > most {
				t.Errorf("%s: %s may take %d bytes, want at most %d", flags, r.Search, r.MemoryInForceBytes, most)
			}
		}
	}
}

func TestARunOfASetIsNotGivenTheWholeSet(t *testing.T) {
	peak := func(lines int) int64 {
		l := newLab(t)
		l.write("set.txt", "1 0 2 3 4 5 6 7 8\n"+strings.Repeat("1 2 0 3 4 5 6 7 8\n", lines))
		l.run(0, "--puzzle tiles:@set.txt,instance=1..2 --algo bfs --repeats 1 --memory-limit 256MiB")
		first := bench.Summarize(l.records()).Cell("tiles:@set.txt,instance=1", "bfs").Record
		if *first.Cost != 1 {
			t.Errorf("the first position costs %d, want 1", *first.Cost)
		}
		return *first.PeakRSSBytes
	}
	if small, large := peak(2), peak(99_999); large > small+5<<20 {
		t.Errorf("a run takes %d bytes from a large set, and %d from a small one", large, small)
	}
}

func TestASolverIsGivenOnlyTheFilesThatItsSpecNames(t *testing.T) {
	for puzzle, named := range map[string]bool{"tiles:@in.txt,instance=1": false, "graph:@in.txt,from=1,to=0": true} {
		l := newLab(t)
		l.write("in.txt", map[bool]string{false: "1 0 2 3\n2 1 0 3\n", true: "1 0\n"}[named])
		l.solver(false, "solver", "echo", "")
		l.run(0, "e.toml --puzzle "+puzzle)
		asked, err := os.ReadFile(filepath.Join(l.dir, "asked"))
		must(err)
		if strings.Contains(string(asked), "@in.txt") != named || strings.Contains(string(asked), `"files"`) != named {
			t.Errorf("on %s, the solver was asked %s", puzzle, asked)
		}
	}
}

// read reads a folder of the lab with a catalogue whose puzzles must not be opened.
func (l *lab) read(dir string) *source.Source {
	c := bench.Builtin()
	for i := range c.Families {
		c.Families[i].Open = func(args *bench.Args) (*bench.Instance, error) {
			l.Errorf("%s:%s was opened", c.Families[i].Name, args.Word)
			return nil, os.ErrInvalid
		}
	}
	s, err := source.ReadFolder(l.Context(), filepath.Join(l.dir, dir), c)
	must(err)
	return s
}

func TestMissingRunsAreFoundWithoutOpeningAPuzzle(t *testing.T) {
	l := newLab(t)
	l.write("edges.txt", "S A\nA G\n")
	l.run(0, "--puzzle graph:@edges.txt --puzzle graph:@edges.txt,from=A --algo bfs --repeats 3 --shard 1/2")
	if gaps := l.read("out").Gaps; len(gaps) != 1 || gaps[0].Runs != 3 || gaps[0].Names.Family != "graph" {
		t.Errorf("the gaps are %+v, want the other shard's three runs", gaps)
	}
}

func TestRecordsThatWereSetAsideLackNoRuns(t *testing.T) {
	const matrix = "--puzzle tiles:@set.txt --algo bfs --repeats 2 "
	l := newLab(t)
	l.write("set.txt", "1 0 2 3\n2 1 0 3\n")
	l.run(0, matrix)
	l.run(0, matrix+"--redo bfs")
	l.rewrite(func(r *bench.Record) {
		if r.Repeat == 2 {
			r.Outcome = bench.Crashed
		}
	})
	l.run(0, matrix+"--retry")
	for dir, records := range map[string]int{"out/set-aside/1": 4, "out/set-aside/2": 2} {
		if s := l.read(dir); len(s.Records) != records || s.Gaps != nil {
			t.Errorf("%s has %d records, want %d, and the gaps %+v", dir, len(s.Records), records, s.Gaps)
		}
	}
	l.wantText(l.run(0, "out/set-aside/1 --out out/set-aside/1 --dry-run"), "0 runs to make")
}
