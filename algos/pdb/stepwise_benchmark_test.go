package pdb_test

import (
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

// BenchmarkStepwise sets the manual's Stepwise, with 24 disks, against the same tables
// under Sum. The two take turns.
func BenchmarkStepwise(b *testing.B) {
	const half = 12
	table := pdb.New(pdb.Abstraction{Size: 1 << (2 * half), Goals: []uint64{0}, Predecessors: hanoiMoves(half)})
	check(table.Load(b.Context(), pdb.Options{}))
	small := func(s uint64) uint64 { return s % (1 << (2 * half)) }
	large := func(s uint64) uint64 { return s >> (2 * half) }
	plain := algos.Problem[uint64]{
		Start:      0x6c_1be4_d872_93,
		IsGoal:     func(s uint64) bool { return s == 0 },
		Successors: hanoiMoves(2 * half),
		Heuristic:  pdb.Sum(pdb.Heuristic(table, small), pdb.Heuristic(table, large)),
	}
	stepwise := must(pdb.WithStepwise(plain, pdb.Stepwise[uint64]{
		Moves: 16 * 2 * half, Children: hanoiChildren(2 * half), Apply: hanoiApply,
		Sums: []pdb.StepwiseSum[uint64]{{
			Lookups: []pdb.Lookup[uint64]{{Table: table, Entry: small}, {Table: table, Entry: large}},
			Changed: func(m pdb.Move) int { return int(m / 16 / half) },
			Offset: func(m pdb.Move) int {
				disk, from, to := partsOf(m)
				return (to - from) << (2 * (disk % half))
			},
		}},
	}))
	searches := map[string]algos.Search[uint64]{"idastar": algos.IDAStar[uint64], "astar": algos.AStar[uint64]}
	for name, search := range searches {
		b.Run(name, func(b *testing.B) {
			var took [2]time.Duration
			for b.Loop() {
				for i, p := range []algos.Problem[uint64]{plain, stepwise} {
					began := time.Now()
					must(search(b.Context(), p, algos.Options{Limits: algos.Limits{Nodes: 500_000, Memory: 1 << 30}}))
					took[i] += time.Since(began)
				}
			}
			b.ReportMetric(float64(took[0])/float64(took[1]), "x-sum")
		})
	}
}
