package chart

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/puzzlebench/puzzlebench/plots/internal/paper"
)

// The distance between neighbouring nodes.
const (
	widestNodePitch    vg.Length = 9
	narrowestNodePitch vg.Length = 1.5
	// edgesNodePitch leaves room to follow an edge.
	edgesNodePitch vg.Length = 3
	ringsNodePitch vg.Length = 5
)

const (
	maxEdges = 2000
	// apartGap is the room of the rule and the label above the nodes that stand apart.
	apartGap vg.Length = 15
)

var (
	edgeGrey = color.Gray{Y: 0xcc}
	// Plain is the style of a node that has nothing to show.
	Plain = Style{Color: rgb(0xB4B4B4)}
	// Ringed is the style of a ring round a node, and PathLine that of the path.
	Ringed   = Style{Color: rgb(0x000000), Hollow: true}
	PathLine = Style{Color: rgb(0x000000), Reference: true}
)

// A Node is a point of a Space.
type Node struct {
	Layer  int
	Style  Style
	Ringed bool
	// Apart puts it below the others, under the Space's ApartLabel.
	Apart bool
	Edges []int
}

// A Space is a graph whose layers are columns, with a path through it. A layer
// that is too tall for its panel wraps, and the edges are then left out.
type Space struct {
	Nodes      []Node
	Path       []int
	ApartLabel string
	Grid       Grid
}

// A Grid is the room that a Space needs. Spaces with one Grid have their nodes
// in the same places.
type Grid struct {
	// Tallest and TallestApart are the most nodes of either kind in one layer.
	Layers, Tallest, TallestApart int
}

// Include widens the grid to hold the nodes.
func (g *Grid) Include(nodes []Node) {
	for c, n := range countNodes(nodes) {
		g.Layers = max(g.Layers, c.layer+1)
		if c.apart {
			g.TallestApart = max(g.TallestApart, n)
		} else {
			g.Tallest = max(g.Tallest, n)
		}
	}
}

// A column is the nodes of one kind in one layer.
type column struct {
	layer int
	apart bool
}

func countNodes(nodes []Node) map[column]int {
	counts := map[column]int{}
	for _, n := range nodes {
		counts[column{n.Layer, n.Apart}]++
	}
	return counts
}

// Height returns the most height that the grid has a use for.
func (g Grid) Height() vg.Length {
	return vg.Length(g.Tallest+g.TallestApart)*widestNodePitch + g.gaps()
}

func (g Grid) gaps() vg.Length {
	const ends = 6
	if g.TallestApart > 0 {
		return ends + apartGap
	}
	return ends
}

// Fit returns the distance between nodes in an area, and how many stand abreast
// in the tallest layer. ok is false if they would be too close to tell apart.
func (g Grid) Fit(size vg.Point) (pitch vg.Length, abreast int, ok bool) {
	slot := size.X / vg.Length(g.Layers)
	abreast = 1
	for n := 1; n <= max(g.Tallest, g.TallestApart); n++ {
		rows := divideUp(g.Tallest, n) + divideUp(g.TallestApart, n)
		across := slot / vg.Length(n)
		if n > 1 {
			across = slot / vg.Length(n+1) // a gap tells the layers apart
		}
		if own := min(widestNodePitch, across, (size.Y-g.gaps())/vg.Length(rows)); own > pitch {
			pitch, abreast = own, n
		}
		if n == 1 && pitch >= edgesNodePitch {
			break
		}
	}
	return pitch, abreast, pitch >= narrowestNodePitch
}

func divideUp(a, b int) int { return (a + b - 1) / b }

func (s Space) extend(x, _ *scale) {
	x.include(-0.5, float64(s.Grid.Layers)-0.5)
	x.before, x.after = 0, 0
}

