package plots

import (
	"encoding/base64"
	"html"
	"image/color"
	"math"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"golang.org/x/image/font/sfnt"

	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
	"github.com/puzzlebench/puzzlebench/plots/internal/paper"
)

// contrast is the ratio to white that WCAG 2 defines.
func contrast(c color.RGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 1.05 / (0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05)
}

func TestEverySeriesHasContrastOnWhite(t *testing.T) {
	colours := []color.RGBA{chart.ReferenceColor}
	for _, look := range chart.Looks {
		colours = append(colours, look.Color)
	}
	for _, c := range colours {
		if ratio := contrast(c); ratio < 4.5 {
			t.Errorf("%v has a contrast of %.2f:1, want 4.5:1", c, ratio)
		}
	}
}

func TestAnSVGNeedsNoFontOfTheMachine(t *testing.T) {
	f, err := Scaling(slices.Concat(runs("Moré & Ωμέγα", 1, 2e9), runs("dfs", 3, timeout)), byNodes)
	if err != nil {
		t.Fatal(err)
	}
	svg := string(bytesOf(t, f, SVG))
	face := regexp.MustCompile(`@font-face\{font-family:([^;]+);src:url\(data:font/ttf;base64,([^)]+)\)`).FindStringSubmatch(svg)
	if face == nil {
		t.Fatal("the SVG holds no font")
	}
	file, err := base64.StdEncoding.DecodeString(face[2])
	if err != nil {
		t.Fatal(err)
	}
	font, err := sfnt.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	texts := regexp.MustCompile(`textLength="([^"]+)"[^>]*font-family:`+face[1]+`,[^>]*>([^<]+)</text>`).FindAllStringSubmatch(svg, -1)
	if len(texts) != len(inspect(t, f)) {
		t.Fatalf("only %d of the texts %q have a length and that font", len(texts), inspect(t, f))
	}
	for _, m := range texts {
		text := html.UnescapeString(m[2])
		length, _ := strconv.ParseFloat(m[1], 64)
		if want := paper.Ruler().Width(text).Points(); math.Abs(length-want) > 0.01 {
			t.Errorf("%q has the length %v, and the layout gave it %v", text, length, want)
		}
		for _, r := range text {
			if glyph, err := font.GlyphIndex(nil, r); glyph == 0 || err != nil {
				t.Errorf("the font lacks %q: %v", r, err)
			}
		}
	}
}
