package shuttle_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/shuttle"
)

func Example() {
	p, _, err := shuttle.Read("BWBW_WB", shuttle.Forward)
	if err != nil {
		log.Fatal(err)
	}
	problem, err := p.Problem(shuttle.Jams)
	if err != nil {
		log.Fatal(err)
	}
	result, err := algos.AStar(context.Background(), problem, algos.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range result.Path {
		fmt.Println(p.Show(s))
	}
	// Output:
	// BWBW_WB
	// BWBWBW_
	// BWBWB_W
	// BWB_BWW
	// B_BWBWW
	// BB_WBWW
	// BBBW_WW
	// BBB_WWW
}

func ExamplePuzzle_Construct() {
	p, err := shuttle.New(3, 3, shuttle.Forward)
	if err != nil {
		log.Fatal(err)
	}
	moves, _ := p.Construct()
	fmt.Println(moves)
	fmt.Println(p.Check(moves))
	// Output:
	// [3 5 6 4 2 1 3 5 7 6 4 2 3 5 4]
	// 15 <nil>
}
