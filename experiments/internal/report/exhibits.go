package report

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
	"github.com/puzzlebench/puzzlebench/plots"
)

// exhibits are the figures and the tables that an experiment declares.
type exhibits struct {
	Figures []*figure
	Tables  []*namedTable
	// warnings name those that the records cannot give, or that do not fit a page.
	warnings []string
	// incomplete says that there are some that the records cannot give.
	incomplete bool
}

var errOwnName = errors.New("the report has one of its own under that name; choose another")

func queryOf(src *source.Source, e experiment.Exhibit) results.Query {
	q := results.Query{
		Puzzles: e.Puzzles, Searches: e.Algorithms, Where: e.Where,
		PoolOrders: src.PoolOrders, Labels: src.Exhibits.LabelTexts(),
	}
	if e.PoolOrders != nil {
		q.PoolOrders = *e.PoolOrders
	}
	return q
}

func declaredFigure(src *source.Source, f experiment.Figure, own ownNames) (*figure, error) {
	if slices.Contains(own.figures, strings.ToLower(f.Name)) {
		return nil, errOwnName
	}
	request := plots.Request{
		Kind: f.Kind, Query: queryOf(src, f.Exhibit), Metric: results.Metric(f.Metric), X: f.X,
		Unsolved: results.Unsolved(f.Unsolved), Along: f.Along,
	}
	if f.Width != "auto" {
		request.Width = plots.Width(f.Width)
	}
	drawn, err := request.Draw(src.Set())
	if err != nil {
		return nil, err
	}
	formats := []plots.Format{plots.PDF, plots.PNG, plots.SVG, plots.CSV}
	return &figure{Name: f.Name, Formats: formats, drawn: drawn}, nil
}

func declaredTable(src *source.Source, t experiment.Table, own ownNames) (*namedTable, error) {
	if slices.Contains(own.tables, strings.ToLower(t.Name)) {
		return nil, errOwnName
	}
	built, err := table.Build(src.Set(), table.Request{
		Query: queryOf(src, t.Exhibit), Rows: t.Rows, Columns: t.Columns, Compare: t.Compare,
		Metrics: t.Metrics, Mean: results.Mean(t.Mean), Thousands: t.Thousands,
		Unsolved: results.Unsolved(t.Unsolved), Baseline: t.Baseline, Spread: t.Spread,
	})
	if err != nil {
		return nil, err
	}
	return &namedTable{Table: built.Table, Name: t.Name, Declared: built}, nil
}

// makeExhibits makes those that the records can give, and writes nothing.
func makeExhibits(src *source.Source, variants []*variant) *exhibits {
	x := new(exhibits)
	refuse := func(what, name string, err error) {
		x.warnings = append(x.warnings, fmt.Sprintf("the %s %s is not written: %v", what, name, err))
		x.incomplete = true
	}
	own := ownNamesOf(variants)
	for _, declared := range src.Exhibits.Figures {
		f, err := declaredFigure(src, declared, own)
		if err != nil {
			refuse("figure", declared.Name, err)
			continue
		}
		x.Figures = append(x.Figures, f)
	}
	for _, declared := range src.Exhibits.Tables {
		t, err := declaredTable(src, declared, own)
		if err != nil {
			refuse("table", declared.Name, err)
			continue
		}
		x.Tables = append(x.Tables, t)
		if misfit := t.Misfit(); misfit != "" {
			x.warnings = append(x.warnings, declared.Name+": "+misfit)
		}
	}
	return x
}

func (x *exhibits) files() []string { return filesOf(x.Figures, x.Tables) }

// ownNames are those that a report may give its own files, whatever the records hold.
type ownNames struct{ figures, tables []string }

func ownNamesOf(variants []*variant) ownNames {
	own := ownNames{tables: []string{"solved", "grades", "changed-counts", "changed-times"}}
	for _, kind := range []string{"scaling", "cactus", "profile", "scatter"} {
		own.figures = append(own.figures, kind+"-"+expandedMetric.Name, kind+"-"+timeMetric.Name)
	}
	for _, v := range variants {
		for _, f := range v.figures(results.Query{}) {
			own.figures = append(own.figures, f.Name)
		}
		for _, subject := range []string{"summary", "aids", "cover", "results", "expanded", "time", "cost"} {
			own.tables = append(own.tables, subject+"-"+v.slug)
		}
	}
	return own
}
