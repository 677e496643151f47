package results_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

func TestASolversAnswerIsScoredByTheProofsBesideIt(t *testing.T) {
	type change = func(*bench.Record)
	record := func(search string, outcome algos.Outcome, changes ...change) bench.Record {
		r := bench.Record{Instance: "peg:4", Search: search, Repeat: 1}
		r.Outcome = outcome
		if search != "bfs" {
			r.SolverDigest = "0123"
		}
		for _, change := range changes {
			change(&r)
		}
		return r
	}
	cost := func(n int) change { return func(r *bench.Record) { r.Cost = &n } }
	claim := func(c results.Claim) change { return func(r *bench.Record) { r.Claim = c } }
	optimal := func(r *bench.Record) { r.Optimal = true }
	elsewhere := func(r *bench.Record) { r.Instance = "peg:5" }
	pastNodeLimit := func(r *bench.Record) { r.Expanded, r.NodeLimit = 9, 8 }
	var (
		saysNone      = record("mine", algos.GaveUp, claim(results.ClaimUnsolvable))
		trustedNone   = record("mine", algos.Unsolvable)
		provesNone    = record("bfs", algos.Unsolvable)
		provesOptimum = record("bfs", algos.Solved, cost(5), optimal)
	)
	for name, c := range map[string]struct {
		answer, other    bench.Record
		outcome          algos.Outcome
		optimal, refuted bool
	}{
		"unsolvable, confirmed":           {saysNone, provesNone, algos.Unsolvable, false, false},
		"unsolvable, refuted":             {saysNone, provesOptimum, bench.Refuted, false, true},
		"unsolvable on trust, refuted":    {trustedNone, record("yours", algos.TimeLimit, cost(9)), bench.Refuted, false, true},
		"unsolvable on trust, unopposed":  {trustedNone, record("bfs", algos.TimeLimit), algos.Unsolvable, false, false},
		"another's trust is no proof":     {saysNone, record("yours", algos.Unsolvable), algos.GaveUp, false, false},
		"a proof of another instance":     {saysNone, record("bfs", algos.Unsolvable, elsewhere), algos.GaveUp, false, false},
		"giving up claims nothing":        {record("mine", algos.GaveUp), provesNone, algos.GaveUp, false, false},
		"unsolvable, but past a limit":    {record("mine", algos.GaveUp, claim(results.ClaimUnsolvable), pastNodeLimit), provesNone, algos.GaveUp, false, false},
		"optimal, confirmed":              {record("mine", algos.Solved, cost(5), claim(results.ClaimOptimal)), provesOptimum, algos.Solved, true, false},
		"optimal without saying so":       {record("mine", algos.Solved, cost(5)), provesOptimum, algos.Solved, true, false},
		"optimal, refuted":                {record("mine", algos.Solved, cost(7), claim(results.ClaimOptimal)), provesOptimum, algos.Solved, false, true},
		"optimal on trust, refuted":       {record("mine", algos.Solved, cost(7), optimal), record("bfs", algos.Solved, cost(6)), algos.Solved, false, true},
		"longer, with no claim":           {record("mine", algos.Solved, cost(7)), provesOptimum, algos.Solved, false, false},
		"an equal cost is no proof":       {record("mine", algos.Solved, cost(5), claim(results.ClaimOptimal)), record("bfs", algos.Solved, cost(5)), algos.Solved, false, false},
		"another's optimum is no proof":   {record("mine", algos.Solved, cost(5)), record("yours", algos.Solved, cost(5), optimal), algos.Solved, false, false},
		"a disproved optimum is no proof": {record("mine", algos.Solved, cost(4)), provesOptimum, algos.Solved, false, false},
	} {
		for _, records := range [][]bench.Record{{c.answer, c.other}, {c.other, c.answer}} {
			stored := slices.Clone(records)
			all := bench.Summarize(records)
			alone := mustSelect(t, records, bench.Query{Searches: []string{"mine"}}).Summary
			for _, s := range []*bench.Summary{all, alone, bench.Summarize(all.Records()), bench.Summarize(alone.Records())} {
				r := s.Cell("peg:4", "mine").Record
				warned := strings.Contains(strings.Join(s.Warnings(), "\n"), "peg:4: mine says")
				if r.Outcome != c.outcome || r.Optimal != c.optimal || warned != c.refuted {
					t.Errorf("%s: %s, optimal %t, with the warnings %q", name, r.Outcome, r.Optimal, s.Warnings())
				}
			}
			if diff := cmp.Diff(stored, records); diff != "" {
				t.Errorf("%s: the caller's records changed:\n%s", name, diff)
			}
		}
	}
}
