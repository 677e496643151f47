package project

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestThePatternDatabasePagesCodeIsTheExample(t *testing.T) {
	squeeze := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	code := blocks(read(t, filepath.Join(root, "docs", "pattern-databases.md")), "go")
	examples := []string{"example_test.go", "stepwise_example_test.go"}
	if len(code) != len(examples) {
		t.Fatalf("the page has %d blocks of Go; want %d", len(code), len(examples))
	}
	for i, name := range examples {
		if !strings.Contains(squeeze(read(t, filepath.Join(root, "algos", "pdb", name))), squeeze(code[i])) {
			t.Errorf("the page's Go code is not in algos/pdb/%s", name)
		}
	}
}
