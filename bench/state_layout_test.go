package bench_test

import (
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

func checkStart[S comparable](t *testing.T, want S, spec string, files ...string) {
	t.Helper()
	p, ok := bench.ProblemOf[S](openEntry(t, spec, files...).Space)
	if !ok || p.Start != want {
		t.Errorf("%s starts at %#v, want the %T %#[3]v", spec, p.Start, want)
	}
}

// Users' heuristics rest on the table of states in docs/puzzles.md.
func TestStatesHaveTheLayoutsOfTheManual(t *testing.T) {
	checkStart(t, uint64(0b0101<<6|3), "shuttle:WBW_B")
	checkStart(t, uint64(0b1111111011), "peg:4,vacancy=b2")
	checkStart(t, puzzles.Wide{Lo: 1<<64 - 2, Hi: 0b11}, "peg:11,vacancy=a1")
	checkStart(t, uint64(0x543021), "tiles:2x3,start=1+2+0+3+4+5")
	checkStart(t, uint64(0x1302), "pancake:4,start=2+0+3+1")
	checkStart(t, uint64(0b11_00_10_11), "hanoi:4,start=4+1/2//3")
	checkStart(t, uint64(2), "graph:@1", "A G 1\nS A 1")
	checkStart(t, uint64(1<<16|2), "grid:@1,from=2+1,to=0+0", "type octile\nheight 2\nwidth 3\nmap\n...\n...\n")

	var tiles puzzles.Wide
	var stack puzzles.Bytes128
	for i := range uint64(18) {
		tiles.Lo |= i << (5 * i)
		tiles.Hi |= i>>(64-5*i) | i<<(5*i-64) // a count that wraps round gives 0
		stack[i] = byte(i)
	}
	checkStart(t, tiles, "tiles:3x6")
	checkStart(t, stack, "pancake:18")
}
