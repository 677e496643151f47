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
// one under replace.
//
//go:embed algos puzzles bench/*.go bench/spec experiments/internal/runner experiments/internal/process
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
	test := strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/") ||
		path.Dir(name) == "algos/algotest"
	return !test && name != "bench/results.go"
}
