package results_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// timedOut stands for a run that reached its limit of 1,000 seconds.
const timedOut = 1000

// timedRuns returns a repeat for each time, on the shuttle of that size.
func timedRuns(search string, size int, seconds ...float64) []bench.Record {
	records := make([]bench.Record, len(seconds))
	for i, s := range seconds {
		r := bench.Record{Variant: "shuttle", Instance: fmt.Sprint("shuttle:", size), Size: size, Search: search, Repeat: i + 1}
		r.Outcome, r.Seconds, r.Expanded = algos.Solved, s, int64(size)
		if s == timedOut {
			r.Outcome = algos.TimeLimit
		}
		records[i] = r
	}
	return records
}

// timedSeries returns one run for each time, on sizes from 1.
func timedSeries(search string, seconds ...float64) (records []bench.Record) {
	for i, s := range seconds {
		records = append(records, timedRuns(search, i+1, s)...)
	}
	return records
}

func ExampleSummarize() {
	records := slices.Concat(timedSeries("A", 2, 8, timedOut), timedSeries("B", 4, 16, 500))
	summary := bench.Summarize(records)
	times := summary.GeoMeans(bench.MetricTime)
	for _, series := range summary.Series {
		solved, _ := summary.Solved(series)
		fmt.Printf("%s solved %d; %.3g s over the %d that both solved\n", series, solved, times.Means[series], times.Common)
	}
	// Output:
	// A solved 2; 4 s over the 2 that both solved
	// B solved 3; 8 s over the 2 that both solved
}

func TestEstimates(t *testing.T) {
	for _, c := range []struct {
		seconds []float64
		want    bench.Estimate
	}{
		{[]float64{3}, bench.Estimate{Median: 3, Low: 3, High: 3, N: 1}},
		{[]float64{5, 1, 4, 2, 3}, bench.Estimate{Median: 3, Low: 1, High: 5, N: 5}},
		{[]float64{6, 5, 1, 4, 2, 3}, bench.Estimate{Median: 3.5, Low: 1, High: 6, N: 6, Confident: true}},
		{[]float64{9, 8, 7, 6, 5, 1, 4, 2, 3}, bench.Estimate{Median: 5, Low: 2, High: 8, N: 9, Confident: true}},
		{[]float64{1, 2, timedOut}, bench.Estimate{}},
	} {
		got, ok := bench.Summarize(timedRuns("A", 1, c.seconds...)).Cells[0].Estimate(bench.MetricTime)
		if got != c.want || ok != (c.want.N > 0) {
			t.Errorf("%v: got %+v, %t; want %+v", c.seconds, got, ok, c.want)
		}
	}
}

func TestGeoMeansTakeZerosAndSkipWhatIsMissing(t *testing.T) {
	records := slices.Concat(timedSeries("A", 1, 1), timedSeries("outside", 1, 1), timedSeries("never", timedOut, timedOut))
	records[0].Expanded, records[1].Expanded = 0, 16
	records[2].Missing, records[3].Missing = []string{"expanded"}, []string{"expanded"}
	s := bench.Summarize(records)
	if g := s.GeoMeans(bench.MetricExpanded); len(g.Means) != 1 || math.Abs(g.Means["A"]-4) > 1e-9 || g.Common != 2 || g.Zeros != 1 {
		t.Errorf("got %+v, want A alone, at 4, over 2 with 1 zero", g)
	}
	for _, g := range []results.GeoMeans{s.GeoMeans(bench.MetricTime, "A", "never"), s.GeoMeans(bench.MetricMemory)} {
		if g.Common != 0 || len(g.Means) != 0 {
			t.Errorf("got %+v, want no means", g)
		}
	}
}

func TestSpeedupIsPaired(t *testing.T) {
	s := bench.Summarize(slices.Concat(
		timedSeries("slow", 2, 4, 8, 16, 32, 64, timedOut), timedSeries("fast", 1, 2, 4, 8, 16, 32, 1)))
	if up := s.Speedup(bench.MetricTime, "slow", "fast"); math.Abs(up.Ratio-2) > 1e-9 || up.Pairs != 6 || up.Wins != 6 || up.P != 2.0/64 {
		t.Errorf("got %+v, want twice as fast on 6 of 6, at p = 2/64", up)
	}
	if up, want := s.Speedup(bench.MetricExpanded, "slow", "fast"), (results.Speedup{Ratio: 1, Pairs: 6, P: 1}); up != want {
		t.Errorf("equal counts give %+v, want %+v", up, want)
	}
}

