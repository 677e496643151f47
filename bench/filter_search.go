package bench

import (
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/internal/spec"
)

func (f *filter) keepSearches() error {
	var tests []test
	err := f.keepAny(f.Searches, func(name string) (test, error) {
		t, err := f.searchTest(name)
		tests = append(tests, t)
		return t, err
	})
	if err != nil || tests == nil {
		return err
	}
	f.asked = map[string]int{}
	for _, r := range f.records {
		series := r.Series()
		if f.PoolOrders {
			series = seriesName(withoutOrder(r.Search), r.Aids)
		}
		if _, known := f.asked[series]; !known {
			f.asked[series] = slices.IndexFunc(tests, func(t test) bool { return t(r) })
		}
	}
	return nil
}

// searchTest reads a name of Query.Searches.
func (f *filter) searchTest(name string) (test, error) {
	search, aids := name, ""
	if strings.Contains(name, " ") && !f.keepsSome(func(r *Record) bool { return r.Search == name }) {
		search, aids = cutSeries(name)
	}
	texts, err := f.settings.catalogue.Sweep(search)
	if err != nil {
		return nil, err
	}
	// Like a range of puzzles, a range of searches may reach past the records.
	mustAllMatch := !strings.Contains(search, "..")
	unknown := func(name string) error {
		return unknownInRecords("search", name, f.distinct((*Record).Series))
	}
	recorded := f.distinct(func(r *Record) string { return r.Search })
	for i := range f.gaps {
		recorded = append(recorded, f.gaps[i].Names.Search)
	}
	wanted := map[string]bool{}
	for _, text := range texts {
		labels := f.labelsOf(text, recorded)
		if labels == nil && mustAllMatch {
			return nil, unknown(seriesName(text, aids))
		}
		for _, label := range labels {
			wanted[label] = true
		}
	}
	exact := func(r *Record) bool { return wanted[r.Search] && r.Aids == aids }
	if f.DefaultAids && (aids != "" || !f.namesAid) && f.keepsSome(exact) {
		return exact, nil
	}
	settings := parseAids(aids)
	underAids := f.aidsTest(settings)
	t := func(r *Record) bool {
		unnamed := func(own Setting) bool { return valueOf(settings, own.Key) == "" }
		return wanted[r.Search] && (aids == "" || underAids(r) && !slices.ContainsFunc(parseAids(r.Aids), unnamed))
	}
	if aids != "" && settings == nil || !f.keepsSome(t) {
		return nil, unknown(name)
	}
	return t, nil
}

// cutSeries undoes [Record.Series], unless the space is one within a search's spec.
func cutSeries(series string) (search, aids string) {
	search, aids, _ = strings.Cut(series, " ")
	if strings.HasSuffix(search, ",") || strings.HasSuffix(search, ":") || !strings.Contains(aids, "=") {
		return series, ""
	}
	return search, aids
}

// labelsOf returns those of the recorded labels that one spec stands for.
func (f *filter) labelsOf(text string, recorded []string) (labels []string) {
	s, _ := spec.Parse(text) // a text that is no spec names no order
	anyOrder := f.PoolOrders && !s.Has(orderOption.Key)
	find := func(wanted string) {
		for _, label := range recorded {
			if label == wanted || anyOrder && withoutOrder(label) == wanted {
				labels = append(labels, label)
			}
		}
	}
	find(text)
	if labels != nil {
		return labels
	}
	if a, err := f.settings.catalogue.Algorithm(text); err == nil {
		find(a.Label)
	}
	return labels
}
