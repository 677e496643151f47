package bench_test

import (
	"fmt"
	"slices"
	"testing"
)

func checkHanoiLayers(t *testing.T, least, most int64) {
	for _, row := range referenceRows(t, "hanoi4.tsv") {
		disks := row.number("disks")
		if disks < least || disks > most {
			continue
		}
		spec := fmt.Sprint("hanoi:", disks)
		layers := layersOf(t, spec)
		var states int64
		for _, layer := range layers {
			states += layer
		}
		width := slices.Max(layers)
		got := []int64{states, int64(len(layers) - 1), width, layers[row.number("width_depth")]}
		want := []int64{row.number("states"), row.number("radius"), row.number("width"), width}
		if !slices.Equal(got, want) {
			t.Errorf("%s has the states, radius, width and widest layer %v, want %v", spec, got, want)
		}
		expectOptimum(t, solveEntry(t, openEntry(t, spec), "auto"), int(row.number("optimal")))
	}
}

func TestHanoisRadiusAndWidthAreThePublishedOnes(t *testing.T) { checkHanoiLayers(t, 1, 9) }

func TestEverySearchAgreesWithBFSOnHanoi(t *testing.T) {
	t.Setenv("PUZZLEBENCH_CACHE", t.TempDir())
	for _, spec := range []string{"hanoi:1", "hanoi:3", "hanoi:3,pegs=3,pdb=2+1", "hanoi:4,seed=1,pdb=2+2", "hanoi:4,seed=2,pdb=3+0"} {
		least := *solveEntry(t, openEntry(t, spec), "bfs").Cost
		for _, search := range entrySearches() {
			// Each search gets tables that no other has loaded.
			expectOptimum(t, solveEntry(t, openEntry(t, spec), search), least, unprovenOnUnitCosts...)
		}
	}
}

func TestSpellingsOfATowerGetOneName(t *testing.T) {
	expectOneName(t, "hanoi:2", "2 1 / / /\n", "hanoi:02,pegs=4", "hanoi:start=2+1///,pdb=1+1", "hanoi:@1")
	expectOneName(t, "hanoi:2,pegs=3", "[[2, 1], [], []]", "hanoi:2,pegs=3", "hanoi:@1")
	expectOneName(t, "hanoi:2,pegs=3,start=/2/1", "(0) (1) 2 (2) 1\n", "hanoi:start=/2/1", "hanoi:@1,pegs=3")
	expectOneName(t, "hanoi:@1,pegs=3,instance=2", "2 1 / /\n/ 2 / 1\n", "hanoi:@1,instance=2", "hanoi:@1,instance=2,pegs=3,pdb=1+1")
	if in := openEntry(t, "hanoi:18,pdb=014+04"); in.Aids != "pdb=14+4" || len(in.Tables) != 2 || len(in.BackwardTables) != 2 {
		t.Errorf("14+4 opens as %+v", in)
	}
}

func TestABadHanoiSpecIsRefusedWithItsCause(t *testing.T) {
	expectRefusals(t, "2 1 / /\n", map[string]string{
		"hanoi:0":           "want 1 to 31",
		"hanoi:32":          "want 1 to 31",
		"hanoi:4,pegs=5":    "pegs",
		"hanoi:@f,pegs=4":   "the position has 3 pegs, and pegs is 4",
		"hanoi:12,pdb=10":   "such as 10+2",
		"hanoi:12,pdb=10+3": "at most the puzzle's 12 in all",
		"hanoi:12,pdb=0+3":  "at least 1 in the first",
		"hanoi:20,pdb=19+1": "over the limit of 18",
	})
}
