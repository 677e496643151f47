package experiment

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/bench"
)

const withOptima = `puzzles = ["shuttle:1..2"]
algorithms = ["dfs"]
time_limit = "10s"
node_limit = 100
[[group]]
algorithms = ["bfs"]
Time_Limit = "None"
memory_limit = "1GiB"
`

var (
	limited = Limits{Time: 10 * time.Second, Nodes: 100}
	optimal = Limits{Memory: 1 << 30, Nodes: 100}
)

// wantLimits checks the limits that each cell has once the experiment is stored.
func wantLimits(t *testing.T, e *Experiment, want map[string]Limits) {
	t.Helper()
	plan, err := e.Draft("folder").Resolve(t.Context(), bench.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, limitsByCell(plan)); diff != "" {
		t.Error(diff)
	}
}

func limitsByCell(p *Plan) map[string]Limits {
	got := map[string]Limits{}
	for _, c := range p.Cells {
		got[c.Series+" "+c.Instance] = c.Limits
	}
	return got
}

func amended(t *testing.T, text string, amend func(*Draft)) (*Plan, error) {
	t.Helper()
	d, err := parse(text, "e.toml")
	if err != nil {
		return nil, err
	}
	amend(d)
	return d.Resolve(t.Context(), bench.Builtin())
}

func TestARunTakesItsLimitsFromTheFlagsItsGroupOrTheFile(t *testing.T) {
	for name, c := range map[string]struct {
		amend func(*Draft)
		want  map[string]Limits
	}{
		"as written": {func(*Draft) {}, map[string]Limits{
			"dfs shuttle:1": limited, "dfs shuttle:2": limited, "bfs shuttle:1": optimal, "bfs shuttle:2": optimal,
		}},
		"a flag for every group": {
			func(d *Draft) {
				d.SetPuzzles([]string{"peg:4"}, nil)
				d.Limits.Time = new(time.Second)
			},
			map[string]Limits{"dfs peg:4": {time.Second, 0, 100}, "bfs peg:4": {time.Second, 1 << 30, 100}},
		},
		"searches that it names": {
			func(d *Draft) {
				d.SetAlgorithms([]string{"bfs", "dfs"})
				d.SetPuzzles([]string{"shuttle:2x2"}, nil)
				d.Limits.Nodes = new(int64(7))
			},
			map[string]Limits{"dfs shuttle:2": {10 * time.Second, 0, 7}, "bfs shuttle:2": {0, 1 << 30, 7}},
		},
		"a new search, with its limits": {
			func(d *Draft) {
				d.SetAlgorithms([]string{"ucs"})
				d.Limits = limited.given()
			},
			map[string]Limits{"ucs shuttle:1": limited, "ucs shuttle:2": limited},
		},
	} {
		t.Run(name, func(t *testing.T) {
			plan, err := amended(t, withOptima, c.amend)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(c.want, limitsByCell(plan)); diff != "" {
				t.Error(diff)
			}
			wantLimits(t, plan.Experiment, c.want)
		})
	}
}

func TestARunWithTwoSetsOfLimitsIsRefused(t *testing.T) {
	for more, want := range map[string]string{
		"[[group]]\npuzzles = 'shuttle:2x2'\nalgorithms = 'bfs:order=0'": "e.toml:9: this group gives " +
			"bfs on shuttle:2 the time limit 10s, and e.toml:5 gives it none;",
		"[[group]]\nnode_limit = 0": "e.toml:9: this group gives dfs on shuttle:1 the node limit none, " +
			"and e.toml gives it 100;",
		"node_limit = 'few'": `e.toml:9: node_limit: "few" is not a count`,
		"time_limit = 0":     "e.toml:9: group.time_limit is already set at e.toml:7",
	} {
		if _, err := amended(t, withOptima+more, func(*Draft) {}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	_, err := amended(t, withOptima, func(d *Draft) { d.SetAlgorithms([]string{"ucs"}) })
	if err == nil || !strings.Contains(err.Error(), "add --time-limit and --memory-limit to say which") {
		t.Errorf("a new search for both groups: got %v", err)
	}
}

func TestOnlyTheRunsThatAreNamedTakeAGroupsNewLimit(t *testing.T) {
	const top = "puzzles = 'shuttle:1..2'\nnode_limit = 5\n"
	stored := mustResolve(t, top+"algorithms = ['bfs', 'dfs']\nrepeats = 3")
	next := mustResolve(t, top+"[[group]]\npuzzles = ['shuttle:2x2', 'shuttle:3']\n"+
		"algorithms = 'dfs'\nnode_limit = 9\nrepeats = 1")
	changed, changes := stored.UnderLimitsOf(next.Experiment, bench.Builtin())
	if got := fmt.Sprint(changes); got != "[its node limit for dfs on shuttle:2 is 5, not 9]" {
		t.Errorf("the changes are %s", got)
	}
	merged, err := changed.Merge(next.Experiment, nil)
	if err != nil {
		t.Fatal(err)
	}
	five, nine := Limits{Nodes: 5}, Limits{Nodes: 9}
	wantLimits(t, merged, map[string]Limits{
		"bfs shuttle:1": five, "bfs shuttle:2": five,
		"dfs shuttle:1": five, "dfs shuttle:2": nine, "dfs shuttle:3": nine,
	})
	if plan, _ := merged.Countable(t.Context(), bench.Builtin()); len(plan.Runs()) != 4*3+1 {
		t.Errorf("%d runs are left, want 13", len(plan.Runs()))
	}
	if got, _ := stored.CommonLimits(); got != five {
		t.Errorf("the stored experiment was changed to %v", got)
	}
}
