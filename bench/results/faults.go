package results

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/results/internal/statistics"
)

// A fault is something that a reader must know before trusting some results.
type fault struct {
	// warning is for the terminal and the report. caution is a clause for the
	// caption of each exhibit that the fault touches. Either may be empty.
	warning, caution string
}

// evidence is what is checked: the cells that are shown, and the gaps beside them.
type evidence struct {
	cells []*Cell
	gaps  []Gap
	// timed says that times are shown.
	timed bool
}

// checks is the one list of what can be wrong with results, the gravest first.
var checks = []struct {
	find func(evidence) []fault
	// cautions spares a caption the checks that give it nothing.
	cautions bool
}{
	{find: contradictions},
	{find: eachCell(refutedClaim)},
	{find: eachCell(failure)},
	{find: eachCell(unsteadyRepeats)},
	{find: eachSeries(refusal)},
	{find: eachSeries(omission)},
	{find: namesakes},
	{find: mixtures, cautions: true},
	{find: missingRuns, cautions: true},
	{find: smallerLimits, cautions: true},
	{find: busyMachine, cautions: true},
	{find: fewRepeats},
}

const (
	// maxListed bounds the warnings of one kind, and the values that one lists.
	maxListed = 10
	// maxNamed is the most results that a caution names for one fault.
	maxNamed = 3
)

// Warnings returns what a reader must know before trusting the set, the gravest first.
func (s *Set) Warnings() (warnings []string) {
	for _, check := range checks {
		var found []string
		for _, f := range check.find(evidence{s.Cells, s.Gaps, true}) {
			if f.warning != "" {
				found = append(found, f.warning)
			}
		}
		warnings = append(warnings, abridge(found)...)
	}
	return append(warnings, s.warnings...)
}

// Caution returns what the caption of an exhibit must admit, or "" if there is
// nothing. The exhibit shows some of the set's cells, and would show its gaps.
// timed says that it shows times.
func (s *Set) Caution(shown []*Cell, timed bool) string {
	var clauses []string
	for _, check := range checks {
		if !check.cautions {
			continue
		}
		for _, f := range check.find(evidence{shown, s.Gaps, timed}) {
			if f.caution != "" {
				clauses = append(clauses, f.caution)
			}
		}
	}
	if clauses == nil {
		return ""
	}
	return "Caution: " + strings.Join(clauses, "; ") + "."
}

func abridge(list []string) []string {
	if len(list) <= maxListed {
		return list
	}
	return append(list[:maxListed:maxListed], fmt.Sprintf("and %d more of that kind", len(list)-maxListed))
}

func (c *Cell) name() string { return c.Series + " on " + c.Instance }

func nameSome(cells []*Cell, most int) string {
	var names []string
	for _, c := range cells[:min(most, len(cells))] {
		names = append(names, c.name())
	}
	if len(cells) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(cells)-most)
	}
	return strings.Join(names, ", ")
}

// eachCell makes a check of a warning about one cell, which is "" if there is none.
func eachCell(warn func(*Cell) string) func(evidence) []fault {
	return func(e evidence) (faults []fault) {
		for _, c := range e.cells {
			if w := warn(c); w != "" {
				faults = append(faults, fault{warning: w})
			}
		}
		return faults
	}
}

// eachSeries lets the first warning about a series stand for the rest.
func eachSeries(warn func(*Cell) string) func(evidence) []fault {
	return func(e evidence) (faults []fault) {
		warned := map[string]bool{}
		for _, c := range e.cells {
			if w := warn(c); w != "" && !warned[c.Series] {
				warned[c.Series] = true
				faults = append(faults, fault{warning: w})
			}
		}
		return faults
	}
}

func contradictions(e evidence) (faults []fault) {
	byInstance := proofsIn(e.cells)
	for _, c := range e.cells {
		p := byInstance[c.Instance]
		if p != nil && p.contradiction() != "" {
			faults = append(faults, fault{warning: c.Instance + ": " + p.contradiction() + "; one of them is wrong"})
		}
		delete(byInstance, c.Instance)
	}
	return faults
}

func refutedClaim(c *Cell) string {
	if c.refutation() == "" {
		return ""
	}
	return fmt.Sprintf("%s: %s; the claim does not count", c.Instance, c.refutation())
}

func failure(c *Cell) string {
	if !c.Record.Failed() {
		return ""
	}
	return fmt.Sprintf("%s: %s: %s", c.name(), c.Record.Outcome, c.Record.Reason)
}

func unsteadyRepeats(c *Cell) string {
	if c.Record.Failed() || c.Record.Outcome == Unsupported {
		return ""
	}
	for _, order := range unpool(c) { // which are meant to differ from each other
		for _, r := range order.Repeats[1:] {
			if d := differences(order.Repeats[0], r); d != nil {
				return fmt.Sprintf("%s: repeats disagree on %s (%s and %s)", c.name(), d[0].Field, d[0].Old, d[0].New)
			}
		}
	}
	return ""
}

func refusal(c *Cell) string {
	if c.Record.Outcome != Unsupported {
		return ""
	}
	return fmt.Sprintf("%s is unsupported: %s", c.Series, cmp.Or(c.Record.Reason, "on "+c.Instance))
}

func omission(c *Cell) string {
	for _, r := range c.Repeats {
		if r.Warning != "" {
			return c.name() + ": " + r.Warning
		}
	}
	return ""
}

func namesakes(e evidence) (faults []fault) {
	for _, note := range namesakeNotes(standingRecords(e.cells)) {
		faults = append(faults, fault{warning: note})
	}
	return faults
}

func standingRecords(cells []*Cell) []*Record {
	records := make([]*Record, len(cells))
	for i, c := range cells {
		records[i] = c.Record
	}
	return records
}

// missingRuns gives no warning, as whoever found the gaps knows the remedy.
func missingRuns(e evidence) []fault {
	missing := 0
	for i := range e.gaps {
		missing += e.gaps[i].Runs
	}
	switch missing {
	case 0:
		return nil
	case 1:
		return []fault{{caution: "1 run is still missing"}}
	}
	return []fault{{caution: fmt.Sprintf("%d runs are still missing", missing)}}
}

// busyMachine concerns the times that are shown, and the runs that ended at a time limit.
func busyMachine(e evidence) []fault {
	touched := cellsThat(e.cells, func(c *Cell) bool {
		for _, r := range c.Repeats {
			if r.Busy && (e.timed && c.Solved() || r.Outcome == algos.TimeLimit) {
				return true
			}
		}
		return false
	})
	if touched == nil {
		return nil
	}
	return []fault{{
		warning: fmt.Sprintf("the machine was busy during %d of %d results, whose times may be too long: %s",
			len(touched), len(e.cells), nameSome(touched, maxListed)),
		caution: "the machine was busy during " + nameSome(touched, maxNamed),
	}}
}

// fewRepeats concerns the solved cells with too few repeats for an interval. The
// samples of a pooled cell are its orders, and so they are where a search was run
// under enough orders, pooled or not.
func fewRepeats(e evidence) []fault {
	few := 0
	for _, pool := range poolOrders(e.cells) {
		if len(pool.unpooled) >= statistics.MinForInterval {
			continue
		}
		for _, c := range pool.unpooled {
			if c.Solved() && !c.Pooled() && len(c.Repeats) < statistics.MinForInterval {
				few++
			}
		}
	}
	if few == 0 {
		return nil
	}
	const warning = "too few repeats for a 95%% interval in %d of %d results; it takes %d"
	return []fault{{warning: fmt.Sprintf(warning, few, len(e.cells), statistics.MinForInterval)}}
}
