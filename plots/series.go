package plots

import (
	"cmp"
	"hash/crc32"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/puzzlebench/puzzlebench/bench"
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

// boundDashes tell apart the bounds of one figure. No search has them.
var boundDashes = [][]vg.Length{{0.9, 0.9}, {5, 2.5}, {4, 1, 0.9, 1, 0.9, 1, 0.9, 1}, {0.9, 2.7}, {10, 2.5}}

// boundStyle returns the style of a figure's ith bound.
func boundStyle(i int) chart.Style {
	return chart.Style{Color: chart.ReferenceColor, Dashes: boundDashes[i%len(boundDashes)], Reference: true}
}

// parseSeries undoes [bench.Record.Series]. The aids keep the space before them.
func parseSeries(series string) (search bench.Label, aids string) {
	label, _, _ := strings.Cut(series, " ")
	return bench.ParseLabel(label), series[len(label):]
}

// withoutSym returns the series that a series is the sym twin of, or itself.
func withoutSym(series string) (base string, sym bool) {
	search, aids := parseSeries(series)
	if search.Word != "sym" {
		return series, false
	}
	search.Word = ""
	return search.String() + aids, true
}

// compareSeries is the order of a legend: twins together, the core searches first.
func compareSeries(a, b string) int {
	searchA, aidsA := parseSeries(a)
	searchB, aidsB := parseSeries(b)
	rank := func(search bench.Label) int {
		if i := slices.Index(reserved, search.Name); i >= 0 {
			return i
		}
		return len(reserved)
	}
	return cmp.Or(
		cmp.Compare(rank(searchA), rank(searchB)), strings.Compare(searchA.Name, searchB.Name),
		slices.CompareFunc(searchA.Options, searchB.Options, compareSettings),
		cmp.Compare(len(aidsA), len(aidsB)), strings.Compare(aidsA, aidsB), // so gap=2 precedes gap=10
		strings.Compare(searchA.Word, searchB.Word), strings.Compare(a, b))
}

// compareSettings puts numbers in rising order, before any other value.
func compareSettings(a, b bench.Setting) int {
	number := func(text string) float64 {
		x, err := strconv.ParseFloat(text, 64)
		if err != nil {
			return math.Inf(1)
		}
		return x
	}
	return cmp.Or(strings.Compare(a.Key, b.Key), cmp.Compare(number(a.Value), number(b.Value)), strings.Compare(a.Value, b.Value))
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

// shareAMarker reports whether two of the series differ in grey only by their dashes.
func shareAMarker(series []string, styles map[string]chart.Style) bool {
	for i, name := range series {
		a := styles[name]
		for _, other := range series[:i] {
			if b := styles[other]; a.Hollow == b.Hollow && slices.Equal(a.Shape, b.Shape) {
				return true
			}
		}
	}
	return false
}
