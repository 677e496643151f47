package bench_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

// A table that is copied alone is one of an unknown program.
func TestABuiltInTableServesEveryBuildWithoutACheck(t *testing.T) {
	for _, spec := range []string{"hanoi:13,pegs=3,pdb=13+0", "tiles:4x4,seed=1,h=pdb663"} {
		table := openEntry(t, spec).Tables[0]
		built, copied := t.TempDir(), t.TempDir()
		if err := table.Load(t.Context(), pdb.Options{Cache: built, CacheOnly: true}); err != nil {
			t.Fatal(err)
		}
		files, err := pdb.List(built)
		if err != nil || len(files) != 1 {
			t.Fatalf("%s: the cache holds %v, error %v", spec, files, err)
		}
		if err := os.Rename(filepath.Join(built, files[0].Name), filepath.Join(copied, files[0].Name)); err != nil {
			t.Fatal(err)
		}
		note := func(note string) { t.Errorf("%s: %s", spec, note) }
		if err := table.Load(t.Context(), pdb.Options{Cache: copied, CacheOnly: true, Note: note}); err != nil {
			t.Error(err)
		}
	}
}
