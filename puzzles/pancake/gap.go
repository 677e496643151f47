package pancake

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
)

// gaps is the heuristic GAP-k toward a target stack. A gap is a pair of
// neighbours that are not neighbours in the target, or a wrong pancake on the
// plate. A flip changes only the pair at its lower edge, so it closes at most one
// gap, and the count is consistent whichever pairs it ignores.
type gaps struct {
	n int
	// between and onPlate are 1 for a gap that counts.
	between [maxSmall][maxSmall]int8
	onPlate [maxSmall]int8
}

// gapBetween is 1 if the pancakes from two places of the target make a gap. It ignores
// each pair with a member among the top k.
func gapBetween(i, j, k int) int {
	if min(i, j) >= k && max(i-j, j-i) > 1 {
		return 1
	}
	return 0
}

// gapOnPlate is 1 unless place i is the last of n. This gap always counts.
func gapOnPlate(i, n int) int { return min(n-1-i, 1) }

func newGaps(target []int, k int) *gaps {
	g := &gaps{n: len(target)}
	for i, a := range target {
		g.onPlate[a] = int8(gapOnPlate(i, g.n))
		for j, b := range target {
			g.between[a][b] = int8(gapBetween(i, j, k))
		}
	}
	return g
}

func (g *gaps) heuristic() *algos.Heuristic[uint64] {
	return &algos.Heuristic[uint64]{Estimate: g.count, Admissible: true, Consistent: true}
}

func (g *gaps) count(s uint64) (count int) {
	for range g.n - 1 {
		count += int(g.between[s>>4&15][s&15])
		s >>= 4
	}
	return count + int(g.onPlate[s&15])
}

// steps appends the flips of s, whose count is h. Each puts the top pancake in the
// place of the last one flipped.
func (g *gaps) steps(s uint64, h int, buf []algos.Step[uint64]) []algos.Step[uint64] {
	first := len(buf)
	buf = slices.Grow(buf, g.n-1)[:first+g.n-1]
	out, reversed, top := buf[first:], upsideDown(s), s&15
	for i := range out {
		count := i + 2
		below := &g.onPlate
		if count < g.n {
			below = &g.between[pancakeAt(s, count)]
		}
		change := below[top] - below[pancakeAt(s, count-1)]
		out[i] = algos.Step[uint64]{To: flip(s, reversed, count), Cost: 1, Estimate: h + int(change)}
	}
	return buf
}
