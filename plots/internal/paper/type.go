package paper

import (
	"fmt"
	"image/color"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/font/liberation"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// TextSize is the size of all text: the least that AAAI allows in a figure.
const TextSize vg.Length = 9

var serif = font.Font{Typeface: "Liberation", Variant: "Serif", Size: TextSize}

// A Type sets single lines of text in a face that matches Times. It is the
// text.Handler of every figure, so any string is safe to draw.
type Type struct {
	fonts *font.Cache
	// outline draws glyphs as shapes, because gonum's PDF text is ASCII only.
	outline bool
	// widths remembers measurements in ems: a layout asks for each many times.
	widths map[string]vg.Length
}

func newType(outline bool) Type {
	return Type{font.NewCache(liberation.Collection()), outline, map[string]vg.Length{}}
}

// Ruler returns a Type for measuring text before there is a page.
func Ruler() Type { return newType(true) }

// Style returns black text that stands on its baseline.
func (t Type) Style(align text.XAlignment) text.Style {
	return text.Style{Color: color.Black, Font: serif, XAlign: align, Handler: t}
}

// Width measures a line.
func (t Type) Width(line string) vg.Length {
	width, _, _ := t.Box(line, serif)
	return width
}

// Cache implements text.Handler.
func (t Type) Cache() *font.Cache { return t.fonts }

// Lines implements text.Handler. A line break in a name does not break the line.
func (t Type) Lines(line string) []string { return []string{line} }

// Extents implements text.Handler, with a line as tall as the font's size.
func (t Type) Extents(f font.Font) font.Extents {
	return font.Extents{Ascent: 0.8 * f.Size, Descent: 0.2 * f.Size, Height: f.Size}
}

// Box implements text.Handler.
func (t Type) Box(line string, f font.Font) (width, height, depth vg.Length) {
	ems, ok := t.widths[line]
	if !ok {
		face := t.fonts.Lookup(serif, 1)
		ems = face.Width(t.clean(line))
		t.widths[line] = ems
	}
	e := t.Extents(f)
	return ems * f.Size, e.Ascent, e.Descent
}

// Draw implements text.Handler.
func (t Type) Draw(c vg.Canvas, line string, style text.Style, at vg.Point) {
	if line == "" {
		return
	}
	face := t.fonts.Lookup(style.Font, style.Font.Size)
	line = t.clean(line)
	start := vg.Point{X: vg.Length(style.XAlign) * face.Width(line), Y: vg.Length(style.YAlign) * style.Font.Size}
	c.SetColor(style.Color)
	if style.Rotation == 0 {
		start = start.Add(at)
	} else {
		c.Push()
		defer c.Pop()
		c.Translate(at)
		c.Rotate(style.Rotation)
	}
	if t.outline {
		c.Fill(outline(face, start, line))
	} else {
		c.FillString(face, start, line)
	}
}

// clean spells out what cannot be shown, so that two names never look alike:
// control characters, which XML also forbids, and those that the font lacks.
func (t Type) clean(line string) string {
	var b strings.Builder
	for _, r := range norm.NFC.String(line) {
		if !unicode.IsGraphic(r) || t.outline && !t.has(r) {
			fmt.Fprintf(&b, "[%U]", r)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// has reports whether the font has a glyph for a character.
func (t Type) has(r rune) bool {
	glyph, err := t.fonts.Lookup(serif, 1).Face.GlyphIndex(nil, r)
	return glyph != 0 && err == nil
}

// outline returns the shape of a line that clean has passed. The font is
// compiled in, so reading a glyph that it has cannot fail.
func outline(face font.Face, at vg.Point, line string) vg.Path {
	var (
		path     vg.Path
		buf      sfnt.Buffer
		previous sfnt.GlyphIndex
		em       = fixed.Int26_6(face.Face.UnitsPerEm())
		unit     = face.Font.Size / vg.Length(em)
	)
	for _, r := range line {
		glyph, _ := face.Face.GlyphIndex(&buf, r)
		if kern, err := face.Face.Kern(&buf, previous, glyph, em, 0); err == nil {
			at.X += vg.Length(kern) * unit
		}
		segments, _ := face.Face.LoadGlyph(&buf, glyph, em, nil)
		var pen vg.Point
		for _, s := range segments {
			var p [3]vg.Point
			for i, arg := range s.Args {
				p[i] = vg.Point{X: at.X + vg.Length(arg.X)*unit, Y: at.Y - vg.Length(arg.Y)*unit}
			}
			switch s.Op {
			case sfnt.SegmentOpMoveTo:
				path.Move(p[0])
				pen = p[0]
			case sfnt.SegmentOpLineTo:
				path.Line(p[0])
				pen = p[0]
			case sfnt.SegmentOpQuadTo: // as a cubic: gonum's PDF bends a quadratic wrongly
				path.CubeTo(pen.Add(p[0].Sub(pen).Scale(2.0/3)), p[1].Add(p[0].Sub(p[1]).Scale(2.0/3)), p[1])
				pen = p[1]
			case sfnt.SegmentOpCubeTo:
				path.CubeTo(p[0], p[1], p[2])
				pen = p[2]
			}
		}
		advance, _ := face.Face.GlyphAdvance(&buf, glyph, em, 0)
		at.X += vg.Length(advance) * unit
		previous = glyph
	}
	return path
}
