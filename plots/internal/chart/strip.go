package chart

import (
	"fmt"
	"image/color"
	"math"
	"strconv"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/puzzlebench/puzzlebench/plots/internal/paper"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// The distance between neighbouring holes.
const (
	widestPitch    vg.Length = 10
	usualPitch     vg.Length = 7
	narrowestPitch vg.Length = 4
)

const frameGap vg.Length = 7

// A strip is boards in a grid. Boards of one row, such as the shuttle's, run
// down the page, so that the pattern of the moves shows. Others run across.
type strip struct {
	frames        []puzzles.Frame
	left, top     float64 // of the holes
	across, down  float64 // their extent
	pitch         vg.Length
	columns, rows int
	cell          vg.Point  // the room of one board with its label
	number        vg.Length // the room of the label beside a row
}

// Strip lays out boards at the largest size that keeps the figure compact.
func Strip(frames []puzzles.Frame, width vg.Length) (paper.Drawing, error) {
	s := strip{frames: frames, left: math.Inf(1), top: math.Inf(1)}
	right, bottom := math.Inf(-1), math.Inf(-1)
	for _, f := range frames {
		for _, c := range f.Cells {
			s.left, s.top, right, bottom = min(s.left, c.X), min(s.top, c.Y), max(right, c.X), max(bottom, c.Y)
		}
	}
	s.across, s.down = right-s.left, bottom-s.top
	t := paper.Ruler()
	var label vg.Length
	for i := range frames {
		label = max(label, t.Width(s.label(i)))
	}
	for s.pitch = widestPitch; s.pitch >= narrowestPitch; s.pitch -= 0.25 {
		height := s.arrange(width-2*margin, label) + 2*margin
		if s.columns > 0 && (height <= 2.4*vg.Inch || s.pitch <= usualPitch && height <= pageHeight) {
			return paper.Drawing{Width: width, Height: height, Draw: s.draw}, nil
		}
	}
	return paper.Drawing{}, fmt.Errorf("%d boards of %d holes do not fit on a page", len(frames), len(frames[0].Cells))
}

func (s *strip) flat() bool { return s.down == 0 }

func (s *strip) label(i int) string {
	switch {
	case s.frames[i].Move == "" && s.flat():
		return ""
	case s.frames[i].Move == "":
		return "end"
	case s.flat():
		return strconv.Itoa(i + 1)
	}
	return strconv.Itoa(i+1) + ". " + s.frames[i].Move
}

// arrange sets the grid for the current pitch, and returns its height.
func (s *strip) arrange(room, label vg.Length) vg.Length {
	board := vg.Length(s.across+1) * s.pitch
	if s.flat() {
		s.number = label + 3
		s.cell = vg.Point{X: s.number + board + frameGap, Y: max(1.65*s.pitch, paper.TextSize)}
	} else {
		s.cell = vg.Point{X: max(board, min(label, room-1)) + frameGap, Y: vg.Length(s.down+1)*s.pitch + paper.TextSize + frameGap}
	}
	if s.columns = min(int((room+frameGap)/s.cell.X), len(s.frames)); s.columns <= 0 {
		return 0
	}
	s.rows = (len(s.frames) + s.columns - 1) / s.columns
	s.columns = (len(s.frames) + s.rows - 1) / s.rows
	if s.flat() {
		return vg.Length(s.rows)*s.cell.Y + 1
	}
	return vg.Length(s.rows)*s.cell.Y - frameGap + 2
}

func (s *strip) draw(page draw.Canvas, t paper.Type) {
	page = draw.Crop(page, margin, -margin, margin, -margin)
	stride := min((page.Size().X+frameGap)/vg.Length(s.columns), 1.4*s.cell.X)
	board := vg.Length(s.across) * s.pitch
	for i, f := range s.frames {
		column, row := i%s.columns, i/s.columns
		if s.flat() {
			column, row = i/s.rows, i%s.rows
		}
		centre := page.Center().X + (vg.Length(column)-vg.Length(s.columns-1)/2)*stride
		top := page.Max.Y - vg.Length(row)*s.cell.Y
		origin := vg.Point{X: centre - board/2, Y: top - s.pitch/2}
		if s.flat() {
			origin = vg.Point{X: origin.X + s.number/2, Y: top - s.cell.Y + s.pitch/2}
			page.FillText(t.Style(text.XRight), origin.Sub(vg.Point{X: s.pitch/2 + 3, Y: paper.TextSize / 3}), s.label(i))
		} else {
			baseline := top - s.cell.Y + frameGap + 0.5
			page.FillText(t.Style(text.XCenter), vg.Point{X: centre, Y: baseline}, t.Shorten(s.label(i), s.cell.X))
		}
		s.drawBoard(page, f, origin)
	}
}

var (
	arrowColor = rgb(0xB83A00)
	pegGrey    = color.Gray{Y: 0xa8}
	holeGrey   = color.Gray{Y: 0x90}
)

func (s *strip) drawBoard(c draw.Canvas, f puzzles.Frame, origin vg.Point) {
	at := func(cell puzzles.Cell) vg.Point {
		return origin.Add(vg.Point{X: vg.Length(cell.X - s.left), Y: vg.Length(s.top - cell.Y)}.Scale(s.pitch))
	}
	radius := 0.39 * s.pitch
	for i, cell := range f.Cells {
		var fill, edge color.Color = color.Black, color.Black
		r := radius
		switch {
		case cell.Piece == puzzles.Empty:
			fill, edge, r = holeGrey, holeGrey, 0.05*s.pitch
		case cell.Piece == puzzles.White:
			fill = color.White
		case !s.flat() && len(f.Route) > 0 && f.Route[0] != i:
			fill, edge = pegGrey, pegGrey // an arrow across it must show, in grey too
		}
		paint(c, Shape(nil).path(at(cell), r), fill, thin(edge))
	}
	for k := 1; k < len(f.Route); k++ {
		from, to := at(f.Cells[f.Route[k-1]]), at(f.Cells[f.Route[k]])
		if s.flat() {
			s.hop(c, from.Add(vg.Point{Y: radius + 0.4}), to.Add(vg.Point{Y: radius / 2}))
		} else if from != to {
			var path vg.Path
			path.Move(from.Add(unit(to.Sub(from)).Scale(radius)))
			path.Line(s.arrowhead(c, from, to))
			paint(c, path, nil, draw.LineStyle{Color: arrowColor, Width: max(0.14*s.pitch, hairline)})
		}
	}
}

// hop draws an arrow that arches over a row.
func (s *strip) hop(c draw.Canvas, from, to vg.Point) {
	along := to.Sub(from).X
	rise := vg.Point{X: along / 6, Y: 0.55 * s.pitch}
	fall := vg.Point{X: to.X - along/6, Y: from.Y + rise.Y}
	var path vg.Path
	path.Move(from)
	path.CubeTo(from.Add(rise), fall, s.arrowhead(c, fall, to))
	paint(c, path, nil, draw.LineStyle{Color: arrowColor, Width: max(0.09*s.pitch, hairline)})
}

// arrowhead draws a head at tip, and returns where the shaft should end.
func (s *strip) arrowhead(c draw.Canvas, from, tip vg.Point) vg.Point {
	size := 0.55 * s.pitch
	if s.flat() {
		size = 0.4 * s.pitch
	}
	back := unit(from.Sub(tip)).Scale(size)
	side := vg.Point{X: -back.Y, Y: back.X}.Scale(0.42)
	c.FillPolygon(arrowColor, []vg.Point{tip, tip.Add(back).Add(side), tip.Add(back).Sub(side)})
	return tip.Add(back.Scale(0.8))
}

func unit(p vg.Point) vg.Point {
	return p.Scale(1 / vg.Length(math.Hypot(float64(p.X), float64(p.Y))))
}
