package chart

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

const (
	// noteHeight is that of a digit, with a little room above and below.
	noteHeight vg.Length = 7.6
	// noteGap is the distance from the middle of a marker to a note beside it.
	noteGap     vg.Length = 3.4
	arrowLength vg.Length = 9
	// maxNotes is more than a panel has room for.
	maxNotes = 100
)

// noteReaches are the distances that a note may move out from its point. It is then tied to it by a line.
var noteReaches = []vg.Length{0, 5, 10, 16, 24, 34, 46}

// The costs of a note's place, beside its reach in points.
const (
	coversLine    = 40
	crossesNote   = 60
	crossesMark   = 20
	crossesLeader = 10
	nearerToOther = 12
	noPlace       = 1000
	// wellPlaced is the cost of a place that is not worth improving.
	wellPlaced = 2
)

// notes writes each note beside its point, where it covers no marker and no other note.
type notes struct {
	notes []note
	marks []vg.Point
	lines []segment
}

// A note serves the points of a series that follow each other in one place.
type note struct {
	texts []string
	key   string
	color color.Color
	at    vg.Point
	// places are those that it may take, and chosen is nil while it has none.
	places []place
	chosen *place
}

type place struct {
	box vg.Rectangle
	// leader ties the note to its point, if tied.
	leader segment
	tied   bool
	// cost is what does not depend on the other notes.
	cost float64
}

type segment struct{ from, to vg.Point }

func (n *notes) addMark(at vg.Point) { n.marks = append(n.marks, at) }

func (n *notes) addLine(points ...vg.Point) {
	for i := 1; i < len(points); i++ {
		n.lines = append(n.lines, segment{points[i-1], points[i]})
	}
}

// addPoint draws the arrows of a lower bound, and keeps the point's note for later.
func (n *notes) addPoint(a area, s Series, p Point, at vg.Point) {
	n.addMark(at)
	arrow := func(along vg.Point) {
		tip, across := at.Add(along.Scale(arrowLength)), vg.Point{X: along.Y, Y: along.X}.Scale(1.5)
		base := tip.Sub(along.Scale(2.6))
		a.StrokeLines(thin(s.Style.Color), []vg.Point{at, tip}, []vg.Point{base.Add(across), tip, base.Sub(across)})
		n.addMark(base)
	}
	if p.AtLeastX {
		arrow(vg.Point{X: 1})
	}
	if p.AtLeastY {
		arrow(vg.Point{Y: 1})
	}
	if p.Note == "" {
		return
	}
	if last := len(n.notes) - 1; last >= 0 && n.notes[last].key == s.Key && together(n.notes[last].at, at) {
		n.notes[last].texts = append(n.notes[last].texts, p.Note)
		return
	}
	n.notes = append(n.notes, note{texts: []string{p.Note}, key: s.Key, color: s.Style.Color, at: at})
}

// text gives a long run of single words by its ends.
func (n note) text() string {
	if len(n.texts) > 3 && !strings.Contains(strings.Join(n.texts, ""), " ") {
		return n.texts[0] + "–" + n.texts[len(n.texts)-1]
	}
	return strings.Join(n.texts, ", ")
}

// draw writes the notes that have room, and counts the others.
func (n *notes) draw(a area) {
	if len(n.notes) <= maxNotes {
		n.arrange(a)
	}
	for _, own := range n.notes {
		p := own.chosen
		if p == nil {
			*a.unplaced += len(own.texts)
			continue
		}
		if p.tied {
			a.StrokeLines(thin(own.color, 0.6, 0.8), []vg.Point{p.leader.from, p.leader.to})
		}
		style := a.t.Style(text.XCenter)
		style.Color = own.color
		a.FillText(style, vg.Point{X: (p.box.Min.X + p.box.Max.X) / 2, Y: p.box.Min.Y + 0.8}, own.text())
	}
}

// arrange gives each note its cheapest place in turn. Then a note that is badly placed
// may choose before another, if the two gain by that.
func (n *notes) arrange(a area) {
	for i := range n.notes {
		n.notes[i].places = n.placesFor(a, n.notes[i])
	}
	// Those with the least choice go first.
	slices.SortStableFunc(n.notes, func(p, q note) int { return len(p.places) - len(q.places) })
	for range 3 {
		for i := range n.notes {
			n.choose(&n.notes[i])
		}
		for i := range n.notes {
			for k := range n.notes {
				own, other := &n.notes[i], &n.notes[k]
				if gap := own.at.Sub(other.at); i != k && gap.Dot(gap) < 40*40 && n.costOf(own) > wellPlaced {
					n.tryFirst(own, other)
				}
			}
		}
	}
}

// choose gives a note the cheapest place that the others leave, and returns its cost.
func (n *notes) choose(own *note) float64 {
	own.chosen = nil
	var best *place
	least := float64(noPlace)
	for k, p := range own.places {
		if p.cost >= least {
			continue
		}
		if cost := p.cost + n.clashes(p); cost < least {
			best, least = &own.places[k], cost
		}
	}
	own.chosen = best
	return least
}

