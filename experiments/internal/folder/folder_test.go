package folder

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

// These were written by run, and must never be written again: they stand for
// the folders that users keep.
const (
	format1 = "testdata/format1"
	// withCounters has own counters, incumbents, a warning and the marks of what is built in.
	withCounters = "testdata/format1-counters"
	// withExhibits has every key of a label, a figure and a table.
	withExhibits = "testdata/format1-exhibits"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFixture(t testing.TB, name string) []byte {
	data, err := os.ReadFile(filepath.Join(format1, name))
	check(t, err)
	return data
}

// withRecords copies the fixture with other records.
func withRecords(t testing.TB, records []byte) string {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, manifestName), readFixture(t, manifestName), 0o666))
	check(t, os.WriteFile(filepath.Join(dir, recordsName), records, 0o666))
	return dir
}

// survives fails unless each stored field comes back from loaded unchanged.
func survives[T any](t *testing.T, stored []byte, loaded T) {
	t.Helper()
	var before, after map[string]any
	again, err := json.Marshal(loaded)
	check(t, err)
	check(t, json.Unmarshal(stored, &before))
	check(t, json.Unmarshal(again, &after))
	for field := range before {
		if diff := cmp.Diff(before[field], after[field]); diff != "" {
			t.Errorf("%s is lost or changed: %s", field, diff)
		}
	}
}

// planOf resolves the folder's experiment, with its solver at a path that exists.
func planOf(t *testing.T, f *Folder) *experiment.Plan {
	self, err := os.Executable()
	check(t, err)
	e := *f.Experiment
	e.Solvers = map[string]experiment.Solver{"outside": {Command: []string{self}}}
	plan, err := e.Draft(f.Dir).Resolve(t.Context(), bench.Builtin())
	check(t, err)
	return plan
}

func unplanned(f *Folder, plan *experiment.Plan) (others []bench.Record) {
	planned := plan.ByKey()
	for _, r := range f.Records {
		if planned[r.Key()] == nil {
			others = append(others, r)
		}
	}
	return others
}

func TestStoredFoldersOpenWhole(t *testing.T) {
	for _, dir := range []string{format1, format2, withCounters, withExhibits, withAside, withAside + "/set-aside/1"} {
		t.Run(dir, func(t *testing.T) {
			f, err := Load(dir, bench.Builtin())
			check(t, err)
			stored, err := os.ReadFile(filepath.Join(dir, manifestName))
			check(t, err)
			survives(t, stored, manifestOf(f.Experiment))
			stored, err = os.ReadFile(filepath.Join(dir, recordsName))
			check(t, err)
			lines := bytes.Split(bytes.TrimSpace(stored), []byte("\n"))
			if len(f.Records) != len(lines) || f.Warnings != nil {
				t.Fatalf("%d records from %d lines; %v", len(f.Records), len(lines), f.Warnings)
			}
			for i, line := range lines {
				survives(t, line, f.Records[i])
			}
			plan := planOf(t, f)
			if missing := NewLedger(f.Records).Missing(plan); len(missing) > 0 || unplanned(f, plan) != nil {
				t.Errorf("the records no longer match their specs: %d runs would be made again", len(missing))
			}
		})
	}
}

func TestAStoredExhibitCannotLeaveItsFolder(t *testing.T) {
	e, err := ReadExperiment(withExhibits)
	check(t, err)
	e.Exhibits.Tables[0].Name = "../../paper"
	dir := t.TempDir()
	check(t, WriteExperiment(dir, e))
	if _, err := Load(dir, bench.Builtin()); err == nil || !strings.Contains(err.Error(), "no folder or extension") {
		t.Errorf("got %v, want a refusal of the name", err)
	}
}

