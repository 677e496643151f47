//go:build !amd64

package stepwise

import "github.com/puzzlebench/puzzlebench/algos/internal/engine"

func (t *tables) addOffsets(effects []engine.Effect, parents []row, children []engine.Child, changes []change) {
	t.addOffsetsPlain(effects, parents, children, changes)
}

func (s *stackedSum) keep(children []engine.Child) (kept, leastOver uint) {
	return s.keepPlain(children)
}

func (s *stackedSum) push(rows []row, children []engine.Child, places []uint16) {
	s.pushPlain(rows, children, places)
}

func prefetch([]change) {}
