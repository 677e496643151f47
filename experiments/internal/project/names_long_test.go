//go:build long

package project

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
)

const userModulePath = "example.com/user"

// userModule writes a module that depends on this one, and returns its folder.
func userModule(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	// Our own requirements stand in for "go mod tidy", which needs the network.
	files["go.mod"] = strings.Replace(read(t, filepath.Join(root, "go.mod")), module, userModulePath, 1) +
		"require " + module + " v0.0.0\nreplace " + module + " => " + strconv.Quote(root) + "\n"
	files["go.sum"] = read(t, filepath.Join(root, "go.sum"))
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// sources reads the Go files that match a pattern, without their tests.
func sources(t *testing.T, pattern string) map[string]string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no file matches %s: %v", pattern, err)
	}
	files := map[string]string{}
	for _, path := range paths {
		if !strings.HasSuffix(path, "_test.go") {
			files[filepath.Base(path)] = read(t, path)
		}
	}
	return files
}

func recordsIn(t *testing.T, jsonLines string) (records []bench.Record) {
	t.Helper()
	for line := range strings.Lines(jsonLines) {
		var r bench.Record
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatal(err)
		}
		records = append(records, r)
	}
	return records
}

func TestAUsersSearchesAndPuzzlesWinOverOurs(t *testing.T) {
	files := sources(t, "testdata/namesakes/*.go")
	files["stack.txt"] = "4321\n"
	dir := userModule(t, files)
	output(t, dir, "go", "build", noDebugInfo, "-o", "user.exe", ".")
	user := func(line string) string {
		cmd := exec.CommandContext(t.Context(), filepath.Join(dir, "user.exe"), strings.Fields(line)...)
		cmd.Dir = dir
		out, _ := cmd.CombinedOutput() // some of the lines are meant to fail
		return string(out)
	}
	if _, err := bench.Builtin().Algorithm("nbs"); err != nil {
		t.Fatal("the user's nbs has no rival: ", err)
	}
	for _, place := range []string{"first", "last"} {
		t.Setenv("PLACE", place)
		for _, c := range []struct{ line, want string }{
			{"solve shuttle:2 --algo nbs:epsilon=0.125 --format json", `"counters":{"epsilon_bytes":5}`},
			{"solve pancake:@stack.txt,gap=7 --algo nbs --format json", `"algorithm":"nbs:epsilon=0.5,order=0","outcome":"solved","cost":1`},
			{"solve pancake:312 --closest", "Stack left: 132"},
			{"census pancake:21", "most flips"},
			{"census pancake:21 --format json", `"figures":{"numbers":{"most_flips":1},"lists":{"hardest":["12"]}}`},
			{"solve hanoi --format usaco", "left-right\n"},
			{"solve hanoi --algo nbs", "the tower is too tall"},
			{"solve tiles:2x3,seed=1", "proved optimal"},
			{"solve grid:4321 --algo focal --format json", `"counters":{"epsilon_bytes":3}`},
			{"solve shuttle:2 --algo bfs", "the user's search was run"},
			{"list", "the user's grid"},
			{"list", "the user's focal"},
			{"solve ?", "hanoi"},
			{"solve hanoi --algo ?", "nbs"},
			{"list", "  nbs  "},
			{"list", "the user's nbs"},
			{"list", "  pancake  "},
			{"list", "the user's pancake"},
			{"list", "  hanoi  "},
			{"list", "the user's hanoi"},
		} {
			if got := user(c.line); strings.Count(got, c.want) != 1 {
				t.Errorf("with the user's entries %s, %s does not give %q once:\n%s", place, c.line, c.want, got)
			}
		}
		output(t, dir, "./user.exe", "reproduce", "shuttle")

		output(t, dir, "./user.exe", "run", "--puzzle", "pancake:21,gap=all", "--algo", "nbs", "--repeats", "1", "--no-report", "--out", place)
		records := recordsIn(t, output(t, dir, "./user.exe", "export", place, "--format", "jsonl"))
		if len(records) != 2 {
			t.Errorf("gap=all made %d runs; want 2", len(records))
		}
		for _, r := range records {
			if r.BuiltinSearch || r.BuiltinPuzzle || r.OwnCounters["epsilon_bytes"] != 3 {
				t.Errorf("this is not a record of the user's search and puzzle: %+v", r)
			}
		}
	}
}

func TestAnOutsideSolverWinsOverASearchOfOurs(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the solver is a Unix shell script")
	}
	dir := userModule(t, map[string]string{
		"solver.sh": `echo '{"outcome": "solved", "moves": ["1", "3", "2"], "expanded": 77}'`,
		"bfs.toml": `puzzles = ["shuttle:1"]
algorithms = ["bfs"]
repeats = 1
[solvers.bfs]
command = ["sh", "solver.sh"]
`,
	})
	output(t, root, "go", "build", noDebugInfo, "-o", dir, "./experiments/cmd/puzzlebench")
	output(t, dir, "./puzzlebench", "run", "bfs.toml", "--no-report", "--out", "results")
	output(t, dir, "./puzzlebench", "run", "--puzzle", "shuttle:1", "--algo", "bfs", "--repeats", "1", "--no-report", "--out", "results")
	records := recordsIn(t, output(t, dir, "./puzzlebench", "export", "results", "--format", "jsonl"))
	if len(records) != 2 || records[0].BuiltinSearch == records[1].BuiltinSearch {
		t.Fatalf("want a record of the solver and one of our search: %+v", records)
	}
	for _, r := range records {
		if (r.Expanded == 77) == r.BuiltinSearch {
			t.Errorf("this record is marked as the other's: %+v", r)
		}
	}
}
