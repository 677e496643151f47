package chart

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/puzzlebench/puzzlebench/plots/internal/paper"
)

// A Legend names the series. It has a strip of its own above the panels, so it
// never covers data.
type Legend struct {
	Entries []Entry
	// Lines draws each series's line through its marker.
	Lines bool
}

// An Entry is one series in a legend.
type Entry struct {
	// Key tells it from the others, and Name is the text to show.
	Key, Name string
	Style     Style
	// Twin keeps the entry directly under the one before it, if it can be.
	Twin bool
	// Swatch, if set, is drawn in place of the Style: a box with these colours side by side.
	Swatch []color.Color
}

const (
	legendRow vg.Length = 10.5
	legendGap vg.Length = 7
	sampleGap vg.Length = 2.5
)

// A legendGrid is a Legend in columns.
type legendGrid struct {
	Legend
	columns      [][]Entry
	widths       []vg.Length
	sample       vg.Length // the width of the line or marker before a name
	width        vg.Length
	height, room vg.Length
	indent       vg.Length // the room of an axis, beside the data that the legend is centred over
}

// layout takes the fewest rows that fit in room.
func (l Legend) layout(t paper.Type, room vg.Length) legendGrid {
	g := legendGrid{Legend: l, sample: markerPitch, room: room, indent: axisRoom * 3 / 4}
	if l.Lines || slices.ContainsFunc(l.Entries, func(e Entry) bool { return e.Style.Reference || e.Swatch != nil }) {
		g.sample = 17
	}
	names := make([]string, len(l.Entries))
	for i, e := range l.Entries {
		names[i] = e.Name
	}
	l.Entries = slices.Clone(l.Entries)
	widths := make([]vg.Length, len(l.Entries))
	for i, name := range t.ShortenAll(names, room-g.sample-sampleGap) {
		l.Entries[i].Name = name
		widths[i] = min(g.sample+sampleGap+t.Width(name), room)
	}
	for rows := 1; rows <= len(l.Entries); rows++ {
		g.columns, g.widths, g.width = nil, nil, -legendGap
		g.height = vg.Length(rows)*legendRow + 4
		for start := 0; start < len(l.Entries); {
			end := min(start+rows, len(l.Entries))
			if end-start > 1 && end < len(l.Entries) && l.Entries[end].Twin {
				end--
			}
			var width vg.Length
			for _, w := range widths[start:end] {
				width = max(width, w)
			}
			g.columns, g.widths = append(g.columns, l.Entries[start:end]), append(g.widths, width)
			g.width += width + legendGap
			start = end
		}
		if g.width <= room+0.01 {
			break
		}
	}
	return g
}

func (g legendGrid) draw(c draw.Canvas, t paper.Type) {
	// Centred over the data, where there is room to be.
	x := c.Min.X + min((g.room-g.width+g.indent)/2, g.room-g.width)
	for i, column := range g.columns {
		for row, e := range column {
			y := c.Max.Y - (vg.Length(row)+0.5)*legendRow
			if g.Lines || e.Style.Reference {
				c.StrokeLine2(e.Style.line(), x, y, x+g.sample, y)
			}
			if e.Swatch != nil {
				drawSwatch(c, e.Swatch, vg.Point{X: x, Y: y}, g.sample)
			} else if !e.Style.Reference {
				e.Style.mark(c, vg.Point{X: x + g.sample/2, Y: y})
			}
			c.FillText(t.Style(text.XLeft), vg.Point{X: x + g.sample + sampleGap, Y: y - 0.27*paper.TextSize}, e.Name)
		}
		x += g.widths[i] + legendGap
	}
}

// drawSwatch begins at the middle of the left edge. Each colour runs to the right
// edge, under the next, so that no seam shows between them.
func drawSwatch(c draw.Canvas, colors []color.Color, at vg.Point, width vg.Length) {
	const halfHeight = 3
	for i, shade := range colors {
		left := width * vg.Length(i) / vg.Length(len(colors))
		box := vg.Rectangle{Min: at.Add(vg.Point{X: left, Y: -halfHeight}), Max: at.Add(vg.Point{X: width, Y: halfHeight})}
		c.SetColor(shade)
		c.Fill(box.Path())
	}
}
