//go:build long

package project

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var (
	ourCommand = regexp.MustCompile(`^puzzlebench |^(printf|echo) .*(\| puzzlebench |> \S+$)`)
	fileViewer = regexp.MustCompile(`^(cat|head|tail|grep|cut|ls) `)
)

// A shell gives commands in dir, with bin first on the path and as the place
// where Go installs, and with a cache of its own.
type shell struct{ dir, bin, cache string }

// run returns both streams of the command, as a terminal would show them.
func (sh shell) run(t *testing.T, s step) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "sh", "-c", s.line)
	cmd.Dir = sh.dir
	cmd.Env = append(os.Environ(), "GOBIN="+sh.bin, "PUZZLEBENCH_CACHE="+sh.cache, "LC_COLLATE=C",
		"PATH="+sh.bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	out, err := cmd.CombinedOutput()
	if strconv.Itoa(cmd.ProcessState.ExitCode()) != s.want {
		t.Errorf("%s: %v, want exit status %s\n%s", s.line, err, s.want, out)
	}
	return string(out)
}

// follow does what a reader does with a block: it saves a file, or gives the
// commands that are not to be skipped and compares what they print with the page.
func (sh shell) follow(t *testing.T, f fence, skip func(step) bool) (printed string) {
	t.Helper()
	if f.file != "" {
		writeFile(t, filepath.Join(sh.dir, f.file), []byte(f.body), 0o777) // it may be a script
	}
	for _, s := range f.steps {
		if !skip(s) {
			printed += sh.run(t, s)
		} else if f.shown != nil {
			t.Errorf("line %d shows output, but the test does not run %s", f.shown.line, s.line)
		}
	}
	if f.shown != nil {
		if err := compareOutput(f.shown.body, printed); err != nil {
			t.Errorf("the output at line %d: %v. The commands print:\n%s", f.shown.line, err, printed)
		}
	}
	return printed
}

func slowOrForeign(s step) bool {
	known := ourCommand.MatchString(s.line) || fileViewer.MatchString(s.line)
	return !known || s.want == "slow" || s.want == "needs"
}

// A page's commands run in order, in an empty folder. The two pages that make a
// module have tests of their own.
func TestTheCommandsInTheDocsRun(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the commands are for a Unix shell")
	}
	t.Parallel()
	bin := t.TempDir()
	output(t, root, "go", "build", noDebugInfo, "-o", bin, "./experiments/cmd/puzzlebench")
	for _, page := range pages(t) {
		name := filepath.Base(page)
		if name == "README.md" || name == "extending.md" {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sh, printed := shell{t.TempDir(), bin, t.TempDir()}, ""
			for _, f := range fences(t, page) {
				printed += sh.follow(t, f, slowOrForeign)
			}
			if name == "commands.md" && !strings.Contains(printed, "Outcome:") {
				t.Error("the page of the commands solved no puzzle, so the test has lost sight of its blocks")
			}
		})
	}
}
