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
			p.extend(x, y)
			p.extend(y, x)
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
	drawDots(a, d)
}

// Ratios are dots about a level line at 1.
type Ratios []Series

func (r Ratios) extend(x, y *scale) {
	y.include(1)
	for _, s := range r {
		for _, p := range s.Points {
			p.extend(x, y)
		}
	}
	x.after = 8
}

func (r Ratios) draw(a area) {
	level := a.Min.Y + a.y.offset(1)
	a.StrokeLine2(draw.LineStyle{Color: darkGrey, Width: lineWidth}, a.Min.X, level, a.Max.X, level)
	drawDots(a, r)
}

// drawDots leaves the dots unfilled, so that each shows through those on top of it.
func drawDots(a area, series []Series) {
	type place struct{ x, y float64 }
	for _, s := range series {
		drawn := map[place]bool{}
		for _, p := range s.Points {
			at := a.at(p.X, p.Y)
			a.marks.add(at, p.Tip)
			key := place{math.Round(4 * float64(at.X)), math.Round(4 * float64(at.Y))}
			if drawn[key] {
				continue
			}
			drawn[key] = true
			paint(a.Canvas, s.Style.Shape.path(at, markerRadius), nil, draw.LineStyle{Color: s.Style.Color, Width: 0.7})
			if p.Hi > p.Lo {
				whisker(a, s.Style, a.at(p.X, p.Lo), a.at(p.X, p.Hi))
			}
			if p.Right > p.Left {
				whisker(a, s.Style, a.at(p.Left, p.Y), a.at(p.Right, p.Y))
			}
		}
	}
}
