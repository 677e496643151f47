// Package experiments lets a Go program read what the puzzlebench command has measured.
package experiments

import (
	"cmp"
	"context"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

// Load reads a result folder, or a file of go test -bench output, as the commands
// table, plot and report do. The set knows which runs are still missing, and has
// the warnings of the reading. Its move orders are not pooled, and it has no labels;
// [results.Set.Select] does both. If the catalogue is nil, it is the built-in one.
func Load(ctx context.Context, path string, catalogue *bench.Catalogue) (*results.Set, error) {
	s, err := source.Read(ctx, path, nil, cmp.Or(catalogue, bench.Builtin()))
	if err != nil {
		return nil, err
	}
	return s.Set(), nil
}
