package results

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/results/internal/statistics"
)

const (
	significance = 0.05
	// minTestRepeats on each side are the fewest that can be significant.
	minTestRepeats = 4
)

// A Comparison says what changed between two sets.
type Comparison struct {
	// Common is the number of cells in both; the others are in one alone.
	Common, OnlyOld, OnlyNew int
	// Counts lists each outcome, cost and counter that changed.
	Counts []CountChange
	// Times lists the times that differ at p < 0.05, and by more than [TimeNoise],
	// the greatest change first. Each of the Timed cells is a test of its own, so
	// up to one in twenty is listed by chance.
	Times []TimeChange
	Timed int
	// Warnings name the namesakes that were kept apart, the conditions and
	// clocks that changed, and too few repeats.
	Warnings []string

	// changes has one for each old cell.
	changes []change
}

// A CountChange is a change in something that no noise explains.
type CountChange struct {
	Instance, Series string
	// Field is named as in JSON.
	Field, Old, New string
}

// A TimeChange is a change in a median time.
type TimeChange struct {
	Instance, Series string
	Old, New         Estimate
	// Ratio is the new median over the old: above 1 is slower.
	Ratio float64
	// P is the two-sided p-value of the Mann-Whitney test.
	P float64
}

// Against compares s with an older set, cell by cell. Load each with the other's
// records [Options.Beside] it, so that a proof which only one holds does not pass
// for a change in a solver's answer.
func (s *Set) Against(old *Set) Comparison {
	current := map[CellKey]*Cell{}
	for _, c := range s.Cells {
		current[c.key()] = c
	}
	c := Comparison{Warnings: namesakeNotes(standingRecords(slices.Concat(s.Cells, old.Cells)))}
	few, otherClock := 0, 0
	for _, then := range old.Cells {
		now := current[then.key()]
		c.changes = append(c.changes, change{then, now})
		if now != nil {
			c.Common++
			c.Counts = append(c.Counts, differences(then.Record, now.Record)...)
			switch {
			case then.Solved() && now.Solved() && then.Record.Clock != now.Record.Clock:
				otherClock++
			case !c.testTimes(then, now):
				few++
			}
		}
	}
	c.OnlyOld, c.OnlyNew = len(old.Cells)-c.Common, len(s.Cells)-c.Common
	slices.SortStableFunc(c.Times, func(a, b TimeChange) int {
		return cmp.Compare(math.Abs(math.Log(b.Ratio)), math.Abs(math.Log(a.Ratio)))
	})
	c.Warnings = append(c.Warnings, changedConditions(old.Cells, s.Cells)...)
	if otherClock > 0 {
		c.Warnings = append(c.Warnings, plural(otherClock, "time is", "times are")+" of another clock, and not compared")
	}
	if few > 0 {
		const warning = "too few repeats to show a change in %d of %d times; it takes %d on each side"
		c.Warnings = append(c.Warnings, fmt.Sprintf(warning, few, c.Timed, minTestRepeats))
	}
	return c
}

// key is that of the cell's records, less an order that is pooled.
func (c *Cell) key() CellKey {
	names := *c.Record
	names.Search = c.search.label.String()
	return names.Key()
}

// testTimes lists a change in a cell's time. It reports false if the cell has
// times, and too few to show one.
func (c *Comparison) testTimes(then, now *Cell) (enough bool) {
	before, after := then.values(MetricTime), now.values(MetricTime)
	if len(before) == 0 || len(after) == 0 {
		return true
	}
	c.Timed++
	p := statistics.RankSum(before, after)
	if p >= significance {
		return min(len(before), len(after)) >= minTestRepeats
	}
	change := TimeChange{Instance: now.Instance, Series: now.Series, P: p}
	change.Old, _ = then.Estimate(MetricTime)
	change.New, _ = now.Estimate(MetricTime)
	change.Ratio = max(change.New.Median, UnitSeconds.Least()) / max(change.Old.Median, UnitSeconds.Least())
	if max(change.Ratio, 1/change.Ratio) > 1+TimeNoise {
		c.Times = append(c.Times, change)
	}
	return true
}

func changedConditions(then, now []*Cell) (warnings []string) {
	oldRecords, newRecords := representatives(then), representatives(now)
	for _, c := range conditions {
		before, after := c.valuesIn(oldRecords), c.valuesIn(newRecords)
		if !slices.Equal(before, after) && before != nil && after != nil {
			warnings = append(warnings, "the "+c.name+" differ: "+c.list(before)+" before, "+c.list(after)+" now")
		}
	}
	return warnings
}

// differences lists what two runs of one cell disagree on. The counts of a run
// that did not finish depend on the clock, and are not compared. Nor is a
// counter that only one of the runs gives.
func differences(a, b *Record) (changes []CountChange) {
	differ := func(field, before, after string) {
		changes = append(changes, CountChange{b.Instance, b.Series(), field, before, after})
	}
	outcome := func(r *Record) string {
		if r.Outcome == algos.Unsolvable && (a.Benchmark || b.Benchmark) { // which tells no verdict
			return string(algos.Solved)
		}
		return string(r.Outcome)
	}
	if outcome(a) != outcome(b) {
		differ("outcome", outcome(a), outcome(b))
	}
	if changes != nil || a.severity() != decided {
		return changes
	}
	if a.Cost != nil && b.Cost != nil {
		if a.cost().compare(b.cost()) != 0 {
			differ(string(MetricCost), a.cost().String(), b.cost().String())
		}
		if a.Optimal != b.Optimal && a.tellsOptimal() && b.tellsOptimal() {
			differ("optimal", strconv.FormatBool(a.Optimal), strconv.FormatBool(b.Optimal))
		}
	}
	compareCounter := func(m *MetricInfo) {
		before, inOld := m.CountText(a)
		after, inNew := m.CountText(b)
		if inOld && inNew && before != after {
			differ(string(m.Metric), before, after)
		}
	}
	for i := range builtinMetrics {
		compareCounter(&builtinMetrics[i])
	}
	if !maps.Equal(a.OwnCounters, b.OwnCounters) {
		for _, name := range slices.Sorted(maps.Keys(a.OwnCounters)) {
			compareCounter(new(ownCounter(name)))
		}
	}
	return changes
}
