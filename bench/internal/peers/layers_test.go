package peers

import (
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

// BenchmarkJumpsOnRanks sets bfs and bidir with sym against themselves without the shortcuts
// that give ranks: first without sym too, and then with it.
func BenchmarkJumpsOnRanks(b *testing.B) {
	sym := algos.Options{Sym: true}
	for _, spec := range []string{"peg:6", "peg:7", "peg:5x5,vacancy=c1"} {
		p := problem(b, spec)
		shortcuts := p.Shortcuts()
		shortcuts.SuccessorRanks, shortcuts.PredecessorRanks = nil, nil
		byStates := p.WithShortcuts(shortcuts)
		raceSearch := func(name string, run algos.Search[uint64]) {
			b.Run(spec+"/"+name, func(b *testing.B) {
				race(b, 2, search("states", run, byStates, defaults), search("states-sym", run, byStates, sym),
					search("ranks-sym", run, p, sym))
			})
		}
		raceSearch("bfs", algos.BFS)
		raceSearch("bidir", algos.Bidir)
	}
}

// BenchmarkRanges adds to BenchmarkThreads further spaces in which each thread takes a range of the index.
func BenchmarkRanges(b *testing.B) {
	for _, spec := range []string{"shuttle:10x12,rules=free", "shuttle:12,rules=free,seed=1", "hanoi:12"} {
		b.Run(spec, func(b *testing.B) { raceOption(b, spec, defaults, "2-threads", twoThreads) })
	}
}
