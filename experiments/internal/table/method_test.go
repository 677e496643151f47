package table

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

const (
	nodeLimit = 50
	timeLimit = 2.0
	instances = 9
)

var rivals = []string{"astar:weight=2", "ees", "focal"}

// pancakeRun is a solved run on a stack, which costs and expands so much.
func pancakeRun(search string, seed, cost int, expanded int64) bench.Record {
	r := bench.Record{Family: "pancake", Variant: "pancake", Size: 9, Search: search, Repeat: 1}
	r.Instance = fmt.Sprint("pancake:9,seed=", seed)
	r.Puzzle, r.Algorithm, r.BuiltinSearch, r.BuiltinPuzzle, r.Traits = r.Instance, search, true, true, new(bench.Traits)
	r.Outcome, r.Cost, r.Expanded, r.Seconds = algos.Solved, &cost, expanded, float64(expanded+1)/100
	r.CPUSeconds, r.NodeLimit, r.TimeLimitSeconds = new(r.Seconds/2), nodeLimit, timeLimit
	return r
}

// limitedRuns has the rivals on each instance, and bfs on those with a proved optimum.
// Others have one from their set, or none. Some runs expand nothing, and some fail, with
// or without a solution. The first instance is solved by all.
func limitedRuns(random *rand.Rand) (records []bench.Record, optima map[string]float64) {
	optima = map[string]float64{}
	for seed := range instances {
		optimum, source := 2*random.IntN(4), random.IntN(3)
		cheapest := math.Inf(1)
		for _, search := range rivals {
			r := pancakeRun(search, seed, optimum+optimum*random.IntN(3)/2, max(0, random.Int64N(12)-2))
			switch ending := random.IntN(10); {
			case seed == 0:
			case ending == 0:
				r.Outcome, r.Cost, r.Expanded = algos.NodeLimit, nil, nodeLimit+1
			case ending == 1:
				r.Outcome, r.Cost, r.Seconds = algos.TimeLimit, nil, timeLimit+0.1
			case ending == 2:
				r.Outcome, r.Seconds = algos.TimeLimit, timeLimit+0.1
			case ending == 3 && seed%2 == 0:
				r.Outcome, r.Cost = algos.GaveUp, nil
			}
			if source == 1 {
				r.SetOptimum = new(float64(optimum))
			}
			if r.Cost != nil {
				cheapest = min(cheapest, float64(*r.Cost))
			}
			records = append(records, r)
		}
		proof := pancakeRun("bfs", seed, optimum, 40)
		proof.Optimal, optima[proof.Instance] = true, float64(optimum)
		switch source {
		case 0:
			records = append(records, proof)
		case 2:
			optima[proof.Instance] = cheapest
		}
	}
	return records, optima
}

// plainValue is what one run counts with.
func plainValue(r bench.Record, metric string, choice results.Unsolved, optimum float64) (v float64, ok bool) {
	solved := r.Outcome == algos.Solved
	atLimit := choice == results.UnsolvedAtLimit && (r.Outcome == algos.NodeLimit || r.Outcome == algos.TimeLimit)
	switch {
	case metric == "solved" && solved:
		return 1, true
	case metric == "solved":
		return 0, true
	case metric == "suboptimality" && r.Cost == nil:
		return 0, false
	case metric == "suboptimality" && optimum == 0:
		return 1, true
	case metric == "suboptimality":
		return float64(*r.Cost) / optimum, true
	case metric == "expanded":
		return float64(min(r.Expanded, nodeLimit)), solved || atLimit
	case metric == "time":
		return min(r.Seconds, timeLimit), solved || atLimit
	}
	return *r.CPUSeconds, solved || atLimit
}

// A column has a search's value on each instance that counts, and says which are of failures.
type column struct {
	values map[string]float64
	failed map[string]bool
}

func plainColumns(records []bench.Record, optima map[string]float64, metric string, choice results.Unsolved) map[string]column {
	columns := map[string]column{}
	for _, search := range rivals {
		columns[search] = column{map[string]float64{}, map[string]bool{}}
	}
	lacking := map[string]bool{}
	for _, r := range records {
		if c, shown := columns[r.Search]; shown {
			v, ok := plainValue(r, metric, choice, optima[r.Instance])
			c.values[r.Instance], c.failed[r.Instance] = v, r.Outcome != algos.Solved
			if !ok {
				delete(c.values, r.Instance)
				lacking[r.Instance] = choice != results.UnsolvedOwn
			}
		}
	}
	for instance, forAll := range lacking {
		for _, c := range columns {
			if forAll {
				delete(c.values, instance)
			}
		}
	}
	return columns
}