func TestAUsersRunDoesNotStandInForOursOfItsName(t *testing.T) {
	users := bench.Record{Instance: "peg:4", Search: "nbs", Repeat: 1}
	users.Outcome = algos.TimeLimit
	ours := users
	ours.Outcome, ours.BuiltinSearch = algos.Solved, true
	plan := &experiment.Plan{Experiment: new(experiment.Experiment), Cells: []*experiment.Cell{{
		Puzzle: &experiment.Puzzle{Label: "peg:4"}, Algorithm: &experiment.Algorithm{Label: "nbs", Builtin: true}, CellKey: ours.Key(), Repeats: 2,
	}}}
	load := func(records ...bench.Record) *Folder {
		var lines bytes.Buffer
		for _, r := range records {
			check(t, json.NewEncoder(&lines).Encode(r))
		}
		f, err := Load(withRecords(t, lines.Bytes()), bench.Builtin())
		check(t, err)
		return f
	}

	f := load(users)
	if missing := NewLedger(f.Records).Missing(plan); len(missing) != 2 || f.Gaps(plan) != nil {
		t.Errorf("%d of our runs are to be made, and the user's experiment lacks %v", len(missing), f.Gaps(plan))
	}
	f = load(users, ours)
	others, gaps := unplanned(f, plan), f.Gaps(plan)
	if len(f.Records) != 2 || len(gaps) != 1 || gaps[0].Runs != 1 || len(others) != 1 || others[0].BuiltinSearch {
		t.Errorf("%d records, the gaps %+v, and outside the plan %+v", len(f.Records), gaps, others)
	}
}

func TestDamageCostsOnlyItsOwnRun(t *testing.T) {
	all := readFixture(t, recordsName)
	total, second := bytes.Count(all, []byte("\n")), bytes.IndexByte(all, '\n')+1
	for name, c := range map[string]struct {
		records       []byte
		lost, damaged int
	}{
		"a torn end":          {all[:len(all)-20], 1, 0},
		"no last line end":    {all[:len(all)-1], 0, 0},
		"zeros at the end":    {append(bytes.Clone(all), make([]byte, 5000)...), 0, 0},
		"a damaged line":      {append([]byte("{\"puzzle\x00\x00\n"), all[second:]...), 1, 1},
		"every line twice":    {bytes.Repeat(all, 2), 0, 0},
		"saved by an editor":  {append([]byte("\ufeff"), bytes.ReplaceAll(all, []byte("\n"), []byte("\r\n\r\n"))...), 0, 0},
		"a field from future": {bytes.ReplaceAll(all, []byte(`{"puzzle"`), []byte(`{"new":1,"puzzle"`)), 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			f, err := Load(withRecords(t, c.records), bench.Builtin())
			check(t, err)
			if len(f.Records) != total-c.lost || len(f.Warnings) != c.damaged {
				t.Fatalf("%d of %d records, and warnings %q", len(f.Records), total, f.Warnings)
			}
			w, err := Open(t.Context(), f.Dir, bench.Builtin(), f.Experiment, false)
			check(t, err)
			run := experiment.Run{Cell: &experiment.Cell{Puzzle: &experiment.Puzzle{Label: "new"}, Algorithm: &experiment.Algorithm{Label: "bfs"}, CellKey: results.CellKey{Instance: "new", Series: "bfs", BuiltinSearch: true}}, Repeat: 1}
			for _, want := range []Claim{Granted, Busy} {
				if claim, err := w.Claim(t.Context(), run); claim != want || err != nil {
					t.Fatalf("claim %d, %v; want %d", claim, err, want)
				}
			}
			var r bench.Record
			run.Identify(&r)
			r.Repeat, r.Outcome = 1, algos.Solved
			check(t, w.Release(run, &r))
			check(t, w.Close())
			after, err := Load(f.Dir, bench.Builtin())
			check(t, err)
			if diff := cmp.Diff(append(f.Records, r), after.Records); diff != "" || len(after.Warnings) != c.damaged {
				t.Errorf("warnings %q; %s", after.Warnings, diff)
			}
		})
	}
}

