package plots

import (
	"fmt"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// maxBarRows is the most rows of bars that fit on a page.
const maxBarRows = 5

// Bars draws the searches side by side on each instance, on a logarithmic
// axis. Each variant of a puzzle starts a row, and a full row wraps.
func Bars(records []bench.Record, opt Options) (*Figure, error) {
	s, err := choose(records, opt)
	if err != nil {
		return nil, err
	}
	if opt.Width == "" {
		opt.Width = Column
		if len(s.barRows(chart.ColumnWidth)) > 1 {
			opt.Width = Full
		}
	}
	width, err := opt.Width.length(false)
	if err != nil {
		return nil, err
	}
	c := chart.Chart{Legend: s.legend(false), Columns: 1, Panels: s.barRows(width)}
	if len(c.Panels) > maxBarRows {
		return nil, fmt.Errorf("bars for %d searches on %d instances do not fit on a page; %s",
			len(s.series), len(s.Instances), remedy("draw a cactus, or choose fewer", width))
	}
	c.PanelHeight = 2 * vg.Inch
	if len(c.Panels) > 1 {
		c.PanelHeight = 1.55 * vg.Inch
	}
	drawn := s.cells(s.Instances, s.series...)
	return figure(c, opt.Width, s.metric.Label+" on each instance. The axis is logarithmic, so compare the tops of the bars, not their lengths.",
		s.intervals(drawn), s.edge(drawn), s.closing(drawn))
}

func (s *selection) barRows(width vg.Length) (rows []chart.Panel) {
	for _, part := range s.Summary.ByVariant() {
		var names []string
		for _, in := range part.Instances {
			names = append(names, shortName(in, part.Cells[0].Record.Variant))
		}
		var values []float64
		for _, c := range part.Cells {
			if e, ok := s.results[c]; ok && slices.Contains(s.series, c.Series) {
				values = append(values, e.Median)
				if e.High > e.Low {
					values = append(values, e.Low, e.High)
				}
			}
		}
		if values == nil {
			continue
		}
		slots, names := chart.BarSlots(width, len(s.ranked(s.series)), names)
		needed := (len(names) + slots - 1) / slots
		slots = (len(names) + needed - 1) / needed // even rows
		for start := 0; start < len(names) && len(rows) <= maxBarRows; start += slots {
			end := min(start+slots, len(names))
			rows = append(rows, chart.Panel{
				X: chart.Axis{Label: describe("Instance", part.Cells[0].Record.Variant), Unit: chart.Category, Names: names[start:end]}, Y: s.axis(part.Cells),
				Data: chart.Bars{Series: s.bars(part.Instances[start:end]), Slots: slots, Range: values},
			})
		}
	}
	return rows
}

func (s *selection) bars(instances []string) []chart.Series {
	bars := make([]chart.Series, len(s.series))
	for i, name := range s.series {
		bars[i].Style = s.styles[name]
		for x, in := range instances {
			if e, ok := s.result(in, name); ok {
				bars[i].Points = append(bars[i].Points, chart.Point{X: float64(x), Y: e.Median, Lo: e.Low, Hi: e.High})
			}
		}
	}
	return bars
}

// shortName leaves out of an instance's name what the axis's label says.
func shortName(instance, variant string) string {
	own, common := bench.ParseLabel(instance), bench.ParseLabel(variant)
	own.Options = slices.DeleteFunc(own.Options, func(o bench.Setting) bool { return slices.Contains(common.Options, o) })
	if own.Name != common.Name || own.Items() == "" {
		return instance
	}
	return own.Items()
}
