package peers

import (
	"context"
	"fmt"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

// solutions is a census that counts the solutions too.
func solutions(name string, p algos.Problem[uint64], opt algos.Options) rival {
	return peer(name, func() Count {
		c, err := algos.Census(context.Background(), p, algos.CensusOptions{Options: opt, Solutions: true})
		if err != nil || c.Outcome != algos.Complete || c.Winning == 0 {
			panic(fmt.Sprint(name, ": ", c.Outcome, err))
		}
		return Count{-1, c.States, c.Edges}
	})
}

// The store index expands one state at a time, and counts solutions from successors.
func BenchmarkCrossSolutions(b *testing.B) {
	p, pruned := problem(b, "peg:english,finish=d4"), problem(b, "peg:english,finish=d4,prune=pagoda")
	opt, indexed := algos.Options{Sym: true}, algos.Options{Sym: true, Store: algos.StoreIndex}
	race(b, 2, solutions("index", p, indexed), solutions("bulk", p, opt), solutions("bulk-pagoda", pruned, opt))
}

func BenchmarkTriangleSolutions(b *testing.B) {
	p := problem(b, "peg:6,vacancy=a1")
	race(b, 1, solutions("index", p, algos.Options{Store: algos.StoreIndex}), solutions("bulk", p, defaults))
}

// BenchmarkFrenchBoard has no baseline: plain BFS would need over 100 GB.
func BenchmarkFrenchBoard(b *testing.B) {
	race(b, 0, census("census-2-threads", problem(b, "peg:french,vacancy=c1"), twoThreads))
}
