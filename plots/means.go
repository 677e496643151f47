package plots

import (
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// means makes the points of a figure that averages over instances, and keeps what
// its caption must say of them.
type means struct {
	of *subject
	// cells are those that the points rest on.
	cells []*results.Cell
	seen  map[*results.Cell]bool
	// instances is the number in all the comparisons, and leftOut the number that a mean lacks.
	instances, leftOut int
	// several says that some comparison has several instances, and disjoint is as in a [results.PointSet].
	several, disjoint bool
	// These say that some point has a mark at the edge, its coverage, or an arrow.
	edge, coverage, atLeast bool
}

func newMeans(of *subject) *means { return &means{of: of, seen: map[*results.Cell]bool{}} }

// add takes note of a comparison.
func (m *means) add(c results.PointSet) {
	m.several = m.several || c.Instances > 1
	m.disjoint = m.disjoint || c.Disjoint
	m.instances += c.Instances
	if c.Common > 0 {
		m.leftOut += c.Instances - c.Common
	}
}

// point returns one of a comparison's points, as a value of y.
func (m *means) point(c results.PointSet, i int) chart.Point {
	p := c.Points[i]
	point := chart.Point{Y: results.Unfinished, Origin: m.of.originOf(p.Tried)}
	point.Instances = len(p.Cells)
	for _, c := range slices.Concat(p.Cells, p.Uncounted) {
		if !m.seen[c] {
			m.seen[c], m.cells = true, append(m.cells, c)
		}
	}
	if !p.Given {
		return point
	}
	point.Y, point.Lo, point.Hi, point.AtLeastY = p.Value, p.Low, p.High, p.AtLeast
	if c.Common > 0 {
		point.AlsoBeyond = p.Uncounted != nil
	} else if !p.Bound && (len(p.Cells) < c.Instances || point.Unfinished > 0 && !m.of.Metric.IsCoverage()) {
		point.Note = fmt.Sprintf("%d/%d", len(p.Tried)-point.Unfinished, len(p.Tried))
	}
	return point
}

// drawn takes note of the marks that a point has.
func (m *means) drawn(p chart.Point) {
	m.edge = m.edge || p.AlsoBeyond || p.X == results.Unfinished || p.Y == results.Unfinished
	m.coverage = m.coverage || p.Note != ""
	m.atLeast = m.atLeast || p.AtLeastX || p.AtLeastY
}

func countUnsolved(cells []*results.Cell) (n int) {
	for _, c := range cells {
		if c.Unsolved() {
			n++
		}
	}
	return n
}

// remarks say what the points are. peers are those that share a point's instances,
// as in "all the points of its panel".
func (m *means) remarks(peers string) string {
	averaged := slices.DeleteFunc(m.of.metrics(), results.MetricInfo.IsCoverage)
	intervals := m.of.intervals(m.cells)
	var over, zeros string
	if m.several && len(averaged) > 0 {
		over = "A point is the geometric mean over the instances that "
		if intervals != "" {
			over = "A point, and each end of its whisker, is the geometric mean over the instances that "
		}
		switch m.of.how.Unsolved {
		case results.UnsolvedOwn:
			over += "it solved itself, so points that solved different instances cannot be compared."
		case results.UnsolvedAtLimit:
			over += peers + " solved or ran to a limit on."
		default:
			over += peers + " solved."
		}
		zeros = m.of.zeros(m.cells)
	}
	return join(
		intervals, over, zeros,
		when(m.leftOut > 0, fmt.Sprintf("Left out: %d of %s, which some search did not solve or has no result on.",
			m.leftOut, countInstances(m.instances))),
		when(m.disjoint, "Where the searches have no solved instance in common, only those that finished all their own "+
			"have a point, and those points cannot be compared."),
		when(m.coverage, "A fraction beside a point gives the instances that it solved, of those that it tried."),
		when(m.atLeast, "An arrow marks a lower bound: "+
			"a run that a limit stopped counts at that limit, or with what it had used by then."),
		when(m.edge, "A search that left an instance unfinished"+when(m.atLeast, ", and has no figure for it,")+
			" is marked at the edge."))
}

// figure lays out the chart of the points. It refuses to show a mean without the coverage that it needs.
func (m *means) figure(c chart.Chart, width Width, sentences ...string) (*Figure, error) {
	f, err := m.of.figure(c, width, m.cells, sentences...)
	if err == nil && m.coverage && f.unplaced > 0 {
		return nil, fmt.Errorf("the figure has no room to write its coverage beside each point; %s",
			remedy("choose fewer searches, or another choice for unsolved", f.chart.Width))
	}
	return f, err
}
