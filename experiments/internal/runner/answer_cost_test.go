package runner

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

func judgedOn(t *testing.T, spec, file, output string) *bench.Record {
	t.Helper()
	in, err := bench.Builtin().Open(spec, func(string) (string, error) { return file, nil })
	if err != nil {
		t.Fatal(err)
	}
	r, err := judge(in, []byte(output), new(experiment.Solver))
	if err != nil {
		t.Fatalf("%s: %v", output, err)
	}
	return r
}

func TestASolversCostMayBeOffByOnePartInAMillion(t *testing.T) {
	for _, c := range []struct {
		cost, claimed string
		valid         bool
	}{
		{"0.3", "0.30000000000000004", true},
		{"0.3", "0.3000002", true},
		{"0.3", "0.3000004", false},
		{"0.3", "0.32", false},
		{"0.3", "3", false},
		{"3", "2.9999999", true},
		{"3", "3.2", false},
		{"3000000", "3000001", false},
		{"3000000.25", "3000000", true},
		{"0.000000001", "0", false},
	} {
		r := judgedOn(t, "graph:@g", "S G "+c.cost, `{"outcome": "solved", "moves": ["G"], "cost": `+c.claimed+"}")
		refusal := fmt.Sprintf("the moves cost %s, not the %s claimed", c.cost, c.claimed)
		if c.valid && (r.Cost == nil || r.CostScale.Format(*r.Cost) != c.cost) ||
			!c.valid && (r.Outcome != bench.Invalid || r.Cost != nil || r.Reason != refusal) {
			t.Errorf("%s for %s: %s: %s", c.claimed, c.cost, r.Outcome, r.Reason)
		}
	}
}

func TestASolversIncumbentsAreInThePuzzlesTerms(t *testing.T) {
	const answer = `{"outcome": "solved", "moves": ["G"], "incumbents": [
		{"cost": %s, "expanded": 1, "seconds": 1}, {"cost": 1.2345678, "expanded": 2, "seconds": 2}]}`
	r := judgedOn(t, "graph:@g", "S G 1.234567891", fmt.Sprintf(answer, "2.5"))
	if len(r.Incumbents) != 2 || r.Incumbents[0].Cost != 2.5e9 || r.Incumbents[1].Cost != *r.Cost {
		t.Errorf("the incumbents are %+v: %s", r.Incumbents, r.Warning)
	}
	r = judgedOn(t, "graph:@g", "S G 1", fmt.Sprintf(answer, "2.5"))
	if r.Incumbents != nil || !strings.Contains(r.Warning, "incumbent 1 costs 2.5") {
		t.Errorf("with whole costs, the incumbents are %+v: %s", r.Incumbents, r.Warning)
	}
}

func TestASolverMayListTheJumpsOfOneMoveApart(t *testing.T) {
	const answer = `{"outcome": "solved", "moves": ["a1-c1", "c1-e1"]`
	for _, cost := range []string{"}", `, "cost": 1}`, `, "cost": 2}`} {
		r := judgedOn(t, "peg:@g,lattice=square,cost=moves", "xxoxo\n", answer+cost)
		if r.Cost == nil || *r.Cost != 1 {
			t.Errorf("%s: %s: %s", cost, r.Outcome, r.Reason)
		}
	}
}

func TestASolversCounterMayBeCalledFactor(t *testing.T) {
	if r := judged(t, solution+`"factor": 4}`, true); r.OwnCounters["factor"] != 4 || r.Factor != 0 {
		t.Errorf("the counters are %v, and the factor is %g", r.OwnCounters, r.Factor)
	}
}

func TestTheFactorThatSolvePrintsIsNoCounter(t *testing.T) {
	for _, factor := range []string{"2", "1.5"} {
		r := judged(t, solution+`"algorithm": "ees", "factor": `+factor+"}", true)
		if len(r.OwnCounters) > 0 || r.Warning != "" {
			t.Errorf("%s: the counters are %v, and the warning is %q", factor, r.OwnCounters, r.Warning)
		}
	}
}
