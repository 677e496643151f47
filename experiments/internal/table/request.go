package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// A Request asks for a table of averages.
type Request struct {
	results.Query
	// Rows and Columns are keys of [results.Dimension]. By default the rows are
	// the variants and sizes, and the columns the searches.
	Rows, Columns []string
	// Compare names those of the keys in which the cells that are compared
	// differ. By default they are the search's, and else the aids'.
	Compare []string
	// Metrics are names that [results.Set.Metric] knows; expanded by default.
	Metrics []string
	// Mean is arithmetic by default, and Unsolved is common.
	Mean     results.Mean
	Unsolved results.Unsolved
	// Baseline, if set, names the search that each figure is divided by.
	Baseline string
	// Spread gives each average its [results.Average.Spread].
	Spread bool
	// Thousands writes large counts as 15,550K.
	Thousands bool
}

// A Format is a kind of file. Its value is the file's extension.
type Format string

// The formats.
const (
	LaTeX    Format = "tex"
	Markdown Format = "md"
	CSV      Format = "csv"
)

// A Result is the table that a Request asked for.
type Result struct {
	// Table is for people to read.
	Table
	grid *grid
	// plain is laid out only if it is asked for.
	plain func() *Table
}

// File returns the table in a format. CSV has plain numbers, and no caption.
func (r *Result) File(format Format) ([]byte, error) {
	switch format {
	case LaTeX:
		return []byte(r.LaTeX()), nil
	case Markdown:
		return []byte(r.Markdown()), nil
	case CSV:
		return r.plain().csv()
	}
	return nil, spec.Unknown("format of table", string(format), []string{string(LaTeX), string(Markdown), string(CSV)})
}

// Explanation returns the full caption of the table in a format.
func (r *Result) Explanation(format Format) string {
	if format == CSV {
		return r.plain().FullCaption()
	}
	return r.FullCaption()
}

// Build computes a table. It refuses keys that would leave two searches, or two
// heuristics, under one heading.
func Build(all *results.Set, req Request) (*Result, error) {
	if len(all.Cells) == 0 {
		return nil, errors.New("there are no records for a table; run an experiment first")
	}
	metrics, err := findMetrics(req.Metrics, all)
	if err != nil {
		return nil, err
	}
	g := &grid{metrics: metrics, asked: len(metrics), thousands: req.Thousands, spread: req.Spread}
	g.how = results.Method{Mean: cmp.Or(req.Mean, results.Arithmetic), Unsolved: req.Unsolved}
	if err := g.how.Check(metrics...); err != nil {
		return nil, err
	}
	if req.Spread && g.onlyCoverage() {
		return nil, errors.New("solved is a count, and has no spread; leave spread out, or add a metric such as expanded")
	}
	if req.Unsolved == results.UnsolvedOwn && req.Baseline == "" && !g.hasCoverage() {
		coverage, _ := all.Metric("builtin.solved")
		g.metrics = append(g.metrics, coverage)
	}
	g.Set, err = all.Select(req.Query)
	if err != nil {
		return nil, err
	}
	if err := g.setKeys(req.Rows, req.Columns); err != nil {
		return nil, err
	}
	if err := g.fill(); err != nil {
		return nil, err
	}
	if err := g.chooseCompared(req.Compare); err != nil {
		return nil, err
	}
	if err := g.findBaseline(req.Baseline); err != nil {
		return nil, err
	}
	if err := g.average(); err != nil {
		return nil, err
	}
	return &Result{Table: g.readable(), grid: g, plain: sync.OnceValue(g.plain)}, nil
}

func findMetrics(names []string, all *results.Set) (metrics []results.MetricInfo, err error) {
	if len(names) == 0 {
		names = []string{string(results.MetricExpanded)}
	}
	for _, name := range names {
		m, err := all.Metric(strings.TrimSpace(name))
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(metrics, func(other results.MetricInfo) bool { return other.Metric == m.Metric }) {
			return nil, fmt.Errorf("the metric %s is given twice; keep one", m.Name)
		}
		metrics = append(metrics, m)
	}
	return metrics, nil
}