// on returns the column's values on the instances that another has too, and whether one is of a failure.
func (c column) on(other column) (values []float64, failure bool) {
	for seed := range instances {
		instance := fmt.Sprint("pancake:9,seed=", seed)
		v, has := c.values[instance]
		if _, shared := other.values[instance]; has && shared {
			values, failure = append(values, v), failure || c.failed[instance]
		}
	}
	return values, failure
}

func sum(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total
}

func each(values []float64, f func(float64) float64) (mapped []float64) {
	for _, v := range values {
		mapped = append(mapped, f(v))
	}
	return mapped
}

func noZero(v float64) float64 {
	if v == 0 {
		return 1
	}
	return v
}

func average(mean results.Mean, values []float64) float64 {
	switch {
	case mean == results.Median:
		return middle(values)
	case mean == results.Geometric && sum(values) > 0:
		return math.Exp(sum(each(each(values, noZero), math.Log)) / float64(len(values)))
	}
	return sum(values) / float64(len(values))
}

func plainSpread(mean results.Mean, values []float64) float64 {
	centre := average(mean, values)
	switch mean {
	case results.Median:
		return middle(each(values, func(v float64) float64 { return math.Abs(v - centre) }))
	case results.Geometric:
		return math.Exp(plainSpread(results.Arithmetic, each(each(values, noZero), math.Log)))
	}
	return math.Sqrt(sum(each(values, func(v float64) float64 { return (v - centre) * (v - centre) })) / float64(len(values)-1))
}

// plainP tries every way to give the differences their signs.
func plainP(differences []float64) float64 {
	differences = slices.DeleteFunc(differences, func(d float64) bool { return math.Abs(d) < 1e-9 })
	ranks, observed := make([]float64, len(differences)), 0.0
	for i, d := range differences {
		ranks[i] = 0.5
		for _, other := range differences {
			if gap := math.Abs(d) - math.Abs(other); gap > 1e-9 {
				ranks[i]++
			} else if gap > -1e-9 {
				ranks[i] += 0.5
			}
		}
		observed += math.Copysign(ranks[i], d)
	}
	asFar := 0
	for signs := range 1 << len(ranks) {
		total := 0.0
		for i, rank := range ranks {
			total += rank * float64(1-2*(signs>>i&1))
		}
		if math.Abs(total) >= math.Abs(observed) {
			asFar++
		}
	}
	return float64(asFar) / float64(int(1)<<len(ranks))
}

// plainRow returns the CSV's cells of one search, by the words before its name. NaN is an empty cell.
func plainRow(req Request, metric string, own, base column) (numbers map[string]float64, bound string) {
	if req.Baseline == "" {
		base = own
	}
	values, failure := own.on(base)
	baselines, baseFailure := base.on(own)
	numbers = map[string]float64{"": average(req.Mean, values), "spread ": plainSpread(req.Mean, values)}
	if req.Baseline != "" {
		var ratios, differences []float64
		for i, v := range values {
			ratios = append(ratios, noZero(v)/noZero(baselines[i]))
			differences = append(differences, math.Log(ratios[i]))
			if metric == "solved" {
				differences[i] = v - baselines[i]
			}
		}
		numbers["spread "], numbers["p "] = plainSpread(req.Mean, ratios), plainP(differences)
		numbers[""] = quotient(average(req.Mean, values), average(req.Mean, baselines))
	}
	switch {
	case metric == "solved" && req.Baseline != "":
		numbers[""], numbers["spread "] = quotient(sum(values), sum(baselines)), math.NaN()
	case metric == "solved":
		numbers[""], numbers["spread "] = sum(values), math.NaN()
	case len(values) < 2 || math.IsNaN(numbers[""]):
		numbers["spread "] = math.NaN()
	}
	if req.Unsolved != results.UnsolvedAtLimit || metric == "solved" || metric == "suboptimality" {
		return numbers, ""
	}
	words := map[[2]bool]string{{true, false}: "lower", {false, true}: "upper", {true, true}: "neither"}
	return numbers, words[[2]bool{failure, baseFailure && req.Baseline != ""}]
}

func quotient(a, b float64) float64 {
	switch {
	case a == b:
		return 1
	case b == 0:
		return math.NaN()
	}
	return a / b
}

