//go:build linux

package runner_test

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// newWarmLab returns a lab in which every child signs in.
func newWarmLab(t *testing.T) *lab {
	l := newLab(t)
	l.env = []string{"SIGN_IN_CHILDREN=1"}
	return l
}

const warmly = " --min-time 100us --memory-limit 256MiB"

func TestOnlyDifferentRunsOfOurOwnCodeShareAProcess(t *testing.T) {
	for flags, want := range map[string]struct{ least, most int }{
		"--puzzle shuttle:1..5 --algo bfs --algo dfs --repeats 3":   {3, 20},
		"--puzzle shuttle:1 --algo bfs --repeats 5":                 {5, 5},
		"--puzzle shuttle:1..5 --algo cold --repeats 1":             {5, 5},
		"--puzzle shuttle:1..5 --algo bfs --repeats 1 --min-time 0": {5, 5},
	} {
		l := newWarmLab(t)
		l.run(0, warmly+" "+flags)
		if n := len(signedIn(l.dir)); n < want.least || n > want.most {
			t.Errorf("%s: %d processes, want %d to %d", flags, n, want.least, want.most)
		}
		l.eventually("the warm process to end", func() bool { return l.survivors() == 0 })
	}
}

func TestTheMemoryAndTheLimitOfARunAreItsOwnInAWarmProcess(t *testing.T) {
	const matrix = "--puzzle shuttle:1..4 --puzzle shuttle:7..10,rules=free --algo bfs --algo dfs --repeats 1 " +
		"--node-limit 300000"
	warm, cold := newLab(t), newLab(t)
	warm.run(0, matrix+warmly)
	cold.run(0, matrix+warmly+" --min-time 0")
	alone, limited := bench.Summarize(cold.records()), 0
	for _, r := range warm.records() {
		want := alone.Cell(r.Instance, r.Search).Record
		if r.Outcome != want.Outcome || r.Counters != want.Counters {
			t.Errorf("%s on %s: got %+v, want %+v", r.Search, r.Instance, r.Measurement, want.Measurement)
		}
		if ratio := float64(*r.PeakRSSBytes) / float64(*want.PeakRSSBytes); ratio < 0.8 || ratio > 1.2 {
			t.Errorf("%s on %s takes %d bytes, and alone %d", r.Search, r.Instance, *r.PeakRSSBytes, *want.PeakRSSBytes)
		}
		if r.Outcome == algos.NodeLimit {
			limited++
		}
	}
	if limited == 0 {
		t.Error("no run reached its limit")
	}
}

func TestALargeFileAddsToNoOtherRunsMemory(t *testing.T) {
	var edges strings.Builder
	for i := range 100_000 {
		fmt.Fprintf(&edges, "vertex%d vertex%d\n", i, i+1)
	}
	l := newLab(t)
	l.write("g.txt", edges.String())
	l.run(0, "--puzzle graph:@g.txt,from=vertex0,to=vertex1 --puzzle shuttle:2..4 --algo bfs --repeats 1 --seed 4"+warmly)
	records := l.records()
	if records[0].Family != "graph" {
		t.Fatalf("the seed puts %s first", records[0].Instance)
	}
	for _, r := range records[1:] {
		if *r.PeakRSSBytes > *records[0].PeakRSSBytes-10<<20 || *r.PeakRSSBytes > *records[1].PeakRSSBytes*5/4 {
			t.Errorf("%s takes %d bytes, and the graph %d", r.Instance, *r.PeakRSSBytes, *records[0].PeakRSSBytes)
		}
	}
}

// killOthers kills every other process that has signed in.
func killOthers() {
	for _, word := range signedIn(".") {
		if pid, err := strconv.Atoi(word); err == nil && pid != os.Getpid() && isSibling(word) {
			_ = syscall.Kill(pid, syscall.SIGKILL)
		}
	}
}

// isSibling keeps a number that the system has used again from being taken for a child's.
func isSibling(pid string) bool {
	theirs, _ := os.Readlink("/proc/" + pid + "/cwd")
	ours, _ := os.Readlink("/proc/self/cwd")
	return theirs == ours
}

func TestTheDeathOfAWarmProcessIsNoRunsCrash(t *testing.T) {
	l := newWarmLab(t)
	l.run(0, "--puzzle shuttle:1..6 --algo bfs --algo dfs --algo jealous --repeats 1"+warmly)
	if n := len(l.records()); n != 18 {
		t.Errorf("%d records, want 18", n)
	}
}