func (s Space) draw(a area) {
	pitch, abreast, _ := s.Grid.Fit(a.Size())
	places := s.places(a, pitch, abreast)
	if abreast == 1 && pitch >= edgesNodePitch {
		s.drawEdges(a, places)
	}
	radius := min(0.42*pitch, 2.4)
	for i, n := range s.Nodes {
		drawNode(a.Canvas, n.Style, places[i], radius)
	}
	if len(s.Path) > 1 {
		var path vg.Path
		for k := 1; k < len(s.Path); k++ {
			addEdge(a, &path, places[s.Path[k-1]], places[s.Path[k]])
		}
		paint(a.Canvas, path, nil, draw.LineStyle{Color: color.White, Width: 2 * lineWidth})
		paint(a.Canvas, path, nil, PathLine.line())
	}
	for _, i := range s.Path {
		drawNode(a.Canvas, s.Nodes[i].Style, places[i], max(radius, 1.6))
	}
	for i, n := range s.Nodes {
		// Where rings would run into each other, only the ends of the path have them.
		if n.Ringed && (pitch >= ringsNodePitch || i == 0 || slices.Contains(s.Path, i)) {
			paint(a.Canvas, Shape(nil).path(places[i], max(radius, 1.6)+1.3), nil, thin(Ringed.Color))
		}
	}
}

// places centres each layer, and hangs the nodes that stand apart from a rule,
// which it draws if there are any.
func (s Space) places(a area, pitch vg.Length, abreast int) []vg.Point {
	rows := map[bool]int{false: divideUp(s.Grid.Tallest, abreast), true: divideUp(s.Grid.TallestApart, abreast)}
	top := a.Center().Y + (vg.Length(rows[false]+rows[true])*pitch+s.Grid.gaps())/2 - 3
	bottom := top - vg.Length(rows[false])*pitch
	if slices.ContainsFunc(s.Nodes, func(n Node) bool { return n.Apart }) {
		a.StrokeLine2(thin(darkGrey, 2, 2), a.Min.X, bottom-3, a.Max.X, bottom-3)
		a.FillText(a.t.Style(text.XLeft), vg.Point{X: a.Min.X + 3, Y: bottom - 3 - paper.TextSize}, s.ApartLabel)
	}
	counts, placed := countNodes(s.Nodes), map[column]int{}
	places := make([]vg.Point, len(s.Nodes))
	for i, n := range s.Nodes {
		c := column{n.Layer, n.Apart}
		// A wrapped layer is a block of the same shape as the largest.
		wide := int(math.Ceil(math.Sqrt(float64(counts[c]*abreast) / float64(rows[n.Apart]))))
		k := placed[c]
		placed[c]++
		first := (top + bottom + vg.Length(divideUp(counts[c], wide)-1)*pitch) / 2
		if n.Apart {
			first = bottom - apartGap - pitch/2
		}
		places[i] = vg.Point{
			X: a.Min.X + a.x.offset(float64(n.Layer)) + (vg.Length(k%wide)-vg.Length(wide-1)/2)*pitch,
			Y: first - vg.Length(k/wide)*pitch,
		}
	}
	return places
}

// drawEdges draws a step and its reverse as one line.
func (s Space) drawEdges(a area, places []vg.Point) {
	var path vg.Path
	edges := 0
	for from, n := range s.Nodes {
		for _, to := range n.Edges {
			if to > from || !slices.Contains(s.Nodes[to].Edges, from) {
				edges++
				addEdge(a, &path, places[from], places[to])
			}
		}
	}
	if edges > 0 && edges <= maxEdges {
		paint(a.Canvas, path, nil, thin(edgeGrey))
	}
}

// addEdge bows an edge within a layer, so that it does not seem to join the
// nodes that it passes.
func addEdge(a area, path *vg.Path, from, to vg.Point) {
	path.Move(from)
	if from.X != to.X {
		path.Line(to)
		return
	}
	slot := a.x.offset(1) - a.x.offset(0)
	bow := vg.Point{X: min(slot/2, max(to.Y-from.Y, from.Y-to.Y)/3)}
	path.CubeTo(from.Add(bow), to.Add(bow), to)
}

func drawNode(c draw.Canvas, s Style, at vg.Point, radius vg.Length) {
	switch {
	case s.Hollow:
		paint(c, s.Shape.path(at, radius-hairline/2), color.White, thin(s.Color))
		return
	case s.Color == Plain.Color:
		radius = max(0.6*radius, hairline)
	}
	c.SetColor(s.Color)
	c.Fill(s.Shape.path(at, radius))
}
