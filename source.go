// Package puzzlebench identifies the toolkit's own source. The searches are in
// package algos, and the catalogue that names and measures them is in package bench.
package puzzlebench

import (
	"embed"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/puzzlebench/puzzlebench/internal/identity"
)

// The source is embedded because Go records no checksum for a main module, nor for
// one under replace. The patterns leave out what else may lie in a clone, such as a profile.
//
//go:embed algos/*.go algos/pdb/*.go algos/table/*.go algos/internal/*/*.go algos/internal/*/*.s
//go:embed puzzles/*.go puzzles/*/*.go puzzles/internal/*/*.go puzzles/peg/internal/*/*.go
//go:embed puzzles/tiles/korf*.txt puzzles/peg/internal/fewest/weights.json puzzles/peg/internal/space/*.s
//go:embed bench/*.go bench/spec/*.go experiments/internal/runner/*.go experiments/internal/process/*.go
var source embed.FS

// SourceIdentity returns a hash of the source that searches and measures. It is the
// same in every program that is built with this source, whatever else that holds.
func SourceIdentity() string { return sourceIdentity() }

var sourceIdentity = sync.OnceValue(func() string { return identityOf(source) })

func identityOf(files fs.FS) string {
	h := identity.NewHash()
	// Embedded files cannot fail to be read.
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() && bearsOnRuns(name) {
			text, _ := fs.ReadFile(files, name)
			h.Add(name, text)
		}
		return nil
	})
	return h.Identity()
}

// bearsOnRuns is false for the tests and the analysis, which no pattern of go:embed can leave out.
func bearsOnRuns(name string) bool {
	hidden := strings.HasPrefix(path.Base(name), ".") // as an editor's copy is
	return !hidden && !strings.HasSuffix(name, "_test.go") && name != "bench/results.go"
}
