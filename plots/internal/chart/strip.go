package chart

import (
	"fmt"
	"image/color"
	"math"
	"regexp"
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

// labelWidth is the width past which a label that wraps takes another line.
const labelWidth = 1.4 * vg.Inch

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
	wraps         bool      // whether a wide label takes several lines
	lines         int       // of the longest label
}

// Strip lays out boards at the largest size that keeps the figure compact.
func Strip(frames []puzzles.Frame, width vg.Length) (paper.Drawing, error) {
	s := newStrip(frames, func(puzzles.Cell) (w, h float64) { return 0, 0 })
	if height, ok := s.fit(width, narrowestPitch, s.label); ok {
		return paper.Drawing{Width: width, Height: height, Draw: s.draw}, nil
	}
	return paper.Drawing{}, fmt.Errorf("%d boards of %d holes do not fit on a page", len(frames), len(frames[0].Cells))
}

// newStrip measures the boards, given the room that each cell takes.
func newStrip(frames []puzzles.Frame, extent func(puzzles.Cell) (w, h float64)) *strip {
	s := &strip{frames: frames, left: math.Inf(1), top: math.Inf(1)}
	right, bottom := math.Inf(-1), math.Inf(-1)
	for _, f := range frames {
		for _, c := range f.Cells {
			w, h := extent(c)
			s.left, right = min(s.left, c.X-w/2), max(right, c.X+w/2)
			s.top, bottom = min(s.top, c.Y-h/2), max(bottom, c.Y+h/2)
		}
	}
	s.across, s.down = right-s.left, bottom-s.top
	return s
}

// fit sets the largest pitch that keeps the figure compact, and returns its height.
// One long label widens the room of every board, so labels wrap if nothing else fits.
func (s *strip) fit(width, narrowest vg.Length, label func(i int) string) (height vg.Length, ok bool) {
	const step = 0.25
	for _, s.wraps = range []bool{false, true} {
		widest := s.measure(label)
		for larger := max(widestPitch-narrowest, 0); larger >= 0; larger -= step {
			s.pitch = narrowest + larger
			height = s.arrange(width-2*margin, widest) + 2*margin
			small := s.pitch <= usualPitch || larger < step
			if s.columns > 0 && (height <= 2.4*vg.Inch || small && height <= pageHeight) {
				return height, true
			}
		}
	}
	return 0, false
}

// measure counts the lines of the longest label, and returns the width of the widest line.
func (s *strip) measure(label func(i int) string) (widest vg.Length) {
	t := paper.Ruler()
	for i := range s.frames {
		lines := s.linesOf(t, label(i))
		s.lines = max(s.lines, len(lines))
		for _, line := range lines {
			widest = max(widest, t.Width(line))
		}
	}
	return widest
}

// unbroken matches a label up to its next hyphen that is no minus sign, or to its end.
var unbroken = regexp.MustCompile(`(?s).*?[\pL\pN]-|.+`)

func (s *strip) linesOf(t paper.Type, label string) (lines []string) {
	if !s.wraps {
		return []string{label}
	}
	line := ""
	for _, part := range unbroken.FindAllString(label, -1) {
		if line != "" && t.Width(line+part) > labelWidth {
			lines = append(lines, line)
			line = ""
		}
		line += part
	}
	return append(lines, line)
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
		s.cell = vg.Point{X: max(board, min(label, room-1)) + frameGap, Y: vg.Length(s.down+1)*s.pitch + vg.Length(s.lines)*paper.TextSize + frameGap}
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

// place returns the middle of the top of the ith board's room.
func (s *strip) place(page draw.Canvas, i int) (centre, top vg.Length) {
	page = draw.Crop(page, margin, -margin, margin, -margin)
	stride := min((page.Size().X+frameGap)/vg.Length(s.columns), 1.4*s.cell.X)
	column, row := i%s.columns, i/s.columns
	if s.flat() {
		column, row = i/s.rows, i%s.rows
	}
	return page.Center().X + (vg.Length(column)-vg.Length(s.columns-1)/2)*stride, page.Max.Y - vg.Length(row)*s.cell.Y
}

// writeBelow labels the board whose room begins at top.
func (s *strip) writeBelow(page draw.Canvas, t paper.Type, centre, top vg.Length, label string) {
	bottom := top - s.cell.Y + frameGap + 0.5
	for i, line := range s.linesOf(t, label) {
		baseline := bottom + vg.Length(s.lines-1-i)*paper.TextSize
		page.FillText(t.Style(text.XCenter), vg.Point{X: centre, Y: baseline}, t.Shorten(line, s.cell.X))
	}
}

func (s *strip) draw(page draw.Canvas, t paper.Type) {
	board := vg.Length(s.across) * s.pitch
	for i, f := range s.frames {
		centre, top := s.place(page, i)
		origin := vg.Point{X: centre - board/2, Y: top - s.pitch/2}
		if s.flat() {
			origin = vg.Point{X: origin.X + s.number/2, Y: top - s.cell.Y + s.pitch/2}
			page.FillText(t.Style(text.XRight), origin.Sub(vg.Point{X: s.pitch/2 + 3, Y: paper.TextSize / 3}), s.label(i))
		} else {
			s.writeBelow(page, t, centre, top, s.label(i))
		}
		s.drawBoard(page, f, origin)
	}
}

var (
	arrowColor = rgb(0xB83A00)
	pegGrey    = color.Gray{Y: 0xa8}
	holeGrey   = color.Gray{Y: 0x90}
)

// at returns the centre of a cell, on a board whose left and top are at origin.
func (s *strip) at(origin vg.Point, cell puzzles.Cell) vg.Point {
	return origin.Add(vg.Point{X: vg.Length(cell.X - s.left), Y: vg.Length(s.top - cell.Y)}.Scale(s.pitch))
}

func (s *strip) drawBoard(c draw.Canvas, f puzzles.Frame, origin vg.Point) {
	at := func(cell puzzles.Cell) vg.Point { return s.at(origin, cell) }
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
			s.arrow(c, from.Add(unit(to.Sub(from)).Scale(radius)), to)
		}
	}
}

// arrow draws a straight arrow.
func (s *strip) arrow(c draw.Canvas, from, to vg.Point) {
	var path vg.Path
	path.Move(from)
	path.Line(s.arrowhead(c, from, to))
	paint(c, path, nil, draw.LineStyle{Color: arrowColor, Width: max(0.14*s.pitch, hairline)})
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
