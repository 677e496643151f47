// This program has searches and puzzles under names that the toolkit has too,
// or may come to have.
package main

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/cli"
)

// nbs is breadth-first search that shows the epsilon that it was given.
func nbs[S comparable](ctx context.Context, p algos.Problem[S], opt algos.Options) (algos.Result[S], error) {
	result, err := algos.BFS(ctx, p, opt)
	result.OwnCounters = map[string]int64{"epsilon_bytes": int64(len(opt.Params["epsilon"]))}
	return result, err
}

func broken[S comparable](context.Context, algos.Problem[S], algos.Options) (algos.Result[S], error) {
	return algos.Result[S]{}, errors.New("the user's search was run")
}

func main() {
	grid := pancakeFamily()
	grid.Name, grid.Help = "grid", "the user's grid"
	families := []bench.Family{pancakeFamily(), hanoiFamily(), grid}
	searches := []bench.Search{{
		Name: "nbs", Help: "the user's nbs",
		Options: []bench.Option{{Key: "epsilon", Default: "0.5"}},
		Runners: []bench.Runner{bench.For(nbs[uint64]), bench.For(nbs[string])},
	}}
	focal := searches[0]
	focal.Name, focal.Help = "focal", "the user's focal"
	searches = append(searches, focal)
	if os.Getenv("PLACE") != "" {
		// These replace the searches that auto and reproduce run, though not for those two.
		for _, name := range []string{"astar", "bfs", "construct"} {
			searches = append(searches, bench.Search{Name: name, Runners: []bench.Runner{bench.For(broken[uint64])}})
		}
	}
	c := bench.Builtin()
	if os.Getenv("PLACE") == "first" {
		c.Families = slices.Concat(families, c.Families)
		c.Searches = slices.Concat(searches, c.Searches)
	} else {
		c.Families = append(c.Families, families...)
		c.Searches = append(c.Searches, searches...)
	}
	os.Exit(cli.Main(c, os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
