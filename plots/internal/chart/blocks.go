package chart

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/puzzlebench/puzzlebench/plots/internal/paper"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

const (
	// labelRoom is what a rectangle needs beyond the size of its label.
	labelRoom vg.Length = 3.5
	// blockFoot is the space between a board and its move, in units of the pitch.
	blockFoot = 0.15
	// thinnestOutlined is the least height of a rectangle that its outline would not fill.
	thinnestOutlined vg.Length = 1.5
)

// movingFill is light enough for a label to be read on it, and differs from
// white in grey too.
var movingFill = rgb(0xF0A878)

// A rectangle without an outline needs a darker fill to stand out from the page.
var thinFill, thinMovingFill = rgb(0xB8B8B8), rgb(0xD55E00)

// blocks is a strip of boards that have rectangles, such as tiles or disks.
type blocks struct {
	strip
	// every is the number of moves from one board to the next.
	every int
}

// Blocks is [Strip] for boards that have rectangles.
func Blocks(frames []puzzles.Frame, width vg.Length) (paper.Drawing, error) {
	return BlocksEvery(1, frames, width)
}

// BlocksEvery draws a board after every so many moves, with those moves under it, and the last board.
func BlocksEvery(moves int, frames []puzzles.Frame, width vg.Length) (paper.Drawing, error) {
	var shown []puzzles.Frame
	last := len(frames) - 1
	for part := range slices.Chunk(frames[:last], moves) {
		first := part[0]
		for _, f := range part[1:] {
			first.Move += " " + f.Move
		}
		shown = append(shown, first)
	}
	b := blocks{*newStrip(append(shown, frames[last]), extent), moves}
	// A strip measures from centre to centre, and must not take these boards for rows.
	b.across, b.down = b.across-1, max(b.down-1, 0)+blockFoot
	t := paper.Ruler()
	narrowest := narrowestPitch
	for _, f := range frames {
		for _, c := range f.Cells {
			if c.Label != "" {
				w, h := extent(c)
				narrowest = max(narrowest, (t.Width(c.Label)+labelRoom)/vg.Length(w), (paper.TextSize+labelRoom)/vg.Length(h))
			}
		}
	}
	if height, ok := b.fit(width, narrowest, b.move); ok {
		return paper.Drawing{Width: width, Height: height, Draw: b.draw}, nil
	}
	return paper.Drawing{}, fmt.Errorf("%d boards of this size do not fit on a page", len(frames))
}

// move labels a board. A move may be a number, so a dot would read as a decimal point.
func (b *blocks) move(i int) string {
	if b.frames[i].Move == "" {
		return "end"
	}
	return fmt.Sprintf("%d: %s", i*b.every+1, b.frames[i].Move)
}

// extent returns the room that a cell takes.
func extent(c puzzles.Cell) (width, height float64) {
	if c.Width == 0 {
		return 1, 1
	}
	return c.Width, c.Height
}

func (b *blocks) draw(page draw.Canvas, t paper.Type) {
	for i, f := range b.frames {
		centre, top := b.place(page, i)
		b.writeBelow(page, t, centre, top, b.move(i))
		b.drawBoard(page, t, f, vg.Point{X: centre - vg.Length(b.across+1)*b.pitch/2, Y: top})
	}
}

// drawBoard draws a frame below and to the right of corner.
func (b *blocks) drawBoard(c draw.Canvas, t paper.Type, f puzzles.Frame, corner vg.Point) {
	at := func(cell puzzles.Cell) vg.Point { return b.at(corner, cell) }
	for i, cell := range f.Cells {
		b.drawCell(c, t, cell, at(cell), slices.Contains(f.Moving, i))
	}
	for k := 1; k < len(f.Route); k++ {
		source := f.Cells[f.Route[k-1]]
		from, to := at(source), at(f.Cells[f.Route[k]])
		if from == to {
			continue
		}
		if source.Label != "" { // the arrow starts at the edge, to leave it clear
			direction := unit(to.Sub(from))
			w, h := extent(source)
			toEdge := min(w/math.Abs(float64(direction.X)), h/math.Abs(float64(direction.Y))) / 2
			from = from.Add(direction.Scale(vg.Length(toEdge) * b.pitch))
			to = to.Add(direction.Scale(vg.Length(toEdge/2) * b.pitch))
		}
		small := b.strip
		small.pitch = min(b.pitch, usualPitch)
		small.arrow(c, from, to)
	}
}

func (b *blocks) drawCell(c draw.Canvas, t paper.Type, cell puzzles.Cell, centre vg.Point, moving bool) {
	var fill color.Color = color.White
	style := t.Style(text.XCenter)
	switch {
	case moving:
		fill = movingFill
	case cell.Piece == puzzles.Black:
		fill, style.Color = color.Black, color.White
	}
	switch {
	case cell.Width == 0 && cell.Piece == puzzles.Empty:
		paint(c, Shape(nil).path(centre, 0.05*b.pitch), holeGrey, thin(holeGrey))
	case cell.Width == 0:
		paint(c, Shape(nil).path(centre, 0.39*b.pitch), fill, thin(color.Black))
	case cell.Piece != puzzles.Empty:
		half := vg.Point{X: vg.Length(cell.Width), Y: vg.Length(cell.Height)}.Scale(b.pitch / 2)
		outline := thin(color.Black)
		if 2*half.Y < thinnestOutlined {
			if moving {
				fill = thinMovingFill
			} else if cell.Piece == puzzles.White {
				fill = thinFill
			}
			outline = draw.LineStyle{Color: fill, Width: 0.1} // closes the seams between neighbours
		}
		paint(c, vg.Rectangle{Min: centre.Sub(half), Max: centre.Add(half)}.Path(), fill, outline)
	}
	if cell.Label != "" {
		c.FillText(style, centre.Sub(vg.Point{Y: paper.TextSize / 3}), cell.Label)
	}
}
