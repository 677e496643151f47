package runner

import (
	"runtime/debug"
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

// Whatever a solver prints, only a solution of the puzzle counts as one.
func FuzzSolverAnswer(f *testing.F) {
	for _, seed := range []string{
		`{"outcome":"solved","moves":["1","3","2"],"optimal":true}`,
		"\ufefflog\r\n{\r\n \"outcome\": \"solved\", \"moves\": [3, 1, 2], \"cost\": 3\r\n}\r\nbye",
		`{"outcome":"solved","moves":[1,3,2],"cost":2}`,
		`{"outcome":"solved"}`,
		`{"outcome":"unsolvable","expanded":-1,"seconds":-1}`,
		`{"outcome":"time-limit","moves":[null,{}]}`,
	} {
		f.Add([]byte(seed), false)
		f.Add([]byte(seed), true)
	}
	in, err := bench.Builtin().Open("shuttle:1", nil)
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, output []byte, trust bool) {
		r, err := judge(in, output, &experiment.Solver{Trust: trust})
		if err != nil {
			return
		}
		if r.Outcome == algos.Solved && r.Cost == nil || r.Cost != nil && *r.Cost != 3 {
			t.Errorf("%+v, but every solution costs 3", r.Measurement)
		}
		if !trust && (r.Optimal || r.Outcome == algos.Unsolvable || r.Seconds != 0) {
			t.Errorf("%+v was taken on trust", r.Measurement)
		}
		if min(r.Expanded, r.Generated, r.Duplicates, r.Reopened, r.PeakStored) < 0 || r.Seconds < 0 {
			t.Errorf("%+v has a negative figure", r.Measurement)
		}
	})
}

func TestLinesAreJoinedAcrossWritesAndCut(t *testing.T) {
	var lengths []int
	w := &lineWriter{each: func(line []byte) { lengths = append(lengths, len(line)) }}
	for _, part := range [][]byte{[]byte("ab"), []byte("c\n\nd"), make([]byte, 2*maxLineBytes), []byte("\ne\n")} {
		w.Write(part)
	}
	if want := []int{3, maxLineBytes, 1}; !slices.Equal(lengths, want) {
		t.Errorf("lines of %v bytes, want %v", lengths, want)
	}
}

func TestRevision(t *testing.T) {
	commit, dirty := debug.BuildSetting{Key: "vcs.revision", Value: "abc"}, debug.BuildSetting{Key: "vcs.modified", Value: "true"}
	for want, info := range map[string]*debug.BuildInfo{
		"abc":       {Settings: []debug.BuildSetting{commit}},
		"abc+dirty": {Settings: []debug.BuildSetting{commit, dirty}},
		"v1.2.3":    {Main: debug.Module{Version: "v1.2.3"}},
		"unknown":   {Main: debug.Module{Version: "(devel)"}},
	} {
		if got := revision(info); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
