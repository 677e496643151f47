package results_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// steadyRuns returns the repeats of one search on some instances, each solved in about a second.
func steadyRuns(instances, repeats int) (records []bench.Record) {
	for i := range instances * repeats {
		r := bench.Record{
			Family: "maze", Variant: "maze", Instance: fmt.Sprint("maze:", i/repeats), Search: "mine",
			Repeat: i%repeats + 1, OwnCounters: map[string]int64{"probes": 5},
		}
		r.Outcome, r.Cost, r.Optimal, r.Expanded, r.Seconds = algos.Solved, new(10), true, 100, 1+float64(r.Repeat)/1000
		records = append(records, r)
	}
	return records
}

// regressions lists the changes for the worse, or else gives the refusal.
func regressions(old, now []bench.Record, check results.Check) string {
	c := bench.Builtin()
	comparison := c.Load(now, results.Options{Beside: old}).Against(c.Load(old, results.Options{Beside: now}))
	worse, err := comparison.Regressions(check)
	if err != nil {
		return "refused: " + err.Error()
	}
	var found []string
	for _, d := range worse.Counts {
		found = append(found, d.Field+" "+d.Old+">"+d.New)
	}
	for _, d := range worse.Times {
		found = append(found, "slower "+d.Instance)
	}
	return strings.Join(found, ", ")
}

func TestOnlyAChangeForTheWorseIsARegression(t *testing.T) {
	type edit = func(*bench.Record)
	same := func(*bench.Record) {}
	ended := func(outcome algos.Outcome, cost *int) edit {
		return func(r *bench.Record) { r.Outcome, r.Cost, r.Optimal = outcome, cost, false }
	}
	for name, c := range map[string]struct {
		better, worse edit
		want          string
	}{
		"no change":   {same, same, ""},
		"expansions":  {same, func(r *bench.Record) { r.Expanded++ }, "expanded 100>101"},
		"reopenings":  {same, func(r *bench.Record) { r.Reopened++ }, "reopened 0>1"},
		"own counter": {same, func(r *bench.Record) { r.OwnCounters["probes"]++ }, ""},
		"uncounted":   {same, func(r *bench.Record) { r.MarkUncounted() }, ""},
		"time":        {same, func(r *bench.Record) { r.Seconds *= 9 }, ""},
		"limit":       {same, ended(algos.TimeLimit, nil), "outcome solved>time-limit"},
		"other limit": {ended(algos.NodeLimit, nil), ended(algos.TimeLimit, nil), ""},
		"crash":       {ended(algos.TimeLimit, nil), ended(bench.Crashed, nil), "outcome time-limit>crashed"},
		"proof":       {same, ended(algos.Solved, new(10)), "optimal true>false"},
		"no verdict": {same, func(r *bench.Record) {
			r.Optimal, r.Missing = false, []string{results.FieldOptimal}
		}, ""},
		"cost": {ended(algos.Solved, new(10)), ended(algos.Solved, new(11)), "cost 10>11"},
		"cost in other units": {ended(algos.Solved, new(10)), func(r *bench.Record) {
			r.Cost, r.CostScale, r.Optimal = new(1000), 100, false
		}, ""},
		"cost at a node limit": {ended(algos.NodeLimit, new(10)), ended(algos.NodeLimit, new(11)), "cost 10>11"},
		"none at a node limit": {ended(algos.NodeLimit, new(10)), ended(algos.NodeLimit, nil), "cost 10>none"},
		"cost at a time limit": {ended(algos.TimeLimit, new(10)), ended(algos.TimeLimit, new(11)), ""},
		"false unsolvable":     {same, ended(algos.Unsolvable, nil), "outcome solved>refuted"},
	} {
		better, worse := steadyRuns(2, 1), steadyRuns(2, 1)
		better[1].Family, better[1].Instance, worse[1].Family, worse[1].Instance = "b", "b:1", "b", "b:1"
		c.better(&better[0])
		c.worse(&worse[0])
		if got := regressions(better, worse, results.Check{Counts: true}); got != c.want {
			t.Errorf("%s: the regressions are %q, want %q", name, got, c.want)
		}
		if got := regressions(worse, better, results.Check{Counts: true}); got != "" {
			t.Errorf("%s: the way back has the regressions %q", name, got)
		}
	}
}

