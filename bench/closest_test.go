package bench_test

import (
	"context"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

func closestOf(t *testing.T, job bench.Job) bench.Answer {
	t.Helper()
	a, err := job.Closest(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestClosestMakesTheProofOnce(t *testing.T) {
	in := openEntry(t, "peg:5,vacancy=a1,finish=b3")
	for _, search := range []string{"auto", "bfs"} {
		proof := solveEntry(t, in, search)
		a := closestOf(t, entryJob(t, in, search))
		if play := a.Expanded - proof.Expanded; a.Outcome != algos.Unsolvable || *a.PegsLeft != 1 || play <= 0 || play > proof.Expanded/10 {
			t.Errorf("%s: %s after %d expansions, of which the proof needs %d", search, a.Outcome, a.Expanded, proof.Expanded)
		}
	}
}

func TestTheNodeLimitCoversEveryStageOfClosest(t *testing.T) {
	for _, spec := range []string{"peg:5,pegs=a1+a3+c3+d4,cost=moves", "peg:4,vacancy=a1"} {
		job := entryJob(t, openEntry(t, spec), "auto")
		needed := closestOf(t, job).Expanded
		for limit := int64(1); limit < needed; limit++ {
			job.Limits.Nodes = limit
			if a := closestOf(t, job); a.Expanded > limit || a.Outcome != algos.NodeLimit || a.PegsLeft != nil {
				t.Errorf("%s under a limit of %d: %s after %d expansions", spec, limit, a.Outcome, a.Expanded)
			}
		}
	}
}

func TestTheNodeLimitCoversTheSecondCensusOfPegs(t *testing.T) {
	const states = 3016 // by jumps, and by moves
	in := openEntry(t, "peg:5,vacancy=a1,cost=moves")
	for limit, want := range map[int64]bool{states: false, 2*states - 1: false, 2 * states: true} {
		c, err := in.Census(t.Context(), algos.CensusOptions{Options: algos.Options{Limits: algos.Limits{Nodes: limit}}})
		if err != nil || c.Outcome != algos.Complete || (c.FewestPegs != nil) != want || strings.Contains(c.Figures.Note, "node-limit") == want {
			t.Errorf("under a limit of %d: %s, %+v, %v", limit, c.Outcome, c.Figures, err)
		}
	}
}

func TestTheClosestPlayIsReplayed(t *testing.T) {
	in := openEntry(t, "peg:4,vacancy=a1")
	in.Closest = func(context.Context, algos.Options) (bench.Finding, error) {
		return bench.Finding{Report: algos.Report{Outcome: algos.Unsolvable}, Moves: []string{"a1-a3"}}, nil
	}
	if a := closestOf(t, entryJob(t, in, "auto")); a.Outcome != bench.Invalid || !strings.Contains(a.Reason, "move 1") {
		t.Errorf("got %s: %s", a.Outcome, a.Reason)
	}
}
