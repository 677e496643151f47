package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// Paths joins the points of each series in their order, which need not be that of X, and
// breaks the line at a point in a band. No point is moved. In the band at the top, each
// series has a lane of its own.
type Paths []Series

func (ps Paths) extend(x, y *scale) {
	for _, s := range ps {
		for _, p := range s.Points {
			p.extend(x, y)
		}
	}
	// The notes stand in this room.
	x.before, x.after, y.before, y.after = 9, 12, 9, 11
	if x.beyond > 0 {
		x.after = 24 // the last tick's label needs it, beside the band's
	}
}

// lanes lists the series that have a mark in the band at the top, and gives the depth of a lane.
func (ps Paths) lanes() (series []int, depth vg.Length) {
	depth = markerPitch
	for i, s := range ps {
		for _, p := range s.Points {
			if math.IsInf(p.Y, 1) && p.Note != "" {
				depth = noteHeight + 1
			}
			if (p.AlsoBeyond || math.IsInf(p.Y, 1)) && !slices.Contains(series, i) {
				series = append(series, i)
			}
		}
	}
	return series, depth
}

func (ps Paths) deepenBands(_, y *scale) {
	if series, depth := ps.lanes(); series != nil {
		y.beyond = max(bandDepth, min(vg.Length(len(series))*depth+3, y.length/3))
	}
}

func (ps Paths) draw(a area) {
	lanes, _ := ps.lanes()
	var (
		layout notes
		marks  []marker
	)
	for i, s := range ps {
		lane := a.Max.Y - 1.5 - (vg.Length(slices.Index(lanes, i))+0.5)*(a.y.beyond-3)/vg.Length(max(len(lanes), 1))
		var run, marked []vg.Point
		mark := func(at vg.Point) {
			// Its own markers need no rims to be told apart.
			if !slices.ContainsFunc(marked, func(other vg.Point) bool { return together(at, other) }) {
				marked, marks = append(marked, at), append(marks, marker{style: s.Style, at: at})
			}
		}
		endRun := func() {
			if len(run) > 1 {
				a.StrokeLines(s.Style.line(), run)
				layout.addLine(run...)
			}
			run = nil
		}
		for _, p := range s.Points {
			at := a.at(p.X, p.Y)
			if math.IsInf(p.Y, 1) {
				at.Y = lane
			}
			if a.x.banded(p.X) || a.y.banded(p.Y) {
				endRun()
			} else {
				run = append(run, at)
			}
			if p.AlsoBeyond {
				edge := vg.Point{X: at.X, Y: lane}
				mark(edge)
				layout.addMark(edge)
				a.marks.add(edge, p.Tip)
			}
			if p.Hi > p.Lo && !a.x.banded(p.X) {
				whisker(a, s.Style, a.at(p.X, p.Lo), a.at(p.X, p.Hi))
			}
			if p.Right > p.Left && !a.y.banded(p.Y) {
				whisker(a, s.Style, a.at(p.Left, p.Y), a.at(p.Right, p.Y))
			}
			mark(at)
			a.marks.add(at, p.Tip)
			layout.addPoint(a, s, p, at)
		}
		endRun()
	}
	layout.draw(a)
	drawNested(a, marks, len(ps))
}