func TestEachCellRatioAndPValueIsPlainArithmeticUnderEachChoice(t *testing.T) {
	metrics := []string{"expanded", "suboptimality", "solved", "time", "cpu_seconds"}
	for seed := range uint64(180) {
		records, optima := limitedRuns(rand.New(rand.NewPCG(seed, 1)))
		req := Request{
			Query: results.Query{Searches: rivals}, Rows: []string{"family"}, Metrics: metrics, Spread: true,
			Mean: results.Mean(results.Means()[seed%3]), Unsolved: results.Unsolved(results.UnsolvedChoices()[seed/3%3]),
			Baseline: []string{"", "ees"}[seed/9%2],
		}
		row := csvRows(t, build(t, records, req))[0]
		for _, metric := range metrics {
			columns := plainColumns(records, optima, metric, req.Unsolved)
			for search, own := range columns {
				name := search + " " + metric
				numbers, bound := plainRow(req, metric, own, columns[req.Baseline])
				if search == req.Baseline {
					numbers["p "], bound = math.NaN(), ""
				}
				for word, want := range numbers {
					text, there := row[word+name]
					got, _ := strconv.ParseFloat(text, 64)
					if !there || (text == "") != math.IsNaN(want) || math.Abs(got-want) > 1e-9*max(1, want) {
						t.Fatalf("seed %d, %+v: %s%s is %q, want %v", seed, req, word, name, text, want)
					}
				}
				if got := row["bound "+name]; got != bound && !math.IsNaN(numbers[""]) {
					t.Fatalf("seed %d, %+v: the bound of %s is %q, want %q", seed, req, name, got, bound)
				}
			}
		}
	}
}

// runsOf gives a search a run on each of some stacks. One that expands over the limit fails.
func runsOf(search string, expanded ...int64) (records []bench.Record) {
	for seed, n := range expanded {
		r := pancakeRun(search, seed, 10, n)
		if n >= nodeLimit {
			r.Outcome, r.Cost = algos.NodeLimit, nil
		}
		records = append(records, r)
	}
	return records
}

// line returns the cells of the first row, with a star before the best.
func line(result *Result) string {
	var texts []string
	for _, c := range result.Rows[0][1:] {
		texts = append(texts, given(c.Best, "*")+c.Text)
	}
	return strings.Join(texts, " | ")
}

func TestOwnMeansStandBesideCoverageAndLowerBoundsNeverWin(t *testing.T) {
	for _, c := range []struct {
		choice        results.Unsolved
		first, second []int64
		want          string
	}{
		{results.UnsolvedCommon, []int64{2, 50}, []int64{4, 6}, "*2 | 4 | 1 | 1"},
		{results.UnsolvedOwn, []int64{2, 50}, []int64{4, 6}, "2 | 1/2 | 5 | *2/2"},
		{results.UnsolvedOwn, []int64{2, 50}, []int64{50, 6}, "2 | 1/2 | 6 | 1/2"},
		{results.UnsolvedOwn, []int64{2, 50}, []int64{4, 50}, "*2 | 1/2 | 4 | 1/2"},
		{results.UnsolvedOwn, []int64{50, 50}, []int64{4, 6}, "– | 0/2 | 5 | *2/2"},
		{results.UnsolvedAtLimit, []int64{2, 50}, []int64{4, 6}, "≥26 | *5 | 2 | 1"},
		{results.UnsolvedAtLimit, []int64{2, 50}, []int64{40, 40}, "≥26 | 40 | 2 | 1"},
		{results.UnsolvedAtLimit, []int64{2, 50}, []int64{26, 26}, "≥26 | *26 | 2 | 1"},
	} {
		records := slices.Concat(runsOf("focal", c.first...), runsOf("ees", c.second...))
		result := build(t, records, Request{Rows: []string{"family"}, Unsolved: c.choice})
		if got := line(result); got != c.want {
			t.Errorf("%s with %v and %v: got %s, want %s", c.choice, c.first, c.second, got, c.want)
		}
	}
}

func TestABaselineIsTakenAtTheSameWeightUnlessItHasOnlyOne(t *testing.T) {
	records := slices.Concat(
		runsOf("astar:weight=2", 8), runsOf("astar:weight=3", 4), runsOf("astar:weight=2,phi=xdp", 6),
		runsOf("focal", 2), runsOf("focal:weight=3", 2), runsOf("focal:weight=5", 1), runsOf("bfs", 16),
	)
	for baseline, want := range map[string]string{
		"astar":          "0.25 0.5  ",
		"astar:weight=3": "0.5 0.5 0.25 ",
		"bfs":            "0.125 0.125 0.0625 ",
	} {
		var got []string
		for _, row := range csvRows(t, build(t, records, Request{Rows: []string{"weight"}, Baseline: baseline})) {
			got = append(got, row["focal"])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("against %s, focal has %q, want %q", baseline, got, want)
		}
	}
}

