package peers

import (
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

// raceOption sets bfs and bidir with an option against themselves without it.
func raceOption(b *testing.B, spec string, plain algos.Options, name string, with algos.Options) {
	p := problem(b, spec)
	b.Run("bfs", func(b *testing.B) {
		race(b, 1, search("without", algos.BFS, p, plain), search(name, algos.BFS, p, with))
	})
	b.Run("bidir", func(b *testing.B) {
		race(b, 1, search("without", algos.Bidir, p, plain), search(name, algos.Bidir, p, with))
	})
}

func BenchmarkThreads(b *testing.B) {
	for _, spec := range []string{"shuttle:3", "peg:6", "shuttle:22", "shuttle:11,rules=free"} {
		b.Run(spec, func(b *testing.B) { raceOption(b, spec, defaults, "2-threads", twoThreads) })
	}
	b.Run("shuttle:11,rules=free,hashed", func(b *testing.B) {
		raceOption(b, "shuttle:11,rules=free", hashed, "2-threads", algos.Options{Store: algos.StoreHash, Threads: 2})
	})
}

func BenchmarkSymmetry(b *testing.B) {
	for _, spec := range []string{"peg:7", "shuttle:11,rules=free"} {
		b.Run(spec, func(b *testing.B) { raceOption(b, spec, defaults, "sym", algos.Options{Sym: true}) })
	}
}

func BenchmarkTwoBitCensus(b *testing.B) {
	for _, spec := range []string{"tiles:3x4", "pancake:11", "hanoi:14"} {
		b.Run(spec, func(b *testing.B) {
			p := problem(b, spec)
			race(b, 1, census("census", p, defaults), census("census-2-threads", p, twoThreads))
		})
	}
}
