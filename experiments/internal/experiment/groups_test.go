package experiment

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestOnlyGroupsThatAnotherCoversAreLeftOut(t *testing.T) {
	ab, a, b := []string{"a", "b"}, []string{"a"}, []string{"b"}
	groups := []Group{{a, a, 1}, {ab, a, 2}, {ab, a, 2}, {b, a, 3}, {a, b, 1}, {b, ab, 1}}
	want := []Group{{ab, a, 2}, {b, a, 3}, {a, b, 1}, {b, ab, 1}}
	if diff := cmp.Diff(want, withoutCovered(groups)); diff != "" {
		t.Error(diff)
	}
}

func TestAGroupIsComparedOnlyWithThoseThatShareItsRarestSpec(t *testing.T) {
	var groups []Group
	for i := range 4000 {
		groups = append(groups, Group{[]string{fmt.Sprint("own", i)}, []string{"bfs"}, 1})
		groups = append(groups, Group{[]string{"peg:5"}, []string{fmt.Sprint("dfs:order=", i)}, 1})
	}
	index := indexGroups(groups)
	for _, g := range groups {
		if n := len(index.candidates(g)); n != 1 {
			t.Fatalf("%v is compared with %d groups", g, n)
		}
	}
}
