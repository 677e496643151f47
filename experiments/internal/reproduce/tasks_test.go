package reproduce

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
)

// shuttleLengths claims the lengths of shuttles 2 to 6, which it solves side by side.
func shuttleLengths(r *run) {
	var tasks []task
	for _, size := range []string{"2", "3", "4", "5", "6"} {
		tasks = append(tasks, task{puzzle: "shuttle:" + size, search: "bfs", keep: true})
	}
	for i, record := range r.solveAll(tasks, 0) {
		n := int64(i + 2)
		r.cost(record.Instance, n*(n+2), record.Measurement)
	}
}

func TestAFullRunKeepsTheSearchesThatEnded(t *testing.T) {
	opt := Options{Dir: t.TempDir(), Full: true, Limits: algos.Limits{Nodes: 100}}
	first := mustRun(t.Context(), t, shuttleLengths, opt)
	if first.Count(Reproduced) != 2 || first.Count(Open) != 3 {
		t.Fatal(first.Table().Text())
	}

	opt.Limits.Nodes = 1 // too few to solve any again
	second := mustRun(t.Context(), t, shuttleLengths, opt)
	if second.Count(Reproduced) != 2 {
		t.Error(second.Table().Text())
	}

	if len(first.Notes) != 0 || len(second.Notes) != 1 || !strings.Contains(second.Notes[0], "2 of the 5 searches come from the checkpoint") {
		t.Errorf("the first run notes %q, and the second %q", first.Notes, second.Notes)
	}

	opt.Limits.Nodes = 0
	third := mustRun(t.Context(), t, shuttleLengths, opt)
	if third.Count(Reproduced) != 5 || verifyAll(t, opt.Dir) != 5 {
		t.Error(third.Table().Text())
	}
	if _, err := os.Stat(filepath.Join(opt.Dir, "checkpoint.json")); err == nil {
		t.Error("a finished run left its checkpoint")
	}
}

func TestAnAnswerIsRecalledOnlyForThePositionThatItSolved(t *testing.T) {
	dir := t.TempDir()
	expect := func(stacks string, want ...algos.Outcome) {
		t.Helper()
		opt := Options{Dir: dir, Full: true, Data: dataFolder(t, stacks), Limits: algos.Limits{Nodes: 2}}
		mustRun(t.Context(), t, func(r *run) {
			tasks := []task{
				{puzzle: "pancake:@stacks.txt,instance=1", search: "astar"},
				{puzzle: "pancake:@stacks.txt,instance=2", search: "astar"},
			}
			for i, record := range r.solveAll(tasks, 0) {
				if record.Outcome != want[i] {
					t.Errorf("stack %d of %q is %s; want %s", i+1, stacks, record.Outcome, want[i])
				}
			}
			r.claim("keeps the checkpoint", 0, unknown(algos.Interrupted))
		}, opt)
	}
	expect("1 0 2 3 4\n1 3 0 4 2\n", algos.Solved, algos.NodeLimit)
	expect("1 3 0 4 2\n1 0 2 3 4\n", algos.NodeLimit, algos.Solved)
}

// A kill during a long search must not lose the quick ones that ended before it.
func TestAnAnswerIsSavedWithoutWaitingForTheNext(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	opt := Options{Dir: t.TempDir(), Full: true}
	opt.Working = func(string, algos.Counters) {
		text, _ := os.ReadFile(filepath.Join(opt.Dir, "checkpoint.json"))
		if strings.Count(string(text), "bfs on shuttle") == 2 {
			cancel()
		}
	}
	tasks := []task{
		{puzzle: "shuttle:2", search: "bfs"},
		{puzzle: "shuttle:3", search: "bfs"},
		{puzzle: "tiles:korf100,instance=88", search: "iddfs"},
	}
	mustRun(ctx, t, func(r *run) { r.solveAll(tasks, 0) }, opt)
	if !errors.Is(ctx.Err(), context.Canceled) {
		t.Error("the two answers were not saved while the third search ran")
	}
}

// savedAnswer is a checkpoint as it is written, so every later release must go on from it.
const savedAnswer = `{"format":1,"searches":{"bfs on shuttle:2,rules=forward,h=jams":{
"puzzle":"shuttle:2,rules=forward,h=jams","algorithm":"bfs:store=auto,threads=1,order=0",
"outcome":"solved","cost":8,"optimal":true,"lower_bound":8,
"expanded":22,"generated":26,"duplicates":4,"reopened":0,"peak_stored":23,"seconds":0.000029764,"store":"hash",
"moves":["2","4","5","3","1","2","4","3"],"incumbents":[{"cost":8,"expanded":22,"seconds":0.000029764}],"table_bytes":1408}}}`

func runFromCheckpoint(t *testing.T, text string) (*Result, error) {
	t.Helper()
	opt := Options{Dir: t.TempDir(), Full: true, Limits: algos.Limits{Nodes: 1}}
	if err := os.WriteFile(filepath.Join(opt.Dir, "checkpoint.json"), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return Study{claims: shuttleLengths}.Run(t.Context(), opt)
}

func TestACheckpointOfAnswersInFormat1StillOpens(t *testing.T) {
	result, err := runFromCheckpoint(t, savedAnswer)
	if err != nil {
		t.Fatal(err)
	}
	if result.Claims[0].Status != Reproduced || result.Count(Open) != 4 {
		t.Error(result.Table().Text())
	}
}

func TestASavedAnswerIsReplayed(t *testing.T) {
	for old, damaged := range map[string]string{`"cost":8`: `"cost":7`, `"moves":["`: `"moves":["5","`, `"solved"`: `"gave-up"`} {
		if !strings.Contains(savedAnswer, old) {
			t.Fatalf("the sample has no %s", old)
		}
		_, err := runFromCheckpoint(t, strings.Replace(savedAnswer, old, damaged, 1))
		if err == nil || !strings.Contains(err.Error(), "is damaged") {
			t.Errorf("with %s: %v", damaged, err)
		}
	}
}
