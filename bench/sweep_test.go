package bench_test

import (
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
)

func withOwnOptions() *bench.Catalogue {
	c := bench.Builtin()
	c.Searches = append(c.Searches, bench.Search{Name: "mine", Options: []bench.Option{
		{Key: "depth", Default: "auto", Numeric: true}, {Key: "plan", Default: "a"}, {Key: "weight", Default: "1"},
	}})
	return c
}

func TestASweepStandsForEachOfItsNumbers(t *testing.T) {
	for text, want := range map[string]string{
		"dfs:order=1..3":                  "dfs:order=1 dfs:order=2 dfs:order=3",
		"astar:sym,weight=1+1.5":          "astar:sym,weight=1 astar:sym,weight=1.5",
		"astar:weight=1e+2":               "astar:weight=1e+2",
		"astar:weight=+2":                 "astar:weight=+2",
		"astar:weight=1e+2+3+5..6":        "astar:weight=1e+2 astar:weight=3 astar:weight=5 astar:weight=6",
		"astar:weight=1+2,order=4..5":     "astar:weight=1,order=4 astar:weight=1,order=5 astar:weight=2,order=4 astar:weight=2,order=5",
		"mine:depth=1+2,plan=1+2":         "mine:depth=1,plan=1+2 mine:depth=2,plan=1+2",
		"mine:weight=1..2":                "mine:weight=1..2",
		"somebody-elses-solver:order=1+2": "somebody-elses-solver:order=1+2",
	} {
		specs, err := withOwnOptions().Sweep(text)
		if got := strings.Join(specs, " "); got != want || err != nil {
			t.Errorf("%s gives %q and %v, want %q", text, got, err, want)
		}
	}
}

func TestABadSweepIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"dfs:order=3..1":                    "is empty",
		"astar:weight=1.5..2":               "range of whole numbers",
		"astar:weight=1+":                   "a list such as",
		"astar:weight=1++2":                 "a list such as",
		"dfs:order=1..99999999999999999999": "limit of 10000",
		"beam:width=1..101,order=1..100":    "limit of 10000",
	} {
		if _, err := bench.Builtin().Sweep(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %q", text, err, want)
		}
	}
}

func TestOneSearchTakesNoSweepButKeepsAUsersText(t *testing.T) {
	c := withOwnOptions()
	for text, want := range map[string]string{"dfs:order=1..3": "several searches", "mine:depth=1+2": "several searches", "mine:depth=x": "want a number"} {
		if _, err := c.Algorithm(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %q", text, err, want)
		}
	}
	a, err := c.Algorithm("mine:plan=1..3+4")
	if err != nil {
		t.Fatal(err)
	}
	if got := a.Options.Params["plan"]; got != "1..3+4" {
		t.Errorf("the search is given %q", got)
	}
}
