package plots

import (
	"bytes"
	"fmt"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
	"github.com/puzzlebench/puzzlebench/plots/internal/paper"
)

const (
	// maxTooltipLines is about what a screen has room for.
	maxTooltipLines = 20
	// maxFigureLines keeps a page light. Beyond it, the longest tooltips are cut.
	maxFigureLines = 3000
)

// Numbers write the values in tooltips, so that they read as in the page around them.
type Numbers struct {
	// Measure writes a value of a metric, with its unit.
	Measure func(float64, results.MetricInfo) string
	// Factor writes a ratio.
	Factor func(float64) string
}

// InlineSVG returns the figure as an element for a web page. In a figure of results,
// pointing at a mark shows its search, its instances and its value, with a line for
// each mark that overlaps it. That takes no script.
func (f *Figure) InlineSVG(numbers Numbers) ([]byte, error) {
	svg, err := f.svgWithTooltips(numbers)
	if err != nil {
		return nil, err
	}
	return svg[bytes.Index(svg, []byte("<svg")):], nil
}

func (f *Figure) svgWithTooltips(numbers Numbers) ([]byte, error) {
	if f.subject == nil {
		return f.drawing.SVG()
	}
	c := f.chart
	c.Marks = new(chart.Marks)
	drawing, _, err := c.Drawing()
	if err != nil {
		return nil, err
	}
	drawing = drawing.WithNote(f.caution)
	svg, err := drawing.SVG()
	if err != nil {
		return nil, err
	}
	targets := c.Marks.Targets()
	w, most := newWording(f.subject, numbers), linesPerTooltip(targets)
	tooltips := make([]paper.Tooltip, len(targets))
	for i, target := range targets {
		shown := target.Tips[:min(most, len(target.Tips))]
		var lines []string
		for _, tip := range shown {
			lines = append(lines, f.subject.tips[tip](w))
		}
		if rest := len(target.Tips) - len(shown); rest > 0 {
			lines = append(lines, fmt.Sprintf("and %d more here", rest))
		}
		tooltips[i] = paper.Tooltip{Box: target.Box, Round: target.Round, Lines: lines}
	}
	return drawing.WithTooltips(svg, tooltips), nil
}

// linesPerTooltip returns the most marks that one tooltip may name, which is 1 or more.
func linesPerTooltip(targets []chart.Target) int {
	for most := maxTooltipLines; most > 1; most-- {
		lines := 0
		for _, target := range targets {
			lines += min(most, len(target.Tips))
		}
		if lines <= maxFigureLines {
			return most
		}
	}
	return 1
}
