package pancake_test

import (
	"context"
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/pancake"
)

func Example() {
	p, _, err := pancake.Read("2 0 1")
	if err != nil {
		panic(err)
	}
	problem, err := p.Problem(0)
	if err != nil {
		panic(err)
	}
	result, err := algos.AStar(context.Background(), problem, algos.Options{})
	if err != nil {
		panic(err)
	}
	for _, s := range result.Path {
		fmt.Println(p.Show(s))
	}
	// Output:
	// 2 0 1
	// 1 0 2
	// 0 1 2
}
