package cli

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

func TestSolveGivesOneAnswerInTwentyProcesses(t *testing.T) {
	seconds, first := regexp.MustCompile(`"(seconds|setup_seconds|memory_in_force_bytes)":[^,}]+`), ""
	for range 20 {
		solve := exec.Command("puzzlebench", "solve", "shuttle:5,rules=free,seed=3,h=inversions", "--algo", "astar:sym,order=7", "--format", "json")
		solve.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0")
		out, err := solve.Output()
		answer := seconds.ReplaceAllString(string(out), "")
		if first == "" {
			first = answer
		}
		if err != nil || answer != first {
			t.Fatalf("got %s, %v; the first process gave %s", answer, err, first)
		}
	}
}

// runWithSearch runs a command line over a catalogue with one more search, "mine".
func runWithSearch(ctx context.Context, search algos.Search[uint64], in io.Reader, args ...string) (status, string, error) {
	catalogue, out := bench.Builtin(), new(strings.Builder)
	catalogue.Searches = append(catalogue.Searches, bench.Search{Name: "mine", Runners: []bench.Runner{bench.For(search)}})
	exit, err := (&env{Streams: Streams{in, out, io.Discard}, ctx: ctx, catalogue: catalogue}).dispatch(args)
	return exit, out.String(), err
}

func TestSolveFailsOnASolutionThatTheCheckerRefuses(t *testing.T) {
	teleport := func(_ context.Context, p algos.Problem[uint64], _ algos.Options) (algos.Result[uint64], error) {
		report := algos.Report{Outcome: algos.Solved, Found: true, Cost: 1, Optimal: true}
		return algos.Result[uint64]{Report: report, Path: []uint64{p.Start, p.Reverse.Goals[0]}}, nil
	}
	exit, out, err := runWithSearch(t.Context(), teleport, nil, "solve", "shuttle:2", "--algo", "mine")
	if exit != failed || err == nil || !strings.Contains(err.Error(), "move 1 (3) is illegal") || strings.Contains(out, "optimal") {
		t.Errorf("status %d, %v, output %s", exit, err, out)
	}
}

func TestATraceThatASearchDoesNotGiveIsNoted(t *testing.T) {
	silent := func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
		p.Trace = nil
		return algos.BFS(ctx, p, opt)
	}
	if _, out, err := runWithSearch(t.Context(), silent, nil, "solve", "shuttle:2", "--algo", "mine", "--trace"); err != nil || !strings.Contains(out, "there is no trace") {
		t.Errorf("%v, output %s", err, out)
	}
}

func TestAPathTheWrongWayRoundIsBlamedOnTheSearch(t *testing.T) {
	reversed := func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
		return algos.Run(ctx, p, opt, func(w *algos.Work[uint64]) error {
			found, err := algos.BFS(ctx, w.Problem, algos.Options{})
			slices.Reverse(found.Path)
			w.Solved(found.Path, true)
			return err
		})
	}
	for _, spec := range []string{"mine", "mine:sym"} {
		if _, _, err := runWithSearch(t.Context(), reversed, nil, "solve", "shuttle:2", "--algo", spec); err == nil || !strings.Contains(err.Error(), spec+" failed on shuttle:2: the path given to Solved") {
			t.Errorf("%s: %v", spec, err)
		}
	}
}

func TestAnInterruptedSolveGivesTheCountersSoFar(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	interruptedMidway := func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
		successors, calls := p.Successors, 0
		p.Successors = func(s uint64, buf []uint64) []uint64 {
			calls++
			if calls == 100 {
				interrupt()
			}
			return successors(s, buf)
		}
		return algos.BFS(ctx, p, opt)
	}
	exit, out, err := runWithSearch(ctx, interruptedMidway, nil, "solve", "shuttle:25", "--algo", "mine")
	if exit != undecided || err != nil || !regexp.MustCompile(`(?s)Outcome: +interrupted.*expanded +[1-9]`).MatchString(out) {
		t.Errorf("status %d, %v, output %s", exit, err, out)
	}
}

func TestAnInterruptionEndsTheWaitForInput(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	silent, w := io.Pipe()
	defer w.Close()
	t.Chdir(t.TempDir())
	for _, line := range []string{
		"verify shuttle:2", "solve peg:@-", "census peg:@-", "run --puzzle peg:@- --algo bfs", "report -",
		"plot scaling - --out a.svg", "plot layers peg:@- --out a.svg", "plot solution peg:@- --out a.svg",
	} {
		if exit, _, err := runWithSearch(ctx, nil, silent, strings.Fields(line)...); exit != undecided || err != nil {
			t.Errorf("%s: status %d, %v", line, exit, err)
		}
	}
}

func TestProgressIsRewrittenInPlaceAndErased(t *testing.T) {
	var screen strings.Builder
	if line := newProgressLine(&screen); line.counters() != nil {
		t.Error("progress is on away from a terminal")
	}
	line := &progressLine{w: &screen, columns: 8}
	line.show("%s states", number.Whole(12345))
	line.drawn = time.Now().Add(time.Hour)
	line.show("too soon")
	line.drawn = time.Time{}
	line.show("ok")
	line.clear()
	if got, want := screen.String(), "\r12,345 \rok     \r  \r"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzListedMoves(f *testing.F) {
	f.Add("3|a3-a1|New York|\"|" + strings.Repeat("long", 30))
	f.Add("\nMoves: \"a")
	f.Add(`{"moves":["1","3"]}`)
	f.Add("Puzzle: shuttle:1\nOutcome: solved\nMoves:\n  1 3 2\n")
	shuttle, err := bench.Builtin().Open("shuttle:1", nil)
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, joined string) {
		moves, text := strings.Split(joined, "|"), new(strings.Builder)
		w := bufio.NewWriter(text)
		writeAnswer(w, bench.Job{Instance: new(bench.Instance)}, bench.Answer{Moves: moves})
		w.Flush()
		if got, err := listedMoves(text.String()); !slices.Equal(got, moves) || err != nil {
			t.Fatalf("%q reads back as %q, %v", moves, got, err)
		}
		if got, _, err := parseMoveList(shuttle, joined, 1); err != nil && got != nil {
			t.Fatalf("%q is refused, and yet reads as %q", joined, got)
		}
		if _, err := listedMoves(joined); err != nil && !strings.Contains(joined, `"`) {
			t.Fatalf("%q is refused: %v", joined, err)
		}
	})
}
