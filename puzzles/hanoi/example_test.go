package hanoi_test

import (
	"context"
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/puzzles/hanoi"
)

func ExamplePuzzle_ProblemWithTables() {
	ctx := context.Background()
	p, err := hanoi.New(6, 4)
	if err != nil {
		panic(err)
	}
	problem, tables, err := p.ProblemWithTables(4, 2)
	if err != nil {
		panic(err)
	}
	for _, table := range tables.ToGoal {
		if err := table.Load(ctx, pdb.Options{}); err != nil {
			panic(err)
		}
	}
	result, err := algos.AStar(ctx, problem, algos.Options{})
	fmt.Println(problem.Heuristic.Of(problem.Start), result.Cost, result.Optimal, err)
	// Output: 12 17 true <nil>
}
