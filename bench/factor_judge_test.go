package bench_test

import (
	"math"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

func TestTheJudgeKeepsAFactorOnlyWhereItCanHold(t *testing.T) {
	in := openEntry(t, "graph:@1", "S G 1.15\nS A 0.5\nA G 0.5")
	direct := func(factor float64, optimal bool, incumbents ...bench.Incumbent) bench.Finding {
		report := algos.Report{Outcome: algos.Solved, Cost: 115, Factor: factor, Optimal: optimal}
		return bench.Finding{Report: report, Moves: []string{"G"}, Incumbents: incumbents}
	}
	better := bench.Incumbent{Cost: 100, Moves: []string{"A", "G"}}
	pathless := bench.Finding{Report: algos.Report{Outcome: algos.TimeLimit, Factor: 2}}
	for name, c := range map[string]struct {
		found   bench.Finding
		factor  float64
		refusal string
	}{
		"promised":     {direct(2, false), 2, ""},
		"optimal":      {direct(2, true), 0, ""},
		"no path":      {pathless, 0, ""},
		"just kept":    {direct(1.15, false, better), 1.15, ""},
		"contradicted": {direct(1.1, false, better), 0, "1.15 is promised to be within 1.1 times"},
		"below 1":      {direct(0.5, false), 0, "factor is 0.5"},
		"not a number": {direct(math.NaN(), false), 0, "factor is NaN"},
		"infinite":     {direct(math.Inf(1), false), 0, "factor is +Inf"},
	} {
		a := in.Judge(c.found)
		refused := a.Outcome == bench.Invalid
		if a.Factor != c.factor || refused != (c.refusal != "") || !strings.Contains(a.Reason, c.refusal) {
			t.Errorf("%s: %s with the factor %g: %s", name, a.Outcome, a.Factor, a.Reason)
		}
	}
}

func TestTheJudgeNamesCostsInThePuzzlesTerms(t *testing.T) {
	found := bench.Finding{Report: algos.Report{Outcome: algos.Solved, Cost: 30}, Moves: []string{"G"}}
	if a := openEntry(t, "graph:@1", "S G 2.5").Judge(found); a.Reason != "the moves cost 2.5, not the 3 claimed" {
		t.Errorf("the reason is %q", a.Reason)
	}
}
