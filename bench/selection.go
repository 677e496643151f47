package bench

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// A Query says which records a figure or a table shows, and under what names.
// A record is kept if it passes each of the filters that are set.
type Query struct {
	// Puzzles keeps these variants (shuttle:rules=free) and instances
	// (peg:4..6). A name that is neither stands for a whole family. A spec that
	// names an aid keeps only that aid's runs, and any other keeps those of all.
	Puzzles []string
	// Searches keeps these searches (bfs:sym, dfs:order=1..9) under any aids, or
	// under those that follow a space (astar h=inversions).
	Searches []string
	// DefaultAids makes a search that is named without aids stand for its runs
	// under the default ones, as in a legend, if it has such runs and no other
	// filter names an aid.
	DefaultAids bool
	// Where keeps the records in which a [Dimension] has a value, as in
	// h=inversions, weight=1+2 or size=4..6. Those on one key are alternatives.
	Where []string
	// PoolOrders takes the runs that differ only in their order as samples of
	// one search. In Searches, a name without an order then stands for all.
	PoolOrders bool
	// Labels gives the text to show for a search's name (bae), a search with
	// its options (astar:weight=2) or a setting (h=inversions).
	Labels map[string]string
	// Catalogue reads the filters' specs, and gives the defaults that records
	// leave out. If nil, it is the built-in one.
	Catalogue *Catalogue
	// Gaps are the runs that the records still lack.
	Gaps []Gap
}

// A Selection is the summary of the records that a Query keeps. It is not safe
// for concurrent use.
type Selection struct {
	*Summary
	// Gaps are those that the filters keep.
	Gaps []Gap
	// Ordered has the Series in the order of the query's Searches, and else in
	// that of the built-in searches, with numbers rising.
	Ordered []string
	// Unfiltered has the series of all the records, in order of name.
	Unfiltered []string

	query    *Query
	settings *settingsReader
	// aidKeys lists, for each family, the aids that some cell sets.
	aidKeys map[string][]string
	// asked gives a series the place of the first name in Searches that keeps it.
	asked map[string]int
}

// Select applies a query. Namesakes are kept apart, and answers graded, before
// any record is left out. A filter that keeps nothing is an error, which lists
// what there is.
func Select(records []Record, q Query) (*Selection, error) {
	records, _ = KeepApart(records)
	records = Grade(records)
	f := &filter{Query: &q, settings: newSettingsReader(q.Catalogue), records: pointersTo(records), gaps: q.Gaps}
	whole := &Selection{query: &q, settings: f.settings, Unfiltered: seriesOf(f.records, q.PoolOrders)}
	if err := f.apply(); err != nil {
		return nil, err
	}
	summary := summarize(f.records)
	if q.PoolOrders {
		summary = summary.poolOrders()
	}
	whole.asked = f.asked
	return whole.part(summary, f.gaps), nil
}

func seriesOf(records []*Record, pooled bool) []string {
	seen := map[[2]string]bool{}
	var last [2]string // neighbours mostly agree
	for i, r := range records {
		if names := [2]string{r.Search, r.Aids}; i == 0 || names != last {
			seen[names] = true
			last = names
		}
	}
	var series []string
	for names := range seen {
		if pooled {
			names[0] = withoutOrder(names[0])
		}
		series = append(series, seriesName(names[0], names[1]))
	}
	slices.Sort(series)
	return slices.Compact(series)
}

func seriesName(search, aids string) string {
	r := Record{Search: search, Aids: aids}
	return r.Series()
}

// ByVariant splits the selection into one for each variant, in order.
func (s *Selection) ByVariant() (parts []*Selection) {
	for _, summary := range s.Summary.ByVariant() {
		variant := summary.Cells[0].Record.Variant
		gaps := slices.DeleteFunc(slices.Clone(s.Gaps), func(g Gap) bool { return g.Names.Variant != variant })
		parts = append(parts, s.part(summary, gaps))
	}
	return parts
}

