package chart

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/puzzlebench/puzzlebench/plots/internal/paper"
)

const (
	// widestCell keeps a small map from filling the page.
	widestCell vg.Length = 12
	// narrowestMap is the least that a map's longer side may be shrunk to.
	narrowestMap = 1.5 * vg.Inch
	// mapInset leaves room for a marker on the edge of a map.
	mapInset  vg.Length = 4
	titleRoom           = paper.TextSize + 3
	// widestPixel makes a large cell many pixels. Viewers blur a coarse image.
	widestPixel = vg.Inch / 200
)

// The markers of a map.
var (
	StartMark = Style{Color: rgb(0x000000), Hollow: true}
	GoalMark  = Style{Color: rgb(0x000000), Shape: star(10, 90, 1.55, 0.7), Hollow: true}
)

// A Map is a panel of coloured cells, with a path over them. The cells are drawn as
// an image, as a shape for each would make a file of megabytes.
type Map struct {
	// Title stands above it, and Result after that, or below where a line is too short.
	Title, Result string
	// Cells has a pixel for each cell. The palette's first colour is that of the page.
	Cells       *image.Paletted
	Start       image.Point
	Goals, Path []image.Point
}

// Maps lays out maps of one size and palette under a legend, as large as the width and a page allow.
func Maps(maps []Map, l Legend, width vg.Length) (paper.Drawing, error) {
	legend := l.layout(paper.Ruler(), width-2*margin)
	legend.indent = 0
	size := maps[0].Cells.Rect.Size()
	across, down := vg.Length(size.X), vg.Length(size.Y)

	columns := min(len(maps), int(width/ColumnWidth))
	if across > 4*down && across*widestCell > width {
		columns = 1 // side by side they would be thin strips
	} else if columns > 1 && len(maps) > 4 {
		columns = 3
	}
	rows := divideUp(len(maps), columns)
	tileWidth := (width-2*margin+panelGap)/vg.Length(columns) - panelGap
	titles := titleLines(maps, tileWidth)
	above := vg.Length(len(titles)) * titleRoom
	const captionRoom = 0.5 * vg.Inch
	mostHeight := (pageHeight-captionRoom-legend.height+panelGap)/vg.Length(rows) - panelGap - above
	cell := min(widestCell, (tileWidth-2*mapInset)/across, (mostHeight-2*mapInset)/down)
	if cell < widestCell && cell*max(across, down) < narrowestMap {
		return paper.Drawing{}, fmt.Errorf("%d maps do not fit on a page", len(maps))
	}
	height := 2*margin + legend.height + vg.Length(rows)*(above+cell*down+2*mapInset+panelGap) - panelGap

	return paper.Drawing{Width: width, Height: height, Draw: func(page draw.Canvas, t paper.Type) {
		page = draw.Crop(page, margin, -margin, margin, -margin)
		legend.draw(page, t)
		page = draw.Crop(page, 0, 0, 0, -legend.height)
		tiles := draw.Tiles{Rows: rows, Cols: columns, PadX: panelGap, PadY: panelGap}
		topLefts := make([]vg.Point, len(maps))
		for i := range maps {
			tile := tiles.At(page, i%columns, i/columns)
			topLefts[i] = vg.Point{X: tile.Center().X - cell*across/2, Y: tile.Min.Y + mapInset + cell*down}
		}
		for i, frame := range drawCells(page, maps, topLefts, cell) {
			tile := tiles.At(page, i%columns, i/columns)
			for row, line := range titles {
				baseline := tile.Max.Y - paper.TextSize - vg.Length(row)*titleRoom
				tile.FillText(t.Style(text.XCenter), vg.Point{X: tile.Center().X, Y: baseline}, line[i])
			}
			maps[i].drawOver(tile, frame, cell)
		}
	}}, nil
}

