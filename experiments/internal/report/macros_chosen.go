package report

import (
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// maxChosenBytes bounds the macros that an experiment asks for, by its tables and its
// baseline. It is what pdflatex has left beside the results on instances.
const maxChosenBytes = 1_000_000

// defineChosen gives the cells of each declared table, and then the ratios to a named
// baseline. Each of these is left out whole, with a warning, if there is no room for it.
func (m *macroFile) defineChosen(runs, shown *overview, declared *exhibits) (warnings []string) {
	limit := m.Len() + maxChosenBytes
	ifRoom := func(what, remedy string, define func()) {
		before := m.Len()
		define()
		if m.Len() > limit {
			m.Truncate(before)
			warnings = append(warnings, fmt.Sprintf("macros.tex lacks %s, as pdflatex has no room for so many; %s",
				what, remedy))
		}
	}
	for _, t := range declared.Tables {
		ifRoom("the cells of the table "+t.Name, "declare a smaller table to quote from", func() {
			for _, q := range t.Declared.Quotes() {
				m.define(q.Text, slices.Concat([]string{"table", t.Name}, q.Key)...)
			}
		})
	}
	ifRoom("the ratios to the baseline", "quote them from a table that has a baseline", func() {
		for _, v := range runs.variants {
			m.defineRatios(v, "")
		}
		if shown != runs {
			for _, v := range shown.variants {
				m.defineRatios(v, "pooled-")
			}
		}
	})
	return warnings
}

// defineRatios sets each series against the named baseline in every metric. As for a
// speed-up, that is by the geometric mean, over the instances on which both have a figure.
func (m *macroFile) defineRatios(v *variant, prefix string) {
	how := results.Method{Mean: results.Geometric, Unsolved: results.UnsolvedOwn}
	for _, p := range pairsIn(v.comparedBlocks(), v.namedBaseline) {
		both := results.Block{p.base, p.series}
		for _, metric := range slices.Concat(results.Metrics(), ownCountersOf(both.Cells())) {
			define := func(what, value string) {
				m.define(value, v.key, p.series.Key, prefix+what+keyOf(metric), p.base.Key)
			}
			ratio := results.Ratios(both.Entrants(), 0, metric, how)[1]
			if ratio.Given {
				apartFromOne := number.Apart([]float64{ratio.Value, 1}, 0, number.Precision.Factor)
				define("ratio-", apartFromOne.Factor(ratio.Value)+ratio.Mark)
			}
			if ratio.Test.Pairs > 0 {
				define("p-", table.PValue(ratio.Test.P))
			}
			if ratio.Given || ratio.Test.Pairs > 0 {
				define("pairs-", number.Whole(ratio.Common))
			}
		}
	}
}

// keyOf keeps a search's own counter apart from a built-in metric of its name.
func keyOf(m results.MetricInfo) string {
	if m.Metric == results.Metric(results.CounterPrefix+m.Name) {
		return string(m.Metric)
	}
	return m.Name
}
