package folder

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

// A Ledger knows which runs are still to be made.
type Ledger struct {
	done  map[runKey]bool
	ended map[results.CellKey]bool
}

// NewLedger counts records as done.
func NewLedger(records []bench.Record) *Ledger {
	l := &Ledger{done: map[runKey]bool{}, ended: map[results.CellKey]bool{}}
	for i := range records {
		l.Add(&records[i])
	}
	return l
}

// Add counts a record as done.
func (l *Ledger) Add(r *bench.Record) {
	key := keyOf(r)
	l.done[key] = true
	if !HasVerdict(r) {
		l.ended[key.cell] = true
	}
}

// HasVerdict reports whether a run found a solution or that there is none. An
// outside solver's claim of unsolvable counts, since a proof may confirm it.
func HasVerdict(r *bench.Record) bool {
	return r.Outcome == algos.Solved || r.Outcome == algos.Unsolvable || r.Unchecked()
}

// wants reports whether a run has no record, and no other repeat of its cell
// ended without a verdict: a limit or a crash is paid for once.
func (l *Ledger) wants(run experiment.Run) bool {
	cell := run.CellKey
	return !l.ended[cell] && !l.done[runKey{cell, run.Repeat}]
}

// Missing lists the plan's runs that are still to be made, in order.
func (l *Ledger) Missing(p *experiment.Plan) []experiment.Run {
	return slices.DeleteFunc(p.Runs(), func(run experiment.Run) bool { return !l.wants(run) })
}

// Gaps lists the runs that the folder's experiment still lacks, given its plan.
// The experiment stores specs, which do not say whose search or puzzle they name.
// If a cell has records only from a namesake of this program's entry, they are
// what the experiment asked for.
func (f *Folder) Gaps(p *experiment.Plan) (gaps []results.Gap) {
	missing := NewLedger(f.Records).Missing(p)
	if len(missing) == 0 {
		return nil
	}
	begun := map[results.CellKey]bool{}
	named := map[[2]string]bool{}
	for i := range f.Records {
		key := f.Records[i].Key()
		begun[key] = true
		named[[2]string{key.Instance, key.Series}] = true
	}
	places := map[results.CellKey]int{}
	for _, run := range missing {
		if !begun[run.CellKey] && named[[2]string{run.Instance, run.Series}] {
			continue
		}
		if _, known := places[run.CellKey]; !known {
			places[run.CellKey] = len(gaps)
			gaps = append(gaps, results.Gap{})
			run.Identify(&gaps[len(gaps)-1].Names)
		}
		gaps[places[run.CellKey]].Runs++
	}
	return gaps
}
