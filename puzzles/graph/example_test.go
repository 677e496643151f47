package graph_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/graph"
)

func Example() {
	p, err := graph.Read("S A 1\nA C 1\nS C 4\nC G 5\n", "S", "G", graph.Options{Edges: "directed"})
	if err == nil {
		p, err = p.WithEstimates("A 6\n")
	}
	if err != nil {
		log.Fatal(err)
	}
	result, err := algos.AStar(context.Background(), p.Problem(), algos.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Notes()[0])
	fmt.Println("cost", result.Cost, "optimal", result.Optimal, "reopened", result.Reopened)
	// Output:
	// the estimates are admissible but not consistent: from A to C costs 1, and the estimate falls from 6 to 0
	// cost 7 optimal true reopened 1
}