func TestWhatIsNotComparableIsRefused(t *testing.T) {
	for want, change := range map[string]func(*experiment.Experiment){
		"its time limit is 10s, not none": func(e *experiment.Experiment) {
			e.SetLimits(experiment.Limits{Memory: 1 << 30, Nodes: 1000})
		},
		"its memory limit":             func(e *experiment.Experiment) { e.Groups[1].Limits.Memory++ },
		"its node limit":               func(e *experiment.Experiment) { e.Groups[1].Limits.Nodes-- },
		"its seed":                     func(e *experiment.Experiment) { e.Seed++ },
		"its minimum time":             func(e *experiment.Experiment) { e.MinTime++ },
		"the file row.txt has changed": func(e *experiment.Experiment) { e.Files["row.txt"] = "W_B" },
	} {
		dir := withRecords(t, readFixture(t, recordsName))
		e, err := ReadExperiment(dir)
		check(t, err)
		change(e)
		if _, err := Open(t.Context(), dir, bench.Builtin(), e, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		if stored, _ := os.ReadFile(filepath.Join(dir, manifestName)); !bytes.Equal(stored, readFixture(t, manifestName)) {
			t.Errorf("%s: the folder was changed", want)
		}
	}
}

func TestASolverThatHasOnlyFailedMayBeMended(t *testing.T) {
	e, err := ReadExperiment(format1)
	check(t, err)
	e.Solvers["outside"].Command[0] = "other"
	f, err := Preview(format1, bench.Builtin(), e, false)
	check(t, err)
	if got := f.Experiment.Solvers["outside"].Command[0]; got != "other" {
		t.Errorf("the folder would run %s", got)
	}
}

// Where the file is split between two readings changes nothing.
func FuzzRecords(f *testing.F) {
	f.Add(readFixture(f, recordsName)[:1500], uint(700))
	f.Add([]byte(`{"instance":"a","search":"b","outcome":"crashed","repeat":1}`+"\n"+`{"instance":"a","search":"b","outcome":"solved","repeat":1,"seconds":0}`+"\n[]\n"), uint(3))
	f.Fuzz(func(t *testing.T, data []byte, split uint) {
		once, twice := newLog("", bench.Builtin()), newLog("", bench.Builtin())
		tail, _ := once.catchUp(bytes.NewReader(data))
		twice.catchUp(bytes.NewReader(data[:split%uint(len(data)+1)]))
		twice.catchUp(bytes.NewReader(data))
		if int(once.offset)+len(tail) != len(data) || !cmp.Equal(once.records, twice.records) || !cmp.Equal(once.damaged, twice.damaged) {
			t.Fatalf("read at once %+v, and in two parts %+v", once, twice)
		}
		s := bench.Summarize(once.records)
		if changes := s.Against(s); changes.Counts != nil || changes.Times != nil || len(s.Warnings()) > 0 && len(s.Cells) == 0 {
			t.Fatalf("the records differ from themselves: %+v", changes)
		}
	})
}

func BenchmarkLoadAndSummarize(b *testing.B) {
	fixture, err := Load(format1, bench.Builtin())
	check(b, err)
	for _, n := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint("records=", n), func(b *testing.B) {
			var lines bytes.Buffer
			r := fixture.Records[0]
			for i := range n {
				r.Instance, r.Search, r.Repeat = fmt.Sprint("shuttle:9,seed=", i/48), fmt.Sprint("bfs:order=", i/6%8), i%6+1
				r.Outcome, r.Seconds = algos.Solved, float64(1+i*7919%1000)/1e6
				check(b, json.NewEncoder(&lines).Encode(r))
			}
			dir := withRecords(b, lines.Bytes())
			for b.Loop() {
				f, err := Load(dir, bench.Builtin())
				check(b, err)
				s := bench.Summarize(f.Records)
				s.Warnings()
				s.GeoMeans(bench.MetricTime)
				for _, series := range s.Series {
					s.Speedup(bench.MetricTime, s.Series[0], series)
				}
			}
		})
	}
}