func TestSummaryWarnings(t *testing.T) {
	for want, change := range map[string]func(r *bench.Record){
		"":                                   func(r *bench.Record) { r.MemoryInForceBytes++ },
		"disagree on expanded (1 and 2)":     func(r *bench.Record) { r.Expanded++ },
		"disagree on outcome":                func(r *bench.Record) { r.Outcome = algos.TimeLimit },
		"no cost is below 3, but B found 2":  func(r *bench.Record) { r.Cost = new(2) },
		"B says that no cost is below 4":     func(r *bench.Record) { r.LowerBound, r.Optimal = new(4), false },
		"B says unsolvable, but A solved it": func(r *bench.Record) { r.Outcome, r.Cost = algos.Unsolvable, nil },
		"B on shuttle:1: crashed: panic":     func(r *bench.Record) { r.Outcome, r.Reason = bench.Crashed, "panic" },
		"mix 2 builds: abc; def":             func(r *bench.Record) { r.Revision = "def" },
		"mix 2 machines":                     func(r *bench.Record) { r.Host = "there" },
		"busy during 1 of 2 results, whose times may be too long: B on shuttle:1": func(r *bench.Record) { r.Busy = true },
		"mix 2 versions of B": func(r *bench.Record) { r.SolverDigest = "2" },
	} {
		records := slices.Concat(timedRuns("A", 1, 1, 2, 3, 4, 5, 6), timedRuns("B", 1, 1, 2, 3, 4, 5, 6))
		for i := range records {
			r := &records[i]
			r.Cost, r.Optimal, r.Revision, r.Host, r.SolverDigest = new(3), true, "abc", "here", "1"
		}
		change(&records[len(records)-1])
		if got := strings.Join(bench.Summarize(records).Warnings(), "\n"); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("warnings are %q, want %q", got, want)
		}
	}
}

func TestMachinesAreToldApartByProcessor(t *testing.T) {
	records := timedRuns("A", 1, slices.Repeat([]float64{1}, 30)...)
	for i := range records {
		records[i].Host, records[i].CPU = fmt.Sprint("node", i), "Xeon"
	}
	if warnings := bench.Summarize(records).Warnings(); warnings != nil {
		t.Errorf("like nodes give %q", warnings)
	}
	for i := range records {
		records[i].CPU = fmt.Sprintf("model %02d", i)
	}
	if got := strings.Join(bench.Summarize(records).Warnings(), ""); strings.Count(got, "model") != len(records) {
		t.Errorf("a processor is hidden in %q", got)
	}
}

func TestAgainstFindsCountsAndSignificantTimes(t *testing.T) {
	old := slices.Concat(timedRuns("A", 1, 1, 2, 3, 4), timedRuns("A", 2, 1, 3, 5, 7), timedRuns("A", 3, 1), timedRuns("A", 4, timedOut), timedRuns("gone", 1, 1))
	now := slices.Concat(timedRuns("A", 1, 7, 9, 11, 13), timedRuns("A", 2, 2, 4, 6, 8), timedRuns("A", 3, 50), timedRuns("A", 4, timedOut))
	now[8].Expanded, now[9].Expanded = 30, 40 // the second reached a limit, so it does not count
	c := bench.Summarize(now).Against(bench.Summarize(old))
	if diff := cmp.Diff([]results.CountChange{{Instance: "shuttle:3", Series: "A", Field: "expanded", Old: "3", New: "30"}}, c.Counts); diff != "" {
		t.Error(diff)
	}
	if len(c.Times) != 1 || c.Times[0].Instance != "shuttle:1" || c.Times[0].Ratio != 4 || c.Times[0].P != 2.0/70 {
		t.Errorf("times are %+v, want shuttle:1 alone, 4 times slower, at p = 2/70", c.Times)
	}
	if c.Common != 4 || c.OnlyOld != 1 || c.OnlyNew != 0 || len(c.Warnings) != 1 || !strings.Contains(c.Warnings[0], "1 of 3 times") {
		t.Errorf("got %+v", c)
	}
}
