package paper

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"html"
	"regexp"
	"slices"

	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"codeberg.org/go-pdf/fpdf"
	"gonum.org/v1/plot/vg/vgsvg"
)

// svgText matches a text element as gonum writes it: its place, the rest of its
// style after the font's family, and its escaped text.
var svgText = regexp.MustCompile(`<text ([^>]*?)\s+style="font-family:Liberation Serif;([^>]*)>([^<]*)</text>`)

// BareSVG returns the drawing as gonum writes it, which relies on the machine's fonts.
func (d Drawing) BareSVG() ([]byte, error) {
	c := vgsvg.New(d.Width, d.Height)
	data, err := d.render(c, c, newType(false))
	// gonum calls an embedded PNG a JPEG, which a strict viewer believes.
	return bytes.ReplaceAll(data, []byte(`href="data:image/jpg;`), []byte(`href="data:image/png;`)), err
}

// SVG returns the drawing with its text as text. The file holds the glyphs that
// it uses, so a browser shows the same on any machine. Each text also states its
// length, which keeps the layout in a viewer that takes another font.
func (d Drawing) SVG() ([]byte, error) {
	data, err := d.BareSVG()
	if err != nil {
		return nil, err
	}
	t := newType(false)
	var used []rune
	for _, m := range svgText.FindAllSubmatch(data, -1) {
		used = append(used, []rune(html.UnescapeString(string(m[3])))...)
	}
	slices.Sort(used)
	glyphs := string(slices.DeleteFunc(slices.Compact(used), func(r rune) bool { return !t.has(r) }))
	if glyphs == "" {
		return data, nil
	}
	// The figures of one page share their fonts' names, so a name stands for its glyphs.
	family := fmt.Sprintf("figure-%08x", crc32.ChecksumIEEE([]byte(glyphs)))
	data = svgText.ReplaceAllFunc(data, func(element []byte) []byte {
		m := svgText.FindSubmatch(element)
		return fmt.Appendf(nil, `<text %s textLength="%.2f" lengthAdjust="spacingAndGlyphs" text-rendering="geometricPrecision"`+
			` style="font-family:%s,Liberation Serif,Times New Roman,Times,serif;%s>%s</text>`,
			m[1], t.Width(html.UnescapeString(string(m[3]))), family, m[2], m[3])
	})
	whole := slices.Clone(liberationserifregular.TTF) // the cut may write to it, and figures are drawn in parallel
	font := base64.StdEncoding.EncodeToString(fpdf.UTF8CutFont(whole, glyphs))
	style := fmt.Sprintf("<style>@font-face{font-family:%s;src:url(data:font/ttf;base64,%s)}</style>\n</svg>", family, font)
	return bytes.Replace(data, []byte("</svg>"), []byte(style), 1), nil
}
