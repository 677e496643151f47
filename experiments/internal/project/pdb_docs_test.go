package project

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestThePatternDatabasePagesCodeIsTheExample(t *testing.T) {
	squeeze := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	code := blocks(read(t, filepath.Join(root, "docs", "pattern-databases.md")), "go")
	if len(code) != 1 || !strings.Contains(squeeze(read(t, filepath.Join(root, "algos", "pdb", "example_test.go"))), squeeze(code[0])) {
		t.Error("the page's Go code is not in algos/pdb/example_test.go")
	}
}
