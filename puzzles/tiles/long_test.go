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
