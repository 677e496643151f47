package experiments_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/plots"
)

func ExampleLoad() {
	set, err := experiments.Load(context.Background(), "testdata/unmarked", nil)
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, series := range set.Series {
		solved, tried := set.Solved(series)
		fmt.Printf("%s solved %d of %d\n", series, solved, tried)
	}
	figure, err := plots.Request{Kind: "cactus", Metric: bench.MetricExpanded}.Draw(set)
	if err == nil {
		err = figure.Write(io.Discard, plots.PDF)
	}
	fmt.Println(err)
	// Output:
	// bfs solved 2 of 2
	// dfs solved 2 of 2
	// none solved 1 of 2
	// <nil>
}

// Each sample was written by a release: unmarked by 2fc9abc, marked by a26240c, and
// traits by the first that stored those. Each has an outside solver.
func TestTheFoldersOfEveryReleaseLoad(t *testing.T) {
	for dir, want := range map[string][]string{
		"unmarked": {
			"peg:4 bfs unsolvable", "peg:4 dfs† unsolvable", "peg:4 none unsolvable",
			"shuttle:1 bfs solved", "shuttle:1 dfs† solved", "shuttle:1 none refuted",
		},
		"marked": {
			"shuttle:1 astar:weight=2† solved", "shuttle:1 cover (bound) solved",
			"shuttle:1 builtin.nbs solved", "shuttle:1 nbs solved",
		},
		"traits": {
			"shuttle:1 astar:weight=2† solved", "shuttle:1 cover (bound) solved",
			"shuttle:1 bfs solved", "shuttle:1 builtin.bfs solved",
		},
	} {
		set, err := experiments.Load(t.Context(), filepath.Join("testdata", dir), nil)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, c := range set.Cells {
			instance, _, _ := strings.Cut(c.Instance, ",")
			got = append(got, fmt.Sprint(instance, " ", c.Series, results.Mark([]*results.Cell{c}), " ", c.Record.Outcome))
		}
		if diff := cmp.Diff(want, got); diff != "" || set.Gaps != nil {
			t.Errorf("%s has the gaps %v, and the cells:\n%s", dir, set.Gaps, diff)
		}
	}
}

func TestAnOlderFolderIsWholeForAProgramThatWrapsOurPuzzles(t *testing.T) {
	c := bench.Builtin()
	for i, f := range c.Families {
		c.Families[i].Open = func(args *bench.Args) (*bench.Instance, error) { return f.Open(args) }
	}
	stored, err := folder.Load("testdata/unmarked", c)
	if err != nil {
		t.Fatal(err)
	}
	plan, err := stored.Experiment.Countable(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	if missing := folder.NewLedger(stored.Records).Missing(plan); len(plan.Cells) != 6 || len(missing) > 0 {
		t.Errorf("%d runs of %d would be made again", len(missing), len(plan.Cells))
	}
}

func TestAFolderLacksTheRunsOfOursBesideASolverOfTheirName(t *testing.T) {
	for dir, ours := range map[string]string{"marked": "builtin.nbs", "traits": "builtin.bfs"} {
		copied := t.TempDir()
		if err := os.CopyFS(copied, os.DirFS(filepath.Join("testdata", dir))); err != nil {
			t.Fatal(err)
		}
		manifest := filepath.Join(copied, "experiment.json")
		text, err := os.ReadFile(manifest)
		if err != nil {
			t.Fatal(err)
		}
		twice := strings.ReplaceAll(string(text), `"repeats": 1`, `"repeats": 2`)
		if err := os.WriteFile(manifest, []byte(twice), 0o666); err != nil {
			t.Fatal(err)
		}
		set, err := experiments.Load(t.Context(), copied, nil)
		if err != nil {
			t.Fatal(err)
		}
		lacksOurs := slices.ContainsFunc(set.Gaps, func(g bench.Gap) bool { return g.Names.Search == ours })
		warnings := strings.Join(set.Warnings(), "\n")
		if len(set.Gaps) != 4 || !lacksOurs || !strings.Contains(warnings, "4 runs still to make") {
			t.Errorf("%s has the gaps %v, and the warnings:\n%s", dir, set.Gaps, warnings)
		}
	}
}
