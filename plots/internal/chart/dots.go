package chart

import (
	"math"

	"gonum.org/v1/plot/vg/draw"
)

// Dots are pairs of like values, on equal axes with the diagonal between them.
type Dots []Series

func (d Dots) extend(x, y *scale) {
	for _, s := range d {
		for _, p := range s.Points {
			x.include(p.X, p.Y)
			y.include(p.X, p.Y)
		}
	}
	if x.beyond > 0 {
		x.after, y.after = 8, 8
	}
}

func (d Dots) draw(a area) {
	if !a.x.empty() {
		lo, hi := a.at(a.x.lo, a.x.lo), a.at(a.x.hi, a.x.hi)
		a.StrokeLine2(thin(darkGrey), lo.X, lo.Y, hi.X, hi.Y)
	}
	// Unfilled, so that a dot shows through those on top of it.
	type place struct{ x, y float64 }
	for _, s := range d {
		drawn := map[place]bool{}
		for _, p := range s.Points {
			at := a.at(p.X, p.Y)
			if key := (place{math.Round(4 * float64(at.X)), math.Round(4 * float64(at.Y))}); !drawn[key] {
				drawn[key] = true
				paint(a.Canvas, s.Style.Shape.path(at, markerRadius), nil, draw.LineStyle{Color: s.Style.Color, Width: 0.7})
			}
		}
	}
}
