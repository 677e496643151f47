package fewest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

func TestASecondSearchOnOneCheckpointIsRefused(t *testing.T) {
	g, path := tabled(t), filepath.Join(t.TempDir(), "proof")
	var second error
	first := algos.Options{Checkpoint: path, Progress: func(algos.Counters) {
		_, second = Solve(t.Context(), g, algos.Options{Checkpoint: path})
	}}
	r, err := Solve(t.Context(), g, first)
	checkResult(t, r, err, g, 13)
	if second == nil || !strings.Contains(second.Error(), "in use by another search") {
		t.Errorf("the second search gave %v", second)
	}
	if left, _ := os.ReadDir(filepath.Dir(path)); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}
