package reproduce

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

func mustRun(ctx context.Context, t *testing.T, claims func(*run), opt Options) *Result {
	t.Helper()
	result, err := Study{Name: "test", claims: claims}.Run(ctx, opt)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// verifyAll replays each saved solution as its first line says, and counts them.
func verifyAll(t *testing.T, dir string) int {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, solutionsFolder, "*"))
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		in, err := bench.Builtin().Open(strings.Fields(string(text))[3], nil)
		if err != nil {
			t.Fatal(err)
		}
		moves, err := in.ParseMoves(string(text), 1)
		if err == nil {
			_, err = in.Check(moves)
		}
		if err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
	return len(paths)
}

func TestTheShuttleIsReproduced(t *testing.T) {
	dir := t.TempDir()
	if got := mustRun(t.Context(), t, shuttleClaims, Options{Dir: dir}).Summary(); got != "21 of 21 claims reproduced" {
		t.Error(got)
	}
	if n := verifyAll(t, dir); n != 10 {
		t.Errorf("%d solutions, want 10", n)
	}
}

func TestBellsSmallestClaims(t *testing.T) {
	result := mustRun(t.Context(), t, func(r *run) {
		feasible, solvable := r.pairs(5)
		r.claim("feasible", 17, feasible)
		r.claim("solvable", 12, solvable)
		r.claim("odds", 579, r.odds("peg:5,vacancy=b3"))
		r.claim("S", 5, r.shortest(4, 0, nil, nil))
	}, Options{Dir: t.TempDir()})
	if result.Count(Reproduced) != 4 {
		t.Error(result.Table().Text())
	}
}

func TestAWrongValueIsAMismatchAndABoundIsOpen(t *testing.T) {
	result := mustRun(t.Context(), t, func(r *run) {
		r.cost("wrong", 14, r.solve("shuttle:3", "bfs").Measurement)
		r.cost("unsolvable", 8, r.solve("peg:4,vacancy=a1", "bfs").Measurement)
		r.claim("below the bounds", 15, value{16, 18, algos.TimeLimit})
		r.claim("above the bounds", 19, value{16, 18, algos.TimeLimit})
		r.claimText("text", "3 5", "5 3")
		r.claim("within the bounds", 16, value{16, 18, algos.TimeLimit})
		r.cost("not proved the least", 15, r.solve("shuttle:3", "dfs").Measurement)
	}, Options{Dir: t.TempDir()})
	if got := result.Summary(); got != "0 of 7 claims reproduced, 5 NOT reproduced, 2 open" || result.Claims[5].Computed != "16 to 18 (time-limit)" {
		t.Error(got, "\n", result.Table().Text())
	}
}

func TestAnInterruptionRefutesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, study := range Studies() {
		result := mustRun(ctx, t, study.claims, Options{Dir: t.TempDir(), Full: true})
		for _, c := range result.Claims {
			if c.Status != Open && !(c.Status == Reproduced && strings.HasPrefix(c.What, "feasible")) {
				t.Errorf("%s: %+v", study.Name, c)
			}
		}
	}
}

func TestAFullRunGoesOnFromItsCheckpoint(t *testing.T) {
	var news []string
	opt := Options{Dir: t.TempDir(), Full: true}
	path := filepath.Join(opt.Dir, "checkpoint.json")
	claims := func(r *run) { r.claim("S(6)", 9, r.shortestResumed(6, 0)) }

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	opt.Learnt = func(string) { cancel() }
	if first := mustRun(ctx, t, claims, opt); first.Count(Open) != 1 {
		t.Fatal(first.Table().Text())
	}
	opt.Learnt = func(line string) { news = append(news, line) }
	if second := mustRun(t.Context(), t, claims, opt); second.Count(Reproduced) != 1 || news[0] != "S(6): going on from "+path {
		t.Error(news, "\n", second.Table().Text())
	}
	if _, err := os.Stat(path); err == nil {
		t.Error("a finished run left its checkpoint")
	}
	if verifyAll(t, opt.Dir) == 0 {
		t.Error("no solution was saved")
	}

	for _, damaged := range []string{"", `{"format":1}`, `{"format":1,"searches":{"S(6)":{"lower":[3]}}}`} {
		if err := os.WriteFile(path, []byte(damaged), 0o666); err != nil {
			t.Fatal(err)
		}
		if _, err := (Study{claims: claims}).Run(t.Context(), opt); err == nil || !strings.Contains(err.Error(), "to start again") {
			t.Errorf("checkpoint %q: %v", damaged, err)
		}
	}
}

// A release saved this, so every later one must go on from it.
func TestACheckpointInFormat1StillOpens(t *testing.T) {
	const saved = `{"format":1,"searches":{"S(4)":{"holes":10,"lower_bound":5,"vacancy":1,"moves":[[6,1],[0,3],[8,6,1],[5,0,3,5],[9,2]]}}}`
	opt := Options{Dir: t.TempDir(), Full: true, Limits: algos.Limits{Nodes: 1}} // too few to find it again
	if err := os.WriteFile(filepath.Join(opt.Dir, "checkpoint.json"), []byte(saved), 0o666); err != nil {
		t.Fatal(err)
	}
	if result := mustRun(t.Context(), t, func(r *run) { r.claim("S(4)", 5, r.shortestResumed(4, 0)) }, opt); result.Count(Reproduced) != 1 {
		t.Error(result.Table().Text())
	}
}

func TestARangeIsImprovedOnlyByProvedBoundsWithinIt(t *testing.T) {
	for _, c := range []struct {
		v    value
		over bool
		want Status
	}{
		{value{20, 22, algos.NodeLimit}, true, Improved},
		{exactly(21), true, Improved},
		{value{19, 28, algos.NodeLimit}, true, Reproduced},
		{value{20, 22, algos.Interrupted}, false, Open},
		{value{18, 22, algos.NodeLimit}, true, Open},
		{value{20, -1, algos.NodeLimit}, true, Open},
		{value{17, 18, algos.TimeLimit}, false, Mismatch},
		{value{29, -1, algos.TimeLimit}, false, Mismatch},
	} {
		r := new(run)
		r.claimRange("S", 19, 28, c.v, c.over)
		if got := r.claims[0].Status; got != c.want {
			t.Errorf("%v: got %s, want %s", c.v, got, c.want)
		}
	}
}

func TestABudgetEndsARangeButAUsersLimitLeavesItOpen(t *testing.T) {
	for limit, want := range map[int64]Status{0: Improved, 15_000: Open} {
		opt := Options{Dir: t.TempDir(), Full: true, Limits: algos.Limits{Nodes: limit}}
		result := mustRun(t.Context(), t, func(r *run) { r.openRange(9, 10, 40, 20_000) }, opt)
		left, _ := filepath.Glob(filepath.Join(opt.Dir, "*checkpoint*"))
		if result.Count(want) != 1 || (len(left) == 2) != (want == Open) {
			t.Errorf("limit %d leaves %v\n%s", limit, left, result.Table().Text())
		}
	}
}
