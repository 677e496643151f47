package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/bench"
)

// call runs a command line in this process.
func call(stdin string, args ...string) (exit status, stdout, stderr string) {
	var out, errs strings.Builder
	return status(Main(bench.Builtin(), args, Streams{strings.NewReader(stdin), &out, &errs})), out.String(), errs.String()
}

// inFolder moves the test to a new folder that holds the files.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// expectRefusal wants status 2, one short message, and nothing else made.
func expectRefusal(t *testing.T, stdin string, args ...string) {
	t.Helper()
	before, _ := filepath.Glob("*")
	exit, stdout, stderr := call(stdin, args...)
	after, _ := filepath.Glob("*")
	if exit != failed || stdout != "" || !slices.Equal(before, after) || !strings.HasPrefix(stderr, "puzzlebench: ") ||
		strings.Count(stderr, "\n") != 1 || len(stderr) > 1000 || strings.Contains(stderr, "panic") || strings.Contains(stderr, "\x1b") {
		t.Errorf("%.60q: status %d, files %q, output %.80q, errors %.300q", args, exit, after, stdout, stderr)
	}
}

var badValues = []string{"", "-1", "?", "1.5.2", "NaN", "1e999", "99999999999999999999", "0x10", "\xff", "a\nb", "\x1b[2J", "@", strings.Repeat("9", 5000)}