func (n *notes) costOf(own *note) float64 {
	p := own.chosen
	if p == nil {
		return noPlace
	}
	own.chosen = nil
	cost := p.cost + n.clashes(*p)
	own.chosen = p
	return cost
}

// tryFirst lets one note choose before another, and undoes that unless their cost falls.
func (n *notes) tryFirst(first, second *note) {
	wasFirst, wasSecond := first.chosen, second.chosen
	before := n.costOf(second)
	second.chosen = nil
	before += n.costOf(first)
	if after := n.choose(first) + n.choose(second); after >= before {
		first.chosen, second.chosen = wasFirst, wasSecond
	}
}

// placesFor lists the places around a point that are inside the panel and cover no marker.
func (n *notes) placesFor(a area, own note) (places []place) {
	const directions = 16
	half := vg.Point{X: a.t.Width(own.text())/2 + 0.6, Y: noteHeight / 2}
	for _, reach := range noteReaches {
		for k := range directions {
			// The first is above and to the right, where a falling line leaves room.
			along := polar(1, 45+360*float64(k)/directions)
			near := own.at.Add(along.Scale(noteGap + reach))
			toEdge := along.Scale(1 / max(along.X, -along.X, along.Y, -along.Y))
			middle := near.Add(vg.Point{X: toEdge.X * half.X, Y: toEdge.Y * half.Y})
			p := place{
				box:    vg.Rectangle{Min: middle.Sub(half), Max: middle.Add(half)},
				leader: segment{own.at, near}, tied: reach > 0, cost: float64(reach) + float64(k)/directions,
			}
			if a.Contains(p.box.Min) && a.Contains(p.box.Max) && n.price(&p) {
				places = append(places, p)
			}
		}
	}
	return places
}

// price adds what the marks and the lines cost a place, and reports whether it covers no marker.
func (n *notes) price(p *place) bool {
	ambiguous := false
	for _, mark := range n.marks {
		gap := distance(p.box, mark)
		switch {
		case gap < markerRadius+0.6:
			return false
		case together(mark, p.leader.from): // no place is clear of it
		case p.tied && p.leader.crosses(grown(vg.Rectangle{Min: mark, Max: mark}, markerRadius)):
			p.cost += crossesMark
		case !p.tied && gap < noteGap+1.5:
			ambiguous = true
		}
	}
	if ambiguous {
		p.cost += nearerToOther
	}
	for _, line := range n.lines {
		if line.crosses(p.box) {
			p.cost += coversLine
		}
	}
	return true
}

// clashes returns what the notes that have a place add to the cost of one.
func (n *notes) clashes(p place) (cost float64) {
	for _, other := range n.notes {
		q := other.chosen
		if q == nil {
			continue
		}
		if overlap(grown(p.box, 0.4), q.box) {
			return math.Inf(1)
		}
		if p.tied && p.leader.crosses(q.box) || q.tied && q.leader.crosses(p.box) {
			cost += crossesNote
		}
		if p.tied && q.tied && p.leader.meets(q.leader) {
			cost += crossesLeader
		}
	}
	return cost
}

func grown(r vg.Rectangle, by vg.Length) vg.Rectangle {
	return vg.Rectangle{Min: r.Min.Sub(vg.Point{X: by, Y: by}), Max: r.Max.Add(vg.Point{X: by, Y: by})}
}

func overlap(a, b vg.Rectangle) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}

func distance(r vg.Rectangle, p vg.Point) vg.Length {
	dx, dy := max(r.Min.X-p.X, p.X-r.Max.X, 0), max(r.Min.Y-p.Y, p.Y-r.Max.Y, 0)
	return vg.Length(math.Hypot(float64(dx), float64(dy)))
}

// side is positive for a point to the left of the segment, and negative for one to its right.
func (s segment) side(p vg.Point) vg.Length {
	along, out := s.to.Sub(s.from), p.Sub(s.from)
	return along.X*out.Y - along.Y*out.X
}

// parts reports whether two points lie on opposite sides of the segment's line.
func (s segment) parts(p, q vg.Point) bool { return s.side(p)*s.side(q) < 0 }

func (s segment) meets(other segment) bool {
	return s.parts(other.from, other.to) && other.parts(s.from, s.to)
}

func (s segment) crosses(r vg.Rectangle) bool {
	bounds := vg.Rectangle{
		Min: vg.Point{X: min(s.from.X, s.to.X), Y: min(s.from.Y, s.to.Y)},
		Max: vg.Point{X: max(s.from.X, s.to.X), Y: max(s.from.Y, s.to.Y)},
	}
	topLeft, bottomRight := vg.Point{X: r.Min.X, Y: r.Max.Y}, vg.Point{X: r.Max.X, Y: r.Min.Y}
	return overlap(bounds, r) && (s.parts(r.Min, r.Max) || s.parts(topLeft, bottomRight))
}
