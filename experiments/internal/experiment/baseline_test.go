package experiment

import (
	"errors"
	"strings"
	"testing"
)

func TestTheBaselineIsReadWithItsLine(t *testing.T) {
	const lists = "puzzles = 'shuttle:1'\nalgorithms = ['bfs', 'astar']\n"
	named := mustResolve(t, lists+"Baseline = ' astar '")
	mistake := named.Exhibits.BaselineMistake(errors.New("wrong")).Error()
	if named.Exhibits.Baseline != "astar" || !strings.HasSuffix(mistake, "e.toml:3: wrong") {
		t.Errorf("the baseline is %q, and a mistake in it %q", named.Exhibits.Baseline, mistake)
	}
	for _, value := range []string{"''", "['bfs', 'astar']"} {
		_, err := parse(lists+"baseline = "+value, "e.toml")
		if err == nil || !strings.HasPrefix(err.Error(), "e.toml:3: baseline: want one search") {
			t.Errorf("%s: got %v", value, err)
		}
	}
}

func TestAFolderKeepsItsBaselineUntilItsOwnFileDropsIt(t *testing.T) {
	const lists = "puzzles = 'shuttle:1'\nalgorithms = 'bfs'\n"
	stored := mustResolve(t, lists+"baseline = 'bfs'")
	for text, want := range map[string]string{"name = 'guest'": "bfs", "": "", "baseline = 'dfs'": "dfs"} {
		merged, err := stored.Merge(mustResolve(t, lists+text).Experiment, nil)
		if err != nil || merged.Exhibits.Baseline != want {
			t.Errorf("after %q: got %+v and %v, want the baseline %q", text, merged, err, want)
		}
	}
}
