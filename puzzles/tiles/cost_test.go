package tiles

import (
	"errors"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
)

func withCost(t testing.TB, p *Puzzle, cost Cost) *Puzzle {
	t.Helper()
	q, err := p.WithCost(cost)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func TestAProblemWithCostsKeepsItsContract(t *testing.T) {
	for _, cost := range []Cost{Heavy, Inverse} {
		for _, p := range []*Puzzle{
			mustNew(t, 2, 2, nil).Shuffled(1), mustNew(t, 2, 2, []int{0, 1, 3, 2}), mustNew(t, 3, 2, nil).Shuffled(1),
			atGoal(t, 2, 3, 1).Shuffled(2),
		} {
			if err := algotest.TestProblem(withCost(t, p, cost).Problem()); err != nil {
				t.Errorf("cost %d, %s: %v", cost, p, err)
			}
		}
	}
}

func TestTheCheckerAndTheProblemChargeForEachTile(t *testing.T) {
	for _, c := range []struct {
		cost                 Cost
		total, scale, lowest int
	}{
		{Unit, 3, 1, 1}, {Heavy, 5 + 4 + 3, 1, 1}, {Inverse, 12 + 15 + 20, 60, 12},
	} {
		p := withCost(t, mustNew(t, 2, 3, []int{3, 1, 2, 4, 5, 0}), c.cost)
		if total, err := p.Check(strings.Fields("5 4 3")); err != nil || total != c.total {
			t.Errorf("%+v: the checker gives %d, %v", c, total, err)
		}
		problem := p.Problem()
		result, err := algos.AStar(t.Context(), problem, algos.Options{})
		if err != nil || result.Cost != c.total || !result.Optimal || problem.Heuristic.Of(problem.Start) != c.total {
			t.Errorf("%+v: A* gives %+v, %v", c, result.Report, err)
		}
		if max(1, problem.CostScale) != c.scale || problem.LeastCost() != c.lowest {
			t.Errorf("%+v: the scale is %d, and the least cost %d", c, problem.CostScale, problem.LeastCost())
		}
		if c.cost != Unit && problem.Distance(problem.Start) != 3 {
			t.Errorf("%+v: the distance is %d; want 3", c, problem.Distance(problem.Start))
		}
	}
}

func TestCostsOutlastANewStartAndANewGoal(t *testing.T) {
	p, err := withCost(t, mustNew(t, 4, 4, nil), Inverse).Shuffled(1).WithGoal(goalTiles(16))
	if err != nil || p.CostScale() != 360_360 {
		t.Errorf("the scale is %d, %v; want 360360", p.CostScale(), err)
	}
}

func TestPatternsAreRefusedUnderOtherCosts(t *testing.T) {
	p, groups := mustNew(t, 2, 2, nil), [][]int{{1, 2}, {3}}
	_, costFirst := withCost(t, p, Inverse).WithPatterns(groups...)
	_, costLast := withPatterns(t, p, groups...).WithCost(Heavy)
	if !errors.Is(costFirst, errOnlyUnit) || !errors.Is(costLast, errOnlyUnit) {
		t.Errorf("got %v and %v; want two refusals", costFirst, costLast)
	}
}
