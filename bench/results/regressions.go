package results

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/results/internal/statistics"
)

// A Check says in what a change for the worse is looked for.
type Check struct{ Counts, Times bool }

// Regressions are the changes for the worse.
type Regressions struct {
	Counts []CountChange
	Times  []TimeChange
}

// A change is an older cell with the same one now, which is nil if it is gone.
type change struct{ then, now *Cell }

// Regressions returns what changed for the worse. Under either check, that is a result
// which was solved and is now unsolved or gone, as it has neither counts nor a time.
//
// The counts are also worse by a new crash or false claim, a higher cost, a lost proof of
// optimality, or more of a counter of which less is better. The times are worse by a slowdown
// that is significant for the comparison as a whole.
//
// It refuses a check that the results cannot decide.
func (c *Comparison) Regressions(check Check) (worse Regressions, err error) {
	if !slices.ContainsFunc(c.changes, func(ch change) bool { return ch.now != nil && ch.then.repeatable() }) {
		return worse, errors.New("the old results solved none of the instances in common, so nothing can get worse; " +
			"compare with results that did")
	}
	for _, ch := range c.changes {
		if lost := ch.lost(); lost != nil {
			worse.Counts = append(worse.Counts, *lost)
		} else if check.Counts && ch.now != nil {
			worse.Counts = append(worse.Counts, ch.worseCounts()...)
		}
	}
	if check.Times {
		worse.Times, err = c.slowdowns()
	}
	return worse, err
}

// repeatable reports whether the cell has a verdict or a solution that no clock decided.
func (c *Cell) repeatable() bool {
	return c.Solved() || c.Record.Outcome == algos.NodeLimit && c.holdsSolutions()
}

func (ch change) in(field, before, after string) CountChange {
	return CountChange{ch.then.Instance, ch.then.Series, field, before, after}
}

func (ch change) lost() *CountChange {
	before := string(ch.then.Record.Outcome)
	switch {
	case ch.now == nil && ch.then.repeatable():
		return new(ch.in("outcome", before, "missing"))
	case ch.now != nil && ch.then.Solved() && !ch.now.Solved():
		return new(ch.in("outcome", before, string(ch.now.Record.Outcome)))
	}
	return nil
}

func (ch change) worseCounts() (worse []CountChange) {
	then, now := ch.then, ch.now
	if now.Record.severity() > then.Record.severity() {
		return append(worse, ch.in("outcome", string(then.Record.Outcome), string(now.Record.Outcome)))
	}
	if now.FalseClaim() && !then.FalseClaim() {
		worse = append(worse, ch.in("claim", "not refuted", "refuted"))
	}
	if then.repeatable() && then.holdsSolutions() {
		byCost := func(a, b *Record) int { return a.cost().compare(b.cost()) }
		if now.holdsSolutions() {
			if a, b, rose := ch.rise(byCost); rose {
				worse = append(worse, ch.in(string(MetricCost), a.cost().String(), b.cost().String()))
			}
		} else if !now.Solved() {
			worse = append(worse, ch.in(string(MetricCost), then.Record.cost().String(), "none"))
		}
	}
	if !then.Solved() {
		return worse
	}
	if then.Optimal() && slices.ContainsFunc(now.Repeats, (*Record).unproved) {
		worse = append(worse, ch.in("optimal", "true", "false"))
	}
	for i := range builtinMetrics {
		if m := &builtinMetrics[i]; m.Counter && !m.Neutral {
			worse = append(worse, ch.moreOf(m)...)
		}
	}
	return worse
}

func (ch change) moreOf(m *MetricInfo) []CountChange {
	count := func(r *Record) int64 {
		n, _ := m.Count(r)
		return n
	}
	gives := func(r *Record) bool {
		_, ok := m.Count(r)
		return ok
	}
	if !ch.then.every(gives) || !ch.now.every(gives) {
		return nil
	}
	a, b, rose := ch.rise(func(a, b *Record) int { return cmp.Compare(count(a), count(b)) })
	if !rose {
		return nil
	}
	return []CountChange{ch.in(string(m.Metric), strconv.FormatInt(count(a), 10), strconv.FormatInt(count(b), 10))}
}

// rise sets the middle one of the new repeats against the greatest of the old. Only an
// outside solver's repeats should differ, and its luck must not pass for a change.
func (ch change) rise(compare func(a, b *Record) int) (before, after *Record, rose bool) {
	before = slices.MaxFunc(ch.then.Repeats, compare)
	sorted := slices.SortedFunc(slices.Values(ch.now.Repeats), compare)
	after = sorted[(len(sorted)-1)/2]
	return before, after, compare(after, before) > 0
}

// slowdowns applies Bonferroni's correction to one-sided tests, so that chance alone
// fails at most one comparison in twenty, however many its cells. That assumes that
// the machine's speed did not drift between the two sides.
func (c *Comparison) slowdowns() (slower []TimeChange, err error) {
	timed, fewest := 0, 0
	for _, ch := range c.changes {
		if !ch.then.Solved() || !ch.now.Solved() {
			continue
		}
		if !TimedAlike([]*Cell{ch.then, ch.now}) {
			return nil, fmt.Errorf("the times of %s on %s are of different clocks, machines or numbers of jobs; "+
				"measure both sides on one machine in the same way, or check only the counts",
				ch.now.Series, ch.now.Instance)
		}
		repeats := min(len(ch.then.values(MetricTime)), len(ch.now.values(MetricTime)))
		if repeats == 0 {
			return nil, fmt.Errorf("%s on %s has no time, as its repeats disagree on their counts; "+
				"make it repeatable, or check only the counts", ch.now.Series, ch.now.Instance)
		}
		if timed++; timed == 1 || repeats < fewest {
			fewest = repeats
		}
	}
	if timed == 0 {
		return nil, nil
	}
	// The p-values are two-sided, and so are twice those of a slowdown.
	level := min(significance, 2*significance/float64(timed))
	if needed := repeatsToReach(level); fewest < needed {
		return nil, fmt.Errorf("it takes %d repeats on each side to show a slowdown among %s, and there are as few "+
			"as %d; measure the two in turns, %[1]d times each, or check only the counts",
			needed, plural(timed, "time", "times"), fewest)
	}
	for _, t := range c.Times {
		if t.Ratio > 1 && t.P < level {
			slower = append(slower, t)
		}
	}
	return slower, nil
}

// repeatsToReach returns the fewest repeats on each side whose p-value can fall below a level.
func repeatsToReach(level float64) int {
	var before, after []float64
	for statistics.RankSum(before, after) >= level {
		n := float64(len(before) + 1)
		before, after = append(before, -n), append(after, n)
	}
	return len(before)
}
