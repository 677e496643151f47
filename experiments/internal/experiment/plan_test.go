package experiment

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/bench"
)

// Slurm is told which shards have runs missing, and its tasks read a stored copy.
func TestAStoredExperimentHasTheSameShards(t *testing.T) {
	shards := func(d *Draft) (*Plan, map[string]int) {
		plan, err := d.Resolve(t.Context(), bench.Builtin())
		if err != nil {
			t.Fatal(err)
		}
		owners := map[string]int{}
		for i, shard := range plan.Shards(4) {
			for _, c := range shard.Cells {
				owners[c.Puzzle.Label] = i
			}
		}
		return plan, owners
	}
	// The second group covers the first, which is therefore not stored.
	d, err := parse("algorithms = 'bfs'\n[[group]]\npuzzles = 'shuttle:5..6'\n[[group]]\npuzzles = 'shuttle:1..8'", "e.toml")
	if err != nil {
		t.Fatal(err)
	}
	plan, want := shards(d)
	if _, got := shards(plan.Draft("stored")); len(got) != 8 || !cmp.Equal(want, got) {
		t.Errorf("the shards are %v, and were %v", got, want)
	}
}
