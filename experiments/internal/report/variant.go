package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// A lineup is a selection with its series in the report's order.
type lineup struct {
	*bench.Selection
	series []string
	// cells holds those of each series, and names the text to show for it.
	cells map[string][]*bench.Cell
	names map[string]string
}

func newLineup(s *bench.Selection) *lineup {
	l := &lineup{Selection: s, series: ordered(s.Summary), cells: map[string][]*bench.Cell{}, names: s.Names()}
	for _, c := range s.Cells {
		l.cells[c.Series] = append(l.cells[c.Series], c)
	}
	for _, name := range l.series {
		if l.isBound(name) {
			l.names[name] += bench.Mark(l.cells[name])
		}
	}
	return l
}

func (l *lineup) isBound(series string) bool { return l.cells[series][0].Record.IsBound() }
func (l *lineup) aids(series string) string  { return l.cells[series][0].Record.Aids }

func (l *lineup) search(series string) string {
	return strings.TrimSuffix(series, " "+l.aids(series))
}

func (l *lineup) cellsOf(series []string) (cells []*bench.Cell) {
	for _, name := range series {
		cells = append(cells, l.cells[name]...)
	}
	return cells
}

func (l *lineup) namesOf(series []string) []string {
	names := make([]string, len(series))
	for i, name := range series {
		names[i] = l.names[name]
	}
	return names
}

// ranked returns the series that are no bound.
func (l *lineup) ranked(series []string) []string {
	return slices.DeleteFunc(slices.Clone(series), l.isBound)
}

// baseline returns the first of some series that solved something.
func (l *lineup) baseline(series []string) string {
	ranked := l.ranked(series)
	if len(ranked) == 0 {
		return series[0]
	}
	return ranked[max(0, slices.IndexFunc(ranked, func(name string) bool { return slices.ContainsFunc(l.cells[name], (*bench.Cell).Solved) }))]
}

func (l *lineup) groupBy(key func(series string) string) (groups [][]string) {
	places := map[string]int{}
	for _, name := range l.series {
		i, known := places[key(name)]
		if !known {
			i = len(groups)
			places[key(name)] = i
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], name)
	}
	return groups
}

// contests groups the series that are compared with each other: the searches
// under one choice of aids, or all the aids if there is only one search.
func (l *lineup) contests() [][]string {
	ranked := l.ranked(l.series)
	if !slices.ContainsFunc(ranked, func(name string) bool { return l.search(name) != l.search(ranked[0]) }) {
		return [][]string{l.series}
	}
	return l.groupBy(l.aids)
}

// aidContests groups the aids of each search that has several, unless contests does that.
func (l *lineup) aidContests() [][]string {
	if len(l.contests()) == 1 {
		return nil
	}
	return slices.DeleteFunc(l.groupBy(l.search), func(group []string) bool { return len(l.ranked(group)) < 2 })
}

// compare takes the geometric means of one contest.
func (l *lineup) compare(series []string, m bench.MetricInfo) []table.Average {
	entrants := make([][]*bench.Cell, len(series))
	for i, name := range series {
		entrants[i] = l.cells[name]
	}
	return table.Compare(entrants, m, table.Geometric)
}

// A variant is the results on one variant of a puzzle.
type variant struct {
	*lineup
	// slug is the name as it stands in the names of files.
	name, slug string
	// rules is how the names of its instances end.
	rules     string
	benchmark bool // as in Results
	// aidsNames has those that have been asked for.
	aidsNames map[string]string
}

func split(all *bench.Selection) (variants []*variant) {
	taken := map[string]bool{}
	for _, part := range all.ByVariant() {
		v := &variant{lineup: newLineup(part), name: part.Cells[0].Record.Variant, aidsNames: map[string]string{}}
		v.rules = "," + bench.ParseLabel(v.name).Items()
		v.slug = slug(v.name)
		for n := 2; taken[v.slug]; n++ {
			v.slug = fmt.Sprintf("%s-%d", slug(v.name), n)
		}
		taken[v.slug] = true
		variants = append(variants, v)
	}
	return variants
}

func (v *variant) hasSizes() bool {
	return v.Cells[0].Record.Size != v.Cells[len(v.Cells)-1].Record.Size
}

// aidsName is the part of a series's name that gives its aids.
func (v *variant) aidsName(series string) string {
	name, known := v.aidsNames[series]
	if !known {
		name = v.AidsName(v.cells[series])
		v.aidsNames[series] = name
	}
	return name
}

// searchName is the rest of that name.
func (v *variant) searchName(series string) string {
	return strings.TrimSuffix(v.names[series], " "+v.aidsName(series))
}

// instanceName leaves out the rules, which a table's caption gives.
func (v *variant) instanceName(instance string) string { return strings.TrimSuffix(instance, v.rules) }

// columns returns the metrics that the variant's tables show, with the own
// counters of some series. The memory of benchmark output is that of the tables,
// so it has no column of its own.
func (v *variant) columns(series []string) []bench.MetricInfo {
	counted := bench.Record{OwnCounters: map[string]int64{}}
	for _, name := range series {
		for _, c := range v.cells[name] {
			maps.Copy(counted.OwnCounters, c.Record.OwnCounters)
		}
	}
	builtin := slices.DeleteFunc(slices.Clone(metrics), func(m bench.MetricInfo) bool { return v.benchmark && m.Metric == bench.MetricMemory })
	return append(builtin, bench.OwnCounters(counted)...)
}

// ordered returns a summary's series: the built-in searches in the catalogue's
// order, then the user's, and last ours that have the name of a user's. So a
// newer built-in name never changes the baseline of a user's results, which
// stands in macro keys.
func ordered(s *bench.Summary) []string {
	searches := bench.Builtin().Searches
	ranks := map[string]int{}
	for _, c := range s.Cells {
		if _, known := ranks[c.Series]; known {
			continue
		}
		name := bench.ParseLabel(c.Record.Search).Name
		place := slices.IndexFunc(searches, func(s bench.Search) bool { return s.Name == name })
		switch key := c.Record.Key(); {
		case key.Series != c.Series:
			place = len(searches) + 1
		case !key.BuiltinSearch || place < 0:
			place = len(searches)
		}
		ranks[c.Series] = place
	}
	return slices.SortedStableFunc(slices.Values(s.Series), func(a, b string) int { return ranks[a] - ranks[b] })
}

// slug returns a name that any file system and \includegraphics accept.
func slug(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	if len(words) == 0 {
		return "puzzle"
	}
	text := strings.Join(words, "-")
	return text[:min(len(text), 60)]
}
