package algotest_test

import (
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
)

func ExampleTestProblem() {
	// Count down to 0 in steps of 1 or 2. The estimate forgets the steps of 2.
	p := algos.Problem[int]{
		Start:      6,
		IsGoal:     func(n int) bool { return n == 0 },
		Successors: func(n int, buf []int) []int { return append(buf, max(0, n-1), max(0, n-2)) },
		Heuristic:  &algos.Heuristic[int]{Estimate: func(n int) int { return n }, Admissible: true},
	}
	fmt.Println(algotest.TestProblem(p))
	// Output: state 6: the estimate is not admissible: 6, where the true cost is 3
}

func ExampleTestSearch() {
	fmt.Println(algotest.TestSearch(algos.UCS[uint64], algotest.Claims{Complete: true, Optimal: true}))
	// Output: <nil>
}
