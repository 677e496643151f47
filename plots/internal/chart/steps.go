package chart

import (
	"math"
	"sort"

	"gonum.org/v1/plot/vg"
)

// Steps are cumulative curves: each is at 0 until its first point, rises to Y
// at each X, and runs on to the edge. Intervals are drawn at the markers.
type Steps struct {
	Series []Series
	// Top is the most that a curve could reach.
	Top float64
}

func (s Steps) extend(x, y *scale) {
	y.include(0, s.Top)
	if x.Unit == Ratio {
		x.include(1)
	}
	for _, series := range s.Series {
		for _, p := range series.Points {
			x.include(p.X)
		}
	}
	x.after = 14 // room to show where each curve ends
}

// markerSpacing is the distance between the markers of one curve.
const markerSpacing = 42

func (s Steps) draw(a area) {
	curves := make([][]vg.Point, len(s.Series))
	for i, series := range s.Series {
		curves[i] = staircase(a, series.Points)
	}
	// Curves that would hide each other run side by side, a line's width apart.
	for _, group := range cluster(len(curves), func(i, j int) bool { return alongside(a, curves[i], curves[j]) }) {
		n := vg.Length(len(group))
		for k, i := range group {
			shift := (vg.Length(k) - (n-1)/2) * min(1.2*lineWidth, 5/n)
			for p := range curves[i] {
				curves[i][p].Y -= shift
				curves[i][p].X = min(curves[i][p].X+shift, a.Max.X)
			}
		}
	}
	for i, curve := range curves {
		a.StrokeLines(s.Series[i].Style.line(), curve)
	}
	// The curves take turns, so markers on a shared stretch do not pile up.
	n := vg.Length(len(curves))
	spacing := min(max(markerSpacing, n*markerPitch), a.x.length-a.x.before-markerPitch)
	for i, curve := range curves {
		for x := a.Max.X - 3 - spacing*(n-1-vg.Length(i))/n; x >= curve[0].X; x -= spacing {
			at := vg.Point{X: x, Y: heightAt(curve, x)}
			s.Series[i].markStep(a, at)
			a.marks.add(at, s.Series[i].tipAt(curve, x))
		}
	}
	for i, curve := range curves {
		s.Series[i].noteRises(a, curve)
	}
}

// corner returns the place on a [staircase] of its ith point.
func corner(curve []vg.Point, i int) vg.Point { return curve[2*i+2] }

// rises reports whether the height changes at the ith point, and not only the interval.
func (s Series) rises(i int) bool {
	if i == 0 {
		return s.Points[0].Y != 0
	}
	return s.Points[i].Y != s.Points[i-1].Y
}

// tipAt returns the tip of the last rise up to x. A marker stands anywhere on the curve.
func (s Series) tipAt(curve []vg.Point, x vg.Length) Tip {
	tip := s.Start
	for i, p := range s.Points {
		if s.rises(i) && corner(curve, i).X <= x {
			tip = p.Tip
		}
	}
	return tip
}

// noteRises lets a reader point at the corners, though they have no marker. Of those that are too
// close to be told apart the last stands for all, or one curve would fill a tooltip that several share.
func (s Series) noteRises(a area, curve []vg.Point) {
	var noted []vg.Point
	for i := len(s.Points) - 1; i >= 0; i-- {
		at := corner(curve, i)
		if s.rises(i) && (noted == nil || distanceBetween(at, noted[len(noted)-1]) > coverDistance) {
			noted = append(noted, at)
			a.marks.add(at, s.Points[i].Tip)
		}
	}
}

// markStep draws a marker on the curve, with the interval that holds there.
func (s Series) markStep(a area, at vg.Point) {
	if s.Style.Reference {
		return
	}
	passed := sort.Search(len(s.Points), func(i int) bool { return a.at(s.Points[i].X, 0).X > at.X })
	if passed > 0 {
		p := s.Points[passed-1]
		whisker(a, s.Style, vg.Point{X: at.X, Y: a.at(p.X, p.Lo).Y}, vg.Point{X: at.X, Y: a.at(p.X, p.Hi).Y})
	}
	s.Style.mark(a.Canvas, at)
}

func staircase(a area, points []Point) []vg.Point {
	last := vg.Point{X: a.Min.X + a.x.before, Y: a.Min.Y + a.y.offset(0)}
	var curve []vg.Point
	for i, p := range points {
		next := a.at(p.X, p.Y)
		if i == 0 && next.X <= last.X+0.01 {
			last = next // it starts at the edge, already risen
		}
		if i == 0 {
			curve = append(curve, last)
		}
		curve = append(curve, vg.Point{X: next.X, Y: last.Y}, next)
		last = next
	}
	if curve == nil {
		curve = append(curve, last)
	}
	return append(curve, vg.Point{X: a.Max.X, Y: last.Y})
}

func heightAt(curve []vg.Point, x vg.Length) vg.Length {
	y := curve[0].Y
	for _, p := range curve {
		if p.X > x {
			break
		}
		y = p.Y
	}
	return y
}

// alongside reports whether two curves overlap nearly all the way.
func alongside(a area, p, q []vg.Point) bool {
	const samples = 50
	apart := 0
	for i := range samples {
		x := a.X((float64(i) + 0.5) / samples)
		if math.Abs(float64(heightAt(p, x)-heightAt(q, x))) > float64(lineWidth) {
			apart++
		}
	}
	return apart <= 1
}
