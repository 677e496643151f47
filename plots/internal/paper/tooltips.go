package paper

import (
	"bytes"
	"fmt"
	"html"
	"math"
	"strings"

	"gonum.org/v1/plot/vg"
)

// A Tooltip is text that a browser shows while the pointer is over a part of a drawing.
type Tooltip struct {
	Box vg.Rectangle
	// Round makes that part the circle in the box.
	Round bool
	Lines []string
}

// WithTooltips adds an invisible shape for each tooltip to the drawing's SVG.
// Where they overlap, the first is shown.
func (d Drawing) WithTooltips(svg []byte, tooltips []Tooltip) []byte {
	t := newType(false)
	tenths := func(l vg.Length) float64 { return math.Round(10*l.Points()) / 10 }
	b := bytes.NewBufferString(`<g fill="none" pointer-events="all">` + "\n")
	for i := len(tooltips) - 1; i >= 0; i-- {
		var lines []string
		for _, line := range tooltips[i].Lines {
			lines = append(lines, html.EscapeString(t.clean(line)))
		}
		title := "<title>" + strings.Join(lines, "\n") + "</title>"
		box := tooltips[i].Box
		left, top, size := box.Min.X, d.Height-box.Max.Y, box.Size()
		if r := size.X / 2; tooltips[i].Round {
			fmt.Fprintf(b, `<circle cx="%g" cy="%g" r="%g">%s</circle>`+"\n",
				tenths(left+r), tenths(top+r), tenths(r), title)
		} else {
			fmt.Fprintf(b, `<rect x="%g" y="%g" width="%g" height="%g">%s</rect>`+"\n",
				tenths(left), tenths(top), tenths(size.X), tenths(size.Y), title)
		}
	}
	b.WriteString("</g>\n</svg>")
	return bytes.Replace(svg, []byte("</svg>"), b.Bytes(), 1)
}
