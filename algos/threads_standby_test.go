package algos_test

import (
	"context"
	"testing"
	"testing/synctest"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A goroutine that worked both inside and outside a bubble would end the program, and
// one that outlived its search for good would keep the bubble from ending.
func TestSearchesShareNoGoroutines(t *testing.T) {
	search := func(t *testing.T) {
		_, err := algos.Metered(context.Background(), algos.Options{}, func(m *algos.Meter) error {
			var done [4]bool
			m.Together(len(done), func(worker int) { done[worker] = true })
			if done != [4]bool{true, true, true, true} {
				t.Errorf("the workers that ran are %v", done)
			}
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	}
	for range 20 {
		search(t)
		synctest.Test(t, search)
	}
}
