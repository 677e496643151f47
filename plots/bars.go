package plots

import (
	"fmt"

	"gonum.org/v1/plot/vg"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// maxBarRows is the most rows of bars that fit on a page.
const maxBarRows = 5

// Bars draws the searches side by side on each instance, on a logarithmic axis, or a
// linear one for the suboptimality. Each variant of a puzzle starts a row, and a full row wraps.
func Bars(records []bench.Record, opt Options) (*Figure, error) { return opt.draw("bars", records) }

func bars(all *results.Set, req Request) (*Figure, error) {
	s, err := choose(all.PoolBoards(), req) // nothing is averaged, so boards may share a row
	if err != nil {
		return nil, err
	}
	if req.Width == "" {
		req.Width = Column
		if len(s.barRows(chart.ColumnWidth)) > 1 {
			req.Width = Full
		}
	}
	width, err := req.Width.length(false)
	if err != nil {
		return nil, err
	}
	c := chart.Chart{Legend: s.legend(false), Columns: 1, Panels: s.barRows(width)}
	if len(c.Panels) > maxBarRows {
		return nil, fmt.Errorf("bars for %d searches on %d instances do not fit on a page; %s",
			len(s.Series), len(s.set.Instances), remedy("draw a cactus, or choose fewer", width))
	}
	c.PanelHeight = 2 * vg.Inch
	if len(c.Panels) > 1 {
		c.PanelHeight = 1.55 * vg.Inch
	}
	drawn, scale := s.shown(), "is logarithmic"
	if s.unit() == chart.Factor {
		scale = "begins at 1"
	}
	return s.figure(c, req.Width, drawn, s.Metric.Label+" on each instance.",
		"The axis "+scale+", so compare the tops of the bars, not their lengths.",
		s.intervals(drawn), s.edge(drawn))
}

func (s *subject) barRows(width vg.Length) (rows []chart.Panel) {
	for _, part := range s.set.ByVariant() {
		var values []float64
		for _, c := range s.On(part.Instances, s.Series...) {
			e, _ := s.Of(c)
			values = append(values, e.Median)
			if e.High > e.Low {
				values = append(values, e.Low, e.High)
			}
		}
		if values == nil {
			continue
		}
		slots, names := chart.BarSlots(width, len(s.Series.Ranked()), shortNames(part))
		needed := (len(names) + slots - 1) / slots
		slots = (len(names) + needed - 1) / needed // even rows
		for start := 0; start < len(names) && len(rows) <= maxBarRows; start += slots {
			end := min(start+slots, len(names))
			rows = append(rows, chart.Panel{
				X:    chart.Axis{Label: s.describe("Instance", part.Variant()), Unit: chart.Category, Names: names[start:end]},
				Y:    s.axis(part.Cells),
				Data: chart.Bars{Series: s.barsOn(part.Instances[start:end]), Slots: slots, Range: values},
			})
		}
	}
	return rows
}

func (s *subject) barsOn(instances []string) []chart.Series {
	all := make([]chart.Series, len(s.Series))
	for i, series := range s.Series {
		all[i] = s.emptyLine(series)
		for x, instance := range instances {
			if e, ok := s.Of(series.On(instance)); ok {
				p := pointAt(float64(x), e)
				p.Origin, p.Tip = s.originOn(series.On(instance)), s.addTip(cellTip(series.On(instance)))
				all[i].Points = append(all[i].Points, p)
			}
		}
	}
	return all
}

// shortNames names the instances of one variant, less what the axis's label says.
func shortNames(part *results.Set) (names []string) {
	for i, c := range part.Cells {
		if i == 0 || c.Instance != part.Cells[i-1].Instance {
			names = append(names, part.LabelInstance(c))
		}
	}
	return names
}
