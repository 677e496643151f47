package benchtest_test

import (
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/benchtest"
)

// In a test file this would be func BenchmarkSearch(b *testing.B).
func ExampleRun() {
	benchmark := func(b *testing.B) {
		benchtest.Run(b, bench.Builtin(), []string{"tiles:3x3,seed=1..5"}, []string{"astar", "idastar", "bae"})
	}
	testing.Benchmark(benchmark)
}
