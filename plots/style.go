package plots

import (
	"hash/crc32"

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

// boundDashes tell apart the bounds of some results. No search has them.
var boundDashes = [][]vg.Length{{0.9, 0.9}, {5, 2.5}, {4, 1, 0.9, 1, 0.9, 1, 0.9, 1}, {0.9, 2.7}, {10, 2.5}}

// boundStyle returns the style of the ith bound. Each round through the dashes stretches them.
func boundStyle(i int) chart.Style {
	style := chart.Style{Color: chart.ReferenceColor, Reference: true}
	for _, length := range boundDashes[i%len(boundDashes)] {
		style.Dashes = append(style.Dashes, length*(1+0.6*vg.Length(i/len(boundDashes))))
	}
	return style
}

// reservedLooks are those of the built-in searches. No other series takes one, even
// where its search is absent: a paper may have figures of other results.
const reservedLooks = 18

// styles gives each series a style of its own, by its key. A built-in search always
// has the same. Any other takes the shape and the colour that its name hashes to, or
// the next that is free, so it changes only if an earlier series has taken them.
func styles(all results.Block) map[string]chart.Style {
	type look struct{ shape, colour int }
	var (
		looks           = map[string]look{}
		shapes, colours = seats{}, seats{}
		byKey           = map[string]chart.Style{}
		bounds          int
	)
	for _, series := range all {
		if series.IsBound() {
			byKey[series.Key] = boundStyle(bounds)
			bounds++
			continue
		}
		key := series.KeyWithoutSym()
		own, known := looks[key]
		if fixed := series.Look() - 1; fixed >= 0 {
			own = look{fixed, fixed}
		} else if !known {
			hash := crc32.ChecksumIEEE([]byte(key))
			own = look{shapes.take(int(hash & 0xffff)), colours.take(int(hash >> 16))}
		}
		looks[key] = own
		byKey[series.Key] = styleAt(own.shape, own.colour, series.Sym())
	}
	return byKey
}

// seats are the places that are taken in the looks, which repeat without end.
type seats map[int]bool

// take returns the first free place from that of a hash on, among the looks that are
// not reserved. After those it goes round all the looks again.
func (taken seats) take(hash int) int {
	for start, end := reservedLooks, len(chart.Looks); ; start, end = end, end+len(chart.Looks) {
		for try := range end - start {
			if seat := start + (hash+try)%(end-start); !taken[seat] {
				taken[seat] = true
				return seat
			}
		}
	}
}

// styleAt tells a later round through the shapes by a ring, and by its dashes.
func styleAt(shape, colour int, sym bool) chart.Style {
	n := len(chart.Looks)
	pair := dashes[shape/n%len(dashes)]
	style := chart.Style{
		Color: chart.Looks[colour%n].Color, Shape: chart.Looks[shape%n].Shape, Ringed: shape >= n, Dashes: pair[0],
	}
	if sym {
		style.Hollow, style.Dashes = true, pair[1]
	}
	return style
}
