package plots

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// Ratio draws each instance's ratio of one search to a baseline, against the
// baseline's value. The options must leave two searches; the one named first is
// the baseline.
//
// An instance that either did not finish has no ratio, and is marked at the
// edge. One on which the baseline has 0 is left out. The caption counts both.
func Ratio(records []bench.Record, opt Options) (*Figure, error) { return opt.draw("ratio", records) }

func ratio(all *results.Set, req Request) (*Figure, error) {
	p, err := choosePair("ratio", all, req)
	if err != nil {
		return nil, err
	}
	if !p.timedAlike(p.common) {
		return nil, errUnlikeTimes("ratio")
	}
	var t tally
	dots, legend := p.dots(t.place, ratioTip)
	baseline, other := p.nameOf(p.baseline), p.nameOf(p.other)
	if dots == nil {
		return nil, fmt.Errorf("%s has 0 on every instance, so there is no ratio; "+
			"choose another baseline or metric, or draw a scatter", baseline)
	}
	panel := chart.Panel{X: p.axisOf(p.baseline), Y: p.axis(p.common), Data: chart.Ratios(dots)}
	panel.Y.Label, panel.Y.Unit = p.drawnName(p.other)+" / "+p.drawnName(p.baseline), chart.Ratio
	if !slices.Contains(t.ratios, 0) { // the lower band has only the baseline's failures
		panel.Y.Zero = panel.Y.Beyond
	}
	c := chart.Chart{Legend: legend, Panels: []chart.Panel{panel}}
	if req.Width != Full {
		c.PanelHeight = 2.3 * vg.Inch
	}
	return p.figure(c, req.Width, p.common,
		fmt.Sprintf("%s on each instance: the ratio of %s to %s against the value of %[3]s, by medians.",
			p.Metric.Label, other, baseline),
		when(p.ranked(), t.summary(other, p.merit())), t.unfinished(baseline, other),
		when(t.zeroBaseline > 0,
			fmt.Sprintf("Left out: %s on which %s has 0, which gives no ratio.", countInstances(t.zeroBaseline), baseline)),
		p.remarks())
}

// A tally counts what becomes of the instances.
type tally struct {
	ratios                                  []float64
	zeroBaseline                            int
	baselineFailed, otherFailed, bothFailed int
}

func (t *tally) place(baseline, other results.Estimate) (p chart.Point, ok bool) {
	p = chart.Point{X: baseline.Median, Left: baseline.Low, Right: baseline.High, Y: results.Unfinished}
	switch {
	case baseline.Median == results.Unfinished && other.Median == results.Unfinished:
		t.bothFailed++
	case other.Median == results.Unfinished:
		t.otherFailed++
	case baseline.Median == results.Unfinished:
		t.baselineFailed++
		p.Y = 0
	case baseline.Median == 0:
		t.zeroBaseline++
		return p, false
	default:
		p.Y, p.Lo, p.Hi = other.Median/baseline.Median, other.Low/baseline.Median, other.High/baseline.Median
		t.ratios = append(t.ratios, p.Y)
	}
	return p, true
}

func (t *tally) summary(other, merit string) string {
	if t.ratios == nil {
		return "No instance has a ratio."
	}
	slices.Sort(t.ratios)
	below, _ := slices.BinarySearch(t.ratios, 1)
	median := results.Median.Of(t.ratios)
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(median, 'g', 3, 64), 64)
	return fmt.Sprintf("Below the line at 1 %s is %s: %d of the %d with a ratio. The median ratio is %s.",
		other, merit, below, len(t.ratios), strconv.FormatFloat(rounded, 'f', -1, 64))
}

func (t *tally) unfinished(baseline, other string) string {
	var parts []string
	count := func(n int, what string) {
		if n > 0 {
			parts = append(parts, fmt.Sprint(n, " that ", what))
		}
	}
	count(t.otherFailed, "only "+baseline+" finished, at the top")
	count(t.baselineFailed, "only "+other+" finished, in the lower right corner")
	count(t.bothFailed, "neither finished, in the upper right corner")
	return when(parts != nil,
		"Instances with an unfinished run have no ratio, and are marked at the edge: "+strings.Join(parts, "; ")+".")
}
