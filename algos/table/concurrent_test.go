package table_test

import (
	"reflect"
	"sync"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

// The searches pass blocks and arenas to each other. A result that lay in one would change.
func TestResultsOutliveTheMemoryThatSearchesShare(t *testing.T) {
	searches := []algos.Search[int]{algos.AStar[int], algos.UCS[int], algos.Greedy[int], algos.BFS[int]}
	problems := []algos.Problem[int]{terrain(1, 20, 20, 20*20, false), terrain(2, 130, 1e6, 130*130, true)}
	solveAll := func() (results []algos.Result[int]) {
		for _, p := range problems {
			for _, search := range searches {
				opt := algos.Options{KeepIncumbents: true, Limits: algos.Limits{Memory: 1 << 30}}
				result, err := search(t.Context(), p, opt)
				if err != nil || !result.Found {
					t.Errorf("%+v and %v", result.Report, err)
				}
				for i := range result.Incumbents {
					result.Incumbents[i].Elapsed = 0
				}
				results = append(results, result)
			}
		}
		return results
	}
	want := solveAll()
	var group sync.WaitGroup
	got := make([][]algos.Result[int], 4)
	for i := range got {
		group.Go(func() { got[i] = solveAll() })
	}
	group.Wait()
	for i := range got {
		if !reflect.DeepEqual(got[i], want) {
			t.Errorf("goroutine %d has other results than a search alone", i)
		}
	}
}
