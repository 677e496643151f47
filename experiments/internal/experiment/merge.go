package experiment

import (
	"fmt"
	"maps"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
)

// Merge returns the experiment that covers e, which has the records, and next. It
// refuses if their records would not be comparable. The runs that both name must have
// the same limits, as UnderLimitsOf makes them.
func (e *Experiment) Merge(next *Experiment, records []results.Record) (*Experiment, error) {
	if err := e.Settings.mismatch(next.Settings); err != nil {
		return nil, err
	}
	for _, path := range slices.Sorted(maps.Keys(next.Files)) {
		if old, ok := e.Files[path]; ok && old != next.Files[path] {
			return nil, fmt.Errorf("the file %s has changed since its runs were made", path)
		} else if ok && !maps.Equal(e.Assumed[path], next.Assumed[path]) {
			return nil, fmt.Errorf("its runs read the file %s in another way, as they are of another release", path)
		}
	}
	if err := e.checkSolvers(next, records); err != nil {
		return nil, err
	}
	merged := *e
	if !next.RunsOnly {
		merged.takeReport(next)
	}
	merged.Files, merged.Solvers = union(e.Files, next.Files), union(e.Solvers, next.Solvers)
	merged.Groups = withoutCovered(slices.Concat(e.Groups, next.Groups))
	merged.Puzzles, merged.Assumed = union(e.Puzzles, next.Puzzles), union(e.Assumed, next.Assumed)
	return &merged, nil
}

// takeReport takes what concerns only the report. An experiment of another name
// is a guest in the folder, and replaces only what it has something to say on.
func (e *Experiment) takeReport(next *Experiment) {
	guest := next.Name != e.Name
	if !guest {
		e.Description = next.Description
	}
	if !guest || next.PoolOrders {
		e.PoolOrders = next.PoolOrders
	}
	if !guest || next.PoolBoards {
		e.PoolBoards = next.PoolBoards
	}
	if !guest || !next.Exhibits.Empty() {
		e.Exhibits = next.Exhibits
	}
}

// mismatch returns an error that names the first setting in which next differs.
func (s Settings) mismatch(next Settings) error {
	for _, setting := range []struct{ name, was, is string }{
		{"minimum time", s.MinTime.String(), next.MinTime.String()},
		{"seed", fmt.Sprint(s.Seed), fmt.Sprint(next.Seed)},
	} {
		if setting.was != setting.is {
			return fmt.Errorf("its %s is %s, not %s", setting.name, setting.was, setting.is)
		}
	}
	return nil
}

// checkSolvers lets a solver have the name of a built-in search, whose records are
// marked, but not that of a user's.
func (e *Experiment) checkSolvers(next *Experiment, records []results.Record) error {
	recorded := map[string]bool{} // of the searches and solvers that are not ours
	for i := range records {
		if r := &records[i]; !r.Key().BuiltinSearch {
			recorded[r.SearchName()] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(union(e.Solvers, next.Solvers))) {
		if _, wasSolver := e.Solvers[name]; next.usersSearches[name] || !wasSolver && recorded[name] {
			return fmt.Errorf("%s would be both a search and an outside solver in it", name)
		}
	}
	return nil
}

func union[V any](a, b map[string]V) map[string]V {
	all := map[string]V{}
	maps.Copy(all, a)
	maps.Copy(all, b)
	return all
}
