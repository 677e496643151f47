package runner

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

func TestADigestCoversTheFilesThatACommandReads(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"a.sh", "my a.sh", "log"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("<"+name+">"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for argument, files := range map[string]string{
		"a.sh":                   "<a.sh>",
		"my a.sh":                "<my a.sh>",
		"echo {puzzle} . ''":     "",
		"sh a.sh;true":           "<a.sh>",
		"--script=a.sh":          "<a.sh>",
		"sh 'my a.sh'":           "<my a.sh><a.sh>",
		"sh <a.sh 2>>log >  log": "<a.sh>",
	} {
		s := experiment.Solver{Command: []string{"./absent", argument}, Dir: dir}
		sum := sha256.Sum256(fmt.Appendf(nil, "%q%s", s.Command, files))
		if digest(&s) != fmt.Sprintf("%x", sum[:8]) {
			t.Errorf("the digest of %q is not that of the command and %q", argument, files)
		}
	}
}
