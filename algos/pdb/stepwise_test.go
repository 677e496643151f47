package pdb_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

// In a race, tokens follow the arrows of a seeded graph to its place 0, and never share
// another. A state has four bits for each. The last place is a trap, and so a dead end.
type race struct {
	tokens int
	arrows [racePlaces][]int
	start  uint64
}

const racePlaces = 16

func newRace(seed uint64, tokens int) *race {
	r, random := &race{tokens: tokens}, rand.New(rand.NewPCG(seed, 1))
	for from := 1; from < racePlaces-1; from++ {
		r.arrows[from] = []int{max(0, from-1-random.IntN(2))}
		if to := 1 + random.IntN(racePlaces-1); to > from || to < from-2 {
			r.arrows[from] = append(r.arrows[from], to)
		}
	}
	for token, place := range random.Perm(racePlaces - 2)[:tokens] {
		r.start |= uint64(1+place) << (4 * token)
	}
	return r
}

func placeOf(s uint64, token int) int { return int(s >> (4 * token) & 15) }

func raceMove(token, from, to int) pdb.Move { return pdb.Move(token<<8 | from<<4 | to) }
func raceParts(m pdb.Move) (token, from, to int) {
	return int(m >> 8), int(m >> 4 & 15), int(m & 15)
}

func after(s uint64, m pdb.Move) uint64 {
	token, from, to := raceParts(m)
	return s ^ uint64(from^to)<<(4*token)
}

func (r *race) moves(s uint64, visit func(pdb.Move)) {
	var taken [racePlaces]bool
	for token := range r.tokens {
		taken[placeOf(s, token)] = true
	}
	for token := range r.tokens {
		from := placeOf(s, token)
		for _, to := range r.arrows[from] {
			if to == 0 || !taken[to] {
				visit(raceMove(token, from, to))
			}
		}
	}
}

// pairTable holds the distances of two tokens that may share a place.
func (r *race) pairTable(t *testing.T) *pdb.Table {
	predecessors := func(n uint64, buf []uint64) []uint64 {
		for token := range 2 {
			for from, arrows := range r.arrows {
				if to := placeOf(n, token); slices.Contains(arrows, to) {
					buf = append(buf, after(n, raceMove(token, from, to)))
				}
			}
		}
		return buf
	}
	return load(t, pdb.Abstraction{Size: 256, Goals: []uint64{0}, Predecessors: predecessors}, pdb.Options{})
}

// The ways in which a sum can find the entry after a move.
const (
	byOffset = iota
	byUpdate
	byEntry
)

// sum pairs the tokens from a first one on, and leaves the others out.
func (r *race) sum(table *pdb.Table, first, way int) (sum pdb.StepwiseSum[uint64]) {
	pairs := (r.tokens - first) / 2
	for pair := range pairs {
		entry := func(s uint64) uint64 { return s >> (4 * (first + 2*pair)) & 255 }
		sum.Lookups = append(sum.Lookups, pdb.Lookup[uint64]{Table: table, Entry: entry})
	}
	sum.Changed = func(m pdb.Move) int { return min(max(int(m>>8)-first, 0)/2, pairs-1) }
	offset := func(m pdb.Move) int {
		token, from, to := raceParts(m)
		if token < first || token >= first+2*pairs {
			return 0
		}
		return (to - from) << (4 * ((token - first) % 2))
	}
	switch way {
	case byOffset:
		sum.Offset = offset
	case byUpdate:
		sum.Update = func(_ []uint64, children []pdb.Child, entries []uint32) {
			for i, child := range children {
				entries[i] += uint32(offset(child.Move))
			}
		}
	}
	return sum
}

