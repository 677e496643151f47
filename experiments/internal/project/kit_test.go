package project

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestTheBenchmarkedAStarIsThatOfTheExtendingPage(t *testing.T) {
	_, function, _ := strings.Cut(read(t, filepath.Join(root, "bench", "internal", "peers", "kit.go")), "\n// plain is ")
	if function == "" || !strings.Contains(read(t, filepath.Join(root, "docs", "extending.md")), function) {
		t.Error("the function plain of bench/internal/peers/kit.go is not in docs/extending.md")
	}
}

func TestTheTestedFamilyOfSearchesIsThatOfTheExtendingPage(t *testing.T) {
	file := read(t, filepath.Join(root, "bench", "internal", "peers", "kit_family_test.go"))
	_, functions, _ := strings.Cut(file, "\n// weighted returns ")
	if functions == "" || !strings.Contains(read(t, filepath.Join(root, "docs", "extending.md")), functions) {
		t.Error("the function weighted of bench/internal/peers/kit_family_test.go is not in docs/extending.md")
	}
}
