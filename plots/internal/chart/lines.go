package chart

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// A Point is a value. Its Y has an interval if Hi is above Lo, and the X of a dot
// has one if Right is above Left.
type Point struct {
	X, Y, Lo, Hi, Left, Right float64
	// AtLeastX and AtLeastY say that the value is only a lower bound.
	AtLeastX, AtLeastY bool
	// AlsoBeyond gives it a second mark, in the band for +Inf.
	AlsoBeyond bool
	// Note is written beside it.
	Note string
	Tip  Tip
	Origin
}

// An Origin says what a point stands for. It is not drawn.
type Origin struct {
	// These name its runs. Instance is empty for a point of several.
	Variant, Instance, Search, Aids string
	// Instances is the number behind its value. Tried is the number that it could have
	// had, and Unfinished is the number of those that were not solved.
	Instances, Tried, Unfinished int
	// Sweep is its place in a sweep, if Swept.
	Sweep float64
	Swept bool
}

func (p Point) extend(x, y *scale) {
	x.include(p.X)
	y.include(p.Y)
	if p.AlsoBeyond {
		y.include(math.Inf(1))
	}
	if p.Hi > p.Lo {
		y.include(p.Lo, p.Hi)
	}
	if p.Right > p.Left {
		x.include(p.Left, p.Right)
	}
}

// A Series is points in order of X.
type Series struct {
	// Key is that of its Entry in the legend.
	Key    string
	Style  Style
	Points []Point
	// Start is the tip of a curve of [Steps] until it first rises.
	Start Tip
}

// Lines joins the points of each series, and breaks the line at a point in a
// band. Series that coincide are moved apart sideways, by less than a step of
// X; no value is ever moved up or down.
type Lines []Series

func (l Lines) extend(x, y *scale) {
	for _, s := range l {
		for _, p := range s.Points {
			p.extend(x, y)
			if p.AtLeastY || p.Note != "" {
				y.after = arrowLength + 2
			}
		}
	}
	x.before, x.after = 10, 10
}

// slot returns the width that the marks at one X may take.
func (l Lines) slot(x *scale) vg.Length {
	var xs []vg.Length
	for _, s := range l {
		for _, p := range s.Points {
			xs = append(xs, x.offset(p.X))
		}
	}
	slices.Sort(xs)
	xs = slices.Compact(xs)
	slot := 2*x.before + 3
	if len(xs) == 1 {
		slot = x.length / 2
	}
	for i := 1; i < len(xs); i++ {
		slot = min(slot, xs[i]-xs[i-1])
	}
	return slot
}

// A spot is a place in a band, in the terms of the data.
type spot struct{ x, y float64 }

// inBands returns the places of the marks that a point has in bands.
func (p Point) inBands(y *scale) (spots []spot) {
	if y.banded(p.Y) {
		spots = append(spots, spot{p.X, p.Y})
	}
	if p.AlsoBeyond {
		spots = append(spots, spot{p.X, math.Inf(1)})
	}
	return spots
}

// crowds lists, for each place in a band, the series that are there.
func (l Lines) crowds(y *scale) map[spot][]int {
	crowds := map[spot][]int{}
	for i, s := range l {
		for _, p := range s.Points {
			for _, place := range p.inBands(y) {
				crowds[place] = append(crowds[place], i)
			}
		}
	}
	return crowds
}

func (l Lines) abreast(x *scale) int { return max(1, int((l.slot(x)-1)/markerPitch)) }

// deepenBands makes room for the largest crowd to stand in rows.
func (l Lines) deepenBands(x, y *scale) {
	abreast := l.abreast(x)
	y.zero, y.beyond = min(y.zero, bandDepth), min(y.beyond, bandDepth)
	for place, crowd := range l.crowds(y) {
		depth := min(vg.Length((len(crowd)+abreast-1)/abreast)*markerPitch+3, y.length/3)
		if place.y > 0 {
			y.beyond = max(y.beyond, depth)
		} else {
			y.zero = max(y.zero, depth)
		}
	}
}

// shifts returns how far to move each series sideways.
func (l Lines) shifts(a area) []vg.Length {
	groups := cluster(len(l), func(i, j int) bool { return coincide(a.y, l[i].Points, l[j].Points) })
	shifts := make([]vg.Length, len(l))
	slot := l.slot(a.x)
	for _, group := range groups {
		// A rising line that is moved right looks lower, so the lowest goes right.
		slices.SortStableFunc(group, func(i, j int) int { return cmp.Compare(l[j].height(a.y), l[i].height(a.y)) })
		n := vg.Length(len(group))
		for k, i := range group {
			shifts[i] = (vg.Length(k) - (n-1)/2) * min(markerPitch/2, 0.5*slot/n, 12/n)
		}
	}
	return shifts
}

// height returns the mean height of a series's points on the page.
func (s Series) height(y *scale) (mean vg.Length) {
	for _, p := range s.Points {
		mean += y.offset(p.Y) / vg.Length(len(s.Points))
	}
	return mean
}

