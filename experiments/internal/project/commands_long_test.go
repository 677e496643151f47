//go:build long

package project

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	ourCommand = regexp.MustCompile(`^puzzlebench |^(printf|echo) .*(\| puzzlebench |> \S+$)`)
	shellBlock = regexp.MustCompile("(?ms)^(?:<!-- test: ([^\n]*) -->\n)?```sh\n(.*?)^```$")
	direction  = regexp.MustCompile(`^(\d|slow|needs)$`)
	remark     = regexp.MustCompile(`# (slow|needs|exit)\b`)
)

// A step is a command of a page, and the exit status that it must give. In place
// of a status, "slow" and "needs" say that it takes long, or needs a file or a
// program that the test does not have.
type step struct{ line, want string }

// steps returns the commands of each sh block. They must succeed, unless the
// line before the block has a word for each: <!-- test: 0 3 slow needs -->.
func steps(t *testing.T, page string) (all [][]step) {
	t.Helper()
	for _, m := range shellBlock.FindAllStringSubmatch(read(t, page), -1) {
		lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(m[2], "\\\n", "")), "\n")
		wants := strings.Fields(m[1])
		if len(wants) == 0 {
			wants = slices.Repeat([]string{"0"}, len(lines))
		}
		if len(wants) != len(lines) {
			t.Fatalf("%s: the directions %q are for a block of %d commands", filepath.Base(page), m[1], len(lines))
		}
		var block []step
		for i, line := range lines {
			if !direction.MatchString(wants[i]) || remark.MatchString(line) {
				t.Fatalf("%s: %s: want a status, slow or needs, in a comment <!-- test: … --> before the block", filepath.Base(page), line)
			}
			block = append(block, step{strings.TrimSpace(line), wants[i]})
		}
		all = append(all, block)
	}
	return all
}

// run gives the command to a shell in dir, with bin first on the path and as
// the place where Go installs.
func (s step) run(t *testing.T, dir, bin string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "sh", "-c", s.line)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "GOBIN="+bin, "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	out, err := cmd.CombinedOutput()
	if strconv.Itoa(cmd.ProcessState.ExitCode()) != s.want {
		t.Errorf("%s: %v, want exit status %s\n%s", s.line, err, s.want, out)
	}
}

// A page's commands run in order, in an empty folder. The README has a test of its own.
func TestTheCommandsInTheDocsRun(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the commands are for a Unix shell")
	}
	t.Parallel()
	bin := t.TempDir()
	output(t, root, "go", "build", noDebugInfo, "-o", bin, "./experiments/cmd/puzzlebench")
	ran := 0
	for _, page := range pages(t) {
		if filepath.Base(page) == "README.md" {
			continue
		}
		quick := slices.DeleteFunc(slices.Concat(steps(t, page)...), func(s step) bool {
			return !ourCommand.MatchString(s.line) || s.want == "slow" || s.want == "needs"
		})
		ran += len(quick)
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			for _, s := range quick {
				s.run(t, dir, bin)
			}
		})
	}
	if ran < 20 {
		t.Errorf("found only %d commands in the docs", ran)
	}
}
