//go:build linux

package runner_test

import (
	"bytes"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestEveryWayOfRunningGivesTheSameRecords(t *testing.T) {
	const matrix = "--puzzle shuttle:1..5 --algo bfs --algo dfs:sym --algo signed --repeats 3"
	calm, began := newLab(t), time.Now()
	calm.run(0, matrix)
	want, perRun := calm.counts(), time.Since(began)/45
	if len(want) != 45 {
		t.Fatalf("%d records, want 45", len(want))
	}
	madeOnce := func(l *lab) {
		if n := len(signedIn(l.dir)); n != 15 {
			l.Errorf("the search was started %d times, want 15", n)
		}
	}
	for name, disturb := range map[string]func(*lab){
		"killed at 20 random moments": func(l *lab) {
			random := rand.New(rand.NewPCG(1, 2))
			for i := range 20 {
				// The first kills fall in the start-up, and the rest all along the runs.
				cmd := l.start(matrix)
				l.eventually("progress", func() bool { return l.lines() >= 2*(i-4) })
				time.Sleep(time.Duration(random.Int64N(int64(perRun))))
				_ = cmd.Process.Kill()
				_ = cmd.Wait()
			}
			l.run(0, matrix)
			l.eventually("the killed runs to end", func() bool { return l.survivors() == 0 })
		},
		"in shards": func(l *lab) {
			l.run(0, matrix+" --shard 2/3")
			if n := len(l.records()); n != 18 {
				l.Errorf("the shard made %d runs, want the 18 of two instances", n)
			}
			for _, cmd := range []*exec.Cmd{l.start(matrix + " --shard 1/3"), l.start(matrix + " --shard 3/3")} {
				l.wait(cmd, 0)
			}
			madeOnce(l)
		},
		"by two harnesses with three jobs": func(l *lab) {
			for _, cmd := range []*exec.Cmd{l.start(matrix + " --jobs 3"), l.start(matrix + " --jobs 3")} {
				l.wait(cmd, 0)
			}
			madeOnce(l)
		},
		"grown by a size, a search and a repeat": func(l *lab) {
			l.run(0, "--puzzle shuttle:1..4,rules=forward --algo signed:order=0 --algo bfs --repeats 2")
			l.run(0, matrix)
			madeOnce(l)
		},
		"on a disk that fills": func(l *lab) {
			l.env = []string{"DISK_BYTES=10000"}
			if stderr := l.run(2, matrix); !strings.Contains(stderr, "run the same command again") {
				l.Errorf("no remedy in %q", stderr)
			}
			l.env = nil
			l.run(0, matrix)
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLab(t)
			disturb(l)
			if diff := cmp.Diff(want, l.counts()); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestWarmRunsThatAreKilledAt20RandomMomentsAreRecordedOnce(t *testing.T) {
	const matrix = "--puzzle shuttle:1..7 --algo bfs --algo dfs:sym --algo astar --repeats 4" + warmly
	calm, began := newLab(t), time.Now()
	calm.run(0, matrix)
	want, perRun := calm.counts(), time.Since(began)/84

	l, random := newWarmLab(t), rand.New(rand.NewPCG(5, 6))
	for i := range 20 {
		cmd := l.start(matrix)
		l.eventually("progress", func() bool { return l.lines() >= 4*(i-2) })
		time.Sleep(time.Duration(random.Int64N(int64(2 * perRun))))
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}
	l.run(0, matrix)
	l.eventually("the killed runs to end", func() bool { return l.survivors() == 0 })
	if diff := cmp.Diff(want, l.counts()); diff != "" || len(want) != 84 {
		t.Errorf("%d runs in all: %s", len(want), diff)
	}
}

// lines counts those of the lab's records, while a harness may be writing them.
func (l *lab) lines() int {
	text, _ := os.ReadFile(filepath.Join(l.dir, "out", "records.jsonl"))
	return bytes.Count(text, []byte("\n"))
}

func TestARunThatHadOnlyStartedIsMadeAgain(t *testing.T) {
	const matrix = "--puzzle shuttle:1..5 --algo third --repeats 1"
	for signal, status := range map[syscall.Signal]int{syscall.SIGKILL: -1, syscall.SIGINT: 3, syscall.SIGTERM: 3} {
		l := newLab(t)
		cmd := l.start(matrix)
		l.awaitSignIns(3)
		must(cmd.Process.Signal(signal))
		l.wait(cmd, status)
		l.eventually("the run to die with the harness", func() bool { return l.survivors() == 0 })
		if n := len(l.records()); n != 2 {
			t.Errorf("%v: %d records, want 2", signal, n)
		}
		l.run(0, matrix)
		if records, starts := len(l.records()), len(signedIn(l.dir)); records != 5 || starts != 6 {
			t.Errorf("%v: %d records from %d starts, want 5 from 6", signal, records, starts)
		}
	}
}

func TestRetryMakesOnlyFailedRunsAgain(t *testing.T) {
	const matrix = "--puzzle shuttle:1..2 --algo mended --repeats 2"
	l := newLab(t)
	l.run(1, matrix)
	l.run(1, matrix)
	if n := len(signedIn(l.dir)); n != 3 {
		t.Errorf("%d starts, want 3: one that crashed, and two of the other size", n)
	}
	l.run(0, matrix+" --retry")
	if n := len(signedIn(l.dir)); n != 5 {
		t.Errorf("%d starts, want 5", n)
	}
}

func TestFreshProcessesAgree(t *testing.T) {
	l := newLab(t)
	stderr := l.run(0, "--puzzle peg:5 --algo dfs:sym --repeats 20")
	records := l.records()
	for _, r := range records {
		if r.Counters != records[0].Counters || r.Expanded == 0 {
			t.Errorf("repeat %d counts %+v, and the first %+v", r.Repeat, r.Counters, records[0].Counters)
		}
	}
	if len(records) != 20 || strings.Count(stderr, "warning") > strings.Count(stderr, "was busy") {
		t.Errorf("%d records, want 20 and no warning\n%s", len(records), stderr)
	}
}
