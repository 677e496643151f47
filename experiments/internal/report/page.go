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
	Changes  *Changes
	Setup    []fact
	Findings findings
	Warnings []string
	// Main are the figures that follow the findings.
	Main           []*figure
	Declared       *exhibits
	Covers         []*coverSetting
	CoverTables    []*namedTable
	CoverCaveat    string
	Solved, Grades *namedTable
	Figures        []*figure
	Sections       []section
}

// A section is the part of the page on one variant.
type section struct {
	Title, ID     string
	Summary, Aids *namedTable
	Figures       []*figure
	Details       []*namedTable
}

// newPage lays the report out. Its figures are still to be drawn.
func newPage(r Results, runs, shown *overview, changes *Changes) *page {
	p := &page{
		Results: r, Changes: changes, Findings: findingsOf(r, shown), Setup: setup(runs.Summary),
		Warnings: slices.Concat(shown.Warnings(), r.Warnings), Grades: gradesTable(runs.Summary),
	}
	p.Grades.Caveat = gradesCaveat(runs.Summary, r.Gaps)
	if len(r.Records) == 0 {
		p.Warnings = append(p.Warnings, "no run has been recorded yet")
		return p
	}
	p.Solved = solvedTable(shown.lineup, shown.variants)
	p.Figures = overallFigures(shown)
	for _, v := range shown.variants {
		p.Sections = append(p.Sections, section{
			Title: v.name, ID: v.slug, Summary: v.summaryTable(), Aids: v.aidsTable(), Details: v.detailTables(), Figures: v.figures(),
		})
		settings := v.coverSettings()
		p.Covers = append(p.Covers, settings...)
		p.CoverTables = append(p.CoverTables, v.coverTable(settings))
	}
	if p.Covers != nil {
		p.CoverCaveat = bench.Caveat(shown.Cells, shown.Gaps, false)
	}
	switch {
	case len(r.Exhibits.Figures) > 0: // which are then the main ones
	case !slices.ContainsFunc(shown.variants, (*variant).hasSizes):
		p.Main, p.Figures = takeMain(p.Figures, "cactus")
	case len(shown.variants) > 1:
		p.Main, p.Figures = takeMain(p.Figures, "scaling")
	default:
		p.Main, p.Sections[0].Figures = takeMain(p.Sections[0].Figures, "scaling")
	}
	return p
}

// takeMain takes out the first two figures of a kind, which are of nodes and of time.
func takeMain(figures []*figure, kind string) (main, rest []*figure) {
	i := slices.IndexFunc(figures, func(f *figure) bool { return strings.HasPrefix(f.Name, kind) })
	return figures[i : i+2], slices.Concat(figures[:i], figures[i+2:])
}

func (p *page) tables() []*namedTable {
	tables := slices.Concat([]*namedTable{p.Solved, p.Grades}, p.Changes.tables(), p.CoverTables)
	for _, s := range p.Sections {
		tables = append(append(tables, s.Summary, s.Aids), s.Details...)
	}
	return slices.DeleteFunc(tables, func(t *namedTable) bool { return t == nil })
}

func (p *page) figures() []*figure {
	figures := slices.Concat(p.Main, p.Figures)
	for _, s := range p.Sections {
		figures = append(figures, s.Figures...)
	}
	return figures
}

type fact struct{ Name, Value string }

func (p *page) write(w io.Writer) error { return pageTemplate().Execute(w, p) }

// Shown returns the rows that the page shows.
func (t *namedTable) Shown() [][]table.Cell { return t.Rows[:min(len(t.Rows), maxShownRows)] }

// Begins reports whether a row begins a new block.
func (t *namedTable) Begins(row int) bool { return slices.Contains(t.Breaks, row) }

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
		{"Searches", strings.Join(ordered(all), "; ")},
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
