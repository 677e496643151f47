package paper

import (
	"strings"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	noteMargin  vg.Length = 2
	noteLeading           = 1.2 * TextSize
)

// WithNote returns the drawing with a paragraph under it, unless that is empty.
func (d Drawing) WithNote(note string) Drawing {
	lines := Ruler().wrap(note, d.Width-2*noteMargin)
	if lines == nil {
		return d
	}
	room := vg.Length(len(lines))*noteLeading + 2*noteMargin
	return Drawing{Width: d.Width, Height: d.Height + room, Draw: func(page draw.Canvas, t Type) {
		d.Draw(draw.Crop(page, 0, 0, room, 0), t)
		for i, line := range lines {
			at := vg.Point{X: page.Min.X + noteMargin, Y: page.Min.Y + room - vg.Length(i+1)*noteLeading}
			page.FillText(t.Style(text.XLeft), at, line)
		}
	}}
}

// wrap breaks a paragraph into lines. It shortens only a word that is longer than a line.
func (t Type) wrap(paragraph string, width vg.Length) (lines []string) {
	for _, word := range strings.Fields(paragraph) {
		last := len(lines) - 1
		if last >= 0 && t.Width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	for i, line := range lines {
		lines[i] = t.Shorten(line, width)
	}
	return lines
}
