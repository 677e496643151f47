package tiles

import _ "embed" // for the positions

//go:embed korf100.txt
var korf100 string

// Korf100 returns the 100 fifteen-puzzles of R. E. Korf, Depth-First
// Iterative-Deepening, Artificial Intelligence 27 (1985), Table 1, one on each
// numbered line. [puzzles.SplitSet] separates them.
func Korf100() string { return korf100 }

//go:embed korf-felner.txt
var korfFelner string

// KorfFelner returns the 50 twenty-four-puzzles of R. E. Korf and A. Felner, Disjoint
// Pattern Database Heuristics, Artificial Intelligence 134 (2002), in the same form.
func KorfFelner() string { return korfFelner }
