package folder

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

// A Ledger knows which runs are still to be made.
type Ledger struct {
	done  map[runKey]bool
	ended map[bench.CellKey]bool
}

// NewLedger counts records as done.
func NewLedger(records []bench.Record) *Ledger {
	l := &Ledger{done: map[runKey]bool{}, ended: map[bench.CellKey]bool{}}
	for i := range records {
		l.add(&records[i])
	}
	return l
}

func (l *Ledger) add(r *bench.Record) {
	key := keyOf(r)
	l.done[key] = true
	if !HasVerdict(r) {
		l.ended[key.cell] = true
	}
}

// HasVerdict reports whether a run found a solution or that there is none. An
// outside solver's claim of unsolvable counts, since a proof may confirm it.
func HasVerdict(r *bench.Record) bool {
	claimed := r.Outcome == algos.GaveUp && r.Claim == bench.ClaimUnsolvable
	return r.Outcome == algos.Solved || r.Outcome == algos.Unsolvable || claimed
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

// RecordsOf returns the folder's records of the plan's cells, with the names and
// the grades that they have in the whole folder.
func (f *Folder) RecordsOf(p *experiment.Plan) []bench.Record {
	planned := p.Keys()
	records, _ := bench.KeepApart(bench.Grade(f.Records))
	return slices.DeleteFunc(slices.Clone(records), func(r bench.Record) bool { return !planned[r.Key()] })
}

// Unfinished counts the runs that the folder's experiment still lacks, given
// its plan, and lists them in Gaps. The experiment stores specs, which do not
// say whose search or puzzle they name. If a cell has records only from a
// namesake of this program's entry, they are what the experiment asked for.
func (f *Folder) Unfinished(p *experiment.Plan) (runs int) {
	f.Gaps = nil
	missing := NewLedger(f.Records).Missing(p)
	if len(missing) == 0 {
		return 0
	}
	var names []bench.Record // one for each cell that has begun, and then for each gap
	begun := map[bench.CellKey]bool{}
	named := map[[2]string]bool{}
	for i := range f.Records {
		if key := f.Records[i].Key(); !begun[key] {
			begun[key] = true
			named[[2]string{key.Instance, key.Series}] = true
			names = append(names, f.Records[i])
		}
	}
	lacking := map[bench.CellKey]int{}
	for _, run := range missing {
		if !begun[run.CellKey] && named[[2]string{run.Instance, run.Series}] {
			continue
		}
		if lacking[run.CellKey] == 0 {
			names = append(names, bench.Record{})
			run.Identify(&names[len(names)-1])
		}
		lacking[run.CellKey]++
		runs++
	}
	names, _ = bench.KeepApart(names)
	for _, r := range names[len(begun):] {
		f.Gaps = append(f.Gaps, bench.Gap{Names: r, Runs: lacking[r.Key()]})
	}
	return runs
}
