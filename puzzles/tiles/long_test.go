//go:build long

package tiles

import (
	"testing"

	"github.com/puzzlebench/puzzlebench/algos/algotest"
)

func TestTheEightPuzzleKeepsItsContract(t *testing.T) {
	if err := algotest.TestProblem(mustNew(t, 3, 3, nil).Shuffled(1).Problem()); err != nil {
		t.Error(err)
	}
}

func TestPatternsKeepTheirClaimsInEveryPositionOfTheEightPuzzle(t *testing.T) {
	for _, groups := range [][][]int{{{1, 2, 3, 4}, {5, 6, 7, 8}}, {{1, 3, 4}, {2, 5, 8}, {6, 7}}, {{1, 2, 3, 4, 5, 6, 7, 8}}} {
		p := withPatterns(t, mustNew(t, 3, 3, nil).Shuffled(1), groups...)
		if err := algotest.TestProblem(p.Problem()); err != nil {
			t.Errorf("%v: %v", groups, err)
		}
	}
}

func TestEachCostAndHeuristicKeepsItsContractOnTheEightPuzzle(t *testing.T) {
	for name, p := range variants(t, mustNew(t, 3, 3, nil).Shuffled(1), 4) {
		if err := algotest.TestProblem(p.LargeProblem()); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
