package peg

import (
	"fmt"
	"math/rand/v2"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/space"
)

// Random returns a position that can be played down to one peg on finish,
// which may be [AnyHole]. It takes jumps back at random until two thirds of the
// holes are full, or as near to that as it gets in 20 tries. The same arguments
// give the same position in every release. The board must be one that a search
// takes.
func (b Board) Random(seed uint64, finish int) ([]bool, error) {
	const tries = 20
	if b.Holes() > space.WideHoles {
		return nil, fmt.Errorf("random positions are for sides up to %d, not %d", maxSearchSide, b.Side())
	}
	if _, err := New(b, b.AllBut(0), finish, Jumps); err != nil {
		return nil, err
	}
	// PCG's output is fixed by its definition; that of rand.Rand's methods is not.
	random := rand.NewPCG(seed, 0)
	below := func(n int) int { return int(random.Uint64() % uint64(n)) }
	jumps, want := b.geometry.Jumps(), max(1, 2*b.Holes()/3)

	var best []bool
	for try := 0; try < tries && count(best) < want; try++ {
		pegs, last := make([]bool, b.Holes()), finish
		if last == AnyHole {
			last = below(b.Holes())
		}
		pegs[last] = true
		for range want - 1 {
			var open []board.Jump
			for _, j := range jumps {
				if pegs[j.To] && !pegs[j.Over] && !pegs[j.From] {
					open = append(open, j)
				}
			}
			if open == nil {
				break
			}
			j := open[below(len(open))]
			pegs[j.From], pegs[j.Over], pegs[j.To] = true, true, false
		}
		if count(pegs) > count(best) {
			best = pegs
		}
	}
	return best, nil
}
