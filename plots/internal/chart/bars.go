package chart

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/puzzlebench/puzzlebench/plots/internal/paper"
)

// Bars stand side by side in each category. Each carries its series's marker,
// which tells them apart in grey.
type Bars struct {
	Series []Series
	// Slots is the number of categories that the row has room for, and Range
	// lists values that the y axis must hold; with them, rows match.
	Slots int
	Range []float64
}

const (
	narrowestBar vg.Length = 4.6
	widestBar    vg.Length = 12
	groupGap     vg.Length = 5
	widestName   vg.Length = 110
)

// BarSlots returns how many categories of so many bars fit in a row of a
// chart, and the names as they will be shown.
func BarSlots(width vg.Length, bars int, names []string) (slots int, shown []string) {
	t := paper.Ruler()
	slot := vg.Length(bars) * narrowestBar
	shown = t.ShortenAll(names, widestName)
	for _, name := range shown {
		slot = max(slot, t.Width(name))
	}
	return max(1, int((width-axisRoom)/(slot+groupGap))), shown
}

func (b Bars) extend(x, y *scale) {
	x.include(-0.5, float64(b.Slots)-0.5)
	x.before, x.after = 1, 0
	y.include(b.Range...)
	if y.logarithmic() && !y.empty() {
		y.include(y.lo / 1.5) // the shortest bar still has a length
	}
	y.before, y.after = 0, 8
	if y.zero > 0 || !y.logarithmic() {
		y.before = 4
	}
}

func (b Bars) draw(a area) {
	bars := slices.DeleteFunc(slices.Clone(b.Series), func(s Series) bool { return s.Style.Reference })
	n := vg.Length(max(len(bars), 1))
	width := min((a.x.offset(1)-a.x.offset(0)-groupGap)/n, widestBar)
	floor := a.Min.Y + a.y.zero
	for i, s := range bars {
		shift := vg.Point{X: (vg.Length(i) - (n-1)/2) * width}
		for _, p := range s.Points {
			top := a.at(p.X, p.Y).Add(shift)
			switch {
			case math.IsInf(p.Y, 1):
				a.StrokeLine2(thin(s.Style.Color, 1, 1.5), top.X, floor, top.X, top.Y)
			case !a.y.banded(p.Y):
				half := max(width/2-0.55, 0.1)
				bar := vg.Rectangle{Min: vg.Point{X: top.X - half, Y: floor + hairline}, Max: vg.Point{X: top.X + half, Y: top.Y}}
				paint(a.Canvas, bar.Path(), s.Style.fill(), thin(s.Style.Color))
				if p.Hi > p.Lo {
					top = a.at(p.X, p.Hi).Add(shift)
					whisker(a, Style{Color: color.RGBA{A: 0xff}}, a.at(p.X, p.Lo).Add(shift), top)
				}
				top.Y += 4
			}
			s.Style.mark(a.Canvas, top)
			column := vg.Rectangle{
				Min: vg.Point{X: top.X - width/2, Y: a.Min.Y},
				Max: vg.Point{X: top.X + width/2, Y: top.Y + targetRadius},
			}
			a.marks.addBox(column, append([]Tip{p.Tip}, b.boundsAt(p.X)...)...)
		}
	}
	half := vg.Point{X: (n*width + groupGap - 1) / 2}
	for _, s := range b.Series {
		for _, p := range s.Points {
			if s.Style.Reference {
				across := []vg.Point{a.at(p.X, p.Y).Sub(half), a.at(p.X, p.Y).Add(half)}
				a.StrokeLines(draw.LineStyle{Color: color.White, Width: 2 * lineWidth}, across) // so that it shows on a dark bar
				a.StrokeLines(s.Style.line(), across)
				margin := vg.Point{Y: markerRadius}
				a.marks.addBox(vg.Rectangle{Min: across[0].Sub(margin), Max: across[1].Add(margin)}, b.boundsAt(p.X)...)
			}
		}
	}
}

// boundsAt returns the tips of the lines across a category. They may cross any of its bars, and each other.
func (b Bars) boundsAt(x float64) (tips []Tip) {
	for _, s := range b.Series {
		if i := slices.IndexFunc(s.Points, func(p Point) bool { return p.X == x }); i >= 0 && s.Style.Reference {
			tips = append(tips, s.Points[i].Tip)
		}
	}
	return tips
}
