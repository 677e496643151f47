package peers

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

func problem(tb testing.TB, spec string) algos.Problem[uint64] {
	tb.Helper()
	in, err := bench.Builtin().Open(spec, nil)
	if err != nil {
		tb.Fatal(err)
	}
	p, ok := bench.ProblemOf[uint64](in.Space)
	if !ok {
		tb.Fatalf("%s has no one-word problem", spec)
	}
	return p
}

// A rival is one program in a race. It returns the bytes of its tables, if it knows them.
type rival struct {
	name string
	run  func() (c Count, bytes int64)
}

func peer(name string, run func() Count) rival {
	return rival{name, func() (Count, int64) { return run(), 0 }}
}

func plainBFS(p algos.Problem[uint64]) rival {
	return peer("plain-bfs", func() Count { return PlainBFS(p.Start, p.Successors) })
}

func textbook(p algos.Problem[uint64]) rival {
	return peer("textbook-astar", func() Count { return TextbookAStar(p) })
}

func search[S comparable](name string, run algos.Search[S], p algos.Problem[S], opt algos.Options) rival {
	return rival{name, func() (Count, int64) {
		r, err := run(context.Background(), p, opt)
		if err != nil || r.Outcome != algos.Solved && r.Outcome != algos.Unsolvable {
			panic(fmt.Sprint(name, ": ", r.Outcome, err))
		}
		if !r.Found {
			r.Cost = -1
		}
		return Count{r.Cost, r.Expanded, r.Generated}, r.TableBytes
	}}
}

func census(name string, p algos.Problem[uint64], opt algos.Options) rival {
	return peer(name, func() Count {
		c, err := algos.Census(context.Background(), p, algos.CensusOptions{Options: opt})
		if err != nil || c.Outcome != algos.Complete {
			panic(fmt.Sprint(name, ": ", c.Outcome, err))
		}
		return Count{-1, c.States, c.Edges}
	})
}

// race benchmarks the rivals in turn. Each reports its speed as a multiple of
// that of every earlier rival that is a baseline: x-plain-bfs, for example.
func race(b *testing.B, baselines int, rivals ...rival) {
	seconds := make([]float64, len(rivals))
	for i, r := range rivals {
		b.Run(r.name, func(b *testing.B) {
			debug.FreeOSMemory()
			var c Count
			var bytes int64
			for b.Loop() {
				c, bytes = r.run()
			}
			seconds[i] = b.Elapsed().Seconds() / float64(b.N)
			b.ReportMetric(float64(c.Expanded), "expanded/op")
			if b.Elapsed()/time.Duration(b.N) > 10*time.Millisecond {
				b.ReportMetric(1e9*seconds[i]/float64(c.Expanded), "ns/state")
				if bytes > 0 {
					b.ReportMetric(float64(bytes)/float64(c.Expanded), "B/state")
				}
			}
			for j, baseline := range rivals[:min(i, baselines)] {
				switch {
				case seconds[j] == 0: // -bench left it out
				case seconds[i]+seconds[j] < 3:
					b.ReportMetric(pairedRatio(baseline, r), "x-"+baseline.name)
				default:
					b.ReportMetric(seconds[j]/seconds[i], "x-"+baseline.name)
				}
			}
		})
	}
}

// pairedRatio returns the median, over rounds in which the two take turns, of
// the baseline's time divided by the rival's. A shared machine changes speed
// from second to second, which would swamp one short measurement of each.
func pairedRatio(baseline, r rival) float64 {
	sample := func(r rival) float64 {
		runs, start := 0, time.Now()
		for ; runs == 0 || time.Since(start) < 50*time.Millisecond; runs++ {
			r.run()
		}
		return time.Since(start).Seconds() / float64(runs)
	}
	ratios := make([]float64, 9)
	for i := range ratios {
		ratios[i] = sample(baseline) / sample(r)
	}
	slices.Sort(ratios)
	return ratios[len(ratios)/2]
}

var (
	defaults   = algos.Options{}
	hashed     = algos.Options{Store: algos.StoreHash}
	twoThreads = algos.Options{Threads: 2}
)

func BenchmarkTriangleCensus(b *testing.B) {
	p := problem(b, "peg:7,vacancy=a2")
	bare := algos.Problem[uint64]{Start: p.Start, IsGoal: p.IsGoal, Successors: p.Successors, Graded: true}
	race(b, 2, plainBFS(p), census("census", p, defaults), census("census-2-threads", p, twoThreads),
		search("bfs-no-index", algos.BFS, bare, defaults), search("bfs-no-index-2-threads", algos.BFS, bare, twoThreads))
}