func (r *race) stepwise(t *testing.T, way int) pdb.Stepwise[uint64] {
	table := r.pairTable(t)
	return pdb.Stepwise[uint64]{
		Moves: r.tokens << 8,
		Children: func(states []uint64, last []pdb.Move, buf []pdb.Child) []pdb.Child {
			for i, s := range states {
				token, from, to := raceParts(last[i])
				r.moves(s, func(m pdb.Move) {
					if m != raceMove(token, to, from) {
						buf = append(buf, pdb.Child{Move: m, Parent: uint16(i)})
					}
				})
			}
			return buf
		},
		Apply: func(states []uint64, children []pdb.Child, next []uint64) {
			for i, child := range children {
				next[i] = after(states[child.Parent], child.Move)
			}
		},
		Sums: []pdb.StepwiseSum[uint64]{r.sum(table, r.tokens-2, way), r.sum(table, 0, way), r.sum(table, 1, way)},
	}
}

func (r *race) problem() algos.Problem[uint64] {
	return algos.Problem[uint64]{
		Start:  r.start,
		IsGoal: func(s uint64) bool { return s == 0 },
		Successors: func(s uint64, buf []uint64) []uint64 {
			r.moves(s, func(m pdb.Move) { buf = append(buf, after(s, m)) })
			return buf
		},
	}
}

// plainHeuristic shares no code with the stepwise one but the tables.
func plainHeuristic(s pdb.Stepwise[uint64]) *algos.Heuristic[uint64] {
	var sums []*algos.Heuristic[uint64]
	for _, sum := range s.Sums {
		var parts []*algos.Heuristic[uint64]
		for _, l := range sum.Lookups {
			parts = append(parts, pdb.Heuristic(l.Table, l.Entry))
		}
		sums = append(sums, pdb.Sum(parts...))
	}
	return pdb.Max(sums...)
}

func TestSearchesGiveTheSameCountsAndPathsStepwise(t *testing.T) {
	searches := []struct {
		name   string
		search algos.Search[uint64]
		opt    algos.Options
	}{
		{"idastar", algos.IDAStar[uint64], algos.Options{}},
		{"idastar on three threads", algos.IDAStar[uint64], algos.Options{Threads: 3}},
		{"weighted idastar on three threads", algos.IDAStar[uint64], algos.Options{Weight: 2, Threads: 3}},
		{"astar", algos.AStar[uint64], algos.Options{}},
		{"astar, shallow first", algos.AStar[uint64], algos.Options{Tie: algos.TieShallow}},
		{"focal", algos.Focal[uint64], algos.Options{Weight: 1.2}},
	}
	batched := map[algos.Outcome]int{}
	for seed := range uint64(18) {
		r := newRace(seed, 5)
		stepwise, plain := r.stepwise(t, int(seed%3)), r.problem()
		if seed%9 == 8 {
			plain.Cost = func(from, to uint64) int { return 1 + int((from+to)%5/4) }
		}
		tuned := must(pdb.WithStepwise(plain, stepwise))
		plain.Heuristic = plainHeuristic(stepwise)
		plain.Trace = func(algos.Event[uint64]) {} // which makes IDA* the textbook's recursion
		for _, s := range searches {
			s.opt.Limits = algos.Limits{Nodes: 8_000 + 277*int64(seed), Memory: 1 << 28}
			got, want := must(s.search(t.Context(), tuned, s.opt)), must(s.search(t.Context(), plain, s.opt))
			if s.name == "idastar" && got.TableBytes > 400_000 {
				batched[got.Outcome]++
			}
			if got.TableBytes = want.TableBytes; !reflect.DeepEqual(got, want) {
				t.Errorf("seed %d, %s: %+v, want %+v", seed, s.name, got, want)
			}
		}
	}
	if batched[algos.Solved] < 2 || batched[algos.NodeLimit] < 3 {
		t.Errorf("too few searches reached the batches: %v", batched)
	}
}

