package algos_test

import (
	"context"
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos"
)

// Reach 100 from 1 by doubling and adding one.
func Example() {
	problem := algos.Problem[int]{
		Start:      1,
		IsGoal:     func(n int) bool { return n == 100 },
		Successors: func(n int, buf []int) []int { return append(buf, 2*n, n+1) },
	}
	result, err := algos.BFS(context.Background(), problem, algos.Options{})
	fmt.Println(result.Path, result.Optimal, result.Expanded, err)
	// Output: [1 2 3 6 12 24 25 50 100] true 54 <nil>
}

// Count the ways to climb 90 stairs, of which every one is optional: 2⁹⁰.
func ExampleCensus() {
	type stair struct {
		height  int
		stepped bool
	}
	problem := algos.Problem[stair]{
		IsGoal: func(s stair) bool { return s.height == 90 },
		Successors: func(s stair, buf []stair) []stair {
			if s.height == 90 {
				return buf
			}
			return append(buf, stair{s.height + 1, true}, stair{s.height + 1, false})
		},
	}
	census, err := algos.Census(context.Background(), problem, algos.CensusOptions{Solutions: true})
	fmt.Println(census.States, census.Solutions, err)
	// Output: 181 1237940039285380274899124224 <nil>
}

// Hill climbing gets limits, counters and symmetry reduction from Run.
func ExampleRun() {
	problem := algos.Problem[int]{
		Start:      7,
		IsGoal:     func(n int) bool { return n == 0 },
		Successors: func(n int, buf []int) []int { return append(buf, n+1, n/2) },
	}
	result, err := algos.Run(context.Background(), problem, algos.Options{}, func(w *algos.Work[int]) error {
		path := []int{w.Problem.Start}
		for n := path[0]; !w.Problem.IsGoal(n); path = append(path, n) {
			next := w.Expand(n, nil)
			n = min(next[0], next[1])
		}
		w.Solved(path, false)
		return nil
	})
	fmt.Println(result.Outcome, result.Path, result.Generated, err)
	// Output: solved [7 3 1 0] 6 <nil>
}
