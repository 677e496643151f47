package results

import (
	"cmp"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// A searchLabel is the text to show for a search that has some items.
type searchLabel struct {
	of   spec.Spec
	text string
}

// searchLabelsOf returns the labels of searches, the most specific first. Of two with as
// many items, that with fewer numbers goes first, as numbers are what a sweep varies.
func searchLabelsOf(labels map[string]string) (list []searchLabel) {
	for of, text := range labels {
		if name := parseName(of); text != "" && !strings.Contains(name.Name, "=") {
			list = append(list, searchLabel{name, text})
		}
	}
	slices.SortFunc(list, func(a, b searchLabel) int {
		return cmp.Or(
			cmp.Compare(len(b.of.Options), len(a.of.Options)),
			strings.Compare(b.of.Word, a.of.Word),
			cmp.Compare(len(numericKeys(a.of.Options)), len(numericKeys(b.of.Options))),
			strings.Compare(a.of.String(), b.of.String()),
		)
	})
	return list
}

func (l searchLabel) serves(search spec.Spec) bool {
	if l.of.Name != search.Name || l.of.Word != "" && l.of.Word != search.Word {
		return false
	}
	for _, o := range l.of.Options {
		if !slices.Contains(search.Options, o) {
			return false
		}
	}
	return true
}

// labelSearch takes the most specific label that serves the search, and gives its
// other items in brackets, as in "WA* (w=2)".
func (s *Set) labelSearch(search spec.Spec) string {
	i := slices.IndexFunc(s.searchLabels, func(l searchLabel) bool { return l.serves(search) })
	if i < 0 {
		return search.String()
	}
	label := s.searchLabels[i]
	var items []string
	if search.Word != label.of.Word {
		items = append(items, search.Word)
	}
	for _, o := range search.Options {
		if !label.of.Options.Has(o.Key) {
			items = append(items, cmp.Or(s.labelOf(o.Key, o.Value), asInPapers(o)))
		}
	}
	if items == nil {
		return label.text
	}
	return label.text + " (" + strings.Join(items, ", ") + ")"
}

func asInPapers(o spec.Setting) string {
	if o.Key == "weight" {
		o.Key = "w"
	}
	return o.String()
}

// anySearch stands for all the names in the result of [Set.shownOptions].
const anySearch = ""

// shownOptions lists, by the search's name, the numeric options that some series show.
func (s *Set) shownOptions(shown Block) map[string][]string {
	keys := map[string][]string{}
	for _, series := range shown {
		if s.labels[series.Search.String()] == "" {
			for _, key := range numericKeys(series.Search.Options) {
				keys[series.Search.Name] = appendNew(keys[series.Search.Name], key)
				keys[anySearch] = appendNew(keys[anySearch], key)
			}
		}
	}
	return keys
}

// defaultsOf returns the options that a series has at their defaults, and that others of its
// search show. For an inexact search those of any search count, as focal beside astar:weight=3
// must not seem to have no weight. One that has a label together with its options has none.
func (s *Set) defaultsOf(series *Series, keys map[string][]string) (defaults spec.Settings) {
	search := series.Search
	if search.Items() != "" && s.labels[search.String()] != "" {
		return nil
	}
	shown := keys[search.Name]
	if series.Traits().Inexact {
		shown = keys[anySearch]
	}
	for _, key := range shown {
		if value := series.Cells[0].search.settings.Get(key); value != "" && !search.Options.Has(key) {
			defaults = append(defaults, spec.Setting{Key: key, Value: value})
		}
	}
	return defaults
}

func withOptions(search spec.Spec, more spec.Settings) spec.Spec {
	search.Options = slices.Concat(search.Options, more)
	return search
}

// labelInSweep returns the text for a series's search, less some options. A label is followed
// by the defaults that others of its sweep show, as in "Focal (w=2)" beside "Focal (w=3)".
func (s *Set) labelInSweep(series *Series, except ...string) string {
	search := series.Search.Without(except...)
	if !s.hasLabel(search) {
		return search.String()
	}
	return s.labelSearch(withOptions(search, series.sweptDefaults.Without(except...)))
}

func (s *Set) hasLabel(search spec.Spec) bool {
	return slices.ContainsFunc(s.searchLabels, func(l searchLabel) bool { return l.serves(search) })
}

// SweptDefaults returns the numeric options that a series has at their defaults, that others
// of its search show, and that its label does not: width=1000 for beam beside beam:width=10.
func (s *Set) SweptDefaults(series *Series) spec.Settings {
	if s.hasLabel(series.Search) {
		return nil
	}
	return series.sweptDefaults
}

// LabelBeside is a series's label for a legend, where each search of the block shows
// the defaults of its sweep.
func (s *Set) LabelBeside(series *Series, beside Block) string {
	search := withOptions(series.Search, s.defaultsOf(series, s.shownOptions(beside)))
	return joinNames(s.labelSearch(search), series.AidsLabel)
}
