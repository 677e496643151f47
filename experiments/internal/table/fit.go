package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// The sizes of a two-column page, and of its text, in points.
const (
	inch        = 72.27
	columnWidth = 3.3 * inch
	pageWidth   = 7 * inch
	pageHeight  = 9 * inch
	fontSize    = 10.0
	lineHeight  = 1.2 * fontSize
)

// A setting is a way to set a table.
type setting struct {
	// preamble is empty for LaTeX's own.
	preamble string
	// scale is that of the font, and gap the space between two columns.
	scale, gap float64
}

var (
	usual = setting{"", 1, 12}
	tight = setting{`\setlength{\tabcolsep}{4pt}`, 1, 8}
	small = setting{`\small\setlength{\tabcolsep}{3pt}`, 0.925, 6} // proceedings allow no less than 9 points
)

// manyColumns is the most that fit across a page at LaTeX's usual spacing.
const manyColumns = 8

// setting returns the roomiest that fits a page, or else the smallest, and the
// width that the table then has.
func (t *Table) setting() (s setting, width float64) {
	widths := make([]float64, len(t.Columns))
	for j, c := range t.Columns {
		widths[j] = textWidth(c.lower(), false)
		for _, row := range t.Rows {
			widths[j] = max(widths[j], textWidth(row[j].Text, row[j].Best))
		}
	}
	settings := []setting{usual, tight, small}
	if len(t.Columns) > manyColumns {
		settings = settings[1:]
	}
	for _, s = range settings {
		width = -s.gap
		for _, span := range t.spans() {
			below := 0.0
			for _, w := range widths[span.first:span.end] {
				below += w*s.scale + s.gap
			}
			width += max(below, textWidth(span.title, false)*s.scale+s.gap)
		}
		if width <= pageWidth {
			break
		}
	}
	return s, width
}

// fitted returns the table with its short headings if it is too wide without them.
func (t *Table) fitted() *Table {
	if _, width := t.setting(); width <= pageWidth {
		return t
	}
	short := *t
	short.Columns = slices.Clone(t.Columns)
	for j, c := range t.Columns {
		short.Columns[j].Under = cmp.Or(c.Short, c.Under)
	}
	return &short
}

// textWidth estimates the width in Computer Modern, which is wider than Times.
func textWidth(text string, bold bool) float64 {
	ems := 0.0
	for _, r := range text {
		switch {
		case strings.ContainsRune(",.:;il'[]", r):
			ems += 0.28
		case strings.ContainsRune(" -()fjrstI", r):
			ems += 0.38
		case strings.ContainsRune("=+×÷±≥≤≈<%@mw", r) || unicode.IsUpper(r):
			ems += 0.78
		default:
			ems += 0.51
		}
	}
	if bold {
		ems *= 1.15
	}
	return ems * fontSize
}

// Misfit says that the table will not fit a page as LaTeX, or is empty if it will.
func (t *Table) Misfit() string {
	t = t.fitted()
	s, width := t.setting()
	const linesOfHeadingAndCaption = 5
	lines := linesOfHeadingAndCaption + len(t.Rows) + len(t.Breaks)/2 + len(t.footLines(width))
	height := float64(lines) * lineHeight * s.scale
	switch {
	case width > pageWidth:
		return fmt.Sprintf("the table will not fit a page: it is about %.1f inches wide even in small type, and a page has 7", width/inch)
	case height > pageHeight:
		return fmt.Sprintf("the table will not fit a page: it is about %.1f inches tall, and a page has 9", height/inch)
	}
	return ""
}
