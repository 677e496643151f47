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

func TestAllTheSearchesOnAnInstanceAreInOneShard(t *testing.T) {
	d, err := parse("algorithms = ['bfs', 'astar']\npuzzles = ['shuttle:1..10', 'shuttle:1..10,h=distance']", "e.toml")
	if err != nil {
		t.Fatal(err)
	}
	plan, err := d.Resolve(t.Context(), bench.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	for i, shard := range plan.Shards(5) {
		cells := map[string]int{}
		for _, c := range shard.Cells {
			cells[c.Instance]++
		}
		if len(cells) != 2 || len(shard.Cells) != 8 {
			t.Errorf("shard %d has the cells %v; want all 4 of 2 instances", i+1, cells)
		}
	}
}

func TestAFolderKeepsItsExhibitsUnlessAFileReplacesThem(t *testing.T) {
	named := func(name string, tables ...string) *Experiment {
		e := &Experiment{Name: name}
		for _, table := range tables {
			e.Exhibits.Tables = append(e.Exhibits.Tables, Table{Exhibit: Exhibit{Name: table}})
		}
		return e
	}
	task := named("paper", "submitted")
	task.RunsOnly = true
	for _, c := range []struct {
		next *Experiment
		want string
	}{
		{named("paper", "new"), "new"}, {named("paper"), ""}, {named("renamed", "new"), "new"}, {named("adhoc"), "old"}, {task, "old"},
	} {
		merged, err := named("paper", "old").Merge(c.next, nil)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, table := range merged.Exhibits.Tables {
			got += table.Name
		}
		if got != c.want {
			t.Errorf("after %+v, the tables are %q, want %q", c.next, got, c.want)
		}
	}
}
