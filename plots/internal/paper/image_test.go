package paper

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os/exec"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// The image fills the top half of the page, and its own top half is black.
var imageAtTheTop = Drawing{Width: 40, Height: 40, Draw: func(page draw.Canvas, _ Type) {
	picture := image.NewPaletted(image.Rect(0, 0, 64, 64), color.Palette{color.White, color.Black})
	copy(picture.Pix, bytes.Repeat([]byte{1}, 64*32))
	page.DrawImage(vg.Rectangle{Min: vg.Point{Y: 20}, Max: vg.Point{X: 40, Y: 40}}, picture)
}}

func expectBlackTopQuarter(t *testing.T, file []byte, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	page, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	size := page.Bounds().Size()
	for quarter := range 4 {
		if red, _, _, _ := page.At(size.X/2, size.Y*(2*quarter+1)/8).RGBA(); (red < 0x8000) != (quarter == 0) {
			t.Errorf("quarter %d from the top has the red %#x", quarter+1, red)
		}
	}
}

func TestAnImageIsTheRightWayUpInAPNG(t *testing.T) {
	file, err := imageAtTheTop.PNG()
	expectBlackTopQuarter(t, file, err)
}

func TestAnImageIsTheRightWayUpInAPDF(t *testing.T) {
	if _, err := exec.LookPath("pdftoppm"); err != nil {
		t.Skip("pdftoppm is not installed")
	}
	pdf, err := imageAtTheTop.PDF()
	if err != nil {
		t.Fatal(err)
	}
	render := exec.Command("pdftoppm", "-png", "-")
	render.Stdin = bytes.NewReader(pdf)
	file, err := render.Output()
	expectBlackTopQuarter(t, file, err)
}
