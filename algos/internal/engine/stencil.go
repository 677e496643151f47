package engine

import "fmt"

// A Stencil is an algos.Stencil.
type Stencil[S comparable] struct {
	Offsets, Costs []int
	From           func(s S) (rank, legal uint64)
	Make           func(s S, move int) S
}

// Check returns an error if the stencil is not well formed.
func (l *Stencil[S]) Check() error {
	if len(l.Offsets) > 64 || len(l.Offsets) != len(l.Costs) || l.From == nil || l.Make == nil {
		const format = "the Stencil needs From, Make, and as many Offsets as Costs, at most 64; it has %d and %d"
		return fmt.Errorf(format, len(l.Offsets), len(l.Costs))
	}
	return nil
}
