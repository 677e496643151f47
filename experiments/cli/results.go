package cli

import (
	"fmt"

	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

// readSource reads a result folder, or benchmark output from a file or "-".
func (e *env) readSource(path string) (*source.Source, error) {
	e.prompt(path)
	return interruptibly(e.ctx, func() (*source.Source, error) { return source.Read(e.ctx, path, e.In, e.catalogue) })
}

// readTogether reads the results of one figure or table.
func (e *env) readTogether(paths []string) (*source.Source, error) {
	if err := source.CheckDistinct(paths); err != nil {
		return nil, err
	}
	var sources []*source.Source
	for _, path := range paths {
		s, err := e.readSource(path)
		if err != nil {
			return nil, err
		}
		sources = append(sources, s)
	}
	return source.Join(sources)
}

func (e *env) warnAll(warnings []string) {
	for _, w := range warnings {
		e.warn("%s", w)
	}
}

func (e *env) warn(format string, args ...any) { fmt.Fprintf(e.Err, "warning: "+format+"\n", args...) }
