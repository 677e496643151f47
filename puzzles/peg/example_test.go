package peg_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg"
)

func Example() {
	drawn, err := peg.ReadBoard(". / x x / x x x / x x x x / x x x x x", "")
	if err != nil {
		log.Fatal(err)
	}
	game, err := peg.New(drawn.Board, drawn.Pegs, peg.AnyHole, peg.Moves)
	if err != nil {
		log.Fatal(err)
	}
	result, err := game.Solve(context.Background(), algos.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Outcome, result.Optimal)
	fmt.Println(game.Check(result.Moves))
	// Output:
	// solved true
	// 10 <nil>
}

func ExampleProblem() {
	drawn, _ := peg.ReadBoard(". / . . / . . x / . . . x / . . . . .", "")
	game, _ := peg.New(drawn.Board, drawn.Pegs, 2, peg.Jumps)
	problem, _ := peg.Problem[uint64](game, peg.Aids{})
	result, _ := algos.BFS(context.Background(), problem, algos.Options{})
	fmt.Println(peg.Pegs(game, result.Path[0]), peg.Move(game, result.Path[0], result.Path[1]))
	fmt.Println(peg.Show(game, result.Path[1]))
	// Output:
	// [c3 d4] d4-b2
	// ./.x/.../..../.....
}
