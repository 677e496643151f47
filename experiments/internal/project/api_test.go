package project

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/cli"
)

// promised lists what the README and the manual show: commands, flags, JSON fields,
// specs, and Go names with the types that those take and return.
const promised = "testdata/promised.txt"

func TestWhatTheManualShowsIsStillThere(t *testing.T) {
	current, listed := currentAPI(t), linesOf(read(t, promised))
	for _, line := range without(listed, current) {
		t.Errorf("programs rely on this: %s", line)
	}
	var manual string
	for _, page := range pages(t) {
		manual += read(t, page)
	}
	shown := regexp.MustCompile(`\b[a-z]+\.[A-Z]\w*`).FindAllString(manual, -1)
	declaration := regexp.MustCompile(`^(?:\S*/)?(\w+): (?:func|type|const|var) (\w+)`)
	for _, line := range without(current, listed) {
		if m := declaration.FindStringSubmatch(line); m != nil && slices.Contains(shown, m[1]+"."+m[2]) {
			t.Errorf("the manual shows this, so add it to %s: %s", promised, line)
		}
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