func TestAResultThatIsLostFailsEitherCheck(t *testing.T) {
	for _, check := range []results.Check{{Counts: true}, {Times: true}} {
		all, stopped := steadyRuns(2, 6), steadyRuns(2, 6)
		stopped[11].Outcome, stopped[11].Optimal = algos.TimeLimit, false
		for want, got := range map[string]string{
			"outcome solved>missing":    regressions(all, all[:6], check),
			"outcome solved>time-limit": regressions(all, stopped, check),
			"":                          regressions(all[:6], all, check),
		} {
			if got != want {
				t.Errorf("%+v finds %q, want %q", check, got, want)
			}
		}
	}
}

func TestOneLuckyRepeatOfASolverIsNoRegression(t *testing.T) {
	counted := func(expanded ...int64) []bench.Record {
		records := steadyRuns(1, len(expanded))
		for i := range records {
			records[i].Expanded, records[i].SolverDigest = expanded[i], "solver"
		}
		return records
	}
	if got := regressions(counted(1, 5, 3), counted(9, 4, 2), results.Check{Counts: true}); got != "" {
		t.Errorf("noise gives %q", got)
	}
	if got := regressions(counted(1, 5, 3), counted(1, 6, 7), results.Check{Counts: true}); got != "expanded 5>6" {
		t.Errorf("a rise gives %q", got)
	}
}

func TestNoiseInManyTimesRarelyFailsAndOneSlowdownDoes(t *testing.T) {
	const instances, repeats, trials = 40, 6, 40
	random := rand.New(rand.NewPCG(1, 2))
	noisy := func() []bench.Record {
		records := steadyRuns(instances, repeats)
		for i := range records {
			records[i].Seconds = 1 + random.Float64()
		}
		return records
	}
	failures := 0
	for range trials { // uncorrected, about half of them would fail
		if regressions(noisy(), noisy(), results.Check{Times: true}) != "" {
			failures++
		}
	}
	if failures > trials/10 {
		t.Errorf("noise fails %d of %d checks", failures, trials)
	}
	for factor, want := range map[float64]string{1.06: "slower maze:0", 1.04: "", 0.5: ""} {
		now := steadyRuns(instances, repeats)
		for i := range repeats {
			now[i].Seconds *= factor
		}
		if got := regressions(steadyRuns(instances, repeats), now, results.Check{Times: true}); got != want {
			t.Errorf("%v times as long gives %q, want %q", factor, got, want)
		}
	}
}

func TestACheckThatCouldNotFailIsRefused(t *testing.T) {
	// With n repeats a side, the least one-sided p-value is 1 over 2n choose n.
	for repeats, most := range map[int]int{3: 0, 4: 3, 5: 12, 6: 46, 7: 171} {
		enough, more := steadyRuns(most, repeats), steadyRuns(most+1, repeats)
		if got := regressions(enough, enough, results.Check{Times: true}); most > 0 && got != "" {
			t.Errorf("%d times of %d repeats: %s", most, repeats, got)
		}
		want := fmt.Sprintf("it takes %d repeats", repeats+1)
		if got := regressions(more, more, results.Check{Times: true}); !strings.Contains(got, want) {
			t.Errorf("%d times of %d repeats: %q, want %q", most+1, repeats, got, want)
		}
	}
	for name, edit := range map[string]func(*bench.Record){
		"of different clocks": func(r *bench.Record) { r.Clock = results.ClockProcess },
		"machines":            func(r *bench.Record) { r.CPU = "another" },
		"numbers of jobs":     func(r *bench.Record) { r.Jobs = 2 },
		"solved none":         func(r *bench.Record) { r.Outcome, r.Cost, r.Optimal = algos.TimeLimit, nil, false },
	} {
		old := steadyRuns(1, 6)
		for i := range old {
			edit(&old[i])
		}
		if got := regressions(old, steadyRuns(1, 6), results.Check{Times: true}); !strings.Contains(got, name) {
			t.Errorf("want a refusal with %q, got %q", name, got)
		}
	}
}
