package pdb_test

import (
	"context"
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

// hanoiMoves is the Towers of Hanoi with four pegs. A state has two bits for the
// peg of each disk, the smallest disk first.
func hanoiMoves(disks int) func(s uint64, buf []uint64) []uint64 {
	return func(s uint64, buf []uint64) []uint64 {
		var covered [4]bool // by a smaller disk
		for disk := range disks {
			from := s >> (2 * disk) & 3
			for to := range uint64(4) {
				if to != from && !covered[from] && !covered[to] {
					buf = append(buf, s^(from^to)<<(2*disk))
				}
			}
			covered[from] = true
		}
		return buf
	}
}

// Nine disks, estimated by the six largest alone plus the three smallest alone.
// A move belongs to one disk, so the two distances add.
func Example() {
	alone := func(disks int) *pdb.Table {
		return pdb.New(pdb.Abstraction{Size: 1 << (2 * disks), Goals: []uint64{0}, Predecessors: hanoiMoves(disks)})
	}
	large, small := alone(6), alone(3)
	problem := algos.Problem[uint64]{
		Start:      1<<18 - 1,
		IsGoal:     func(s uint64) bool { return s == 0 },
		Successors: hanoiMoves(9),
		Heuristic: pdb.Sum(
			pdb.Heuristic(large, func(s uint64) uint64 { return s >> 6 }),
			pdb.Heuristic(small, func(s uint64) uint64 { return s & 63 }),
		),
	}

	ctx := context.Background()
	for _, table := range []*pdb.Table{large, small} {
		if err := table.Load(ctx, pdb.Options{}); err != nil {
			panic(err)
		}
	}
	result, err := algos.AStar(ctx, problem, algos.Options{})
	fmt.Println(problem.Heuristic.Of(problem.Start), result.Cost, result.Optimal, err)
	// Output: 22 41 true <nil>
}
