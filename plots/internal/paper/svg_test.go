package paper

import (
	"bytes"
	"testing"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

func TestEveryGlyphOfTheFontCanBeEmbedded(t *testing.T) {
	var all []rune
	ruler := Ruler()
	for r := range rune(0x10000) {
		if ruler.has(r) {
			all = append(all, r)
		}
	}
	for _, line := range []string{string(all), "é", " ", "a😀"} {
		d := Drawing{Width: 9, Height: 9, Draw: func(c draw.Canvas, face Type) { c.FillText(face.Style(text.XLeft), vg.Point{}, line) }}
		svg, err := d.SVG()
		if err != nil || !bytes.Contains(svg, []byte("base64,AAEAAA")) { // the start of a TrueType file
			t.Errorf("the SVG of %.20q has no font, or the error %v", line, err)
		}
	}
}
