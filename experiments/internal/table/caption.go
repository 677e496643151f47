package table

import (
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
)

// maxNamed is the most variants or searches that a caption lists.
const maxNamed = 6

var meanNames = map[Mean]string{Arithmetic: "Arithmetic means", Geometric: "Geometric means", Median: "Medians"}

// TimeTies says when two times are both bold.
const TimeTies = "Times tie if they are within 5%, or their intervals overlap."

// explain sets the caption, the notes and the caveat. A table of plain numbers
// has no scales, and no marks.
func (g *grid) explain(t *Table, scales []scale) {
	plain := scales == nil
	if plain {
		scales = make([]scale, len(g.metrics))
	}
	var names []string
	var metrics []bench.Metric
	timed := false
	for i, m := range g.metrics {
		names = append(names, strings.ToLower(m.Label)+scales[i].suffix())
		metrics = append(metrics, m.Metric)
		timed = timed || m.Unit == bench.UnitSeconds
	}
	sentences := []string{meanNames[g.mean] + " of " + strings.Join(names, " and ") + g.subject() + ".", g.comparison()}
	add := func(applies bool, sentence string) {
		if applies {
			sentences = append(sentences, sentence)
		}
	}
	bold := !plain && g.some(func(a Average) bool { return a.Best })
	add(slices.ContainsFunc(g.Cells, func(c *bench.Cell) bool { return len(c.Repeats) > 1 }), "An instance counts with the median of its repeats.")
	add(bold, "The best is bold.")
	add(bold && timed, TimeTies)
	add(g.mean == Geometric && g.some(func(a Average) bool { return a.Zeros }), "A count of 0 is taken as 1.")
	add(slices.ContainsFunc(scales, func(s scale) bool { return s.thousands }), "K stands for thousands.")
	add(!slices.ContainsFunc(g.Cells, Unsolved), "No instance was left unsolved.")
	add(g.some(func(a Average) bool { return a.failed }), "A search that solved none takes no instance from the others.")
	add(slices.ContainsFunc(g.groups, unevenlyRun), "An instance is also left out if one of them was not run on it.")
	add(g.some(func(a Average) bool { return a.bound && !a.Given }),
		"A bound is shown only among expansions, and only if it is known on all those instances.")
	t.Caption = join(sentences...)
	t.Notes = bench.Remarks(g.Cells, metrics...)
	if plain {
		t.Notes = UnmarkedRemarks(g.Selection, g.Cells, metrics...)
	}
	t.Caveat = bench.Caveat(g.Cells, g.Gaps, timed)
}

// inexactMark is what [bench.Mark] gives a search that does not promise the optimum.
const inexactMark = "†"

// UnmarkedRemarks are the [bench.Remarks] of a table that shows some of a
// selection's cells without that mark. They name those searches instead.
func UnmarkedRemarks(s *bench.Selection, cells []*bench.Cell, metrics ...bench.Metric) []string {
	remarks := bench.Remarks(cells, metrics...)
	i := slices.IndexFunc(remarks, func(remark string) bool { return strings.HasPrefix(remark, inexactMark) })
	if i < 0 {
		return remarks
	}
	marked := map[string]bool{}
	for j, c := range cells {
		marked[c.Series] = marked[c.Series] || bench.Mark(cells[j:j+1]) == inexactMark
	}
	var inexact []string
	names := s.Names()
	for _, series := range s.Ordered {
		if marked[series] {
			inexact = append(inexact, names[series])
		}
	}
	remarks[i] = "An optimal solution is not promised by " + listSome(inexact) + "."
	return remarks
}

func listSome(names []string) string {
	if len(names) > maxNamed {
		names = append(names[:maxNamed], "others")
	}
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

func (g *grid) some(holds func(Average) bool) bool {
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
	sameInstance := func(a, b *bench.Cell) bool { return a.Instance == b.Instance }
	return slices.ContainsFunc(group, func(e *entry) bool { return !slices.EqualFunc(e.cells, group[0].cells, sameInstance) })
}

// subject says what the results have in common that no heading shows.
func (g *grid) subject() (text string) {
	if g.search != nil {
		text += ", by " + g.search.Values[0].Label
		if !slices.ContainsFunc(g.keys(), ofSearch) {
			text += bench.Mark(g.Cells)
		}
	}
	var puzzles []string
	for _, part := range g.Summary.ByVariant() {
		c := part.Cells[0]
		name := c.Record.Variant
		if g.aids != nil && g.aids.Values[g.aids.Index(c)].Text != "" {
			name += " with " + g.aids.Values[g.aids.Index(c)].Label
		}
		puzzles = append(puzzles, name)
	}
	return text + ", on " + listSome(puzzles)
}

func (g *grid) comparison() string {
	if g.compared == nil {
		return "Each is over the instances that were solved."
	}
	var keys []string
	for _, d := range g.compared {
		keys = append(keys, d.Key)
	}
	return "Cells that differ only in " + strings.Join(keys, " or ") + " are compared, over the instances that all of them solved."
}
