package table

import (
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
)

// maxNamed is the most variants or searches that a caption lists.
const maxNamed = 6

var meanNames = map[results.Mean]string{
	results.Arithmetic: "Arithmetic means", results.Geometric: "Geometric means", results.Median: "Medians",
}

// TimeTies says when two times are both bold.
const TimeTies = "Times tie if they are within 5%, or their intervals overlap."

var spreadNames = map[results.Mean]string{
	results.Arithmetic: "± is the sample standard deviation",
	results.Geometric:  "×/÷ is the geometric standard deviation",
	results.Median:     "± is the median absolute deviation",
}

// explain sets the caption, the notes and the caveat. A table of plain numbers
// has no scales, and no marks.
func (g *grid) explain(t *Table, plain bool) {
	var metrics []results.Metric
	timed := false
	for _, m := range g.metrics {
		metrics = append(metrics, m.Metric)
		timed = timed || m.Unit == results.UnitSeconds
	}
	sentences := []string{g.contents(plain) + g.subject() + ".", g.comparison(), g.limitsCounted(plain), g.ratios()}
	add := func(applies bool, sentence string) {
		if applies {
			sentences = append(sentences, sentence)
		}
	}
	bold := !plain && g.some(func(a results.Average) bool { return a.Best })
	repeated := slices.ContainsFunc(g.Cells, func(c *results.Cell) bool { return len(c.Repeats) > 1 })
	zeros := g.some(func(a results.Average) bool { return a.Zeros > 0 })
	failed := g.some(func(a results.Average) bool { return a.Failed && !a.Given })
	own := g.how.Unsolved == results.UnsolvedOwn || g.averaged() == 0
	add(repeated, "An instance counts with the median of its repeats.")
	add(bold, "The best is bold.")
	add(bold && timed, TimeTies)
	add(g.spread && g.baseline == nil, spreadNames[g.how.Mean]+" across the instances.")
	add(g.spread && g.baseline != nil, spreadNames[g.how.Mean]+" of the instances' own ratios.")
	add(zeros && g.how.Mean == results.Geometric, "A count of 0 is taken as 1.")
	add(zeros && g.how.Mean != results.Geometric && g.baseline != nil, "In an instance's ratio, a count of 0 is taken as 1.")
	add(!plain && slices.ContainsFunc(g.scales, func(s scale) bool { return s.thousands }), "K stands for thousands.")
	add(g.Complete() && !slices.ContainsFunc(g.Cells, (*results.Cell).Unsolved), "No instance was left unsolved.")
	add(failed && !own, "A search that solved none takes no instance from the others.")
	add(!own && slices.ContainsFunc(g.groups, unevenlyRun), "An instance is also left out if one of them was not run on it.")
	add(g.some(func(a results.Average) bool { return a.Bound && !a.Given }),
		"A bound is shown only among expansions, and only if it is known on all those instances.")
	t.Caption = join(sentences...)
	t.Notes = results.Remarks(g.Cells, metrics...)
	t.Caveat = g.Caution(g.Cells, timed)
	if plain {
		t.Notes = UnmarkedRemarks(g.AllSeries(), metrics...)
		g.addCautionColumn(t, metrics)
	}
}

// addCautionColumn puts what a reader must know into a table that is written without
// its caption. It stands in every row, so that it survives a filter.
func (g *grid) addCautionColumn(t *Table, metrics []results.Metric) {
	text := t.Caveat
	if slices.ContainsFunc(metrics, results.Metric.Clocked) {
		text = join(g.ClockRemark(), text)
	}
	if text == "" {
		return
	}
	t.Columns = append(t.Columns, Column{Title: "caution"})
	for i := range t.Rows {
		t.Rows[i] = append(t.Rows[i], Cell{Text: text})
	}
}

// UnmarkedRemarks are the [results.Remarks] of a table that shows some series
// without the mark of an inexact search. They name those searches instead.
func UnmarkedRemarks(shown results.Block, metrics ...results.Metric) []string {
	remarks := results.Remarks(shown.Cells(), metrics...)
	var inexact []string
	for _, series := range shown.Sorted() {
		if results.Mark(series.Cells) == results.InexactMark && results.FalseClaimMark(series.Cells) == "" {
			inexact = append(inexact, series.Label())
		}
	}
	if i := slices.Index(remarks, results.InexactRemark); i >= 0 && inexact != nil {
		remarks[i] = "An optimal solution is not promised by " + listSome(inexact) + "."
	}
	return remarks
}