// expectAccepted wants a command line to be taken, so that a refusal of it with
// one more item is a refusal of that item. It removes what the command made.
func expectAccepted(t *testing.T, args ...string) {
	t.Helper()
	before, _ := filepath.Glob("*")
	if exit, _, stderr := call("", args...); exit == failed {
		t.Fatalf("the good command line %q is refused: %s", args, stderr)
	}
	after, _ := filepath.Glob("*")
	for _, name := range after {
		if !slices.Contains(before, name) {
			if err := os.RemoveAll(name); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestEveryFlagRefusesWhatIsNoValueOfIt(t *testing.T) {
	records, err := filepath.Abs("../internal/folder/testdata/format1")
	if err != nil {
		t.Fatal(err)
	}
	inFolder(t, nil)
	if err := os.CopyFS("records", os.DirFS(records)); err != nil {
		t.Fatal(err)
	}
	good := map[string]string{
		"solve": "peg:4", "verify": "peg:4", "census": "peg:4", "run": "--puzzle peg:4 --algo bfs --repeats 1 --no-report",
		"report": "records", "export": "records", "table": "records", "plot": "solution peg:4 --out a.svg", "reproduce": "shuttle",
	}
	for _, c := range commands() {
		line := slices.Clip(append([]string{c.name}, strings.Fields(good[c.name])...))
		if c.summary != "" { // a child of run takes nothing but its parent's request
			expectAccepted(t, line...)
		}
		expectRefusal(t, "", append(line, "--nonsense")...)
		expectRefusal(t, "", append(line, "one", "too", "many")...)
		flags := pflag.NewFlagSet("", pflag.ContinueOnError)
		c.setup(flags)
		flags.VisitAll(func(f *pflag.Flag) {
			values := badValues
			if f.Value.Type() == "string" { // a path, which may be nearly anything
				values = []string{"", "--format"}
			}
			for _, value := range values {
				expectRefusal(t, "", append(line, "--"+f.Name+"="+value)...)
			}
		})
	}
}

func TestEveryPuzzleOptionRefusesWhatIsNoValueOfIt(t *testing.T) {
	inFolder(t, map[string]string{"edges": "S G 1"})
	words := map[string]string{
		"shuttle": "2", "peg": "4", "tiles": "2x2", "pancake": "3", "hanoi": "2", "graph": "@edges", "grid": "3x3",
	}
	// Some options are taken only beside another.
	companions := map[string]string{"peg h": ",cost=moves"}
	lines := []string{"solve --", "verify --", "census --", "plot layers --out a.svg --", "run --algo bfs --repeats 1 --no-report --puzzle"}
	for _, f := range bench.Builtin().Families {
		if words[f.Name] == "" {
			t.Fatalf("the family %s has no sample word in this test; add one", f.Name)
		}
		good := f.Name + ":" + words[f.Name]
		for _, line := range lines {
			command := slices.Clip(strings.Fields(line))
			expectAccepted(t, append(command, good)...)
			for _, value := range badValues {
				expectRefusal(t, "", append(command, value)...)
				expectRefusal(t, "", append(command, f.Name+":"+value)...)
			}
			for _, o := range f.Options {
				spec := good + companions[f.Name+" "+o.Key]
				if spec != good {
					expectAccepted(t, append(command, spec)...)
				}
				for _, value := range badValues {
					expectRefusal(t, "", append(command, spec+","+o.Key+"="+value)...)
				}
			}
		}
	}
}

func TestEverySearchOptionRefusesWhatIsNoValueOfIt(t *testing.T) {
	inFolder(t, nil)
	for _, s := range bench.Builtin().Searches {
		expectAccepted(t, "solve", "shuttle:2", "--algo", s.Name)
		for _, o := range slices.Concat(s.Options, bench.CommonOptions()) {
			for _, value := range badValues {
				expectRefusal(t, "", "solve", "shuttle:2", "--algo", s.Name+":"+o.Key+"="+value)
			}
		}
	}
}

func TestWhatIsNoCommandIsRefused(t *testing.T) {
	inFolder(t, nil)
	for _, value := range badValues {
		expectRefusal(t, "", value)
	}
}

func TestInputPastALimitIsRefusedByName(t *testing.T) {
	inFolder(t, nil)
	for _, c := range []struct {
		line, unit string
		times      int
		want       string
	}{
		{"solve graph:@-", "\n", 64<<20 + 1, "limit of 64 MiB"},
		{"solve shuttle:@-", "W", 1<<20 + 1, "limit of 1 MiB"},
		{"solve tiles:@-", "1", 1<<20 + 1, "limit of 1 MiB"},
		{"solve peg:@-", "x", 8<<20 + 1, "limit of 8 MiB"},
		{"verify hanoi:3", "1-2\n", 5_000_001, ":5000001: more rows than the limit of 5000000"},
		{"verify shuttle:2", "title\n", 2000, ":1001: more titles and remarks than the limit of 1000"},
	} {
		if exit, _, stderr := call(strings.Repeat(c.unit, c.times), strings.Fields(c.line)...); exit != failed || !strings.Contains(stderr, c.want) {
			t.Errorf("%s on %d of %q: status %d, %.200q; want %s", c.line, c.times, c.unit, exit, stderr, c.want)
		}
	}
}

func TestEveryFileIsRefusedIfItHoldsSomethingElse(t *testing.T) {
	files := map[string]string{
		"binary":     "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01",
		"half-utf16": "\xff\xfex\x00\n",
		"prose":      "Dear all,\nhere is the file that you asked for.\n",
		"html":       "<!DOCTYPE html>\n<html><body>404 Not Found</body></html>\n",
		"json":       `{"error": "not found"}`,
		"cut-json":   `{"puzzle":"peg:5","moves":["a3-`,
		"long-line":  strings.Repeat("zq", 1<<17),
		"brackets":   strings.Repeat("[{(", 1<<15) + "?",
		"escapes":    "\x1b[2J\x1b[31m z \x1b z\n",
	}
	inFolder(t, files)
	if err := os.WriteFile("edges", []byte("S G 1"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{
		"solve shuttle:@FILE", "solve peg:@FILE", "solve tiles:@FILE", "solve graph:@FILE", "solve graph:@edges,h=@FILE",
		"verify shuttle:2 FILE", "verify peg:5 FILE", "verify tiles:3x3,seed=1 FILE", "verify graph:@edges FILE",
		"run FILE", "report FILE", "export FILE", "plot scaling FILE --out a.svg",
	} {
		with := func(path string) []string { return strings.Fields(strings.Replace(line, "FILE", path, 1)) }
		expectRefusal(t, "", with("missing")...)
		expectRefusal(t, "", with(".")...)
		for name, text := range files {
			if strings.HasPrefix(line, "verify graph") && !strings.Contains(name, "utf16") && name != "binary" {
				// Any text could name nodes, so the checker has to refuse it.
				if exit, _, stderr := call("", with(name)...); exit != no && exit != failed || strings.Contains(stderr, "panic") {
					t.Errorf("%s with %s: status %d, %.300q", line, name, exit, stderr)
				}
				continue
			}
			expectRefusal(t, "", with(name)...)
			expectRefusal(t, text, with("-")...)
		}
		if !strings.HasPrefix(line, "verify") { // an empty list is unfinished
			expectRefusal(t, "", with("-")...)
			expectRefusal(t, "", with(os.DevNull)...)
		}
	}
}
