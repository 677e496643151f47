package plots

import (
	"hash/crc32"
	"maps"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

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

// styles gives each series a style of its own, by its key. A built-in search always
// has the same. Any other takes the look that its name hashes to, or the next that
// is free, so it changes only if the set of series does.
func styles(all results.Block) map[string]chart.Style {
	seats, taken := map[string]int{}, map[int]bool{}
	for _, series := range all {
		seats[series.KeyWithoutSym()] = series.Look() - 1
		taken[series.Look()-1] = true
	}
	n := len(chart.Looks)
	for _, key := range slices.Sorted(maps.Keys(seats)) {
		// The first try spares the core four, whose looks a reader knows.
		const core = 4
		first := core + int(crc32.ChecksumIEEE([]byte(key))%uint32(n-core))
		for try := 0; seats[key] < 0; try++ {
			if seat := try/n*n + (first+try)%n; !taken[seat] {
				seats[key], taken[seat] = seat, true
			}
		}
	}
	byKey := map[string]chart.Style{}
	for _, series := range all {
		seat := seats[series.KeyWithoutSym()]
		round, look := seat/n, seat%n
		pair := dashes[round%len(dashes)]
		style := chart.Style{Color: chart.Looks[(look+5*round)%n].Color, Shape: chart.Looks[look].Shape, Dashes: pair[0]}
		if series.Sym() {
			style.Hollow, style.Dashes = true, pair[1]
		}
		byKey[series.Key] = style
	}
	return byKey
}

// shareAMarker reports whether two of the series differ in grey only by their dashes.
func shareAMarker(all results.Block, styles map[string]chart.Style) bool {
	for i, series := range all {
		a := styles[series.Key]
		for _, other := range all[:i] {
			if b := styles[other.Key]; a.Hollow == b.Hollow && slices.Equal(a.Shape, b.Shape) {
				return true
			}
		}
	}
	return false
}
