package pdb_test

import (
	"context"
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

// A move of Hanoi is numbered by its disk, the peg that it leaves and the peg that it enters.
func hanoiMove(disk, from, to int) pdb.Move { return pdb.Move(16*disk + 4*from + to) }

func partsOf(m pdb.Move) (disk, from, to int) { return int(m / 16), int(m / 4 % 4), int(m % 4) }

// hanoiChildren gives the moves in the order of hanoiMoves.
func hanoiChildren(disks int) func(states []uint64, last []pdb.Move, buf []pdb.Child) []pdb.Child {
	return func(states []uint64, last []pdb.Move, buf []pdb.Child) []pdb.Child {
		for i, s := range states {
			var covered [4]bool
			for disk := range disks {
				from := int(s >> (2 * disk) & 3)
				for to := 0; to < 4 && !covered[from]; to++ {
					if to != from && !covered[to] && last[i] != hanoiMove(disk, to, from) {
						buf = append(buf, pdb.Child{Move: hanoiMove(disk, from, to), Parent: uint16(i)})
					}
				}
				covered[from] = true
			}
		}
		return buf
	}
}

func hanoiApply(states []uint64, children []pdb.Child, next []uint64) {
	for i, child := range children {
		disk, from, to := partsOf(child.Move)
		next[i] = states[child.Parent] ^ uint64(from^to)<<(2*disk)
	}
}

// Six disks, estimated by the three largest alone plus the three smallest alone.
func ExampleWithStepwise() {
	three := pdb.New(pdb.Abstraction{Size: 64, Goals: []uint64{0}, Predecessors: hanoiMoves(3)})
	problem := algos.Problem[uint64]{
		Start:      1<<12 - 1,
		IsGoal:     func(s uint64) bool { return s == 0 },
		Successors: hanoiMoves(6),
	}
	problem, err := pdb.WithStepwise(problem, pdb.Stepwise[uint64]{
		Moves:    16 * 6,
		Children: hanoiChildren(6),
		Apply:    hanoiApply,
		Sums: []pdb.StepwiseSum[uint64]{{
			Lookups: []pdb.Lookup[uint64]{
				{Table: three, Entry: func(s uint64) uint64 { return s & 63 }},
				{Table: three, Entry: func(s uint64) uint64 { return s >> 6 }},
			},
			Changed: func(m pdb.Move) int {
				disk, _, _ := partsOf(m)
				return disk / 3
			},
			Offset: func(m pdb.Move) int {
				disk, from, to := partsOf(m)
				return (to - from) << (2 * (disk % 3))
			},
		}},
	})
	if err != nil {
		panic(err)
	}

	ctx := context.Background()
	if err := three.Load(ctx, pdb.Options{}); err != nil {
		panic(err)
	}
	result, err := algos.AStar(ctx, problem, algos.Options{})
	fmt.Println(algotest.TestProblem(problem), result.Cost, result.Optimal, err)
	// Output: <nil> 17 true <nil>
}
