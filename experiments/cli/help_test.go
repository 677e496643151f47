package cli

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/puzzlebench/puzzlebench/bench"
)

// printedWithin80 returns a command's output, and fails on each wider line.
func printedWithin80(t *testing.T, args ...string) string {
	t.Helper()
	var out strings.Builder
	if exit := Main(bench.Builtin(), args, Streams{Out: &out, Err: &out}); exit != 0 {
		t.Fatalf("%v: exit status %d\n%s", args, exit, &out)
	}
	for line := range strings.SplitSeq(out.String(), "\n") {
		if width := utf8.RuneCountInString(line); width > 80 {
			t.Errorf("%v: a line has %d columns: %s", args, width, line)
		}
	}
	return out.String()
}

func TestEachCommandsHelpFits80ColumnsAndHasAnExample(t *testing.T) {
	printedWithin80(t, "--help")
	for _, c := range commands() {
		if c.summary == "" {
			continue
		}
		_, examples, _ := strings.Cut(printedWithin80(t, c.name, "--help"), "\nExamples:\n")
		if !strings.HasPrefix(examples, "  puzzlebench "+c.name) {
			t.Errorf("the help of %s has no example of it", c.name)
		}
		joined := strings.ReplaceAll(examples, "\\\n    ", "")
		for _, example := range c.examples {
			if !strings.Contains(joined, "  puzzlebench "+example+"\n") {
				t.Errorf("a shell would not read %q in:\n%s", example, examples)
			}
		}
	}
}

func TestListFits80Columns(t *testing.T) {
	t.Chdir(t.TempDir())
	printedWithin80(t, "list", "--cache", "tables")
}
