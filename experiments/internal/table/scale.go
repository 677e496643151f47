package table

import (
	"math"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

// A scale writes all the figures of one metric in one unit, and with equally
// many decimals, so that their digits align.
type scale struct {
	unit      string
	step      float64
	decimals  int
	thousands bool
	// ratios says that the figures are factors, which each have three digits.
	ratios bool
	// finer adds to the decimals, those of the thousands too.
	finer number.Precision
}

// leastInThousands is the least count that is written as 10K.
const leastInThousands = 10_000

var units = map[results.Unit][]scale{
	results.UnitCount:   {{step: 1}},
	results.UnitSeconds: {{unit: "ns", step: 1e-9}, {unit: "µs", step: 1e-6}, {unit: "ms", step: 1e-3}, {unit: "s", step: 1}},
	results.UnitBytes:   {{unit: "B", step: 1}, {unit: "KiB", step: 1 << 10}, {unit: "MiB", step: 1 << 20}, {unit: "GiB", step: 1 << 30}},
}

// newScale gives the least value three digits, or two if the greatest is long.
func newScale(values []float64, unit results.Unit, thousands bool) scale {
	least, greatest, whole := math.Inf(1), 0.0, true
	for _, v := range values {
		if v > 0 {
			least = min(least, v)
		}
		greatest = max(greatest, v)
		whole = whole && math.Abs(v-math.Round(v)) < 1e-9
	}
	s := units[unit][0]
	if greatest == 0 {
		return s
	}
	for _, larger := range units[unit] {
		if least >= larger.step/10 {
			s = larger
		}
	}
	s.thousands = thousands && unit == results.UnitCount && greatest >= leastInThousands
	if whole && s.step == 1 && unit != results.UnitSeconds {
		return s
	}
	digits := 3.0
	if greatest/s.step >= 1000 {
		digits = 2
	}
	s.decimals = int(max(0, digits-1-math.Floor(math.Log10(least/s.step))))
	return s
}

func (s scale) format(v float64) string {
	if s.ratios {
		return s.finer.Factor(v)
	}
	if s.thousands && v >= leastInThousands {
		return number.Fixed(v/1000, int(s.finer)) + "K"
	}
	return number.Fixed(v/s.step, s.decimals+int(s.finer))
}

func (s scale) formatFiner(more number.Precision, v float64) string {
	s.finer += more
	return s.format(v)
}

// refined adds decimals until each of some comparisons has those that it needs. One
// more may round two values alike that fewer had parted, so it then looks again.
func (s scale) refined(comparisons [][]results.Average, m results.MetricInfo) scale {
	for settled := false; !settled && s.finer < number.Finest; {
		settled = true
		for _, averages := range comparisons {
			if more := PrecisionFor(averages, m, s.formatFiner); more > 0 {
				s.finer, settled = s.finer+more, false
			}
		}
	}
	return s
}

// PrecisionFor returns that at which the averages of one comparison read the same
// only if they tie. Noise alone may part times, or the memory of whole processes.
func PrecisionFor(
	averages []results.Average, m results.MetricInfo, write func(number.Precision, float64) string,
) number.Precision {
	var values []float64
	for _, a := range averages {
		if a.Given {
			values = append(values, a.Value)
		}
	}
	switch {
	case m.Unit == results.UnitSeconds || m.Metric == results.MetricMemory:
		return number.Apart(values, results.TimeNoise, write)
	case m.Metric == results.MetricSuboptimality:
		precision := number.Apart(values, likeQuality, write)
		for _, v := range values {
			precision = max(precision, number.Apart([]float64{1, v}, 0, write)) // only the optimal reads as 1
		}
		return precision
	}
	return number.Apart(values, 0, write)
}

// likeQuality is the share by which two suboptimalities may differ, and still tie. A large
// table nearly always has two so close, and telling them apart would widen all its columns.
const likeQuality = 0.001

// suffix follows the metric's name in a heading.
func (s scale) suffix() string {
	if s.unit == "" {
		return ""
	}
	return " (" + s.unit + ")"
}

// write gives each metric its scale, and each entry its text.
func (g *grid) write() {
	for m, metric := range g.metrics {
		var values []float64
		averages := make([][]results.Average, len(g.groups))
		for k, group := range g.groups {
			for _, e := range group {
				averages[k] = append(averages[k], e.averages[m])
				values = append(values, e.averages[m].Value)
			}
		}
		g.scales = append(g.scales, g.scaleFor(metric, values).refined(averages, metric))
		for k, group := range g.groups {
			for i, cell := range Cells(averages[k], g.scales[m].format) {
				group[i].shown = append(group[i].shown, cell)
			}
		}
	}
}

func (g *grid) scaleFor(m results.MetricInfo, values []float64) scale {
	switch {
	case g.baseline != nil:
		return scale{ratios: true}
	case m.Metric == results.MetricSuboptimality:
		return scale{step: 1, decimals: 2}
	}
	return newScale(values, m.Unit, g.thousands && !m.IsCoverage())
}

// hasSpread reports whether the spread of an average is shown.
func (g *grid) hasSpread(a results.Average, m int) bool {
	return g.spread && a.Given && len(a.Cells) > 1 && !g.metrics[m].IsCoverage()
}

const plusMinus = "±"

// spreadText writes a spread: a factor for a geometric mean, and else in the figure's own unit.
func (g *grid) spreadText(a results.Average, m int) (sign, text string) {
	if g.how.Mean == results.Geometric {
		return "×/÷", number.Fixed(a.Spread, 2)
	}
	return plusMinus, g.scales[m].format(a.Spread)
}
