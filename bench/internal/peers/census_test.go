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
func BenchmarkSolutions(b *testing.B) {
	for _, c := range []struct {
		spec string
		sym  bool
	}{{"peg:english,finish=d4", true}, {"peg:7,vacancy=a2", false}} {
		b.Run(c.spec, func(b *testing.B) {
			p, pruned := problem(b, c.spec), problem(b, c.spec+",prune=pagoda")
			opt := algos.Options{Sym: c.sym}
			indexed := algos.Options{Sym: c.sym, Store: algos.StoreIndex}
			race(b, 2, solutions("index", p, indexed), solutions("bulk", p, opt), solutions("bulk-pagoda", pruned, opt))
		})
	}
}

// BenchmarkFrenchBoard has no baseline: plain BFS would need over 100 GB.
func BenchmarkFrenchBoard(b *testing.B) {
	race(b, 0, census("census-2-threads", problem(b, "peg:french,vacancy=c1"), twoThreads))
}
