package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
)

// A variant is the results on one variant of a puzzle.
type variant struct {
	*results.Set
	// name is the text to show. key stands for it in macros, and slug in the names of files.
	name, key, slug string
	// named is the baseline that the user has named, if any.
	named *results.Baseline
}

func variantsOf(all *results.Set) (variants []*variant) {
	taken := map[string]bool{}
	for _, part := range all.ByVariant() {
		v := &variant{Set: part, name: part.VariantLabel(), key: part.Variant().String()}
		v.slug = slug(v.key)
		for n := 2; taken[v.slug]; n++ {
			v.slug = fmt.Sprintf("%s-%d", slug(v.key), n)
		}
		taken[v.slug] = true
		variants = append(variants, v)
	}
	return variants
}

func (v *variant) hasSizes() bool {
	return v.Cells[0].Record.Size != v.Cells[len(v.Cells)-1].Record.Size
}

// instanceName leaves out the rules, which a table's caption gives.
func (v *variant) instanceName(instance string) string {
	return strings.TrimSuffix(instance, ","+v.Variant().Options.String())
}

// nameOf marks a bound, and a false claim. The report's tables name the other inexact
// searches in a note.
func nameOf(series *results.Series) string {
	if series.IsBound() {
		return series.Label() + results.BoundMark
	}
	return series.Label() + results.FalseClaimMark(series.Cells)
}

// columnsOf returns the metrics that the tables of some series show, with their own
// counters. The memory of benchmark output is that of the tables, so it has no
// column of its own.
func columnsOf(series results.Block) []results.MetricInfo {
	columns := slices.Clone(metrics)
	cells := series.Cells()
	if slices.ContainsFunc(cells, fromBenchmark) {
		columns = slices.DeleteFunc(columns, func(m results.MetricInfo) bool { return m.Metric == results.MetricMemory })
	}
	return append(columns, ownCountersOf(cells)...)
}

func ownCountersOf(cells []*results.Cell) []results.MetricInfo {
	counted := results.Record{OwnCounters: map[string]int64{}}
	for _, c := range cells {
		maps.Copy(counted.OwnCounters, c.Record.OwnCounters)
	}
	return results.OwnCounters(counted)
}

func fromBenchmark(c *results.Cell) bool { return c.Record.Benchmark }

// slug returns a name that any file system and \includegraphics accept.
func slug(name string) string {
	separates := func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }
	words := strings.FieldsFunc(strings.ToLower(name), separates)
	if len(words) == 0 {
		return "puzzle"
	}
	text := strings.Join(words, "-")
	return text[:min(len(text), 60)]
}
