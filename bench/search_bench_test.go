package bench_test

import (
	"flag"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/benchtest"
	"github.com/puzzlebench/puzzlebench/bench/internal/peers"
)

var (
	puzzlesFlag = flag.String("puzzles", "shuttle:1..10 peg:4..7", "the puzzle specs of BenchmarkSearch, separated by spaces")
	algosFlag   = flag.String("algos", "bfs bfs:sym dfs dfs:sym astar astar:sym bidir bidir:sym", "its search specs, separated by spaces")
	timeFlag    = flag.Duration("time-limit", 0, "its limit on the time of each search")
	memoryFlag  = flag.Int64("memory-limit", 0, "its limit on the bytes of each search")
	nodesFlag   = flag.Int64("node-limit", 0, "its limit on the expansions of each search")
)

func BenchmarkSearch(b *testing.B) {
	limits := algos.Limits{Time: *timeFlag, Memory: *memoryFlag, Nodes: *nodesFlag}
	benchtest.RunWithLimits(b, bench.Builtin(), strings.Fields(*puzzlesFlag), strings.Fields(*algosFlag), limits)
}

// BenchmarkExhaust takes minutes, so it runs only when -bench names it.
func BenchmarkExhaust(b *testing.B) {
	if !strings.Contains(flag.Lookup("test.bench").Value.String(), "Exhaust") {
		b.Skip("run it with -bench=Exhaust")
	}
	in, err := bench.Builtin().Open("peg:7,vacancy=a1", nil)
	if err != nil {
		b.Fatal(err)
	}
	p, _ := bench.ProblemOf[uint64](in.Space)

	var plain peers.Count
	var plainSeconds float64
	b.Run("algo=plain", func(b *testing.B) {
		for b.Loop() {
			plain = peers.PlainBFS(p.Start, p.Successors)
		}
		plainSeconds = b.Elapsed().Seconds() / float64(b.N)
		b.ReportMetric(float64(plain.Expanded), "expanded/op")
	})
	b.Run("algo=bfs", func(b *testing.B) {
		var r algos.Result[uint64]
		for b.Loop() {
			if r, err = algos.BFS(b.Context(), p, algos.Options{}); err != nil || r.Outcome != algos.Unsolvable {
				b.Fatal(r.Outcome, err)
			}
		}
		b.ReportMetric(float64(r.Expanded), "expanded/op")
		b.ReportMetric(float64(r.TableBytes), "table-B/op")
		if plainSeconds > 0 {
			if r.Expanded != plain.Expanded || r.Generated != plain.Generated {
				b.Fatalf("bfs counted %+v, and plain BFS %+v", r.Counters, plain)
			}
			b.ReportMetric(plainSeconds/(b.Elapsed().Seconds()/float64(b.N)), "x-plain-bfs")
		}
	})
}
