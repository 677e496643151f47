package stepwise

import "github.com/puzzlebench/puzzlebench/algos/internal/engine"

func (t *tables) addOffsets(effects []engine.Effect, parents []row, children []engine.Child, changes []change) {
	if !addOffsets(t, effects, parents, children, changes[:len(children)]) {
		t.addOffsetsPlain(effects, parents, children, changes) // which says what is out of range
	}
}

func (s *stackedSum) keep(children []engine.Child) (kept, leastOver uint) { return keep(s, children) }

func (s *stackedSum) push(rows []row, children []engine.Child, places []uint16) {
	push(s, rows[:len(children)], children, places[:len(children)])
}

// Only addOffsets checks ranges. The others take at most StackNodes children, which it or update has passed.

//go:noescape
func addOffsets(
	t *tables, effects []engine.Effect, parents []row, children []engine.Child, changes []change,
) (inRange bool)

//go:noescape
func keep(s *stackedSum, children []engine.Child) (kept, leastOver uint)

//go:noescape
func push(s *stackedSum, rows []row, children []engine.Child, places []uint16)

// prefetch asks for the cache lines of the entries.
//
//go:noescape
func prefetch(changes []change)