func (s *Selection) part(summary *Summary, gaps []Gap) *Selection {
	p := *s
	p.Summary, p.Gaps = summary, gaps
	p.aidKeys = map[string][]string{}
	first := map[string]*Cell{}
	seen := map[[2]string]bool{}
	for _, c := range summary.Cells {
		if first[c.Series] == nil {
			first[c.Series] = c
		}
		family, aids := c.Record.Family, c.Record.Aids
		if aids != "" && !seen[[2]string{family, aids}] {
			seen[[2]string{family, aids}] = true
			keys := append(p.aidKeys[family], namesOf(parseAids(aids), Setting.key)...)
			slices.Sort(keys)
			p.aidKeys[family] = slices.Compact(keys)
		}
	}
	p.Ordered = p.order(first)
	return &p
}

func (s *Selection) order(first map[string]*Cell) []string {
	type place struct {
		asked, listed int
		search        Label
		aids          []Setting
	}
	builtin := namesOf(s.settings.builtin.Searches, Search.name)
	places := map[string]place{}
	for series, c := range first {
		p := place{asked: s.asked[series], search: ParseLabel(c.search()), aids: parseAids(c.Record.Aids)}
		p.listed = slices.Index(builtin, p.search.Name)
		if p.listed < 0 || !c.Record.Key().BuiltinSearch {
			p.listed = len(builtin)
		}
		places[series] = p
	}
	return slices.SortedFunc(maps.Keys(places), func(first, second string) int {
		a, b := places[first], places[second]
		return cmp.Or(cmp.Compare(a.asked, b.asked), cmp.Compare(a.listed, b.listed), strings.Compare(a.search.Name, b.search.Name),
			compareSettings(a.search.Options, b.search.Options), strings.Compare(a.search.Word, b.search.Word),
			compareSettings(a.aids, b.aids), strings.Compare(first, second))
	})
}

// Names returns the text to show for each series. It has the query's labels,
// and gives a default aid by its value where other series differ in that aid:
// "astar h=sweeps" beside "astar h=inversions".
func (s *Selection) Names() map[string]string {
	cells := map[string][]*Cell{}
	for _, c := range s.Cells {
		cells[c.Series] = append(cells[c.Series], c)
	}
	names := map[string]string{}
	for series, own := range cells {
		names[series] = seriesName(s.labelSearch(own[0].search()), s.AidsName(own))
	}
	return names
}

// AidsName returns the part of a name that gives the aids of some of the
// selection's cells, less the options named. A default may differ from puzzle to
// puzzle, and the text is then as in "(h=jams or h=sweeps)", "(gap=0 on pancake)"
// or "(default aids)".
func (s *Selection) AidsName(cells []*Cell, except ...string) string {
	var texts, families []string
	everywhere := true
	for _, c := range cells {
		text := s.labelAids(s.aidsOf(c, except))
		everywhere = everywhere && text != ""
		if text != "" && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
		if text != "" && !slices.Contains(families, c.Record.Family) {
			families = append(families, c.Record.Family)
		}
	}
	text := strings.Join(texts, " or ")
	switch {
	case texts == nil || everywhere && len(texts) == 1:
		return text
	case everywhere && len(texts) == 2:
		return "(" + text + ")"
	case len(texts) == 1 && len(families) == 1:
		return "(" + text + " on " + families[0] + ")"
	}
	// No legend has room for more.
	given := slices.DeleteFunc(parseAids(cells[0].Record.Aids), func(aid Setting) bool { return slices.Contains(except, aid.Key) })
	return cmp.Or(s.labelAids(given), "(default aids)")
}

// aidsOf returns a cell's value of each aid that some cell of its family sets.
func (s *Selection) aidsOf(c *Cell, except []string) (aids []Setting) {
	for _, key := range s.aidKeys[c.Record.Family] {
		value := valueOf(s.settings.ofPuzzle(c.Record), key)
		if value != "" && !slices.Contains(except, key) {
			aids = append(aids, Setting{key, value})
		}
	}
	return aids
}

func (s *Selection) labelAids(aids []Setting) string {
	return strings.Join(namesOf(aids, func(aid Setting) string { return cmp.Or(s.query.Labels[aid.String()], aid.String()) }), ",")
}

// labelSearch prefers a label for the search with its options to one for its name.
func (s *Selection) labelSearch(search string) string {
	name, _, _ := strings.Cut(search, ":")
	return cmp.Or(s.query.Labels[search], cmp.Or(s.query.Labels[name], name)+search[len(name):])
}
