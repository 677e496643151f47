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
	ended map[cellKey]bool
}

// NewLedger counts records as done. With retry it leaves out those that Failed.
func NewLedger(records []bench.Record, retry bool) *Ledger {
	l := &Ledger{done: map[runKey]bool{}, ended: map[cellKey]bool{}}
	for i := range records {
		if !retry || !Failed(&records[i]) {
			l.add(&records[i])
		}
	}
	return l
}

func (l *Ledger) add(r *bench.Record) {
	key := keyOf(r)
	l.done[key] = true
	if r.Outcome != algos.Solved && r.Outcome != algos.Unsolvable {
		l.ended[key.cellKey] = true
	}
}

// wants reports whether a run has no record, and no other repeat of its cell
// ended without a verdict: a limit or a crash is paid for once.
func (l *Ledger) wants(run experiment.Run) bool {
	cell := cellOf(run.Cell)
	return !l.ended[cell] && !l.done[runKey{cell, run.Repeat}]
}

func cellOf(c *experiment.Cell) cellKey { return cellKey{c.Puzzle.Label, c.Series} }

// Missing lists the plan's runs that are still to be made, in order.
func (l *Ledger) Missing(p *experiment.Plan) []experiment.Run {
	return slices.DeleteFunc(p.Runs(), func(run experiment.Run) bool { return !l.wants(run) })
}

// RecordsOf returns the folder's records of the plan's cells.
func (f *Folder) RecordsOf(p *experiment.Plan) []bench.Record {
	planned := make(map[cellKey]bool, len(p.Cells))
	for _, c := range p.Cells {
		planned[cellOf(c)] = true
	}
	return slices.DeleteFunc(slices.Clone(f.Records), func(r bench.Record) bool { return !planned[keyOf(&r).cellKey] })
}