func listSome(names []string) string {
	if len(names) > maxNamed {
		names = append(names[:maxNamed], "others")
	}
	return listAll(names)
}

func listAll(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

func (g *grid) some(holds func(results.Average) bool) bool {
	for _, group := range g.groups {
		for _, e := range group {
			if slices.ContainsFunc(e.averages, holds) {
				return true
			}
		}
	}
	return false
}

// unevenlyRun reports whether the entries were run on different instances.
func unevenlyRun(group []*entry) bool {
	sameInstance := func(a, b *results.Cell) bool { return a.Instance == b.Instance }
	for _, e := range group {
		if !slices.EqualFunc(e.cells, group[0].cells, sameInstance) {
			return true
		}
	}
	return false
}

// subject says what the results have in common that no heading shows.
func (g *grid) subject() (text string) {
	if g.search != nil {
		text += ", by " + g.search.Values[0].Label
		if !slices.ContainsFunc(g.keys(), ofSearch) {
			text += results.Mark(g.Cells)
		}
	}
	var puzzles []string
	for _, part := range g.ByVariant() {
		c := part.Cells[0]
		name := part.VariantLabel()
		if g.aids != nil && g.aids.Value(c).Text != "" {
			name += " with " + g.aids.Value(c).Label
		}
		puzzles = append(puzzles, name)
	}
	return text + ", on " + listSome(puzzles)
}

// contents names the metrics.
func (g *grid) contents(plain bool) string {
	var names []string
	coverage := false
	for i, m := range g.metrics {
		switch {
		case isCoverage(m):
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
		return meanNames[g.how.Mean] + " of " + listAll(names) + ", and the instances solved"
	}
	return meanNames[g.how.Mean] + " of " + listAll(names)
}

// comparison says what is compared, and over which instances.
func (g *grid) comparison() string {
	var keys []string
	for _, d := range g.compared {
		keys = append(keys, d.Key)
	}
	compared := "Cells that differ only in " + strings.Join(keys, " or ") + " are compared"
	switch {
	case len(g.metrics) == 1 && isCoverage(g.metrics[0]), g.how.Unsolved == results.UnsolvedAtLimit:
		return given(keys != nil, compared+".")
	case keys == nil:
		return "Each is over the instances that were solved."
	case g.how.Unsolved != results.UnsolvedOwn:
		return compared + ", over the instances that all of them solved."
	case g.baseline != nil:
		return compared + ", each over the instances that both it and the baseline solved."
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
func (g *grid) limitsCounted(plain bool) string {
	if g.how.Unsolved != results.UnsolvedAtLimit {
		return ""
	}
	var unlimited []string
	lost := false
	for _, m := range g.metrics {
		if !m.Effort && !isCoverage(m) {
			unlimited = append(unlimited, strings.ToLower(m.Label))
		}
		for _, c := range g.Cells {
			if m.Effort && c.Unsolved() {
				_, counts := g.how.Figure(c, m)
				lost = lost || !counts
			}
		}
	}
	atMost := !plain && g.some(func(a results.Average) bool { return a.AtMost })
	return join(
		"A run that a limit stopped counts with that limit, or in another metric with what it had used by then.",
		given(!plain && g.some(func(a results.Average) bool { return a.AtLeast }), "≥ marks the lower bound that this gives."),
		given(atMost, "≤ marks a ratio to a lower bound, and ≈ a ratio of two, which bounds nothing."),
		given(lost, "An instance is left out if a run on it failed without such a figure."),
		given(unlimited != nil, "No limit bounds "+listAll(unlimited)+", so that is over the instances that all solved."),
	)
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
	return "Each is given as a ratio to that of " + g.baseline.Label + given(shared != nil, " with the same "+listAll(shared)) +
		"; p is from Wilcoxon's two-sided signed-rank test on the logarithms of the instances' ratios" +
		given(slices.ContainsFunc(g.metrics, isCoverage), ", which for the instances solved is the sign test") +
		". It takes 6 instances to fall below 0.05, and is not corrected for the number of tests."
}

// Lines returns sentences of a caption for a terminal, each on a line.
func Lines(sentences ...string) (text string) {
	for _, sentence := range sentences {
		text += printable(sentence) + "\n"
	}
	return text
}
