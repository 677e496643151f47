//go:build linux

package runner_test

import (
	"context"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

var litter *int

// littering is a search that makes so many allocations for each of its expansions.
func littering(name string, each int, ignoresHeap bool) bench.Search {
	search := func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
		return algos.Run(ctx, p, opt, func(w *algos.Work[uint64]) error {
			if ignoresHeap {
				w.IgnoreHeap()
			}
			var buf []uint64
			for range 5000 {
				buf = w.Expand(p.Start, buf[:0])
				for range each {
					litter = new(int)
				}
			}
			result, err := algos.BFS(ctx, p, opt)
			w.Solved(result.Path, true)
			return err
		})
	}
	return bench.Search{Name: name, Runners: []bench.Runner{bench.For(search)}}
}

func TestASearchThatIgnoresTheHeapYetAllocatesHasACautionOnItsTimes(t *testing.T) {
	for _, window := range []string{"0", "1ms"} {
		l := newLab(t)
		l.run(0, "--puzzle shuttle:2 --algo tidy --algo untidy --algo watched --algo astar --repeats 1 --min-time "+window)
		s := bench.Summarize(l.records())
		for search, least := range map[string]int64{"tidy": 1, "untidy": 5000, "watched": 5000, "astar": 1} {
			cell := s.Cell("shuttle:2", search)
			if n := *cell.Record.Allocations; n < least || n > least+1000 {
				t.Errorf("%s made %d allocations", search, n)
			}
			onTimes, onCounts := s.Caution([]*bench.Cell{cell}, true), s.Caution([]*bench.Cell{cell}, false)
			if strings.Contains(onTimes, "top-level function") != (search == "untidy") || onCounts != "" {
				t.Errorf("%s has the cautions %q and %q", search, onTimes, onCounts)
			}
		}
	}
}
