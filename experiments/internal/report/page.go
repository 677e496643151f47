package report

import (
	_ "embed" // the page's template
	"fmt"
	"html/template"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// maxShownRows keeps the page light. A table's files hold all its rows.
const maxShownRows = 2000

//go:embed page.html
var pageSource string

// pageTemplate is parsed on first use: every run of an experiment starts this program.
var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Parse(pageSource))
})

// A page is what page.html shows.
type page struct {
	Results
	Changes         *Changes
	Setup           []fact
	Warnings, Notes []string
	Solved          *namedTable
	Figures         []*figure
	Sections        []section
}

// A section is the part of the page on one variant.
type section struct {
	Title, ID string
	Summary   *namedTable
	Figures   []*figure
	Details   []*namedTable
}

type fact struct{ Name, Value string }

func (p *page) write(w io.Writer) error { return pageTemplate().Execute(w, p) }

// Shown returns the rows that the page shows.
func (t *namedTable) Shown() [][]table.Cell { return t.Rows[:min(len(t.Rows), maxShownRows)] }

// setup says what was run, and on what.
func setup(all *bench.Summary) []fact {
	var (
		records     []*bench.Record
		first, last time.Time
		puzzles     []string
	)
	for _, part := range all.ByVariant() {
		least, most := part.Cells[0].Record, part.Cells[len(part.Cells)-1].Record
		sizes := fmt.Sprintf("sizes %d to %d", least.Size, most.Size)
		if least.Size == most.Size {
			sizes = fmt.Sprintf("size %d", least.Size)
		}
		puzzles = append(puzzles, fmt.Sprintf("%s (%s, %s)", least.Variant, number.Of(len(part.Instances), "instance"), sizes))
	}
	repeats := 0
	for _, c := range all.Cells {
		records, repeats = append(records, c.Repeats...), max(repeats, len(c.Repeats))
	}
	for _, r := range records {
		if first.IsZero() || !r.Started.IsZero() && r.Started.Before(first) {
			first = r.Started
		}
		if r.Started.After(last) {
			last = r.Started
		}
	}
	values := func(of func(*bench.Record) string) string {
		seen := map[string]bool{}
		for _, r := range records {
			seen[of(r)] = true
		}
		delete(seen, "")
		return strings.Join(slices.Sorted(maps.Keys(seen)), "; ")
	}
	const minute = "2006-01-02 15:04"
	facts := []fact{
		{"Puzzles", strings.Join(puzzles, "; ")},
		{"Searches", strings.Join(ordered(all.Series), "; ")},
		{"Runs", given(repeats > 0, fmt.Sprintf("%s, with up to %s of each", number.Whole(len(records)), number.Of(repeats, "repeat")))},
		{"Limits", values(limits)},
		{"Store", values(func(r *bench.Record) string { return string(r.Store) })},
		{"Processor", values(func(r *bench.Record) string { return r.CPU })},
		{"Host", values(func(r *bench.Record) string { return r.Host })},
		{"Platform", values(func(r *bench.Record) string { return strings.TrimSpace(r.Platform + " " + r.GoVersion) })},
		{"Threads", values(func(r *bench.Record) string { return given(r.Threads > 0, strconv.Itoa(r.Threads)) })},
		{"Runs at once", values(func(r *bench.Record) string { return given(r.Jobs > 0, strconv.Itoa(r.Jobs)) })},
		{"Revision", values(func(r *bench.Record) string { return r.Revision })},
		{"Seed", values(func(r *bench.Record) string { return given(r.Revision != "", strconv.FormatUint(r.Seed, 10)) })},
		{"Started", given(!first.IsZero(), first.UTC().Format(minute)+" to "+last.UTC().Format(minute)+" UTC")},
	}
	return slices.DeleteFunc(facts, func(f fact) bool { return f.Value == "" })
}

func given(known bool, text string) string {
	if known {
		return text
	}
	return ""
}

func limits(r *bench.Record) string {
	var list []string
	if r.TimeLimitSeconds > 0 {
		list = append(list, number.Seconds(r.TimeLimitSeconds))
	}
	if r.MemoryLimitBytes > 0 {
		list = append(list, number.Bytes(float64(r.MemoryLimitBytes)))
	}
	if r.NodeLimit > 0 {
		list = append(list, number.Count(float64(r.NodeLimit))+" nodes")
	}
	return strings.Join(list, ", ")
}

// notes says what a reader could otherwise misread.
func notes(r Results, all *bench.Summary) (list []string) {
	if slices.ContainsFunc(all.Cells, func(c *bench.Cell) bool {
		search := searchName(c.Series)
		return (search == "astar" || search == "dfs") && (c.Record.Variant == "shuttle" || c.Record.Variant == "peg")
	}) {
		list = append(list, "Under the default rules of shuttle and peg, every solution of an instance has the same length. "+
			"There astar and dfs show only move order, tie-breaking and dead-end detection, not how well a heuristic estimates the distance. "+
			"That matters under shuttle's rules=free and peg's cost=moves.")
	}
	if r.Benchmark {
		list = append(list, "These results are from benchmark output, which says that a search finished but not its verdict or cost. "+
			"Memory is that of the search's tables, not of the process.")
	}
	return list
}
