package tiles

import _ "embed" // for the positions

//go:embed korf100.txt
var korf100 string

// Korf100 returns the 100 fifteen-puzzles of R. E. Korf, Depth-First
// Iterative-Deepening, Artificial Intelligence 27 (1985), Table 1, one on each
// numbered line. [puzzles.SplitSet] separates them.
func Korf100() string { return korf100 }
