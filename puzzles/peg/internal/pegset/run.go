package pegset

import "github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"

// Changed returns the three holes of a jump.
func Changed(j board.Jump) Set { return Only(j.From).Or(Only(j.Over)).Or(Only(j.To)) }

// Run returns the jumps by one peg that turn one position into another, or nil
// if there are none. jumps lists the board's.
func Run(jumps []board.Jump, from, to Set) []board.Jump {
	// A peg never lands where it could jump over, so the pegs that it removes
	// are among those that differ.
	var extend func(s Set, run []board.Jump) []board.Jump
	extend = func(s Set, run []board.Jump) []board.Jump {
		if s == to {
			return run
		}
		for _, j := range jumps {
			if len(run) > 0 && j.From != run[len(run)-1].To || !s.Has(j.From) || !s.Has(j.Over) || to.Has(j.Over) || s.Has(j.To) {
				continue
			}
			if whole := extend(s.Xor(Changed(j)), append(run, j)); whole != nil {
				return whole
			}
		}
		return nil
	}
	return extend(from, nil)
}