// coincide reports whether the markers of one series would hide half or more
// of those of the other.
func coincide(y *scale, a, b []Point) bool {
	hidden, shown := 0, [2]int{}
	heights := map[float64]vg.Length{}
	for _, p := range a {
		if !y.banded(p.Y) {
			heights[p.X] = y.offset(p.Y)
			shown[0]++
		}
	}
	for _, p := range b {
		if y.banded(p.Y) {
			continue
		}
		shown[1]++
		if h, ok := heights[p.X]; ok && math.Abs(float64(h-y.offset(p.Y))) < float64(markerRadius) {
			hidden++
		}
	}
	return hidden > 0 && 2*hidden >= min(shown[0], shown[1])
}

// cluster groups n items so that any two that are alike share a group.
func cluster(n int, alike func(i, j int) bool) (groups [][]int) {
	for i := range n {
		joined := []int{i}
		groups = slices.DeleteFunc(groups, func(group []int) bool {
			joins := slices.ContainsFunc(group, func(j int) bool { return alike(i, j) })
			if joins {
				joined = append(joined, group...)
			}
			return joins
		})
		slices.Sort(joined)
		groups = append(groups, joined)
	}
	return groups
}

func (l Lines) draw(a area) {
	var layout notes
	shifts := l.shifts(a)
	at := func(i int, x, y float64) vg.Point { return a.at(x, y).Add(vg.Point{X: shifts[i]}) }
	for i, s := range l {
		var run []vg.Point
		for k, p := range s.Points {
			if !a.y.banded(p.Y) {
				run = append(run, at(i, p.X, p.Y))
				if p.Hi > p.Lo {
					whisker(a, s.Style, at(i, p.X, p.Lo), at(i, p.X, p.Hi))
				}
			}
			if s.Style.Reference && k > 0 && a.y.banded(p.Y) && s.Points[k-1].Y == p.Y { // it has no marker to be known by
				a.StrokeLines(s.Style.line(), []vg.Point{a.at(s.Points[k-1].X, p.Y), a.at(p.X, p.Y)})
			}
			if a.y.banded(p.Y) || k == len(s.Points)-1 {
				if len(run) > 1 {
					a.StrokeLines(s.Style.line(), run)
					layout.addLine(run...)
				}
				run = nil
			}
		}
	}

	crowds, abreast := l.crowds(a.y), l.abreast(a.x)
	// Where points are closer than markers are wide, the series take turns.
	stride := int(math.Ceil(float64(0.9 * markerPitch / max(l.slot(a.x), 0.01))))
	var marks []marker
	for i, s := range l {
		for k, p := range s.Points {
			own := at(i, p.X, p.Y)
			for _, place := range p.inBands(a.y) {
				crowd, depth := crowds[place], a.y.zero
				if place.y > 0 {
					depth = a.y.beyond
				}
				seated := a.at(place.x, place.y).Add(seat(slices.Index(crowd, i), len(crowd), abreast, depth))
				s.Style.mark(a.Canvas, seated)
				layout.addMark(seated)
				if place.y == p.Y {
					own = seated
				} else {
					a.marks.add(seated, p.Tip)
				}
			}
			a.marks.add(own, p.Tip)
			layout.addPoint(a, s, p, own)
			if !a.y.banded(p.Y) && (len(s.Points) <= 40 || (k+i)%stride == 0) {
				marks = append(marks, marker{s.Style, own, p.X})
			}
		}
	}
	layout.draw(a)
	drawNested(a, marks, len(l))
}

// A marker is a point's mark on the page.
type marker struct {
	style Style
	at    vg.Point
	x     float64
}

// drawNested enlarges a marker that another would hide, so that its rim shows.
// Among many series that would only make a blot, and their lines tell enough.
func drawNested(a area, marks []marker, series int) {
	const fewSeries = 4
	slices.SortStableFunc(marks, func(m, n marker) int { return cmp.Compare(m.x, n.x) })
	for i, m := range marks {
		radius := markerRadius
		for _, over := range marks[i+1:] {
			if over.x != m.x || series > fewSeries {
				break
			}
			if together(over.at, m.at) {
				radius = min(radius+1, markerRadius+2)
			}
		}
		m.style.markWith(a.Canvas, m.at, radius)
	}
}

// together reports whether two places are too close to be told apart.
func together(p, q vg.Point) bool { return p.Sub(q).Dot(p.Sub(q)) < 1 }

// seat returns the place of the kth of n markers that stand in centred rows.
func seat(k, n, abreast int, depth vg.Length) vg.Point {
	rows := (n + abreast - 1) / abreast
	abreast = (n + rows - 1) / rows
	row := k / abreast
	inRow := min(abreast, n-row*abreast)
	return vg.Point{
		X: (vg.Length(k%abreast) - vg.Length(inRow-1)/2) * markerPitch,
		Y: (vg.Length(rows-1)/2 - vg.Length(row)) * min(markerPitch, (depth-3)/vg.Length(rows)),
	}
}

// whisker draws an upright or level interval, unless the marker would cover it.
func whisker(a area, s Style, lo, hi vg.Point) {
	span := hi.Sub(lo)
	if span.X+span.Y < markerRadius {
		return
	}
	half := unit(vg.Point{X: span.Y, Y: span.X}).Scale(1.4)
	a.StrokeLines(thin(s.Color), []vg.Point{lo, hi}, []vg.Point{lo.Sub(half), lo.Add(half)}, []vg.Point{hi.Sub(half), hi.Add(half)})
}
