package experiment

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func group(puzzles, algorithms []string, repeats int) Group {
	return Group{Puzzles: puzzles, Algorithms: algorithms, Repeats: repeats}
}

func TestOnlyGroupsThatAnotherCoversAreLeftOut(t *testing.T) {
	ab, a, b := []string{"a", "b"}, []string{"a"}, []string{"b"}
	groups := []Group{group(a, a, 1), group(ab, a, 2), group(ab, a, 2), group(b, a, 3), group(a, b, 1), group(b, ab, 1)}
	want := []Group{group(ab, a, 2), group(b, a, 3), group(a, b, 1), group(b, ab, 1)}
	if diff := cmp.Diff(want, withoutCovered(groups)); diff != "" {
		t.Error(diff)
	}
}

func TestAGroupIsComparedOnlyWithThoseThatShareItsRarestSpec(t *testing.T) {
	var groups []Group
	for i := range 4000 {
		groups = append(groups, group([]string{fmt.Sprint("own", i)}, []string{"bfs"}, 1))
		groups = append(groups, group([]string{"peg:5"}, []string{fmt.Sprint("dfs:order=", i)}, 1))
	}
	index := indexGroups(groups)
	for _, g := range groups {
		if n := len(index.candidates(g)); n != 1 {
			t.Fatalf("%v is compared with %d groups", g, n)
		}
	}
}
