package bench

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/bench/internal/statistics"
)

const (
	significance = 0.05
	// minTestRepeats on each side are the fewest that can be significant.
	minTestRepeats = 4
)

// A Comparison says what changed between two summaries.
type Comparison struct {
	// Common is the number of cells in both; the others are in one alone.
	Common, OnlyOld, OnlyNew int
	// Counts lists each outcome, cost and counter that changed.
	Counts []CountChange
	// Times lists the times that differ at p < 0.05, the greatest change first.
	// Each of the Timed cells is a test of its own, so up to one in twenty is
	// listed by chance.
	Times []TimeChange
	Timed int
	// Warnings name the namesakes that were kept apart, the conditions that
	// changed, and too few repeats.
	Warnings []string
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

// Against compares s with an older summary, cell by cell.
func (s *Summary) Against(old *Summary) Comparison {
	names := namesakesIn(s, old)
	s, old = names.resummarize(s), names.resummarize(old)
	c := Comparison{Warnings: names.notes()}
	few := 0
	for _, now := range s.Cells {
		then := old.Cell(now.Instance, now.Series)
		if then == nil {
			continue
		}
		c.Common++
		c.Counts = append(c.Counts, differences(then.Record, now.Record)...)
		before, after := then.values(MetricTime), now.values(MetricTime)
		if len(before) == 0 || len(after) == 0 {
			continue
		}
		c.Timed++
		if p := statistics.RankSum(before, after); p < significance {
			change := TimeChange{Instance: now.Instance, Series: now.Series, P: p}
			change.Old, _ = then.Estimate(MetricTime)
			change.New, _ = now.Estimate(MetricTime)
			change.Ratio = max(change.New.Median, UnitSeconds.Least()) / max(change.Old.Median, UnitSeconds.Least())
			c.Times = append(c.Times, change)
		} else if min(len(before), len(after)) < minTestRepeats {
			few++
		}
	}
	c.OnlyOld, c.OnlyNew = len(old.Cells)-c.Common, len(s.Cells)-c.Common
	slices.SortStableFunc(c.Times, func(a, b TimeChange) int {
		return cmp.Compare(math.Abs(math.Log(b.Ratio)), math.Abs(math.Log(a.Ratio)))
	})
	oldRecords, newRecords := representatives(old.Cells), representatives(s.Cells)
	for _, condition := range conditions {
		before, after := condition.valuesIn(oldRecords), condition.valuesIn(newRecords)
		if !slices.Equal(before, after) && before != nil && after != nil {
			c.Warnings = append(c.Warnings, fmt.Sprintf("the %s differ: %s before, %s now", condition.name, condition.list(before), condition.list(after)))
		}
	}
	if few > 0 {
		c.Warnings = append(c.Warnings, fmt.Sprintf("too few repeats to show a change in %d of %d times; it takes %d on each side", few, c.Timed, minTestRepeats))
	}
	return c
}

// differences lists what two runs of one cell disagree on. The counts of a run
// that did not finish depend on the clock, and are not compared. Nor is a
// counter that only one of the runs gives.
func differences(a, b *Record) (changes []CountChange) {
	differ := func(field, before, after string) {
		changes = append(changes, CountChange{b.Instance, b.Series(), field, before, after})
	}
	if a.Outcome != b.Outcome {
		differ("outcome", string(a.Outcome), string(b.Outcome))
	}
	if changes != nil || severity(a.Outcome) > 0 {
		return changes
	}
	if a.Cost != nil && b.Cost != nil {
		if *a.Cost != *b.Cost {
			differ(string(MetricCost), strconv.Itoa(*a.Cost), strconv.Itoa(*b.Cost))
		}
		if a.Optimal != b.Optimal {
			differ("optimal", strconv.FormatBool(a.Optimal), strconv.FormatBool(b.Optimal))
		}
	}
	compareCounter := func(m *MetricInfo) {
		before, inOld := m.Count(a)
		after, inNew := m.Count(b)
		if inOld && inNew && before != after {
			differ(string(m.Metric), strconv.FormatInt(before, 10), strconv.FormatInt(after, 10))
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
