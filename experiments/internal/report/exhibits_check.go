package report

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

// CheckExhibits finds the mistakes in an experiment's exhibits before any of the
// cells is run. It makes each exhibit from stand-ins for their records, so that
// it refuses what the report would, and it writes nothing.
func CheckExhibits(e *experiment.Experiment, cells []*experiment.Cell, catalogue *bench.Catalogue) error {
	if e.Exhibits.Empty() {
		return nil
	}
	src := &source.Source{
		Records: standIns(cells, namedCounters(e.Exhibits)), PoolOrders: e.PoolOrders, Exhibits: e.Exhibits,
		PoolBoards: e.PoolBoards, Catalogue: catalogue,
	}
	for _, label := range e.Exhibits.Labels {
		if err := src.Set().CheckLabel(label.Of); err != nil {
			return label.Mistake(err)
		}
	}
	if err := CheckBaseline(src); err != nil {
		return e.Exhibits.BaselineMistake(err)
	}
	own := ownNamesOf(variantsOf(src.Set()))
	for _, f := range e.Exhibits.Figures {
		if err := checkFigure(src, f, own); err != nil {
			return f.Mistake(err)
		}
	}
	for _, t := range e.Exhibits.Tables {
		if err := checkTable(src, t, own); err != nil {
			return t.Mistake(err)
		}
	}
	return nil
}

func checkFigure(src *source.Source, f experiment.Figure, own ownNames) error {
	if f.Kind == "" {
		return errors.New(`it has no kind; add a line such as kind = "scaling"`)
	}
	if err := checkMetrics(src.Set(), f.Metric); err != nil {
		return err
	}
	_, err := declaredFigure(src, f, own)
	if err != nil && f.Kind == "tradeoff" && checkMetrics(src.Set(), f.X) != nil {
		return withCounterHint(err)
	}
	return err
}

func checkTable(src *source.Source, t experiment.Table, own ownNames) error {
	if err := checkMetrics(src.Set(), t.Metrics...); err != nil {
		return err
	}
	_, err := declaredTable(src, t, own)
	return err
}

// checkMetrics wants a user's counter to have its prefix. No search declares its
// counters, so nothing else tells one from a misspelt metric.
func checkMetrics(all *results.Set, names ...string) error {
	for _, name := range withoutEmpty(slices.Clone(names)) {
		_, err := all.Metric(name)
		switch {
		case err != nil && !strings.HasPrefix(name, results.CounterPrefix):
			return withCounterHint(err)
		case err != nil:
			return err
		}
	}
	return nil
}

func withCounterHint(err error) error {
	return fmt.Errorf("%w; write a counter of your own search as %sNAME", err, results.CounterPrefix)
}

// namedCounters returns the searches' own counters that the exhibits ask for.
func namedCounters(x experiment.Exhibits) map[string]int64 {
	var names []string
	for _, f := range x.Figures {
		names = append(names, f.Metric, f.X)
	}
	for _, t := range x.Tables {
		names = append(names, t.Metrics...)
	}
	counters := map[string]int64{}
	for _, name := range names {
		counter, isCounter := strings.CutPrefix(name, results.CounterPrefix)
		if isCounter && results.CheckCounters(map[string]int64{counter: 1}) == nil {
			counters[counter] = 1
		}
	}
	return counters
}

// standIns returns a solved run of each cell, with every figure that it may come
// to have. Any search but a built-in one may have the counters.
func standIns(cells []*experiment.Cell, counters map[string]int64) []results.Record {
	var solved results.Record
	for _, m := range results.Metrics() {
		m.SetCount(&solved, 1)
	}
	solved.Outcome, solved.Cost, solved.Optimal, solved.Repeat = algos.Solved, new(1), true, 1
	solved.Seconds, solved.SetupSeconds, solved.CPUSeconds = 1, new(1.0), new(1.0)
	solved.TableBytes, solved.PeakRSSBytes = new(int64(1)), new(int64(1))
	records := slices.Repeat([]results.Record{solved}, len(cells))
	for i, c := range cells {
		r := &records[i]
		c.Identify(r)
		r.OwnCounters = map[string]int64{}
		if !r.BuiltinSearch {
			maps.Copy(r.OwnCounters, counters)
		}
		if b := r.Traits.Bound; b != nil {
			for _, name := range withoutEmpty([]string{b.Counter, b.Forward, b.Backward, b.Estimate}) {
				r.OwnCounters[name] = 1
			}
		}
		if c.Algorithm.Solver != nil {
			r.SolverDigest, r.Code = c.Algorithm.Label, c.Algorithm.Label
		}
	}
	return records
}
