package bench_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

// boards checks the rows of the table of other boards. Every search is run on
// those of up to searched states.
func (e pegEffort) boards(t *testing.T, searched int64) {
	for _, row := range referenceRows(t, "peg-boards.tsv") {
		if !e.takes(row.number("states")) {
			continue
		}
		in := openEntry(t, "peg:@1,lattice="+row["lattice"], row["drawing"])
		if row["board"] != "-" {
			if named := openEntry(t, "peg:"+row["board"]+",vacancy="+row["vacancy"]); named.Spec != in.Spec {
				t.Errorf("the drawing of %s is %s", named.Spec, in.Spec)
			}
		}
		moves := map[string]int{}
		finishes := []string{}
		for pair := range strings.FieldsSeq(strings.Trim(row["fewest_moves_by_finish"], "-")) {
			finish, number, _ := strings.Cut(pair, "=")
			moves[finish] = int(referenceRow{finish: number}.number(finish))
			finishes = append(finishes, finish)
		}
		want := fmt.Sprintf("%s %s %s %s %v", row["states"], row["edges"], row["terminal"], row["fewest_pegs"], finishes)
		for _, store := range []algos.Store{algos.StoreHash, algos.StoreIndex, algos.StoreBulk} {
			c, err := in.Census(t.Context(), algos.CensusOptions{Options: algos.Options{Store: store, Limits: algos.Limits{Memory: 1 << 30}}})
			if err != nil || c.FewestPegs == nil {
				t.Fatalf("%s: %+v, %v", in.Label, c, err)
			}
			slices.Sort(c.Finishes)
			if got := fmt.Sprint(c.States, c.Edges, c.Terminal, *c.FewestPegs, c.Finishes); got != want {
				t.Errorf("%s, store %s: %s, want %s", in.Label, store, got, want)
			}
		}
		expectFewestPegs(t, in, row)
		for finish, least := range moves {
			expectOptimum(t, solveEntry(t, openEntry(t, in.Label+",cost=moves,finish="+finish), "auto"), least)
		}
		switch {
		case row.number("states") > searched:
		case len(finishes) == 0:
			expectExhaustion(t, e.searchPegs(t, in.Label, noSolution), row)
		default:
			e.searchPegs(t, in.Label+",cost=moves,finish="+finishes[0], moves[finishes[0]])
		}
	}
}

func TestPegBoardsAgreeWithTheReference(t *testing.T) {
	pegEffort{most: 12_000, treeNodes: 2000}.boards(t, 2500)
}

func TestDrawnPegShapesAreNamedByTheirHoles(t *testing.T) {
	for _, c := range []struct {
		spec, file, label string
		size              int
	}{
		{"peg:French,lattice=square,vacancy=c1", "", "peg:french", 8},
		{"peg:english", "", "peg:english", 7},
		{"peg:@1,lattice=square", ".xx\nxxx\n", "peg:2x3", 3},
		{"peg:@1,lattice=triangular", ".xx\nxxx\n", "peg:ooo/ooo,lattice=triangular", 3},
		{"peg:@1,lattice=triangular", "x\n.x\nxxx\n", "peg:3,vacancy=a2", 3},
		{"peg:@1,lattice=square", "x\n.x\nxxx\n", "peg:o/oo/ooo,vacancy=a2,lattice=square", 3},
		{"peg:@1,lattice=square,mark=.", "..x. .\n", "peg:oooo-o,vacancy=c1,lattice=square", 2},
		{"peg:@1,lattice=square,seed=3", "xxxx x\n", "peg:oooo-o,seed=3,lattice=square", 2},
		{"peg:@1,lattice=square,pegs=a1+b1", "xx.x x\n", "peg:oooo-o,pegs=a1+b1,lattice=square", 2},
		{"peg:@1", `{"puzzle":"peg:o/oo/ooo,vacancy=a2,lattice=square"}`, "peg:o/oo/ooo,vacancy=a2,lattice=square", 3},
		{"peg:@1", `{"puzzle":"peg:2x3,vacancy=b2"}`, "peg:2x3,vacancy=b2", 3},
	} {
		in := openEntry(t, c.spec, c.file)
		if again := openEntry(t, in.Spec); in.Label != c.label || in.Size != c.size || again.Spec != in.Spec {
			t.Errorf("%s is %s of size %d, want %s of size %d; it reopens as %s", c.spec, in.Label, in.Size, c.label, c.size, again.Spec)
		}
	}
}