func TestAlgotestFindsEachMistakeInAStepwise(t *testing.T) {
	type stepwise = pdb.Stepwise[uint64]
	r := newRace(3, 3)
	for want, spoil := range map[string]func(s *stepwise){
		"<nil>": func(*stepwise) {},
		"Children and Apply give": func(s *stepwise) {
			s.Apply = func(_ []uint64, _ []pdb.Child, next []uint64) { clear(next) }
		},
		"its Children lead to": func(s *stepwise) {
			all := s.Children
			s.Children = func(states []uint64, _ []pdb.Move, buf []pdb.Child) []pdb.Child {
				return all(states, []pdb.Move{pdb.NoMove}, buf)
			}
		},
		"in one call, its Children give": func(s *stepwise) {
			right := s.Children
			s.Children = func(states []uint64, last []pdb.Move, buf []pdb.Child) []pdb.Child {
				for i := range states { // which leaves every Parent 0
					buf = right(states[i:i+1], last[i:], buf)
				}
				return buf
			}
		},
		"in one call, its Apply gives": func(s *stepwise) {
			s.Apply = func(states []uint64, children []pdb.Child, next []uint64) {
				for i, child := range children {
					next[i] = after(states[0], child.Move)
				}
			}
		},
		"in its Sums[0], the move": func(s *stepwise) {
			entry := s.Sums[0].Lookups[0].Entry
			s.Sums[0].Offset = nil
			s.Sums[0].Update = func(states []uint64, children []pdb.Child, entries []uint32) {
				for i, child := range children {
					entries[i] = uint32(entry(after(states[0], child.Move)))
				}
			}
		},
		"in its Sums[1], the move": func(s *stepwise) { s.Sums[1].Offset = func(pdb.Move) int { return 0 } },
		"has no entry":             func(s *stepwise) { s.Sums[0].Offset = func(pdb.Move) int { return 256 } },
		"want a Move below 256":    func(s *stepwise) { s.Moves = 256 },
	} {
		s := r.stepwise(t, byOffset)
		spoil(&s)
		if got := fmt.Sprint(algotest.TestProblem(must(pdb.WithStepwise(r.problem(), s)))); !strings.Contains(got, want) {
			t.Errorf("got %s; want %q", got, want)
		}
	}
}

func TestAStepwiseOutsideItsLimitsIsRefused(t *testing.T) {
	type stepwise = pdb.Stepwise[uint64]
	r := newRace(1, 4)
	wide := pdb.New(pdb.Abstraction{Size: 256, MaxDistance: 255})
	for want, spoil := range map[string]func(s *stepwise){
		"needs Children":          func(s *stepwise) { s.Apply = nil },
		"Moves is 65536":          func(s *stepwise) { s.Moves = 1 << 16 },
		"7 look-ups; want 1 to 6": func(s *stepwise) { s.Sums[0].Lookups = slices.Repeat(s.Sums[0].Lookups, 7) },
		"Changed gives 2":         func(s *stepwise) { s.Sums[1].Changed = func(pdb.Move) int { return 2 } },
		"both Offset and Update":  func(s *stepwise) { s.Sums[0].Update = func([]uint64, []pdb.Child, []uint32) {} },
		"MaxDistance above 254":   func(s *stepwise) { s.Sums[2].Lookups[0].Table = wide },
	} {
		s := r.stepwise(t, byOffset)
		spoil(&s)
		if _, err := pdb.WithStepwise(r.problem(), s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func TestOnlyASearchThatEstimatesNeedsTheTablesOfAStepwise(t *testing.T) {
	r := newRace(1, 4)
	s := r.stepwise(t, byOffset)
	s.Sums[1].Lookups[1].Table = pdb.New(tree())
	p := must(pdb.WithStepwise(r.problem(), s))
	for _, blind := range []algos.Search[uint64]{algos.BFS[uint64], algos.UCS[uint64], algos.IDDFS[uint64]} {
		if _, err := blind(t.Context(), p, algos.Options{Limits: algos.Limits{Nodes: 1000}}); err != nil {
			t.Error(err)
		}
	}
	_, err := algos.IDAStar(t.Context(), p, algos.Options{})
	if err == nil || !strings.Contains(err.Error(), "not loaded") {
		t.Errorf("got %v; want a table that is not loaded", err)
	}
}
