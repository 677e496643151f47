package bench_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puzzlebench/puzzlebench/bench"
)

func ExampleJob_Solve() {
	catalogue := bench.Builtin()
	instance, err := catalogue.Open("shuttle:3", nil)
	if err != nil {
		log.Fatal(err)
	}
	algorithm, err := catalogue.Algorithm("bfs:sym")
	if err != nil {
		log.Fatal(err)
	}
	answer, err := bench.Job{Instance: instance, Algorithm: algorithm}.Solve(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Outcome, *answer.Cost, answer.Optimal, answer.Expanded)
	// Output: solved 15 true 37
}
