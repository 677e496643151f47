//go:build long

package project

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Every command of the README is given in a clean copy of the repository, and the
// installed command's are given again in an empty folder. The recipe that makes a
// module runs beside the copy. With -short, the commands marked slow are left out.
func TestTheReadmeWorksAsWritten(t *testing.T) {
	t.Parallel()
	if exec.Command("git", "-C", root, "rev-parse").Run() != nil {
		t.Skip("git cannot say which files a clone has")
	}
	home := t.TempDir()
	bin, empty, cache := t.TempDir(), t.TempDir(), t.TempDir()
	clone, mine := filepath.Join(home, "puzzlebench"), filepath.Join(home, "mine")
	copyTrackedFiles(t, clone)
	readme := filepath.Join(root, "README.md")
	writeFile(t, filepath.Join(mine, "main.go"), []byte(blocks(read(t, readme), "go")[0]), 0o666)

	for _, f := range fences(t, readme) {
		if f.steps == nil {
			continue
		}
		folders := []string{clone}
		switch first := f.steps[0].line; {
		case strings.HasPrefix(first, "go mod init"):
			folders = []string{mine}
		case ourCommand.MatchString(first):
			folders = append(folders, empty)
		}
		for i, s := range f.steps {
			if s.want == "slow" && !testing.Short() {
				f.steps[i].want = "0"
			}
		}
		for _, dir := range folders {
			shell{dir, bin, cache}.follow(t, f, func(s step) bool { return s.want == "slow" })
		}
	}

	promised := []string{filepath.Join(mine, "results", "report.html")}
	for _, dir := range []string{clone, empty} {
		for _, file := range []string{"results/mine/report.html", "nodes.pdf", "results/bell2008/table.md"} {
			promised = append(promised, filepath.Join(dir, file))
		}
	}
	if !testing.Short() {
		promised = append(promised, filepath.Join(clone, "results", "compare", "report.html"), filepath.Join(clone, "time.pdf"))
	}
	for _, path := range promised {
		if read(t, path) == "" {
			t.Errorf("%s is empty", path)
		}
	}
	records := recordsIn(t, output(t, mine, filepath.Join(bin, "puzzlebench"), "export", "results", "--format", "jsonl"))
	solved := 0
	for _, r := range records {
		if r.Search == "mine" && r.Outcome == "solved" {
			solved++
		}
	}
	if solved == 0 || 2*solved != len(records) {
		t.Errorf("the recipe's search solved %d of %d runs, want half of them", solved, len(records))
	}
}

// copyTrackedFiles gives what a clone would, with the changes not yet committed.
func copyTrackedFiles(t *testing.T, dir string) {
	t.Helper()
	for name := range strings.SplitSeq(strings.TrimSuffix(output(t, root, "git", "ls-files", "-z"), "\x00"), "\x00") {
		source := filepath.Join(root, name)
		info, err := os.Stat(source)
		if err != nil {
			t.Fatal(err)
		}
		data, err := os.ReadFile(source)
		if err != nil {
			t.Fatal(err)
		}
		writeFile(t, filepath.Join(dir, name), data, info.Mode())
	}
}

func writeFile(t *testing.T, path string, data []byte, mode os.FileMode) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, mode); err != nil {
		t.Fatal(err)
	}
}
