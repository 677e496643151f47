// Package chart lays out panels, axes and a legend at their printed size, and
// draws lines, steps, bars, dots and boards. It knows nothing of searches.
package chart

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/puzzlebench/puzzlebench/plots/internal/paper"
)

// The sizes of a two-column AAAI page.
const (
	ColumnWidth = 3.3 * vg.Inch
	FullWidth   = 7 * vg.Inch
	pageHeight  = 9 * vg.Inch
)

const (
	margin   vg.Length = 1.5
	panelGap vg.Length = 7
	// axisRoom is about what the y axis takes, with its labels.
	axisRoom vg.Length = 50
)

// A Chart is a grid of panels under one legend.
type Chart struct {
	Width vg.Length
	// Columns is the number of panels in a row, and PanelHeight the height of
	// each, with its axes.
	Columns     int
	PanelHeight vg.Length
	Panels      []Panel
	Legend      Legend
	// Marks, if set, is added to each time that the chart's drawing is drawn.
	Marks *Marks
}

// A Panel is data between two axes.
type Panel struct {
	// Title, if set, stands above it.
	Title string
	X, Y  Axis
	Data  Data
}

// Series returns those of the panel's data, unless that is a picture.
func (p Panel) Series() []Series {
	switch data := p.Data.(type) {
	case Lines:
		return data
	case Paths:
		return data
	case Dots:
		return data
	case Ratios:
		return data
	case Steps:
		return data.Series
	case Bars:
		return data.Series
	}
	return nil
}

// Data is what a panel shows: Lines, Paths, Steps, Bars, Dots, Ratios or a Space.
type Data interface {
	// extend tells the scales every value.
	extend(x, y *scale)
	draw(area)
}

// crowded is Data whose marks may need deeper bands.
type crowded interface{ deepenBands(x, y *scale) }

// An area is the rectangle between a panel's axes.
type area struct {
	draw.Canvas
	x, y *scale
	t    paper.Type
	// unplaced counts the notes that had no room.
	unplaced *int
	marks    *Marks
}

func (a area) at(x, y float64) vg.Point {
	return a.Min.Add(vg.Point{X: a.x.offset(x), Y: a.y.offset(y)})
}

// Drawing lays the chart out, or says that no page would hold it. It returns the number
// of points whose notes have no room.
func (c Chart) Drawing() (d paper.Drawing, unplaced int, err error) {
	legend := c.Legend.layout(paper.Ruler(), c.Width-2*margin)
	rows := (len(c.Panels) + c.Columns - 1) / c.Columns
	height := 2*margin + legend.height + vg.Length(rows)*(c.PanelHeight+panelGap) - panelGap
	if height > pageHeight {
		return d, 0, fmt.Errorf("it would be %.1f in tall, and a page has %.0f", height/vg.Inch, pageHeight/vg.Inch)
	}
	drawOn := func(page draw.Canvas, t paper.Type, marks *Marks) (unplaced int) {
		page = draw.Crop(page, margin, -margin, margin, -margin)
		legend.draw(page, t)
		return c.drawPanels(draw.Crop(page, 0, 0, 0, -legend.height), t, rows, marks)
	}
	if slices.ContainsFunc(c.Panels, Panel.hasNotes) {
		unplaced = drawOn(draw.NewCanvas(new(recorder.Canvas), c.Width, height), paper.Ruler(), nil)
	}
	d = paper.Drawing{Width: c.Width, Height: height}
	d.Draw = func(page draw.Canvas, t paper.Type) { drawOn(page, t, c.Marks) }
	return d, unplaced, nil
}

func (p Panel) hasNotes() bool {
	for _, s := range p.Series() {
		if slices.ContainsFunc(s.Points, func(p Point) bool { return p.Note != "" }) {
			return true
		}
	}
	return false
}

func (c Chart) drawPanels(page draw.Canvas, t paper.Type, rows int, marks *Marks) (unplaced int) {
	// The y label stands once in a row, outside the tiles, which are then equal.
	const labelRoom = paper.TextSize + 5
	tiles := draw.Tiles{Rows: rows, Cols: c.Columns, PadX: panelGap, PadY: panelGap, PadLeft: labelRoom}
	frames := make([]*frame, len(c.Panels))
	lefts := make([]vg.Length, c.Columns)
	for i, p := range shortenNames(c.Panels, t, tiles.At(page, 0, 0).Size().X) {
		column := i % c.Columns
		tile := tiles.At(page, column, i/c.Columns)
		if p.Title != "" {
			tile.FillText(t.Style(text.XCenter), vg.Point{X: tile.Center().X, Y: tile.Max.Y - paper.TextSize}, p.Title)
			tile = draw.Crop(tile, 0, 0, 0, -labelRoom)
		}
		frames[i] = newFrame(p, t, tile)
		frames[i].marks = marks
		lefts[column] = max(lefts[column], frames[i].measure().Min.X)
	}
	for i, f := range frames {
		f.tile.Min.X += lefts[i%c.Columns] - f.measure().Min.X
		var indent vg.Length
		if _, ok := f.Data.(Dots); ok {
			indent = f.square()
		}
		inner := f.measure()
		f.plot.Draw(f.tile)
		unplaced += f.unplaced

		if i%c.Columns == 0 {
			centred := t.Style(text.XCenter)
			centred.Rotation = math.Pi / 2
			side := vg.Point{X: page.Min.X + indent + 0.8*paper.TextSize, Y: inner.Center().Y}
			page.FillText(centred, side, t.Shorten(f.Y.Label, inner.Size().Y))
		}
	}
	return unplaced
}

