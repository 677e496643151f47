package report

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

// counterPrefix begins the metric of a search's own counter.
const counterPrefix = "counters."

// CheckExhibits finds the mistakes in an experiment's exhibits before any of the
// cells is run. It makes each exhibit from stand-ins for their records, so that
// it refuses what the report would, and it writes nothing.
func CheckExhibits(e *experiment.Experiment, cells []*experiment.Cell, catalogue *bench.Catalogue) error {
	if e.Exhibits.Empty() {
		return nil
	}
	r := Results{Records: standIns(cells, namedCounters(e.Exhibits)), PoolOrders: e.PoolOrders, Exhibits: e.Exhibits, Catalogue: catalogue}
	all, err := r.lineUp(false)
	if err != nil {
		return err
	}
	for _, label := range e.Exhibits.Labels {
		if err := all.checkLabel(label); err != nil {
			return label.Mistake(err)
		}
	}
	own := ownNamesOf(all.variants)
	for _, f := range e.Exhibits.Figures {
		if own.hasFigure(f.Name) {
			return f.Mistake(errOwnName)
		}
		if err := r.checkFigure(f); err != nil {
			return f.Mistake(err)
		}
	}
	for _, t := range e.Exhibits.Tables {
		if own.hasTable(t.Name) {
			return t.Mistake(errOwnName)
		}
		if err := r.checkTable(t); err != nil {
			return t.Mistake(err)
		}
	}
	return nil
}

func (r Results) checkFigure(f experiment.Figure) error {
	if f.Kind == "" {
		return errors.New(`it has no kind; add a line such as kind = "scaling"`)
	}
	if err := r.checkMetrics(f.Metric); err != nil {
		return err
	}
	_, err := r.drawDeclared(f)
	return err
}

func (r Results) checkTable(t experiment.Table) error {
	if err := r.checkMetrics(t.Metrics...); err != nil {
		return err
	}
	_, err := r.buildDeclared(t)
	return err
}

// checkMetrics wants a user's counter to have its prefix. No search declares its
// counters, so nothing else tells one from a misspelt metric.
func (r Results) checkMetrics(names ...string) error {
	for _, name := range withoutEmpty(slices.Clone(names)) {
		_, err := bench.FindMetric(name, r.Records)
		switch {
		case err != nil && !strings.HasPrefix(name, counterPrefix):
			return fmt.Errorf("%w; write a counter of your own search as %sNAME", err, counterPrefix)
		case err != nil:
			return err
		}
	}
	return nil
}

// namedCounters returns the searches' own counters that the exhibits ask for.
func namedCounters(x experiment.Exhibits) map[string]int64 {
	var names []string
	for _, f := range x.Figures {
		names = append(names, f.Metric)
	}
	for _, t := range x.Tables {
		names = append(names, t.Metrics...)
	}
	counters := map[string]int64{}
	for _, name := range names {
		counter, isCounter := strings.CutPrefix(name, counterPrefix)
		if isCounter && bench.CheckCounters(map[string]int64{counter: 1}) == nil {
			counters[counter] = 1
		}
	}
	return counters
}

// standIns returns a solved run of each cell, with every figure that it may come
// to have. Any search but a built-in one may have the counters.
func standIns(cells []*experiment.Cell, counters map[string]int64) []bench.Record {
	var solved bench.Record
	for _, m := range bench.Metrics() {
		m.SetCount(&solved, 1)
	}
	solved.Outcome, solved.Cost, solved.Optimal, solved.Repeat = algos.Solved, new(1), true, 1
	solved.Seconds, solved.SetupSeconds = 1, new(1.0)
	solved.TableBytes, solved.PeakRSSBytes = new(int64(1)), new(int64(1))
	ofCover := map[string]int64{mustExpand: 1, mustExpandForward: 1, mustExpandBackward: 1, startEstimate: 1}
	records := slices.Repeat([]bench.Record{solved}, len(cells))
	for i, c := range cells {
		r := &records[i]
		c.Identify(r)
		switch {
		case r.IsBound():
			r.OwnCounters = ofCover
		case !r.BuiltinSearch:
			r.OwnCounters = counters
		}
		if c.Algorithm.Solver != nil {
			r.SolverDigest = c.Algorithm.Label
		}
	}
	return records
}

// checkLabel returns an error unless some result has what the label is of.
func (l *lineup) checkLabel(label experiment.Label) error {
	key := label.Key()
	if key == "" {
		return l.checkSearchLabel(label.Of)
	}
	if key == "search" || key == "aids" {
		return fmt.Errorf(`%.60s is no setting; name a search or an option, as in bae = "BAE*" or "h=travel" = "Travel"`, label.Of)
	}
	dimensions, err := l.Dimensions(key)
	if err != nil {
		return err
	}
	var settings []string
	for _, v := range dimensions[0].Values {
		if v.Text != "" {
			settings = append(settings, key+"="+v.Text)
		}
	}
	return among("setting", label.Of, settings)
}

// checkSearchLabel accepts a search with only some of its options too, as a table
// or a figure leaves out those that it shows elsewhere.
func (l *lineup) checkSearchLabel(of string) error {
	wanted := bench.ParseLabel(of)
	var searches []string
	for _, series := range l.series {
		search := bench.ParseLabel(l.search(series))
		search.Options = slices.DeleteFunc(search.Options, func(s bench.Setting) bool { return !slices.Contains(wanted.Options, s) })
		if wanted.Word == "" {
			search.Word = ""
		}
		if search.String() == of {
			return nil
		}
		if !slices.Contains(searches, l.search(series)) {
			searches = append(searches, l.search(series))
		}
	}
	return among("search", of, searches)
}

// maxChoices bounds the names that an error lists.
const maxChoices = 40

func among(kind, name string, known []string) error {
	if slices.Contains(known, name) {
		return nil
	}
	return fmt.Errorf("in this experiment: %w", bench.Unknown(kind, name, known[:min(len(known), maxChoices)]))
}
