package space

import (
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/sys/cpu"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// rankedBoards have from one group of jumps to three, from one symmetry to eight, and
// indexes of up to 32 bits, with the basis in the lowest holes and elsewhere.
func rankedBoards(t *testing.T, random *rand.Rand) []*board.Board {
	t.Helper()
	if !cpu.X86.HasAVX2 || !cpu.X86.HasBMI1 {
		t.Skip("the processor lacks the vectors")
	}
	boards := []*board.Board{
		board.Triangle(3), board.Triangle(5), board.Triangle(6), board.Triangle(7), board.Rectangle(1, 18),
		board.Rectangle(4, 4), board.Rectangle(4, 6), board.Rhombus(5), board.Diamond(4),
	}
	for round := range 6 {
		boards = append(boards, raggedBoard(random, round%2 == 0, 5, 4+round%2))
	}
	return boards
}

func TestRanksOfJumpsAreThoseOfThePlainChildren(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, b := range append(rankedBoards(t, random), board.English(), board.Rectangle(6, 6), board.Rectangle(5, 7)) {
		for round := range 6 {
			p := Narrow(Config[uint64]{Game: randomGame(random, b, b.Holes()/2), PruneClass: round%2 == 0})
			shortcuts := p.Shortcuts()
			if len(p.Reverse.Goals) == 0 { // every position is pruned
				continue
			}
			if shortcuts.SuccessorRanks == nil {
				t.Fatalf("holes %v: no shortcut", b.Points)
			}
			states := make([]uint64, 1+random.IntN(200))
			for i := range states {
				states[i] = random.Uint64N(1 << b.Holes())
			}
			for _, canonical := range []bool{false, p.Symmetry != nil} {
				compare := func(got []uint64, next func(uint64, []uint64) []uint64, index *algos.Index[uint64]) {
					var want []uint64
					for _, s := range states {
						want = next(s, want)
					}
					for i := 0; canonical && i < len(want); i++ {
						want[i] = p.Symmetry.Canonical(want[i])
					}
					index.Rank(slices.Clone(want), want)
					if !slices.Equal(got, want) {
						t.Fatalf("holes %v, canonical %t, states %x: ranks %x, want %x", b.Points, canonical, states, got, want)
					}
				}
				compare(shortcuts.SuccessorRanks(states, canonical, nil), p.Successors, p.Index)
				if shortcuts.PredecessorRanks != nil {
					compare(shortcuts.PredecessorRanks(states, canonical, nil), p.Reverse.Predecessors, p.Reverse.Index)
				}
			}
		}
	}
}

func TestSearchesByRanksFindWhatPlainOnesDo(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for round, b := range rankedBoards(t, random) {
		p := Narrow(Config[uint64]{Game: randomGame(random, b, min(15, b.Holes()-1))})
		calls, shortcuts := 0, p.Shortcuts()
		counted := func(ranks func([]uint64, bool, []uint64) []uint64) func([]uint64, bool, []uint64) []uint64 {
			return func(states []uint64, canonical bool, buf []uint64) []uint64 {
				calls++
				return ranks(states, canonical, buf)
			}
		}
		watched := p.WithShortcuts(algos.Shortcuts[uint64]{
			SuccessorRanks: counted(shortcuts.SuccessorRanks), PredecessorRanks: counted(shortcuts.PredecessorRanks),
		})
		plain := p.WithShortcuts(algos.Shortcuts[uint64]{})
		for _, search := range []algos.Search[uint64]{algos.BFS[uint64], algos.Bidir[uint64]} {
			for _, sym := range []bool{false, true} {
				opt := algos.Options{Store: algos.StoreIndex, Sym: sym, Order: uint64(round % 2)}
				opt.Nodes = compareSearches(t, search, plain, watched, opt) / 2
				opt.Threads = 2
				compareSearches(t, search, plain, p, opt)
			}
		}
		if calls == 0 {
			t.Errorf("holes %v: no search took the shortcuts", b.Points)
		}
	}
}

// compareSearches returns the number of expansions.
func compareSearches(
	t *testing.T, search algos.Search[uint64], plain, fast algos.Problem[uint64], opt algos.Options,
) int64 {
	t.Helper()
	want, err := search(t.Context(), plain, opt)
	if err != nil {
		t.Fatal(err)
	}
	got, err := search(t.Context(), fast, opt)
	if err != nil || got.Outcome != want.Outcome || got.Counters != want.Counters || !slices.Equal(got.Path, want.Path) {
		t.Fatalf("start %#x, %+v: %+v (error %v), want %+v", fast.Start, opt, got, err, want)
	}
	return want.Expanded
}

func TestACopyWithOtherPartsLosesTheRankShortcuts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	g := randomGame(random, rankedBoards(t, random)[1], 10)
	g.Finish = board.AnyHole
	type problem = *algos.Problem[uint64]
	for name, c := range map[string]struct {
		change            func(problem)
		forward, backward bool
	}{
		"nothing":       {func(problem) {}, true, true},
		"index":         {func(p problem) { p.Index = p.Reverse.Index }, false, true},
		"reverse index": {func(p problem) { p.Reverse.Index = p.Index }, true, false},
		"predecessors":  {func(p problem) { p.Reverse.Predecessors = p.Successors }, true, false},
		"symmetry":      {func(p problem) { p.Symmetry.Canonical = func(s uint64) uint64 { return s } }, false, false},
	} {
		p := Narrow(Config[uint64]{Game: g})
		c.change(&p)
		s := p.Shortcuts()
		if (s.SuccessorRanks != nil) != c.forward || (s.PredecessorRanks != nil) != c.backward {
			t.Errorf("changing %s leaves the shortcuts %+v", name, s)
		}
	}
}
