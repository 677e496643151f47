package table

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/internal/words"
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
	sentences := []string{g.contents(plain) + g.subject() + ".", g.comparison(), g.limitsCounted(), g.ratios()}
	add := func(applies bool, sentence string) {
		if applies {
			sentences = append(sentences, sentence)
		}
	}
	bold := !plain && g.some(func(a results.Average) bool { return a.Best })
	repeated := slices.ContainsFunc(g.Cells, func(c *results.Cell) bool { return len(c.Repeats) > 1 })
	failed := g.some(func(a results.Average) bool { return a.Failed && !a.Given })
	own := g.how.Unsolved == results.UnsolvedOwn || g.onlyCoverage()
	add(repeated && !g.onlyCoverage(), "An instance counts with the median of its repeats.")
	add(repeated && g.hasCoverage(), "An instance is solved only if every repeat solved it.")
	add(bold, "The best is bold.")
	add(bold && timed, TimeTies)
	add(g.spread && g.baseline == nil, spreadNames[g.how.Mean]+" across the instances.")
	add(g.spread && g.baseline != nil, spreadNames[g.how.Mean]+" of the instances' own ratios.")
	sentences = append(sentences, g.zeros())
	add(!plain && slices.ContainsFunc(g.scales, func(s scale) bool { return s.thousands }), "K stands for thousands.")
	add(g.Complete() && !slices.ContainsFunc(g.Cells, notSolved), "No instance was left unsolved.")
	add(failed && !own, "A search that solved none takes no instance from the others.")
	add(!own && slices.ContainsFunc(g.groups, unevenlyRun),
		"An instance is also left out if one of them was not run on it.")
	add(g.some(func(a results.Average) bool { return a.Bound && !a.Given }),
		"A bound is shown only among expansions"+given(!own, ", and only if it is known on all those instances")+".")
	t.Caption = join(sentences...)
	t.Caveat = g.Caution(g.Cells, timed)
	if plain {
		t.Notes = UnmarkedRemarks(g.AllSeries(), metrics...)
		g.addCautionColumn(t, metrics)
	} else {
		t.Notes = append(g.signNotes(), g.how.Remarks(g.Cells, metrics...)...)
	}
}

// notSolved holds of an unsupported run too, which the coverage counts as tried.
func notSolved(c *results.Cell) bool { return !c.Solved() }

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
	return words.List(names)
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
	for _, cells := range g.CellsByVariant() {
		c := cells[0]
		name := g.VariantLabelOf(c)
		if g.aids != nil && g.aids.Value(c).Text != "" {
			name += " with " + g.aids.Value(c).Label
		}
		puzzles = append(puzzles, name)
	}
	return text + ", on " + listSome(puzzles)
}

// Lines returns sentences of a caption for a terminal, each on a line.
func Lines(sentences ...string) (text string) {
	for _, sentence := range sentences {
		text += words.Printable(sentence) + "\n"
	}
	return text
}
