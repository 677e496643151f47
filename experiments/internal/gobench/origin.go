package gobench

import (
	"cmp"
	"fmt"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// origins has what the results of each name must share to be repeats of one thing.
type origins map[results.CellKey]results.Origin

// CheckOrigins refuses results that only have a name in common, as [Read] does within one file.
func CheckOrigins(records []bench.Record) error {
	seen := origins{}
	for i := range records {
		if err := seen.add(&records[i]); err != nil {
			return err
		}
	}
	return nil
}

func (seen origins) add(r *bench.Record) error {
	if r.Origin == (results.Origin{}) {
		return nil
	}
	cell := r.Key()
	earlier, now := seen[cell], r.Origin
	differ := func(a, b string) bool { return a != "" && b != "" && a != b }
	switch {
	case differ(earlier.Procs, now.Procs):
		return fmt.Errorf("%s on %s was run with GOMAXPROCS %s and %s, which are not repeats of one thing; "+
			"give -cpu one number", cell.Series, cell.Instance, earlier.Procs, now.Procs)
	case differ(earlier.Package, now.Package):
		return fmt.Errorf("%s on %s was run in the packages %.200q and %.200q, which are not repeats of one thing; "+
			"read each package's output alone, or compare two files with report --against",
			cell.Series, cell.Instance, earlier.Package, now.Package)
	}
	seen[cell] = results.Origin{Package: cmp.Or(now.Package, earlier.Package), Procs: cmp.Or(now.Procs, earlier.Procs)}
	return nil
}
