package bench

import (
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

func TestOurSearchWithAUsersEffectIsTheUsers(t *testing.T) {
	c := Builtin()
	astar := &c.Searches[slices.IndexFunc(c.Searches, func(s Search) bool { return s.Name == "astar" })]
	if !astar.builtin() {
		t.Fatal("astar is not ours to begin with")
	}
	findOption(astar.Options, "weight").Effect = EffectFunc(func(string, *algos.Options) error { return nil })
	if a, err := c.Algorithm("astar"); err != nil || a.Builtin() {
		t.Errorf("it is still ours, so its records would outlive an edit of the effect; %v", err)
	}
}
