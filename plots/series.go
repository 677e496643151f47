package plots

import (
	"cmp"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// reserved lists the searches that own the look of the same index, in the order
// of a legend. Never reorder it: figures of old and new results stand side by side.
var reserved = []string{
	"bfs", "dfs", "astar", "bidir", "ucs", "idastar", "greedy", "mm", "bfida", "bae", "iddfs", "beam", "construct", "auto",
}

// dashes holds a line and its sym twin's, for each round through the looks.
var dashes = [][2][]vg.Length{
	{nil, {3, 1.5}},
	{{6, 1.2, 1, 1.2}, {1, 1.2}},
	{{8, 1.5}, {3, 1.2, 1, 1.2, 1, 1.2}},
}

// withoutSym returns the series that a series is the sym twin of, or itself.
func withoutSym(series string) (base string, sym bool) {
	search, aids, hasAids := strings.Cut(series, " ")
	base, items, _ := strings.Cut(search, ":")
	rest, sym := strings.CutPrefix(items+",", "sym,")
	if !sym {
		return series, false
	}
	if rest != "" {
		base += ":" + strings.TrimSuffix(rest, ",")
	}
	if hasAids {
		base += " " + aids
	}
	return base, true
}

// compareSeries is the order of a legend: twins together, the core searches first.
func compareSeries(a, b string) int {
	search := func(series string) string { return series[:strings.IndexAny(series+" ", ": ")] }
	rank := func(series string) uint { return uint(slices.Index(reserved, search(series))) } // an unknown search comes last
	baseA, _ := withoutSym(a)
	baseB, _ := withoutSym(b)
	return cmp.Or(
		cmp.Compare(rank(a), rank(b)), strings.Compare(search(a), search(b)),
		cmp.Compare(len(baseA), len(baseB)), strings.Compare(baseA, baseB), // so weight=2 precedes weight=10
		cmp.Compare(len(a), len(b)))
}

// styles gives each series a style of its own. A reserved search always has
// the same. Any other takes the look that its name hashes to, or the next that
// is free, so it changes only if the set of series does.
func styles(series []string) map[string]chart.Style {
	seats, taken := map[string]int{}, map[int]bool{}
	for _, name := range series {
		base, _ := withoutSym(name)
		seats[base] = slices.Index(reserved, base)
		taken[seats[base]] = true
	}
	n := len(chart.Looks)
	for _, base := range slices.Sorted(maps.Keys(seats)) {
		// The first try spares the core four, whose looks a reader knows.
		const core = 4
		first := core + int(crc32.ChecksumIEEE([]byte(base))%uint32(n-core))
		for try := 0; seats[base] < 0; try++ {
			if seat := try/n*n + (first+try)%n; !taken[seat] {
				seats[base], taken[seat] = seat, true
			}
		}
	}
	all := map[string]chart.Style{}
	for _, name := range series {
		base, sym := withoutSym(name)
		round, look := seats[base]/n, seats[base]%n
		pair := dashes[round%len(dashes)]
		style := chart.Style{Color: chart.Looks[(look+5*round)%n].Color, Shape: chart.Looks[look].Shape, Dashes: pair[0]}
		if sym {
			style.Hollow, style.Dashes = true, pair[1]
		}
		all[name] = style
	}
	return all
}
