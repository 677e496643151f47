package report

import (
	_ "embed" // the page's template
	"html/template"
	"io"
	"slices"
	"sync"

	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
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
	*source.Source
	Links    []link
	Changes  *Changes
	Setup    []fact
	Leaders  *namedTable
	Cautions []string
	Warnings []string
	// Main are the figures that follow the leaders.
	Main           []*figure
	Declared       *exhibits
	Covers         []coverSetting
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
func newPage(src *source.Source, runs, shown *overview, changes *Changes) *page {
	p := &page{
		Source: src, Changes: changes, Setup: setup(runs.Set), Warnings: shown.Warnings(), Grades: gradesTable(runs.Set),
	}
	if len(shown.Cells) == 0 {
		p.Warnings = append(p.Warnings, "no run has been recorded yet")
		return p
	}
	p.Leaders, p.Cautions = leadersTable(shown), cautionsOf(shown)
	p.Solved = solvedTable(shown)
	p.Figures = overallFigures(shown)
	for _, v := range shown.variants {
		p.Sections = append(p.Sections, section{
			Title: v.name, ID: v.slug, Summary: v.summaryTable(), Aids: v.aidsTable(),
			Details: v.detailTables(), Figures: v.figures(shown.query),
		})
		settings := v.coverSettings()
		p.Covers = append(p.Covers, settings...)
		p.CoverTables = append(p.CoverTables, v.coverTable(settings))
	}
	if p.Covers != nil {
		p.CoverCaveat = shown.Caution(shown.Cells, false)
	}
	switch {
	case len(src.Exhibits.Figures) > 0: // which are then the main ones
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
	i := slices.IndexFunc(figures, func(f *figure) bool { return f.request.Kind == kind })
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

// files returns the paths of the figures and the tables that are not declared.
func (p *page) files() []string { return filesOf(p.figures(), p.tables()) }

func filesOf(figures []*figure, tables []*namedTable) (files []string) {
	for _, t := range tables {
		if len(t.Rows) > 0 {
			files = append(files, t.files()...)
		}
	}
	for _, f := range figures {
		if f.Refusal == "" {
			files = append(files, f.files()...)
		}
	}
	return files
}

func (p *page) write(w io.Writer) error { return pageTemplate().Execute(w, p) }

// Shown returns the rows that the page shows.
func (t *namedTable) Shown() [][]table.Cell { return t.Rows[:min(len(t.Rows), maxShownRows)] }

// Begins reports whether a row begins a new block.
func (t *namedTable) Begins(row int) bool { return slices.Contains(t.Breaks, row) }
