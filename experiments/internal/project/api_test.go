package project

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/cli"
)

var promise = flag.Bool("promise", false, "add new exported names, flags, JSON fields and options to testdata/api.txt")

const (
	// releaseListing is what currentAPI gives at the first release. Nothing
	// writes it, and the checksum keeps it from being edited by mistake.
	releaseListing  = "testdata/api-first-release.txt"
	releaseChecksum = "03e52ca7898711f7816814c527e0beb81da0501de717107d9a106f032140c88d"
	// newerListing is what has been added since. Lines are added to it, and never changed.
	newerListing = "testdata/api.txt"
)

func TestWhatWasPromisedIsStillThere(t *testing.T) {
	release := read(t, releaseListing)
	if sum := fmt.Sprintf("%x", sha256.Sum256([]byte(release))); sum != releaseChecksum {
		t.Fatalf("%s has changed; restore it, and keep what it lists working", releaseListing)
	}
	current := currentAPI(t)
	released, newer := linesOf(release), linesOf(read(t, newerListing))
	for _, line := range without(released, current) {
		// A field that JSON left out may be given a name there.
		field, hidden := strings.CutSuffix(line, `json:"-"`)
		if hidden && slices.ContainsFunc(current, func(now string) bool { return strings.HasPrefix(now, field) }) {
			continue
		}
		t.Errorf("this was released, and programs rely on it: %s", line)
	}
	for _, line := range without(newer, current) {
		t.Errorf("this was promised in %s: %s", newerListing, line)
	}
	if !*promise {
		for _, line := range without(current, slices.Concat(released, newer)) {
			t.Errorf("this is new; hide it, or run this test with -promise: %s", line)
		}
		return
	}
	newer = without(slices.Concat(newer, current), released)
	slices.Sort(newer)
	text := strings.Join(slices.Compact(newer), "\n") + "\n"
	if err := os.WriteFile(newerListing, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func currentAPI(t *testing.T) []string {
	return slices.Concat(exportedNames(publicPackages(t)), commandLine(), jsonFields(t), specOptions())
}

func linesOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

func puzzlebench(args ...string) string {
	var out strings.Builder
	cli.Main(bench.Builtin(), args, cli.Streams{In: strings.NewReader(""), Out: &out, Err: &out})
	return out.String()
}

func commandLine() (lines []string) {
	for _, command := range regexp.MustCompile(`(?m)^  ([a-z]+)  `).FindAllStringSubmatch(puzzlebench("--help"), -1) {
		lines = append(lines, "command: "+command[1])
		for _, flag := range regexp.MustCompile(`(?m)^ {6}(--[a-z-]+)(?: (\S+\|\S+))?`).FindAllStringSubmatch(puzzlebench(command[1], "--help"), -1) {
			lines = append(lines, "command: "+command[1]+" "+flag[1])
			for _, value := range strings.FieldsFunc(flag[2], func(r rune) bool { return r == '|' }) {
				lines = append(lines, "command: "+command[1]+" "+flag[1]+" "+value)
			}
		}
	}
	for _, metric := range regexp.MustCompile(`(?m)^  (--metric \S+)`).FindAllStringSubmatch(puzzlebench("plot", "--help"), -1) {
		lines = append(lines, "command: plot "+metric[1])
	}
	// The error for an unknown name lists the known ones.
	for _, args := range [][]string{{"run", "?"}, {"reproduce", "?"}, {"plot", "?", "?"}} {
		_, names, _ := strings.Cut(puzzlebench(args...), "one of: ")
		for _, name := range regexp.MustCompile(`[a-z0-9-]+`).FindAllString(strings.Split(names, ", or ")[0], -1) {
			lines = append(lines, "command: "+args[0]+" "+name)
		}
	}
	return lines
}

// jsonFields lists what is printed, as not all of it stands in exported types.
func jsonFields(t *testing.T) (lines []string) {
	for _, args := range [][]string{
		{"solve", "peg:4", "--closest", "--format", "json"},
		{"verify", "shuttle:1", "--format", "json"},
		{"census", "peg:4", "--solutions", "--format", "json"},
		{"export", "../folder/testdata/format1", "--format", "jsonl"},
	} {
		_, printed, _ := strings.Cut(puzzlebench(args...), "{")
		var fields map[string]json.RawMessage
		if err := json.NewDecoder(strings.NewReader("{" + printed)).Decode(&fields); err != nil {
			t.Fatal(args, err)
		}
		for field := range fields {
			lines = append(lines, "json: "+args[0]+" "+field)
		}
	}
	return lines
}

func specOptions() (lines []string) {
	add := func(name string, options []bench.Option) {
		lines = append(lines, "spec: "+name)
		for _, o := range options {
			lines = append(lines, fmt.Sprintf("spec: %s:%s defaults to %q", name, o.Key, o.Default))
			for _, value := range o.Values {
				lines = append(lines, fmt.Sprintf("spec: %s:%s=%s", name, o.Key, value))
			}
		}
	}
	for _, f := range bench.Builtin().Families {
		add(f.Name, f.Options)
	}
	for _, s := range bench.Builtin().Searches {
		add(s.Name, s.Options)
		if a, err := bench.Builtin().Algorithm(s.Name + ":sym"); err == nil && strings.HasSuffix(a.Spec, "order=0") {
			lines = append(lines, "spec: "+s.Name+" takes sym, and order, which defaults to 0")
		}
	}
	return lines
}