func TestABadChoiceIsRefusedWithWhatWouldWork(t *testing.T) {
	bound := runsOf("cover", 1)
	bound[0].Traits = &bench.Traits{Bound: &bench.Bound{Counter: "must_expand"}}
	all := bench.Summarize(slices.Concat(runsOf("ees", 2), runsOf("astar:weight=2", 1), runsOf("astar:weight=3", 1), bound))
	for want, req := range map[string]Request{
		"want one of: common, own, limit":     {Unsolved: "par2"},
		"choose common or own":                {Unsolved: results.UnsolvedAtLimit, Metrics: []string{"suboptimality", "solved"}},
		"add a metric such as expanded":       {Spread: true, Metrics: []string{"solved"}},
		"astar:weight=2, astar:weight=3":      {Baseline: "astar"},
		`unknown search "astar:weight=2"`:     {Baseline: "astar:weight=2", Query: results.Query{Searches: []string{"ees"}}},
		"name a search":                       {Baseline: "cover"},
		"name one search":                     {Baseline: "astar:weight=2+3"},
		"keep another beside it":              {Baseline: "ees", Query: results.Query{Searches: []string{"ees"}}},
		"suboptimality, solved, time, cpu_se": {Metrics: []string{"coverage"}},
	} {
		if _, err := Build(all, req); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", req, err, want)
		}
	}
}

func TestOnlyAnOptimalSearchReadsAsOne(t *testing.T) {
	proof := pancakeRun("bfs", 1, 10_000, 1)
	proof.Optimal = true
	result := build(t, []bench.Record{proof, pancakeRun("ees", 1, 10_003, 1)}, Request{
		Query: results.Query{Searches: []string{"ees"}}, Rows: []string{"family"}, Metrics: []string{"suboptimality"},
	})
	if got := line(result); got != "1.0003 | 1" {
		t.Errorf("got %s", got)
	}
}

func TestQuotesAreTheCellsWithTheirUnits(t *testing.T) {
	records := slices.Concat(runsOf("ees", 9, 50), runsOf("focal", 19, 39))
	req := Request{Rows: []string{"family"}, Metrics: []string{"expanded", "time"}, Spread: true, Unsolved: "limit"}
	quoted := func() string {
		var lines []string
		for _, q := range build(t, records, req).Quotes() {
			lines = append(lines, strings.Join(q.Key, "/")+" "+q.Text+";")
		}
		return strings.Join(lines, "")
	}
	wantAll(t, quoted(), "pancake/ees/expanded ≥29.5;", "pancake/ees/expanded/instances 2;",
		"pancake/focal/expanded/spread ± 14.1;", "pancake/focal/time 0.300 s;", "pancake/focal/time/spread ± 0.141 s;")
	req.Baseline, req.Mean = "focal", results.Geometric
	wantAll(t, quoted(), "pancake/ees/expanded ≥0.779×;", "pancake/ees/expanded/p 1.000;", "expanded/spread ×/÷ 2.02;")
}

func TestATableThatIsTooWideTakesShortHeadings(t *testing.T) {
	var records []bench.Record
	req := Request{Rows: []string{"family"}, Metrics: []string{"expanded", "suboptimality", "solved"}}
	for i, search := range []string{"bfs", "astar", "ees", "focal"} {
		records = append(records, runsOf(search, 1)...)
		result := build(t, records, req)
		if short := strings.Contains(result.LaTeX(), "Exp."); short != (i >= 2) || result.Misfit() != "" {
			t.Errorf("with %d searches:\n%s", i+1, result.LaTeX())
		}
	}
}

// BenchmarkLargeTable loads 200,000 records, of 20 searches on 10,000 instances, and builds a table.
func BenchmarkLargeTable(b *testing.B) {
	var records []bench.Record
	for i := range 200_000 {
		search := fmt.Sprintf("%s:weight=%d", []string{"astar", "idastar", "focal", "ees"}[i%4], 3+i/4%5)
		records = append(records, pancakeRun(search, i/20, 10+i%7, int64(i%43)))
	}
	for name, req := range map[string]Request{
		"expanded": {},
		"paper":    {Metrics: []string{"expanded", "suboptimality"}, Unsolved: results.UnsolvedOwn, Spread: true},
		"baseline": {Baseline: "astar"},
	} {
		req.Rows = []string{"weight"}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Build(bench.Summarize(records), req); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
