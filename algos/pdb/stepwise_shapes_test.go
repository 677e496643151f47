package pdb_test

import (
	"reflect"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

// numbered describes a puzzle in which every state has the same moves, with a sum for each look-up.
func numbered(moves int, apply func(s uint64, m int) uint64, lookups ...pdb.Lookup[uint64]) pdb.Stepwise[uint64] {
	s := pdb.Stepwise[uint64]{Moves: moves}
	s.Children = func(states []uint64, _ []pdb.Move, buf []pdb.Child) []pdb.Child {
		for i := range states {
			for m := range pdb.Move(moves) {
				buf = append(buf, pdb.Child{Move: m, Parent: uint16(i)})
			}
		}
		return buf
	}
	s.Apply = func(states []uint64, children []pdb.Child, next []uint64) {
		for i, child := range children {
			next[i] = apply(states[child.Parent], int(child.Move))
		}
	}
	for _, l := range lookups {
		sum := pdb.StepwiseSum[uint64]{Lookups: []pdb.Lookup[uint64]{l}, Changed: func(pdb.Move) int { return 0 }}
		s.Sums = append(s.Sums, sum)
	}
	return s
}

// countdown holds the distances to 0 on a line.
func countdown(t *testing.T, size uint64) *pdb.Table {
	above := func(n uint64, buf []uint64) []uint64 {
		if n+1 < size {
			buf = append(buf, n+1)
		}
		return buf
	}
	return load(t, pdb.Abstraction{Size: size, Goals: []uint64{0}, Predecessors: above}, pdb.Options{})
}

// Here every step keeps f, so each level of guesses is 60 times as wide as the last.
func TestAStarLooksAheadAtFewStatesHoweverManyMovesTheyHave(t *testing.T) {
	const moves = 60
	apply := func(s uint64, m int) uint64 { return (s>>8*61+uint64(m)+1)<<8 | (max(s&255, 1) - 1) }
	lookup := pdb.Lookup[uint64]{Table: countdown(t, 200), Entry: func(s uint64) uint64 { return s & 255 }}
	stepwise := numbered(moves, apply, lookup)
	widest, children := 0, stepwise.Children
	stepwise.Children = func(states []uint64, last []pdb.Move, buf []pdb.Child) []pdb.Child {
		widest = max(widest, len(states))
		return children(states, last, buf)
	}
	problem := algos.Problem[uint64]{Start: 199, IsGoal: func(s uint64) bool { return s&255 == 0 }}
	problem.Successors = func(s uint64, buf []uint64) []uint64 {
		for m := range moves {
			buf = append(buf, apply(s, m))
		}
		return buf
	}
	opt := algos.Options{Tie: algos.TieShallow, Limits: algos.Limits{Nodes: 500, Memory: 1 << 28}}
	must(algos.AStar(t.Context(), must(pdb.WithStepwise(problem, stepwise)), opt))
	if widest < 2 || widest > 512 {
		t.Errorf("Children was given up to %d states; want 2 to 512", widest)
	}
}

// Two counters go down to 0, or stay, or go up. The moves hold self-loops and repeated successors.
func TestStepwiseCountsLoopsRepeatsAndLongPathsAsThePlainSearchDoes(t *testing.T) {
	steps := []int{-1, 0, -1, 1}
	for _, c := range []struct{ size, start uint64 }{{12, 6<<8 | 6}, {12, 7<<8 | 3}, {255, 254<<8 | 3}} {
		apply := func(s uint64, m int) uint64 {
			shift := 8 * (m / 4)
			to := min(max(int(s>>shift&255)+steps[m%4], 0), int(c.size)-1)
			return s&^(255<<shift) | uint64(to)<<shift
		}
		table := countdown(t, c.size)
		stepwise := numbered(8, apply,
			pdb.Lookup[uint64]{Table: table, Entry: func(s uint64) uint64 { return s & 255 }},
			pdb.Lookup[uint64]{Table: table, Entry: func(s uint64) uint64 { return s >> 8 }})
		// Every self-loop has the number 9, so that the state before a move is known.
		stepwise.Moves = 16
		stepwise.Children = func(states []uint64, last []pdb.Move, buf []pdb.Child) []pdb.Child {
			for i, s := range states {
				parent := int(s)
				if m := int(last[i]); m < 8 {
					parent -= steps[m%4] << (8 * (m / 4))
				}
				for m := range 8 {
					if to := apply(s, m); last[i] == pdb.NoMove || int(to) != parent {
						move := pdb.Move(m)
						if to == s {
							move = 9
						}
						buf = append(buf, pdb.Child{Move: move, Parent: uint16(i)})
					}
				}
			}
			return buf
		}
		plain := algos.Problem[uint64]{Start: c.start, IsGoal: func(s uint64) bool { return s == 0 }}
		plain.Successors = func(s uint64, buf []uint64) []uint64 {
			for m := range 8 {
				buf = append(buf, apply(s, m))
			}
			return buf
		}
		tuned := must(pdb.WithStepwise(plain, stepwise))
		if c.size < 100 {
			if err := algotest.TestProblem(tuned); err != nil {
				t.Fatal(err)
			}
		}
		plain.Heuristic, plain.Trace = plainHeuristic(stepwise), func(algos.Event[uint64]) {}
		for i, search := range []algos.Search[uint64]{algos.IDAStar[uint64], algos.AStar[uint64], algos.BFIDA[uint64]} {
			opt := algos.Options{Limits: algos.Limits{Nodes: 40_000, Memory: 1 << 28}}
			got, want := must(search(t.Context(), tuned, opt)), must(search(t.Context(), plain, opt))
			if got.TableBytes = want.TableBytes; !reflect.DeepEqual(got, want) {
				t.Errorf("start %#x, search %d: %+v, want %+v", c.start, i, got, want)
			}
		}
	}
}
