package plots

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

const (
	sidewaysRemark   = "Any lines that coincide are moved apart sideways."
	stepSpreadRemark = "Whiskers reach from the worst move order on each instance to the best."
)

func countInstances(n int) string { return fmt.Sprintf("%d instance%s", n, when(n != 1, "s")) }

// puzzlesRemark names the variants of a figure that has no panel for each.
func (s *subject) puzzlesRemark() string {
	const maxNamed = 6
	var names []string
	for _, cells := range s.set.CellsByVariant() {
		names = append(names, s.set.VariantLabelOf(cells[0]))
	}
	if len(names) > maxNamed {
		return fmt.Sprintf("The instances are of %d variants of puzzles.", len(names))
	}
	return "The instances are of " + strings.Join(names, "; ") + "."
}

// intervals says what the whiskers are, if there are any.
func (s *subject) intervals(cells []*results.Cell) string {
	var confident, ranges, orders bool
	for _, r := range s.readings() {
		for _, c := range cells {
			switch e, _ := r.Of(c); {
			case e.High <= e.Low:
			case c.Pooled():
				orders = true
			case e.Confident:
				confident = true
			default:
				ranges = true
			}
		}
	}
	switch {
	case orders:
		return "Medians, with the range across move orders" +
			when(confident || ranges, ", or else the 95% interval or the range of the repeats") + "."
	case confident && ranges:
		return "Medians, with 95% intervals, or the range where there are fewer than six repeats."
	case confident:
		return "Medians, with 95% intervals."
	case ranges:
		return "Medians, with the range of the repeats, which are too few for a 95% interval."
	}
	return ""
}

func (s *subject) edge(cells []*results.Cell) string {
	return when(slices.ContainsFunc(cells, s.IsUnfinished), "Runs that did not finish are marked at the edge.")
}

// zeros says what a geometric mean makes of a 0, if the cells have both that and more.
func (s *subject) zeros(cells []*results.Cell) string {
	zero := ""
	for _, r := range s.readings() {
		n, fractions := 0, false
		for _, c := range cells {
			if e, ok := r.Of(c); ok && e.Median == 0 {
				n++
			} else if ok && e.Median < 1 {
				fractions = true
			}
		}
		if 0 < n && n < len(cells) && !r.Metric.IsCoverage() {
			zero = cmp.Or(when(fractions, results.FractionalZero), zero, "1")
		}
	}
	return when(zero != "", "A mean is 0 if all its values are; otherwise it takes a 0 as "+zero+".")
}

// closing ends the caption of a figure that shows these cells. It explains the
// marks of the whole legend.
func (s *subject) closing(cells []*results.Cell) string {
	var bound, zeroBound, exempt bool
	for _, c := range cells {
		if e, _ := s.Of(c); c.Record.IsBound() {
			bound = true
			zeroBound = zeroBound || e.Median == 0
		}
	}
	for _, series := range s.Series.Ranked() {
		exempt = exempt || series.Sym() || results.Mark(series.Cells) != ""
	}
	var metrics []results.Metric
	for _, m := range s.metrics() {
		metrics = append(metrics, m.Metric)
	}
	remarks := s.how.Remarks(s.Series.Cells(), metrics...)
	if s.needsFinishedRuns() {
		remarks = slices.DeleteFunc(remarks, func(remark string) bool { return remark == results.StoppedRemark })
	}
	return join(
		join(remarks...),
		when(bound && exempt, "The bound does not hold for a search that gives up the optimum or adds symmetry."),
		when(zeroBound, "Where the bound is 0, no expansion below the optimum is forced."),
		s.caution(cells),
	)
}

// needsFinishedRuns reports whether a point's coordinates are over the same runs, and a
// run that was stopped lacks one of them.
func (s *subject) needsFinishedRuns() bool {
	if s.beside == nil || !s.how.Pairs(s.Metric, s.beside.Metric) {
		return false
	}
	return !s.Metric.IsQuality() || !s.beside.Metric.IsQuality()
}

// caution covers the cells that are drawn, and those that a fault has kept out.
func (s *subject) caution(cells []*results.Cell) string {
	touched, timed := slices.Clip(cells), false
	omitted := []results.Metric{results.MetricCost} // which anytime and the suboptimality read
	for _, m := range s.metrics() {
		omitted, timed = append(omitted, m.Metric), timed || m.Unit == results.UnitSeconds
	}
	for _, c := range s.set.Cells {
		if !s.Has(c) && slices.ContainsFunc(omitted, c.Omitted) {
			touched = append(touched, c)
		}
	}
	return s.set.Caution(touched, timed)
}

// figure lays out a chart that rests on some cells, and closes its caption. A file has
// no caption, so the caution is drawn too.
func (s *subject) figure(c chart.Chart, width Width, cells []*results.Cell, sentences ...string) (*Figure, error) {
	f, err := figure(c, width, sentences...)
	if err != nil {
		return nil, err
	}
	crowded := fmt.Sprintf("There is no room for the numbers beside %d of the points.", f.unplaced)
	f.caption = join(f.caption, when(f.unplaced > 0, crowded), s.closing(cells))
	f.caution, f.subject = s.caution(cells), s
	f.drawing = f.drawing.WithNote(f.caution)
	return f, nil
}

// timedAlike reports whether the cells' readings may be set against each other.
func (s *subject) timedAlike(cells []*results.Cell) bool {
	return s.Metric.Unit != results.UnitSeconds || results.TimedAlike(cells)
}

// errUnlikeTimes is the refusal of a kind of figure that would rank them.
func errUnlikeTimes(kind string) error {
	return fmt.Errorf("a %s would rank times of different clocks, machines or numbers of jobs; "+
		"choose another metric or other searches, or draw a scatter or a cactus", kind)
}

// ranked reports whether the caption may say which of the two is ahead.
func (p *pair) ranked() bool {
	return p.timedAlike(p.common) && !slices.ContainsFunc(p.common, (*results.Cell).FalseClaim)
}
