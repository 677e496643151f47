package spec

import (
	"fmt"
	"strings"
)

// Unknown returns the error for a name that is not among the known ones. It
// suggests the nearest, if one is near, and lists them all:
//
//	unknown search "astr"; did you mean "astar"? (want one of: bfs, dfs, astar)
func Unknown(kind, name string, known []string) error {
	if len(known) == 0 {
		return fmt.Errorf("unknown %s %.60q; there are none", kind, name)
	}
	all := strings.Join(known, ", ")
	spelled := strings.ReplaceAll(strings.ToLower(name), "*", "star")
	nearest, least := "", 2+len(name)/5
	for _, k := range known {
		if d := editDistance(spelled, k); d < least {
			nearest, least = k, d
		}
	}
	if nearest == "" {
		return fmt.Errorf("unknown %s %.60q; want one of: %s", kind, name, all)
	}
	return fmt.Errorf("unknown %s %.60q; did you mean %q? (want one of: %s)", kind, name, nearest, all)
}

// editDistance counts the insertions, deletions, changes and swaps of
// neighbours that turn a into b.
func editDistance(a, b string) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, old, row = old, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			change := old[j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			row[j] = min(change, old[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