// shortenNames returns the panels with titles and labels of the x axis that fit a tile.
func shortenNames(panels []Panel, t paper.Type, width vg.Length) []Panel {
	var titles, labels []string
	for _, p := range panels {
		titles, labels = append(titles, p.Title), append(labels, p.X.Label)
	}
	titles, labels = t.ShortenAll(titles, width), t.ShortenAll(labels, width-axisRoom)
	panels = slices.Clone(panels)
	for i := range panels {
		panels[i].Title, panels[i].X.Label = titles[i], labels[i]
	}
	return panels
}

// A frame is a Panel on its tile of the page. Its plot runs from 0 to 1 on both
// axes, and the scales do the rest: gonum's own cannot hold a band.
type frame struct {
	Panel
	plot *plot.Plot
	tile draw.Canvas
	t    paper.Type
	x, y *scale
	// unplaced and marks are as in an area.
	unplaced int
	marks    *Marks
}

func newFrame(p Panel, t paper.Type, tile draw.Canvas) *frame {
	f := &frame{Panel: p, plot: plot.New(), tile: tile, t: t, x: newScale(p.X), y: newScale(p.Y)}
	p.Data.extend(f.x, f.y)
	f.x.settle()
	f.y.settle()
	f.x.length, f.y.length = tile.Size().X, tile.Size().Y

	f.plot.BackgroundColor = nil
	f.plot.Add(f)
	for _, a := range []*plot.Axis{&f.plot.X, &f.plot.Y} {
		a.Min, a.Max, a.Padding, a.Tick.Length = 0, 1, 0, 3
	}
	f.plot.X.Label.Text = p.X.Label
	f.plot.X.Label.TextStyle, f.plot.X.Label.Padding = t.Style(text.XCenter), 2
	f.plot.Y.Label.TextStyle = t.Style(text.XCenter) // unset, it would part the axes at their corner
	f.plot.X.Tick.Label, f.plot.Y.Tick.Label = t.Style(text.XCenter), t.Style(text.XRight)
	f.plot.X.Tick.Label.YAlign, f.plot.Y.Tick.Label.YAlign = text.YTop-0.08, text.YCenter
	return f
}

// measure chooses the ticks and returns the rectangle between the axes. Each
// depends on the other, so it goes round until they have settled.
func (f *frame) measure() (inner draw.Canvas) {
	for range 3 {
		if data, ok := f.Data.(crowded); ok {
			data.deepenBands(f.x, f.y)
		}
		f.plot.X.Tick.Marker = f.x.ticks(f.t.Width)
		f.plot.Y.Tick.Marker = f.y.ticks(func(string) vg.Length { return paper.TextSize })
		inner = f.plot.DataCanvas(f.tile)
		f.x.length, f.y.length = inner.Size().X, inner.Size().Y
	}
	return inner
}

// square trims the frame until its axes are equally long, and returns what it
// took from each side.
func (f *frame) square() (indent vg.Length) {
	size := f.measure().Size()
	indent = max(size.X-size.Y, 0) / 2
	f.tile = draw.Crop(f.tile, indent, -indent, 0, -max(size.Y-size.X, 0))
	return indent
}

var (
	gridGrey = color.Gray{Y: 0xe4}
	bandGrey = color.Gray{Y: 0xf0}
	darkGrey = color.Gray{Y: 0x66}
)

// Plot implements plot.Plotter: it draws the grid, the bands and the data.
func (f *frame) Plot(c draw.Canvas, p *plot.Plot) {
	for _, tick := range p.Y.Tick.Marker.Ticks(0, 1) {
		if y := c.Y(tick.Value); !tick.IsMinor() {
			c.StrokeLine2(thin(gridGrey), c.Min.X+hairline, y, c.Max.X, y)
		}
	}
	w, h := f.x.length, f.y.length
	inside := draw.Crop(c, hairline/2, 0, hairline/2, 0)
	for _, band := range []draw.Canvas{
		draw.Crop(inside, 0, 0, 0, f.y.zero-h), draw.Crop(inside, 0, 0, h-f.y.beyond, 0),
		draw.Crop(inside, 0, f.x.zero-w, 0, 0), draw.Crop(inside, w-f.x.beyond, 0, 0, 0),
	} {
		if size := band.Size(); size.X > 1 && size.Y > 1 {
			c.SetColor(bandGrey)
			c.Fill(band.Path())
		}
	}
	f.Data.draw(area{c, f.x, f.y, f.t, &f.unplaced, f.marks})
}
