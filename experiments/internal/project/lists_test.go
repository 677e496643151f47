package project

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// testNames returns the name of every test in the repository.
func testNames(t *testing.T) map[string]bool {
	t.Helper()
	declaration := regexp.MustCompile(`(?m)^func (Test\w+)\(`)
	names := map[string]bool{}
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, "_test.go") {
			return err
		}
		for _, match := range declaration.FindAllStringSubmatch(read(t, path), -1) {
			names[match[1]] = true
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

// A renamed test is no longer skipped, and would only make the checks slower.
func TestTheListsOfSkippedTestsNameRealOnes(t *testing.T) {
	names := testNames(t)
	for _, list := range []string{"slow-tests.txt", "no-race-tests.txt"} {
		for line := range strings.Lines(read(t, filepath.Join(root, ".ci", list))) {
			name, _, _ := strings.Cut(strings.TrimSpace(line), "/")
			if name != "" && !strings.HasPrefix(name, "#") && !names[name] {
				t.Errorf(".ci/%s names %s, which is no test; rename or remove it", list, name)
			}
		}
	}
}
