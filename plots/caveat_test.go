package plots

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
)

func TestACaptionWarnsOfExactlyWhatTheFigureShows(t *testing.T) {
	records := slices.Concat(runs("bfs", 1, 2), runs("dfs", 3, notRun), runs("astar", 4, 5))
	for i := range records {
		records[i].Build = "one"
	}
	records[1].Build = "other" // bfs on peg:2, where dfs was not run
	gaps := []bench.Gap{{Names: runs("dfs", notRun, 1)[0], Runs: 2}}
	const mixed, missing = "the records mix 2 builds", "2 runs are still missing"
	for name, c := range map[string]struct {
		draw              func([]bench.Record, Options) (*Figure, error)
		puzzles, searches []string
		want              string
	}{
		"scaling":                      {Scaling, nil, nil, mixed + "; " + missing + "."},
		"bars":                         {Bars, nil, nil, mixed + "; " + missing + "."},
		"cactus of one search":         {Cactus, nil, []string{"bfs"}, mixed + "."},
		"bars of another search":       {Bars, nil, []string{"astar"}, ""},
		"scaling on one instance":      {Scaling, []string{"peg:1"}, nil, ""},
		"profile, of shared instances": {Profile, nil, []string{"bfs", "dfs"}, missing + "."},
		"scatter, of shared instances": {Scatter, nil, []string{"bfs", "dfs"}, missing + "."},
		"scatter of the others":        {Scatter, nil, []string{"bfs", "astar"}, mixed + "."},
	} {
		f, err := c.draw(records, Options{Puzzles: c.puzzles, Searches: c.searches, Gaps: gaps})
		if err != nil {
			t.Fatal(err)
		}
		if _, got, _ := strings.Cut(f.Caption(), "Caution: "); got != c.want {
			t.Errorf("%s: the caution is %q, want %q", name, got, c.want)
		}
	}
}

func TestMemoryIsLabelledAsWhatItIs(t *testing.T) {
	records := runs("bfs", 1)
	for benchmark, want := range map[bool]string{false: "Whole-process memory", true: "Memory in tables"} {
		records[0].PeakRSSBytes, records[0].Benchmark = new(int64(4096)), benchmark
		if got := mustChoose(t, Options{Metric: bench.MetricMemory}, records).Metric.Label; got != want {
			t.Errorf("the label is %q, want %q", got, want)
		}
	}
}
