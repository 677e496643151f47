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
