package algotest_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
)

func lone() algos.Problem[int] {
	return algos.Problem[int]{
		IsGoal:     func(int) bool { return true },
		Successors: func(_ int, buf []int) []int { return buf },
	}
}

func TestAProblemsRefusalIsAnError(t *testing.T) {
	p := lone()
	p.Successors = func(int, []int) []int { panic(algos.Unsupported("the board is too large")) }
	if err := algotest.TestProblem(p); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("the error is %v", err)
	}
}

func TestANegativeDistanceIsNamed(t *testing.T) {
	p := lone()
	p.Distance = func(int) int { return -1 }
	if err := algotest.TestProblem(p); err == nil || !strings.Contains(err.Error(), "steps is negative") {
		t.Errorf("the error is %v", err)
	}
}