func BenchmarkTriangleExhaust(b *testing.B) {
	p := problem(b, "peg:7,vacancy=a1")
	race(b, 2, plainBFS(p), textbook(p),
		search("bfs", algos.BFS, p, defaults), search("dfs", algos.DFS, p, defaults), search("astar", algos.AStar, p, defaults))
}

func BenchmarkFreeShuttle(b *testing.B) {
	p := problem(b, "shuttle:10,rules=free")
	race(b, 1, plainBFS(p), peer("gonum", func() Count { return gonumBFS(p) }),
		search("bfs", algos.BFS, p, defaults), search("bfs-hash", algos.BFS, p, hashed))
}

func BenchmarkCross(b *testing.B) {
	p := problem(b, "peg:english,finish=d4")
	race(b, 1, peer("plain-bfs", func() Count { return PlainBFS(p.Symmetry.Canonical(p.Start), p.Shortcuts().CanonicalSuccessors) }),
		census("census", p, algos.Options{Sym: true}))
}

// BenchmarkSideEight has no baseline: plain BFS would need 500 GB.
func BenchmarkSideEight(b *testing.B) {
	race(b, 0, census("census-2-threads", problem(b, "peg:8,vacancy=a1"), twoThreads))
}

// The larger has 16.25 times the states, so x-shuttle-16 is 0.0615 if a state costs the same.
func BenchmarkShuttleScaling(b *testing.B) {
	race(b, 1, search("shuttle-16", algos.BFS, problem(b, "shuttle:16"), defaults), search("shuttle-20", algos.BFS, problem(b, "shuttle:20"), defaults))
}

func BenchmarkSmall(b *testing.B) {
	for _, spec := range []string{"shuttle:3", "peg:4"} {
		b.Run(spec, func(b *testing.B) {
			p := problem(b, spec)
			race(b, 1, plainBFS(p), search("bfs", algos.BFS, p, defaults), search("dfs", algos.DFS, p, defaults),
				search("astar", algos.AStar, p, defaults), search("bidir", algos.Bidir, p, defaults))
		})
	}
}

// Instances of R. E. Korf, Artificial Intelligence 27 (1985), Table 1.
var korf = []struct {
	number int
	tiles  [16]uint8
}{
	{79, [16]uint8{0, 1, 9, 7, 11, 13, 5, 3, 14, 12, 4, 2, 8, 6, 10, 15}},
	{12, [16]uint8{14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15}},
	{2, [16]uint8{13, 5, 4, 10, 9, 12, 8, 14, 2, 3, 7, 1, 0, 15, 11, 6}},
}

func fifteenProblem(tb testing.TB, tiles [16]uint8) algos.Problem[uint64] {
	return problem(tb, "tiles:4x4,start="+strings.ReplaceAll(strings.Trim(fmt.Sprint(tiles), "[]"), " ", "+"))
}

func BenchmarkFifteen(b *testing.B) {
	for _, instance := range korf {
		b.Run(fmt.Sprint("korf=", instance.number), func(b *testing.B) {
			p := fifteenProblem(b, instance.tiles)
			race(b, 2, peer("hand-idastar", func() Count { return FifteenIDAStar(instance.tiles) }),
				search("idastar", algos.IDAStar, p, defaults), search("idastar-2-threads", algos.IDAStar, p, twoThreads))
			race(b, 1, textbook(p), search("astar", algos.AStar, p, defaults))
		})
	}
}

// A ratio means something only if both sides do the same work.
func TestPeersDoTheWorkOfTheirRivals(t *testing.T) {
	stuck, fifteen := problem(t, "peg:5,vacancy=a1,finish=a2"), fifteenProblem(t, korf[0].tiles)
	for _, pair := range [][2]rival{
		{plainBFS(stuck), search("bfs", algos.BFS, stuck, defaults)},
		{peer("gonum", func() Count { return gonumBFS(stuck) }), census("census", stuck, defaults)},
		{textbook(stuck), search("astar", algos.AStar, stuck, defaults)},
		{peer("hand-idastar", func() Count { return FifteenIDAStar(korf[0].tiles) }), search("idastar", algos.IDAStar, fifteen, defaults)},
	} {
		want, _ := pair[0].run()
		if got, _ := pair[1].run(); got != want {
			t.Errorf("%s: %+v; %s: %+v", pair[0].name, want, pair[1].name, got)
		}
	}
}