// titleLines returns, for each line above the maps, the text of each map.
func titleLines(maps []Map, width vg.Length) [][]string {
	if maps[0].Title == "" {
		return nil
	}
	t := paper.Ruler()
	var titles, results, joined []string
	fits := true
	for i, m := range maps {
		titles, results = append(titles, m.Title), append(results, m.Result)
		joined = append(joined, m.Title+": "+m.Result)
		fits = fits && t.Width(joined[i]) <= width
	}
	if fits {
		return [][]string{joined}
	}
	return [][]string{t.ShortenAll(titles, width), t.ShortenAll(results, width)}
}

// drawCells draws the cells of all the maps as one image, since the PDF library writes several in a
// random order. It moves each map from its top left corner to the nearest pixel, and returns the frames.
func drawCells(c draw.Canvas, maps []Map, topLefts []vg.Point, cell vg.Length) (frames []vg.Rectangle) {
	factor := int(math.Ceil(float64(cell / widestPixel)))
	pixel, origin := cell/vg.Length(factor), topLefts[0]
	onPage := func(r image.Rectangle) vg.Rectangle {
		return vg.Rectangle{
			Min: origin.Add(vg.Point{X: vg.Length(r.Min.X) * pixel, Y: -vg.Length(r.Max.Y) * pixel}),
			Max: origin.Add(vg.Point{X: vg.Length(r.Max.X) * pixel, Y: -vg.Length(r.Min.Y) * pixel}),
		}
	}
	var areas []image.Rectangle
	var all image.Rectangle
	for i, at := range topLefts {
		corner := image.Pt(int((at.X-origin.X)/pixel+0.5), int((origin.Y-at.Y)/pixel+0.5))
		area := image.Rectangle{Max: maps[i].Cells.Rect.Size().Mul(factor)}.Add(corner)
		areas, frames, all = append(areas, area), append(frames, onPage(area)), all.Union(area)
	}
	sheet := image.NewPaletted(all, maps[0].Cells.Palette)
	for i, area := range areas {
		for y := range area.Dy() {
			for x := range area.Dx() {
				sheet.SetColorIndex(area.Min.X+x, area.Min.Y+y, maps[i].Cells.ColorIndexAt(x/factor, y/factor))
			}
		}
	}
	c.DrawImage(onPage(all), sheet)
	return frames
}

// drawOver draws all of a map but its cells.
func (m Map) drawOver(c draw.Canvas, frame vg.Rectangle, cell vg.Length) {
	paint(c, frame.Path(), nil, thin(darkGrey))
	centre := func(p image.Point) vg.Point {
		return vg.Point{X: frame.Min.X + (vg.Length(p.X)+0.5)*cell, Y: frame.Max.Y - (vg.Length(p.Y)+0.5)*cell}
	}
	if turns := corners(m.Path); len(turns) > 1 {
		var path vg.Path
		path.Move(centre(turns[0]))
		for _, p := range turns[1:] {
			path.Line(centre(p))
		}
		paint(c, path, nil, draw.LineStyle{Color: color.White, Width: 2 * lineWidth})
		paint(c, path, nil, PathLine.line())
	}
	const radius = 1.4 * markerRadius
	StartMark.markWith(c, centre(m.Start), radius)
	for _, goal := range m.Goals {
		GoalMark.markWith(c, centre(goal), radius)
	}
}

// corners returns a path without the points at which it goes straight on.
func corners(path []image.Point) (turns []image.Point) {
	for i, p := range path {
		if i == 0 || i == len(path)-1 || p.Sub(path[i-1]) != path[i+1].Sub(p) {
			turns = append(turns, p)
		}
	}
	return turns
}

// Tints returns so many mixtures of a colour with white, from the first share of white to the last.
func Tints(c color.RGBA, count int, first, last float64) []color.Color {
	tints := make([]color.Color, count)
	for i := range tints {
		white := first + (last-first)*float64(i)/float64(max(1, count-1))
		mix := func(v uint8) uint8 { return v + uint8(white*float64(0xff-v)) }
		tints[i] = color.RGBA{R: mix(c.R), G: mix(c.G), B: mix(c.B), A: 0xff}
	}
	return tints
}
