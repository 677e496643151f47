package runner

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

func TestADigestCoversTheFilesThatASolverReads(t *testing.T) {
	all := []string{
		"a.sh", "my a.txt", "log", "py/main.py", "py/rules.py", "py/lib/deep.py",
		"py/lib/__pycache__/deep.pyc", "results/experiment.json",
	}
	dir := t.TempDir()
	write := func(name, text string) {
		path := filepath.Join(dir, name)
		if os.MkdirAll(filepath.Dir(path), 0o777) != nil || os.WriteFile(path, []byte(text), 0o777) != nil {
			t.Fatal("cannot write ", name)
		}
	}
	for _, name := range all {
		write(name, "")
	}
	for _, c := range []struct {
		command, files, want []string
	}{
		{command: []string{"./absent", "a.sh"}, want: []string{"a.sh"}},
		{command: []string{"./absent", "my a.txt"}, want: []string{"my a.txt"}},
		{command: []string{"./absent", "echo {puzzle} . ''"}},
		{command: []string{"./absent", "sh a.sh;true"}, want: []string{"a.sh"}},
		{command: []string{"./absent", "--script=a.sh"}, want: []string{"a.sh"}},
		{command: []string{"./absent", "sh 'my a.txt'"}, want: []string{"my a.txt"}},
		{command: []string{"./absent", "sh <a.sh 2>>log >  log"}, want: []string{"a.sh"}},
		{command: []string{"./absent", "py/main.py", "log"}, want: []string{"log", "py/main.py", "py/rules.py"}},
		{command: []string{"./absent", "a.sh", "py/main.py"}, want: []string{"a.sh", "py/main.py", "py/rules.py"}},
		{command: []string{"./absent", "-m", "py.main"}, want: []string{"py/main.py", "py/rules.py"}},
		{command: []string{"./absent"}, files: []string{"."}, want: all[:6]},
		{command: []string{"./a.sh"}, files: []string{"py/lib/"}, want: []string{"a.sh", "py/lib/deep.py"}},
		{command: []string{"./absent"}, files: []string{"py/r*.py", "log"}, want: []string{"log", "py/rules.py"}},
	} {
		s := &experiment.Solver{Command: c.command, Files: c.files, Dir: dir}
		var covered []string
		for _, name := range all {
			before, _ := digest(s)
			write(name, "edited")
			if after, err := digest(s); err != nil || after != before {
				covered = append(covered, name)
			}
			write(name, "")
		}
		if !slices.Equal(covered, c.want) {
			t.Errorf("the digest of %q and %q covers %q, want %q", c.command, c.files, covered, c.want)
		}
	}
	_, err := digest(&experiment.Solver{Command: []string{"./a.sh"}, Files: []string{"lib/*.py"}, Dir: dir})
	if err == nil || !strings.Contains(err.Error(), "matches no file") {
		t.Errorf("a pattern that matches nothing gives %v", err)
	}
}
