package bench_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// layersOf returns the size of each layer of a puzzle's space.
func layersOf(t *testing.T, spec string) []int64 {
	t.Helper()
	c, err := openEntry(t, spec).Census(t.Context(), algos.CensusOptions{Options: algos.Options{Limits: algos.Limits{Memory: 2 << 30}}})
	if err != nil || c.Outcome != algos.Complete {
		t.Fatal(spec, c.Outcome, err)
	}
	return c.Layers
}

func checkPancakeLayers(t *testing.T, least, most int64) {
	for _, row := range referenceRows(t, "pancake-layers.tsv") {
		n := row.number("pancakes")
		if n < least || n > most {
			continue
		}
		if got := fmt.Sprint(layersOf(t, fmt.Sprint("pancake:", n))); got != "["+row["layers"]+"]" {
			t.Errorf("%d pancakes have the layers %s, want %s", n, got, row["layers"])
		}
	}
}

func TestPancakeLayersAreThePublishedOnes(t *testing.T) { checkPancakeLayers(t, 2, 9) }

func TestEverySearchAgreesWithBFSOnPancakes(t *testing.T) {
	for _, spec := range []string{"pancake:2", "pancake:5,seed=1,gap=5", "pancake:6,seed=2,gap=2", "pancake:6,seed=3"} {
		in := openEntry(t, spec)
		least := *solveEntry(t, in, "bfs").Cost
		for _, search := range entrySearches() {
			expectOptimum(t, solveEntry(t, in, search), least, unprovenOnUnitCosts...)
		}
	}
}

func TestAutoSolvesALargeStackInLittleMemory(t *testing.T) {
	in := openEntry(t, "pancake:40,seed=1")
	auto, err := bench.Builtin().Algorithm("auto")
	if err != nil {
		t.Fatal(err)
	}
	job := bench.Job{Instance: in, Algorithm: auto, Limits: algos.Limits{Memory: 16 << 20}}
	a, err := job.Solve(t.Context())
	if err != nil || !a.Optimal {
		t.Fatalf("got %s, %v; want a proved optimum", a.Outcome, err)
	}
	expectOptimum(t, a, 40)
}

// expectOneName checks that specs have one label, and that each full spec names itself.
func expectOneName(t *testing.T, label, file string, specs ...string) {
	t.Helper()
	for _, spec := range specs {
		in := openEntry(t, spec, file)
		if again := openEntry(t, in.Spec); in.Label != label || again.Spec != in.Spec {
			t.Errorf("%s has the label %s, want %s; its spec %s reopens as %s", spec, in.Label, label, in.Spec, again.Spec)
		}
	}
}

func TestSpellingsOfAStackGetOneName(t *testing.T) {
	expectOneName(t, "pancake:3", "1 2 3\n", "pancake:03", "pancake:3,start=0+1+2,gap=1", "pancake:@1")
	expectOneName(t, "pancake:3,start=2+0+1", "3 1 2\n", "pancake:start=3+1+2", "pancake:@1")
	expectOneName(t, "pancake:@1,instance=2", "0: 1 0 2\n1: 2 0 1\n", "pancake:@1,instance=2,gap=01")
	if aids := openEntry(t, "pancake:5,gap=01").Aids + openEntry(t, "pancake:5,gap=00").Aids; aids != "gap=1" {
		t.Errorf("GAP-1 and GAP have the aids %q", aids)
	}
}

// expectRefusals opens specs whose files all hold one text, and looks for a phrase in each error.
func expectRefusals(t *testing.T, file string, phrases map[string]string) {
	t.Helper()
	for spec, want := range phrases {
		if _, err := bench.Builtin().Open(spec, everyFileHolds(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v; want %q", spec, err, want)
		}
	}
}

func TestABadPancakeSpecIsRefusedWithItsCause(t *testing.T) {
	expectRefusals(t, "2 0 1\n", map[string]string{
		"pancake":                    "is no size",
		"pancake:2+0+1":              "a position after start=",
		"pancake:129":                "want 2 to 128",
		"pancake:4,start=2+0+1":      "start has the size 3, and not 4",
		"pancake:3,start=2+0+0":      "start: pancake 0 appears twice",
		"pancake:@f,seed=1":          "keep one",
		"pancake:2,start=1+0,seed=1": "keep one",
		"pancake:5,seed=-1":          "seed is",
		"pancake:5,gap=6":            "from 0 to 5",
	})
}
