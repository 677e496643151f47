package tiles

import (
	"errors"
	"math/bits"
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos/algotest"
)

func mustConflict(t testing.TB, p *Puzzle) *Puzzle {
	t.Helper()
	q, err := p.WithConflicts()
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func TestConflictsKeepTheirClaims(t *testing.T) {
	for _, p := range []*Puzzle{
		mustNew(t, 2, 2, nil).Shuffled(1), mustNew(t, 2, 2, []int{0, 1, 3, 2}), atGoal(t, 3, 2, 3).Shuffled(1),
		atGoal(t, 2, 4, 5).Shuffled(1),
	} {
		if err := algotest.TestProblem(mustConflict(t, p).Problem()); err != nil {
			t.Errorf("%s to %v: %v", p, p.goal, err)
		}
	}
}

// fewestToRemove tries every choice of the numbers that could stay in order.
func fewestToRemove(numbers []int) int {
	most := 0
	for choice := range uint(1) << len(numbers) {
		var kept []int
		for i, n := range numbers {
			if choice>>i&1 == 1 {
				kept = append(kept, n)
			}
		}
		if slices.IsSorted(kept) {
			most = max(most, bits.OnesCount(choice))
		}
	}
	return len(numbers) - most
}

func plainConflicts(p *Puzzle, from, to []int) (estimate int) {
	inRow, inColumn := make([][]int, p.rows), make([][]int, p.columns)
	for cell, tile := range from {
		if tile == 0 {
			continue
		}
		place := slices.Index(to, tile)
		estimate += p.apart(cell, place)
		if row := cell / p.columns; row == place/p.columns {
			inRow[row] = append(inRow[row], place)
		}
		if column := cell % p.columns; column == place%p.columns {
			inColumn[column] = append(inColumn[column], place)
		}
	}
	for _, places := range slices.Concat(inRow, inColumn) {
		estimate += 2 * fewestToRemove(places)
	}
	return estimate
}

func TestConflictsCountTheFewestTilesThatMustLeaveEachLine(t *testing.T) {
	for _, shape := range [][2]int{{3, 3}, {4, 4}, {5, 5}, {2, 12}, {8, 3}} {
		board := mustConflict(t, atGoal(t, shape[0], shape[1], 4))
		for seed := range uint64(100) {
			p := board.Shuffled(seed)
			problem, want := p.LargeProblem(), plainConflicts(p, p.start, p.goal)
			forward, backward := problem.Heuristic.Of(problem.Start), problem.Reverse.Heuristic.Of(problem.Reverse.Goals[0])
			if forward != want || backward != want {
				t.Fatalf("%s to %v: the estimates are %d and %d; want %d", p, p.goal, forward, backward, want)
			}
		}
	}
}

func TestConflictsAreRefusedUnderOtherCosts(t *testing.T) {
	p := mustNew(t, 2, 2, nil)
	_, costFirst := withCost(t, p, Inverse).WithConflicts()
	_, costLast := mustConflict(t, p).WithCost(Heavy)
	if !errors.Is(costFirst, errOnlyUnit) || !errors.Is(costLast, errOnlyUnit) {
		t.Errorf("got %v and %v; want two refusals", costFirst, costLast)
	}
}
