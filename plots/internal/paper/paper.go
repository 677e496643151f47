// Package paper turns a drawing into a file: PDF with
// outlined text and no dates, PNG at 300 DPI, or SVG. It holds the remedies for
// what gonum's own back ends get wrong.
package paper

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"io"
	"regexp"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgpdf"
)

const dpi = 300

// A Drawing is a picture that can be drawn any number of times.
type Drawing struct {
	Width, Height vg.Length
	Draw          func(draw.Canvas, Type)
}

var pdfDate = regexp.MustCompile(`/(Creation|Mod)Date \(D:\d+\)`)

// PDF returns the drawing as one page, without fonts.
func (d Drawing) PDF() ([]byte, error) {
	c := vgpdf.New(d.Width, d.Height)
	data, err := d.render(pdfCanvas{c}, c, newType(true))
	// Blanks of the same length keep the file's offsets right. The library's own
	// way to fix the dates is a global, which is not ours to set.
	return pdfDate.ReplaceAllFunc(data, func(date []byte) []byte {
		return bytes.Repeat([]byte(" "), len(date))
	}), err
}

// A pdfCanvas draws images the right way up, which gonum's does not.
type pdfCanvas struct{ *vgpdf.Canvas }

func (c pdfCanvas) DrawImage(frame vg.Rectangle, picture image.Image) {
	c.Push()
	defer c.Pop()
	c.Translate(vg.Point{Y: frame.Min.Y + frame.Max.Y})
	c.Scale(1, -1)
	c.Canvas.DrawImage(frame, picture)
}

// PNG returns the drawing at 300 DPI, and says so in the file, so that a
// document includes it at its true size.
func (d Drawing) PNG() ([]byte, error) {
	c := vgimg.NewWith(vgimg.UseWH(d.Width, d.Height), vgimg.UseDPI(dpi))
	data, err := d.render(c, vgimg.PngCanvas{Canvas: c}, newType(true))
	if err != nil {
		return nil, err
	}
	const (
		headerEnd = 33 // the signature and the IHDR chunk
		perMetre  = dpi * 10000 / 254
	)
	be := binary.BigEndian
	body := append(be.AppendUint32(be.AppendUint32([]byte("pHYs"), perMetre), perMetre), 1)
	chunk := be.AppendUint32(append(be.AppendUint32(nil, uint32(len(body)-4)), body...), crc32.ChecksumIEEE(body))
	return slices.Insert(data, headerEnd, chunk...), nil
}

func (d Drawing) render(c vg.CanvasSizer, file io.WriterTo, t Type) ([]byte, error) {
	page := draw.New(c)
	page.SetColor(color.White)
	page.Fill(page.Path())
	d.Draw(page, t)
	var buf bytes.Buffer
	_, err := file.WriteTo(&buf)
	return buf.Bytes(), err
}
