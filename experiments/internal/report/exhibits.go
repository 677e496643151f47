package report

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	kinds "github.com/puzzlebench/puzzlebench/experiments/internal/figure"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
	"github.com/puzzlebench/puzzlebench/experiments/internal/whole"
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
	// savers write the files of each into a report's folder.
	savers []func(dir string) error
}

var errOwnName = errors.New("the report has one of its own under that name; choose another")

func (r Results) query(e experiment.Exhibit) bench.Query {
	q := bench.Query{
		Puzzles: e.Puzzles, Searches: e.Algorithms, Where: e.Where,
		PoolOrders: r.PoolOrders, Labels: r.Exhibits.LabelTexts(), Catalogue: r.Catalogue, Gaps: r.Gaps,
	}
	if e.PoolOrders != nil {
		q.PoolOrders = *e.PoolOrders
	}
	return q
}

func (r Results) drawDeclared(f experiment.Figure) (*plots.Figure, error) {
	request := kinds.Request{Kind: f.Kind, Options: plots.Options{Metric: bench.Metric(f.Metric), X: f.X, Width: plots.Width(f.Width)}}
	request.SetQuery(r.query(f.Exhibit))
	if f.Width == "auto" {
		request.Width = ""
	}
	return request.Draw(r.Records)
}

func (r Results) buildDeclared(t experiment.Table) (*table.Result, error) {
	return table.Build(r.Records, table.Request{
		Query: r.query(t.Exhibit), Rows: t.Rows, Columns: t.Columns, Compare: t.Compare,
		Metrics: t.Metrics, Mean: table.Mean(t.Mean), Thousands: t.Thousands,
	})
}

// makeExhibits makes those that the records can give, and writes nothing.
func (r Results) makeExhibits(variants []*variant) *exhibits {
	x := new(exhibits)
	refuse := func(what, name string, err error) {
		x.warnings = append(x.warnings, fmt.Sprintf("the %s %s is not written: %v", what, name, err))
		x.incomplete = true
	}
	own := ownNamesOf(variants)
	for _, declared := range r.Exhibits.Figures {
		drawn, err := r.drawDeclared(declared)
		if own.hasFigure(declared.Name) {
			err = errOwnName
		}
		if err != nil {
			refuse("figure", declared.Name, err)
			continue
		}
		f := &figure{Name: declared.Name, Formats: []plots.Format{plots.PDF, plots.PNG, plots.SVG}}
		x.Figures = append(x.Figures, f)
		x.savers = append(x.savers, func(dir string) error { return f.save(filepath.Join(dir, "figures"), drawn) })
	}
	for _, declared := range r.Exhibits.Tables {
		built, err := r.buildDeclared(declared)
		if own.hasTable(declared.Name) {
			err = errOwnName
		}
		if err != nil {
			refuse("table", declared.Name, err)
			continue
		}
		x.Tables = append(x.Tables, &namedTable{Table: built.Table, Name: declared.Name, CSV: true})
		x.savers = append(x.savers, func(dir string) error { return saveDeclared(filepath.Join(dir, "tables", declared.Name), built) })
		if misfit := built.Misfit(); misfit != "" {
			x.warnings = append(x.warnings, declared.Name+": "+misfit)
		}
	}
	return x
}

func (x *exhibits) save(dir string) error {
	var g errgroup.Group
	g.SetLimit(runtime.GOMAXPROCS(0))
	for _, save := range x.savers {
		g.Go(func() error { return save(dir) })
	}
	return g.Wait()
}

func saveDeclared(stem string, t *table.Result) error {
	for _, format := range []table.Format{table.LaTeX, table.Markdown, table.CSV} {
		data, err := t.File(format)
		if err != nil {
			return err
		}
		if err := whole.WriteFile(stem+"."+string(format), data); err != nil {
			return err
		}
	}
	return nil
}

// stems returns the paths of the exhibits' files in the report, without extensions.
func (x *exhibits) stems() (stems []string) {
	for _, f := range x.Figures {
		stems = append(stems, "figures/"+f.Name)
	}
	for _, t := range x.Tables {
		stems = append(stems, "tables/"+t.Name)
	}
	return stems
}

// ownNames are those that a report may give its own files, whatever the records hold.
type ownNames struct{ figures, tables []string }

func ownNamesOf(variants []*variant) ownNames {
	own := ownNames{tables: []string{"solved", "grades", "changed-counts", "changed-times"}}
	for _, kind := range []string{"scaling", "cactus", "profile", "scatter"} {
		own.figures = append(own.figures, kind+"-"+expandedMetric.Name, kind+"-"+timeMetric.Name)
	}
	for _, v := range variants {
		for _, f := range v.figures() {
			own.figures = append(own.figures, f.Name)
		}
		for _, subject := range []string{"summary", "aids", "cover", "results", expandedMetric.Name, timeMetric.Name, costMetric.Name} {
			own.tables = append(own.tables, subject+"-"+v.slug)
		}
	}
	return own
}

func (o ownNames) hasFigure(name string) bool {
	return slices.Contains(o.figures, strings.ToLower(name))
}
func (o ownNames) hasTable(name string) bool { return slices.Contains(o.tables, strings.ToLower(name)) }
