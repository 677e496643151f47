package table

import (
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/internal/words"
)

// These sentences of a caption say how the figures were computed.

// contents names the metrics.
func (g *grid) contents(plain bool) string {
	var names []string
	coverage := false
	for i, m := range g.metrics {
		switch {
		case m.IsCoverage():
			coverage = i < g.asked || !plain
		case plain:
			names = append(names, strings.ToLower(m.Label))
		default:
			names = append(names, strings.ToLower(m.Label)+g.scales[i].suffix())
		}
	}
	switch {
	case names == nil:
		return "Instances solved"
	case coverage:
		return meanNames[g.how.Mean] + " of " + words.List(names) + ", and the instances solved"
	}
	return meanNames[g.how.Mean] + " of " + words.List(names)
}

func (g *grid) hasCoverage() bool {
	return slices.ContainsFunc(g.metrics, results.MetricInfo.IsCoverage)
}

func (g *grid) onlyCoverage() bool { return len(g.metrics) == 1 && g.metrics[0].IsCoverage() }

// comparison says what is compared, and over which instances.
func (g *grid) comparison() string {
	var keys []string
	for _, d := range g.compared {
		keys = append(keys, d.Key)
	}
	compared := "Cells that differ only in " + strings.Join(keys, " or ") + " are compared"
	switch {
	case g.onlyCoverage(), g.how.Unsolved == results.UnsolvedAtLimit:
		return given(keys != nil, compared+".")
	case keys == nil:
		return "Each is over the instances that were solved."
	case g.how.Unsolved != results.UnsolvedOwn:
		return compared + ", over the instances that all of them solved."
	case g.baseline != nil:
		return compared + ", each over the instances that both it and the baseline solved, " +
			"and ranked only if all solved the same."
	}
	return "Each is over the instances that its own search solved. " + compared + " only if those are the same."
}

func given(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}

// limitsCounted explains the choice that counts a failure at its limit.
func (g *grid) limitsCounted() string {
	if g.how.Unsolved != results.UnsolvedAtLimit {
		return ""
	}
	var unlimited []string
	lost := false
	for _, m := range g.metrics {
		if !m.Effort && !m.IsCoverage() {
			unlimited = append(unlimited, strings.ToLower(m.Label))
		}
		for _, c := range g.Cells {
			if m.Effort && c.Unsolved() && !c.Record.IsBound() {
				_, counts := g.how.Figure(c, m)
				lost = lost || !counts
			}
		}
	}
	return join(
		"A run that a limit stopped counts with that limit, or in another metric with what it had used by then.",
		given(lost, "An instance is left out if a run on it failed without such a figure."),
		given(unlimited != nil, "No limit bounds "+words.List(unlimited)+", so that is over the instances that all solved."),
	)
}

// signNotes explain the signs of bounds that the table has. Like the other marks, they
// must be understood without the caption.
func (g *grid) signNotes() (notes []string) {
	for _, sign := range []struct{ text, marks string }{
		{"≥", "a lower bound, in which a stopped run counts at its limit"},
		{"≤", "a ratio to a baseline whose stopped runs count at their limits"},
		{"≈", "a ratio with stopped runs on both sides, which bounds nothing"},
	} {
		if g.some(func(a results.Average) bool { return a.Given && boundSign(a) == sign.text }) {
			notes = append(notes, sign.text+" marks "+sign.marks+".")
		}
	}
	return notes
}

// ratios names the baseline, and the test.
func (g *grid) ratios() string {
	if g.baseline == nil {
		return ""
	}
	var shared []string
	for _, d := range g.shared() {
		if (d.OfSearch || d.OfAids) && len(d.Values) > 1 {
			shared = append(shared, d.Key)
		}
	}
	lacking := g.some(func(a results.Average) bool { return !a.Given && !a.Failed && !a.Bound })
	return "Each is given as a ratio to that of " + g.baseline.Label +
		given(shared != nil, " with the same "+words.List(shared)) +
		given(lacking, ", if there is one that is above 0 and was measured alike") +
		"; p is from Wilcoxon's two-sided signed-rank test on the logarithms of the instances' ratios" +
		given(g.hasCoverage(), ", which for the instances solved is the sign test") +
		given(g.how.Unsolved == results.UnsolvedAtLimit, ", and takes a stopped run as if it had finished there") +
		". It takes 6 instances to fall below 0.05, and is not corrected for the number of tests."
}

// zeros says what stands for 0 where a logarithm is taken.
func (g *grid) zeros() string {
	taken := "count of 0 is taken as 1."
	if g.some(func(a results.Average) bool { return a.Zeros > 0 && a.ZeroAs < 1 }) {
		taken = "0 is taken as " + results.FractionalZero + "."
	}
	switch {
	case !g.some(func(a results.Average) bool { return a.Zeros > 0 }):
		return ""
	case g.how.Mean == results.Geometric:
		return "A " + taken
	}
	return given(g.baseline != nil, "In an instance's ratio, a "+taken)
}
