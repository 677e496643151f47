package chart

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	hairline     vg.Length = 0.5 // the thinnest line that AAAI allows
	lineWidth    vg.Length = 0.9
	markerRadius vg.Length = 2.1
	markerPitch  vg.Length = 5.4 // markers this far apart do not touch
)

// A Style is the look of a series.
type Style struct {
	Color  color.RGBA
	Shape  Shape
	Hollow bool
	// Ringed draws the shape inside a ring, which makes another marker of it.
	Ringed bool
	Dashes []vg.Length
	// Reference marks a bound on the other series. Its marker is a level stroke,
	// and among bars it is a line across them.
	Reference bool
}

// ReferenceColor is that of every bound, and of no Look.
var ReferenceColor = rgb(0x555555)

// A Shape is a marker's outline around the origin, about as heavy as a circle
// of radius 1. The nil Shape is that circle.
type Shape []vg.Point

// A Look is a colour with a shape, so that either tells series apart.
type Look struct {
	Color color.RGBA
	Shape Shape
}

// Looks lists the most distinct first. The first hues follow the palettes of Okabe and
// Ito and of Paul Tol, darkened where need be to a contrast of 4.5:1 on white.
var Looks = []Look{
	{rgb(0x0072B2), nil},
	{rgb(0xC45400), star(4, 45, 1.25)},
	{rgb(0x00845F), star(3, 90, 1.4)},
	{rgb(0x882255), star(4, 0, 1.35)},
	{rgb(0x9C6C00), star(3, 270, 1.4)},
	{rgb(0x000000), star(10, 90, 1.55, 0.7)},
	{rgb(0x1A7F96), star(3, 180, 1.4)},
	{rgb(0xB0508A), spokes(4, 45)},
	{rgb(0x332288), star(3, 0, 1.4)},
	{rgb(0x6F7520), spokes(4, 0)},
	{rgb(0x727272), Shape{{X: -1, Y: 1.1}, {X: 1, Y: 1.1}, {X: -1, Y: -1.1}, {X: 1, Y: -1.1}}},
	{rgb(0xD81B60), star(5, 90, 1.2)},
	{rgb(0x117733), Shape{{X: -1.1, Y: 1}, {X: -1.1, Y: -1}, {X: 1.1, Y: 1}, {X: 1.1, Y: -1}}},
	{rgb(0x6B3E08), star(8, 0, 1.6, 0.6)},
	{rgb(0x7B3FBF), star(4, 0, 0.8, 1.7)},
	{rgb(0xA50F15), star(12, 90, 1.5, 0.8)},

	{rgb(0xCC3311), star(4, 0, 1.7, 0.8)},
	{rgb(0xAA3399), spokes(3, 270)},
	{rgb(0x004488), spokes(3, 90)},
	{rgb(0x5A5FD6), bar},
	{rgb(0x3D6B00), bar.turned(90)},
	{rgb(0x8C564B), dome},
	{rgb(0x005555), dome.turned(180)},
	{rgb(0x6A0080), arrowhead},
	{rgb(0x857000), arrowhead.turned(180)},
	{rgb(0x4A6275), bar.turned(45)},
	{rgb(0xC2007A), bar.turned(135)},
	{rgb(0x1F4E2C), arrowhead.turned(270)},
}

var (
	bar       = Shape{{X: -1.4, Y: -0.55}, {X: 1.4, Y: -0.55}, {X: 1.4, Y: 0.55}, {X: -1.4, Y: 0.55}}
	arrowhead = Shape{{X: 0, Y: 1.4}, {X: -1.3, Y: -1.3}, {X: 0, Y: -0.3}, {X: 1.3, Y: -1.3}}
	dome      = Shape{
		{X: 1.4, Y: -0.7}, {X: 1.1, Y: 0.3}, {X: 0.4, Y: 0.8}, {X: -0.4, Y: 0.8}, {X: -1.1, Y: 0.3}, {X: -1.4, Y: -0.7},
	}
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// star places corners around the origin from an angle in degrees, taking the
// radii in turn. One radius gives a regular polygon.
func star(corners int, degrees float64, radii ...float64) Shape {
	shape := make(Shape, corners)
	for i := range shape {
		shape[i] = polar(radii[i%len(radii)], degrees+360*float64(i)/float64(corners))
	}
	return shape
}

// spokes returns a shape of so many arms, the first at an angle in degrees.
func spokes(arms int, degrees float64) Shape {
	var shape Shape
	step := 360 / float64(arms)
	for arm := degrees; arm < degrees+360; arm += step {
		shape = append(shape, polar(1.35, arm-18), polar(1.35, arm+18), polar(0.59, arm+step/2))
	}
	return shape
}

func (s Shape) turned(degrees float64) (shape Shape) {
	by := polar(1, degrees)
	for _, p := range s {
		shape = append(shape, vg.Point{X: p.X*by.X - p.Y*by.Y, Y: p.X*by.Y + p.Y*by.X})
	}
	return shape
}

func polar(radius, degrees float64) vg.Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return vg.Point{X: vg.Length(radius * cos), Y: vg.Length(radius * sin)}
}

func (s Shape) path(at vg.Point, radius vg.Length) vg.Path {
	var path vg.Path
	if s == nil {
		// Four Bézier curves: gonum's PDF paints an arc as a path of its own.
		const control = 1.1424
		point := func(r, degrees float64) vg.Point { return at.Add(polar(r, degrees).Scale(radius)) }
		path.Move(point(1, 0))
		for a := 0.0; a < 360; a += 90 {
			path.CubeTo(point(control, a+28.91), point(control, a+61.09), point(1, a+90))
		}
	}
	for i, corner := range s {
		if p := at.Add(corner.Scale(radius)); i == 0 {
			path.Move(p)
		} else {
			path.Line(p)
		}
	}
	path.Close()
	return path
}

func (s Style) line() draw.LineStyle {
	return draw.LineStyle{Color: s.Color, Width: lineWidth, Dashes: s.Dashes}
}

func (s Style) fill() color.Color {
	if s.Hollow {
		return color.White
	}
	return s.Color
}

func (s Style) mark(c draw.Canvas, at vg.Point) { s.markWith(c, at, markerRadius) }

func (s Style) markWith(c draw.Canvas, at vg.Point, radius vg.Length) {
	if s.Reference {
		c.StrokeLine2(draw.LineStyle{Color: s.Color, Width: lineWidth}, at.X-markerRadius, at.Y, at.X+markerRadius, at.Y)
		return
	}
	if s.Ringed {
		paint(c, Shape(nil).path(at, radius+0.6), color.White, thin(s.Color))
		radius -= 0.55
	}
	paint(c, s.Shape.path(at, radius-0.3), s.fill(), draw.LineStyle{Color: s.Color, Width: 0.65})
}

// paint fills a path, unless fill is nil, and then outlines it.
func paint(c draw.Canvas, path vg.Path, fill color.Color, edge draw.LineStyle) {
	if fill != nil {
		c.SetColor(fill)
		c.Fill(path)
	}
	c.SetLineStyle(edge)
	c.Stroke(path)
}

func thin(c color.Color, dashes ...vg.Length) draw.LineStyle {
	return draw.LineStyle{Color: c, Width: hairline, Dashes: dashes}
}
