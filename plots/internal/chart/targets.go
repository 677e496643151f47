package chart

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

const (
	// targetRadius is a little more than a marker's, so that a marker is easy to hit.
	targetRadius vg.Length = 3.2
	// pointerSlack allows for a pointer that moves by whole pixels, each under a point wide.
	pointerSlack vg.Length = 1
	// coverDistance is that within which one marker covers much of another. Lines
	// that coincide are moved apart by less.
	coverDistance = markerPitch/2 + 0.1
)

// A Tip is the caller's number for what a mark tells a reader who points at it.
type Tip int

// A Target is a part of the page that stands for some marks.
type Target struct {
	Box vg.Rectangle
	// Round makes it the circle in the box.
	Round bool
	// Tips are those of its marks, the nearest first.
	Tips []Tip
}

// Marks notes where a chart's marks are drawn. A nil *Marks notes nothing.
type Marks struct {
	points []mark
	boxes  []Target
}

type mark struct {
	at  vg.Point
	tip Tip
}

func (m *Marks) add(at vg.Point, tip Tip) {
	if m != nil {
		m.points = append(m.points, mark{at, tip})
	}
}

func (m *Marks) addBox(box vg.Rectangle, tips ...Tip) {
	if m != nil {
		m.boxes = append(m.boxes, Target{Box: box, Tips: tips})
	}
}

// Targets covers the middle of every mark. Any target over that place has the tip of the
// mark, and of those that overlap it. Marks that are close share a target, so the
// number of targets is bounded by the size of the page.
func (m *Marks) Targets() []Target {
	targets := slices.Clone(m.boxes)
	var centres []vg.Point
	for _, p := range m.points {
		if anyWithin(coverDistance, p.at, centres) {
			continue
		}
		centres = append(centres, p.at)
		corner := vg.Point{X: targetRadius, Y: targetRadius}
		box := vg.Rectangle{Min: p.at.Sub(corner), Max: p.at.Add(corner)}
		targets = append(targets, Target{Box: box, Round: true, Tips: m.tipsAround(p.at)})
	}
	return targets
}

func (m *Marks) tipsAround(centre vg.Point) (tips []Tip) {
	var near []mark
	for _, p := range m.points {
		if distanceBetween(centre, p.at) <= targetRadius+pointerSlack+coverDistance {
			near = append(near, p)
		}
	}
	slices.SortStableFunc(near, func(p, q mark) int {
		return cmp.Compare(distanceBetween(centre, p.at), distanceBetween(centre, q.at))
	})
	listed := map[Tip]bool{}
	for _, p := range near {
		if !listed[p.tip] {
			listed[p.tip], tips = true, append(tips, p.tip)
		}
	}
	return tips
}

func anyWithin(reach vg.Length, p vg.Point, others []vg.Point) bool {
	return slices.ContainsFunc(others, func(q vg.Point) bool { return distanceBetween(p, q) <= reach })
}

func distanceBetween(p, q vg.Point) vg.Length {
	return vg.Length(math.Sqrt(float64(p.Sub(q).Dot(p.Sub(q)))))
}
