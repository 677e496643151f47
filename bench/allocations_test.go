package bench_test

import (
	"errors"
	"runtime"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// A puzzle that allocated would also bring a caution on a user's search that does not.
func TestNoBuiltinSearchOrPuzzleAllocatesForEachExpansion(t *testing.T) {
	c := bench.Builtin()
	searches := []string{"astar:sym", "astar:order=1", "astar:weight=1.5", "bfs:sym", "bidir:sym", "bfs:store=hash"}
	for _, s := range c.Searches {
		searches = append(searches, s.Name)
	}
	for _, puzzle := range []string{
		"shuttle:7,rules=free", "peg:6,vacancy=a1,finish=a2", "peg:6,cost=moves", "peg:english,prune=all", "peg:12",
		"tiles:korf100,instance=1", "tiles:5x5,seed=1,h=conflicts", "pancake:30,seed=1,gap=3", "hanoi:9", "grid:200x200,seed=1",
	} {
		in, err := c.Open(puzzle, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, search := range searches {
			algorithm, err := c.Algorithm(search)
			if err != nil {
				t.Fatal(err)
			}
			var before, after runtime.MemStats
			passes := 0
			job := bench.Job{Instance: in, Algorithm: algorithm, Limits: algos.Limits{Nodes: 2000, Memory: 1 << 30}}
			answer, err := job.Measure(t.Context(), func(algos.Outcome) bool {
				before = after
				runtime.ReadMemStats(&after)
				passes++
				return passes <= 2
			})
			if errors.Is(err, errors.ErrUnsupported) {
				continue
			}
			made := int64(after.Mallocs - before.Mallocs)
			if err != nil || job.Record(answer).IgnoresHeap && made > answer.Expanded/2+200 {
				t.Errorf("%s on %s: %d allocations for %d expansions; %v", search, puzzle, made, answer.Expanded, err)
			}
		}
	}
}
