package tiles_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/tiles"
)

func Example() {
	p, err := tiles.New(3, 3, []int{1, 2, 5, 3, 4, 0, 6, 7, 8})
	if err != nil {
		log.Fatal(err)
	}
	result, err := algos.IDAStar(context.Background(), p.Problem(), algos.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range result.Path {
		fmt.Println(p.Show(s))
	}
	// Output:
	// 1 2 5 / 3 4 0 / 6 7 8
	// 1 2 0 / 3 4 5 / 6 7 8
	// 1 0 2 / 3 4 5 / 6 7 8
	// 0 1 2 / 3 4 5 / 6 7 8
}
