package experiment

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/puzzlebench/puzzlebench/bench"
)

const study = `description = "a study"
puzzles = ["shuttle:1..3", "shuttle:2,rules=forward"]
algorithms = [
  "bfs",      # the baseline
  "astar:sym",
]
repeats = 2
time_limit = "10s"
memory_limit = "2GiB"
node_limit = 1_000_000
seed = 7
`

func resolveText(t *testing.T, text string) (*Plan, error) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("e.toml", []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	d, err := Read("e.toml")
	if err != nil {
		return nil, err
	}
	return d.Resolve(t.Context(), bench.Builtin())
}

func mustResolve(t *testing.T, text string) *Plan {
	t.Helper()
	p, err := resolveText(t, text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func runNames(p *Plan) (names []string) {
	for _, r := range p.Runs() {
		names = append(names, fmt.Sprint(r.Repeat, " ", r.Puzzle.Label, " ", r.Series))
	}
	return names
}

func TestAFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	want := mustResolve(t, study)
	settings, limits := Settings{defaultMinTime, 7}, Limits{10 * time.Second, 2 << 30, 1e6}
	if want.Settings != settings || want.Cells[0].Limits != limits || len(want.Runs()) != 12 {
		t.Fatalf("%d runs under %+v and %v", len(want.Runs()), want.Settings, want.Cells[0].Limits)
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(study)
	for name, text := range map[string]string{
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(study, "\n", "\r\n"),
		"UTF-16":       utf16,
		"blank lines":  "\n" + strings.ReplaceAll(study, "\n", " \t\n\n"),
		"upper case":   strings.Replace(strings.ToUpper(study), "A STUDY", "a study", 1),
		"other forms":  "format = 1\n" + strings.NewReplacer("1_000_000", "1e6", "= 2", `= "2"`, `"10s"`, "'10 s'").Replace(study),
	} {
		got := mustResolve(t, text)
		sameRuns := slices.Equal(runNames(got), runNames(want)) && got.Cells[0].Limits == limits
		if !sameRuns || got.Settings != settings || got.Description != want.Description {
			t.Errorf("%s: got %+v, want %+v", name, got.Experiment, want.Experiment)
		}
	}
}

func TestFormat1OpensWhole(t *testing.T) {
	d, err := Read("testdata/format1.toml")
	if err != nil {
		t.Fatal(err)
	}
	plan, err := d.Resolve(t.Context(), bench.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	dir, _ := filepath.Abs("testdata")
	want := &Experiment{
		Name: "kept", Description: "every key", Files: map[string]string{}, usersSearches: map[string]bool{},
		Settings: Settings{MinTime: time.Millisecond, Seed: 7},
		Solvers:  map[string]Solver{"outside": {Command: []string{"go", "run", "solver.go", "{puzzle}"}, Dir: dir, Trust: true}},
	}
	if want.Groups, want.Puzzles = plan.Groups, plan.Puzzles; !reflect.DeepEqual(plan.Experiment, want) {
		t.Errorf("got %+v, want %+v", plan.Experiment, want)
	}
	if got, common := plan.CommonLimits(); !common || got != (Limits{10 * time.Second, 2 << 30, 1e6}) {
		t.Errorf("the limits are %v", got)
	}
	wantRuns := []string{
		"1 peg:4 astar:sym", "1 peg:4,vacancy=a1 astar:sym", "1 peg:4,vacancy=b3 astar:sym",
		"1 shuttle:1 bfs", "1 shuttle:1 outside", "1 shuttle:2 bfs", "1 shuttle:2 outside",
		"2 shuttle:1 bfs", "2 shuttle:1 outside", "2 shuttle:2 bfs", "2 shuttle:2 outside",
	}
	if runs := slices.Sorted(slices.Values(runNames(plan))); !slices.Equal(runs, wantRuns) {
		t.Errorf("got the runs %q, want %q", runs, wantRuns)
	}
}

func TestMistakesGetTheirLineAndARemedy(t *testing.T) {
	const lists = "puzzles = 'shuttle:1'\nalgorithms = 'bfs'\n"
	for text, want := range map[string]string{
		lists + "repeat = 3":                                                     `e.toml:3: unknown key "repeat"; did you mean "repeats"`,
		lists + "time-limit = '1s'":                                              `e.toml:3: .*did you mean "time_limit"`,
		lists + "time_limit = 10":                                                `e.toml:3: time_limit: "10" is not a time; want .*10s`,
		lists + "time_limit = 10s":                                               `e.toml:3: .*straight quotes`,
		lists + "name = “a”":                                                     `e.toml:3: unexpected character U\+201C .*straight quotes`,
		lists + "name = '../a'":                                                  `e.toml:3: name: .*cannot name a folder`,
		lists + "memory_limit = ['1G']":                                          `e.toml:3: memory_limit: want a single value`,
		lists + "repeats = 0":                                                    `e.toml:3: repeats: .*from 1 to`,
		lists + "seed = -1":                                                      `e.toml:3: seed: .*from 0 up`,
		lists + "format = 2":                                                     `e.toml:3: .*reads format 1, not 2`,
		lists + "Puzzles = 'peg:4'":                                              `e.toml:3: puzzles is already set at e.toml:1`,
		lists + "[group]":                                                        `e.toml:3: .*\[\[group\]\]`,
		lists + "[[group]]\nseed = 1":                                            `e.toml:4: seed holds for the whole experiment`,
		lists + "[solver.x]":                                                     `e.toml:3: .*did you mean "solvers"`,
		lists + "[solvers.x]\ncommand = 'a b'":                                   `e.toml:4: command: no shell reads it`,
		lists + "[solvers.bfs]\ntrust = true":                                    `e.toml:3: solver bfs: it has no command`,
		"puzzles = [\n'shuttle:1',\n'shutle:2']\nalgorithms = 'bfs'":             `e.toml:3: .*did you mean "shuttle"`,
		"puzzles = 'shuttle:1'\nalgorithms = [\n'bfs',\n\n'astr']":               `e.toml:5: .*did you mean "astar"`,
		"puzzles = 'shuttle:@gone'\nalgorithms = 'bfs'":                          `e.toml:1: .*cannot open "gone"`,
		"puzzles = 'peg:4'\nalgorithms = 'x'\nsolvers.x.command = ['./no']":      `e.toml:3: solver x: cannot run "./no"`,
		"puzzles = 'shuttle:3,seed=1..1001'\nalgorithms = 'bfs'\nrepeats = 1000": `e.toml:1: .*1001000 runs, over the limit of 1000000`,
		"puzzles = []":                                                           `e.toml:1: puzzles: the list is empty`,
		"puzzles = [1]":                                                          `e.toml:1: puzzles: want a list of texts`,
		"puzzles = 'peg:4'":                                                      `e.toml: there are no algorithms`,
		"":                                                                       `e.toml: there are no puzzles`,
	} {
		if _, err := resolveText(t, text); err == nil || !regexp.MustCompile("^"+want).MatchString(err.Error()) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestGroups(t *testing.T) {
	for text, want := range map[string]string{
		"algorithms='bfs'\n[[group]]\npuzzles='shuttle:1'\n[[group]]\npuzzles='shuttle:2'\nrepeats=2": "1 shuttle:1 bfs; 1 shuttle:2 bfs; 2 shuttle:2 bfs",
		"puzzles='shuttle:1'\ngroup=[{algorithms='bfs'},{algorithms='bfs:order=0',repeats=2}]":        "1 shuttle:1 bfs; 2 shuttle:1 bfs",
		"puzzles='shuttle:1'\nalgorithms='bfs'\n[[group]]\npuzzles='shuttle:2'":                       "1 shuttle:1 bfs; 1 shuttle:2 bfs",
		"puzzles='shuttle:1'\nalgorithms='bfs'\n[[group]]\npuzzles='shuttle:2'\nalgorithms='dfs'":     "1 shuttle:1 bfs; 1 shuttle:2 dfs",
	} {
		if got := strings.Join(slices.Sorted(slices.Values(runNames(mustResolve(t, "repeats=1\n"+text)))), "; "); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestRunsAreInterleavedBySeed(t *testing.T) {
	p := mustResolve(t, study)
	first := runNames(p)
	if !slices.Equal(first, runNames(p)) || !slices.IsSortedFunc(p.Runs(), func(a, b Run) int { return cmp.Compare(a.Repeat, b.Repeat) }) {
		t.Errorf("the order changes, or is not in rounds: %q", first)
	}
	p.Seed++
	if slices.Equal(first, runNames(p)) {
		t.Error("another seed gives the same order")
	}
	for _, n := range []int{1, 4, 100} {
		var all []string
		for _, shard := range p.Shards(n) {
			all = append(all, runNames(&shard)...)
		}
		slices.Sort(all)
		if !slices.Equal(all, slices.Sorted(slices.Values(first))) {
			t.Errorf("%d shards hold %q", n, all)
		}
	}
}

func TestFilesAreFoundBesideTheExperimentAndStored(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{"e.toml": "puzzles='shuttle:@row'\nalgorithms='bfs'", "row": "WB_WB"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	d, err := Read(filepath.Join(dir, "e.toml"))
	if err != nil {
		t.Fatal(err)
	}
	first, err := d.Resolve(t.Context(), bench.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	os.RemoveAll(dir)
	again, err := first.Draft("stored").Resolve(t.Context(), bench.Builtin())
	if err != nil || !reflect.DeepEqual(first, again) || again.Files["row"] != "WB_WB" {
		t.Errorf("resolved again, it is %+v, %v", again, err)
	}
}

func TestBuiltinsResolveAndDescribeThemselves(t *testing.T) {
	if len(Builtins()) != len(builtinNames()) {
		t.Errorf("only %v of %v parse", Builtins(), builtinNames())
	}
	for _, b := range Builtins() {
		d, err := Read(b.Name)
		if err == nil {
			_, err = d.Resolve(t.Context(), bench.Builtin())
		}
		if err != nil || b.Description == "" {
			t.Errorf("%+v: %v", b, err)
		}
	}
}

func FuzzExperimentFile(f *testing.F) {
	f.Add(study)
	f.Add("table=[{name='t',rows='a,b'}]\n[labels]\nbae='B'\n'h=x'='X'\n[[figure]]\nname='f'\npool_orders=false\n")
	f.Add("[[group]]\npuzzles='a'\n[solvers.x]\ncommand=['a','''b\nc''']\ntrust=true\n")
	f.Add("group=[{repeats=2},[]]\nsolvers={x={command=[]}}\nseed=1979-05-27\nname=\"\\u00")
	placed := regexp.MustCompile(`^e\.toml:(\d+): `)
	f.Fuzz(func(t *testing.T, text string) {
		d, err := parse(text, "e.toml")
		shifted, shiftedErr := parse("# a comment\n"+text, "e.toml")
		if (err == nil) != (shiftedErr == nil) {
			t.Fatalf("a comment turns %v into %v", err, shiftedErr)
		}
		if err != nil {
			line := func(err error) (n int) {
				m := placed.FindStringSubmatch(err.Error())
				if m == nil {
					t.Fatalf("no line in %q", err)
				}
				fmt.Sscan(m[1], &n)
				return n
			}
			if n := line(err); n > strings.Count(text, "\n")+1 || line(shiftedErr) != n+1 {
				t.Fatalf("the lines are wrong in %q and %q", err, shiftedErr)
			}
			return
		}
		limits := d.shared.limits.over(Limits{})
		negative := min(int64(limits.Time), int64(d.MinTime), limits.Memory, limits.Nodes) < 0
		if d.Settings != shifted.Settings || negative || d.shared.repeats < 1 || !filepath.IsLocal(d.name) {
			t.Fatalf("accepted %+v", d)
		}
	})
}

func TestASolverMayShareItsNameWithOurSearchButNotWithAUsers(t *testing.T) {
	resolve := func(text string, c *bench.Catalogue) (*Plan, error) {
		d, err := parse("puzzles = 'shuttle:1'\nalgorithms = 'bfs'\n"+text, "e.toml")
		if err != nil {
			t.Fatal(err)
		}
		return d.Resolve(t.Context(), c)
	}
	const solver = "[solvers.bfs]\ncommand = ['go']"
	users := bench.Builtin()
	users.Searches = append(users.Searches, bench.Search{Name: "bfs"})
	if _, err := resolve(solver, users); err == nil || !strings.Contains(err.Error(), "e.toml:4: there is a search called bfs") {
		t.Errorf("a solver beside the user's search: %v", err)
	}
	outside, err := resolve(solver, bench.Builtin())
	if err != nil || outside.Cells[0].Algorithm.Solver == nil {
		t.Fatalf("the solver has not won: %v", err)
	}
	for c, refused := range map[*bench.Catalogue]bool{bench.Builtin(): false, users: true} {
		inside, err := resolve("", c)
		if err != nil {
			t.Fatal(err)
		}
		records := make([]bench.Record, 1)
		inside.Cells[0].Identify(&records[0])
		_, solverSecond := inside.Merge(outside.Experiment, records)
		_, solverFirst := outside.Merge(inside.Experiment, nil)
		if (solverSecond != nil) != refused || (solverFirst != nil) != refused {
			t.Errorf("in one folder: %v and %v; want a refusal: %t", solverSecond, solverFirst, refused)
		}
	}
}
