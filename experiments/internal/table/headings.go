package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
)

// fieldTitles head the keys that are no option.
var fieldTitles = map[string]string{
	"family": "Family", "variant": "Variant", "size": "Size", "board": "Board", "instance": "Instance",
	results.SearchKey: "Search", results.AidsKey: "Aids",
}

func (g *grid) addRowHeadings(t *Table) {
	for _, d := range g.rows.keys {
		t.Columns = append(t.Columns, Column{Title: cmp.Or(fieldTitles[d.Key], d.Key), Numeric: d.Key == "size"})
	}
	for i, labels := range g.labels(&g.rows) {
		for _, label := range labels {
			t.Rows[i] = append(t.Rows[i], Cell{Text: label})
		}
	}
	// The rows that differ only in their last key stand together.
	outer := len(g.rows.keys) - 1
	for i := 1; i < len(g.entries); i++ {
		if !slices.Equal(g.rows.headings[i-1].Places[:outer], g.rows.headings[i].Places[:outer]) {
			t.Breaks = append(t.Breaks, i)
		}
	}
	if len(t.Breaks) == len(g.entries)-1 {
		t.Breaks = nil
	}
}

// labels returns the text of each key of each heading of a side, with the marks.
func (g *grid) labels(s *side) [][]string {
	marked := -1
	for k, d := range s.keys {
		if d.OfSearch && g.carriesMarks(s) && (marked < 0 || isSearch(d)) {
			marked = k
		}
	}
	labels := make([][]string, len(s.headings))
	for i, h := range s.headings {
		for k, v := range s.values(h) {
			label := v.Label
			key := s.keys[k].Key
			switch {
			case s == &g.rows:
				label = cmp.Or(label, Absent)
			case v.Text == "":
				label = lackOf(s.keys[k])
			case label == v.Text && (fieldTitles[key] == "" || key == "size"):
				// A column has no other heading that says what its value is.
				label = key + "=" + label
			}
			if k == marked {
				label += results.Mark(h.Cells)
			}
			labels[i] = append(labels[i], label)
		}
	}
	return labels
}

// sweptDefaults gives the defaults that the headings leave out of a sweep.
func (g *grid) sweptDefaults() string {
	var shown, sentences []string
	for _, d := range g.keys() {
		shown = append(shown, strings.TrimPrefix(d.Key, "search."))
	}
	for _, series := range g.AllSeries() {
		for _, o := range g.SweptDefaults(series).Without(shown...) {
			sentence := "The default of " + series.Search.Name + " is " + o.String() + "."
			if !slices.Contains(sentences, sentence) {
				sentences = append(sentences, sentence)
			}
		}
	}
	return join(sentences...)
}

// lackOf heads the results that have no value of a key.
func lackOf(d *results.Dimension) string {
	if d.Key == results.AidsKey {
		return "default aids"
	}
	return "no " + d.Key
}

// carriesMarks reports whether a side's headings show the marks of the searches.
// They do unless those of the other side say the same more exactly.
func (g *grid) carriesMarks(s *side) bool {
	other := &g.rows
	if s == other {
		other = &g.columns
	}
	if !other.marksExactly() {
		return true
	}
	return s.marksExactly() && (slices.ContainsFunc(s.keys, isSearch) || s == &g.rows && !slices.ContainsFunc(other.keys, isSearch))
}

// marksExactly reports whether the searches under each heading have one mark.
func (s *side) marksExactly() bool {
	for _, h := range s.headings {
		bySeries := map[string][]*results.Cell{}
		for _, c := range h.Cells {
			bySeries[c.Series] = append(bySeries[c.Series], c)
		}
		mark := results.Mark(h.Cells)
		for _, cells := range bySeries {
			if results.Mark(cells) != mark {
				return false
			}
		}
	}
	return slices.ContainsFunc(s.keys, ofSearch)
}
