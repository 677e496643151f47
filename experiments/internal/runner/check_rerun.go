package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
)

const (
	// A subject's check runs again its cheapest results, and the dearest that
	// fit the budget, since tiny instances hide most changes.
	cheapChecks = 3
	dearChecks  = 5
	checkBudget = time.Second
	// loneCheckBudget is for the cheapest result, if none fits checkBudget.
	loneCheckBudget = 10 * time.Second

	// A check may take checkSlowdown times as long as its record, and checkMargin.
	checkSlowdown = 10
	checkMargin   = 3 * time.Second
	// maxInconclusive runs that prove nothing end a subject's check.
	maxInconclusive = 2
)

// A result is what one build recorded of one cell, by its first repeatable run.
type result struct {
	*bench.Record
	version string
	// repeated says that a second run of that build agrees with it.
	repeated bool
}

// repeatable reports whether a run's end depended on no clock and no machine.
func repeatable(r *bench.Record) bool { return folder.HasVerdict(r) || r.Outcome == algos.NodeLimit }

// conclusive reports whether a run had the time and the memory to show what it does.
func conclusive(r *bench.Record) bool {
	return r.Outcome != algos.TimeLimit && r.Outcome != algos.MemoryLimit
}

// An examination judges one batch. Its methods return a change if the batch is stale.
type examination struct {
	*Checker
	*batch
	check folder.Check
}

// examine compares a batch with the folder's later records, and runs some of it
// again. If the batch is stale, change says why.
func (c *Checker) examine(ctx context.Context, b *batch) (check folder.Check, change string, err error) {
	e := examination{c, b, folder.Check{Subject: b.Subject, Digest: b.digest, Finding: folder.NoDifference, Results: b.total}}
	switch {
	case !slices.ContainsFunc(b.records, func(r *bench.Record) bool { return c.cells[r.Key()] != nil }):
		e.check.Finding = folder.Unavailable
		return e.check, "", nil
	case b.unsteady:
		e.check.Finding = folder.Unsteady
		return e.check, "", nil
	}
	for _, conflict := range b.conflicts {
		if conflict.proven() {
			return e.check, b.noise.change(conflict.old.Record, conflict.later.Record), nil
		}
	}
	change, err = e.rerunSample(ctx)
	for _, conflict := range b.conflicts {
		if change != "" || err != nil || e.check.Finding == folder.Unsteady {
			break
		}
		change, err = e.settle(ctx, conflict)
	}
	return e.check, change, err
}

func (e *examination) rerunSample(ctx context.Context) (change string, err error) {
	available := slices.DeleteFunc(slices.Clone(e.results), func(r result) bool { return e.cells[r.Key()] == nil })
	inconclusive := 0
	for _, old := range sample(available) {
		if inconclusive == maxInconclusive {
			break
		}
		now, err := e.rerun(ctx, old)
		if err != nil {
			return "", err
		}
		if !conclusive(now) {
			inconclusive++
			continue
		}
		change, err := e.confirm(ctx, old, now)
		if change != "" || err != nil || e.check.Finding == folder.Unsteady {
			return change, err
		}
		e.check.Checked++
	}
	return "", nil
}

// confirm makes a second run if this build's first differs from an old result.
// A search that counts otherwise each time has not been shown to have changed.
func (e *examination) confirm(ctx context.Context, old result, now *bench.Record) (change string, err error) {
	if e.noise.change(old.Record, now) == "" {
		return "", nil
	}
	again, err := e.rerun(ctx, old)
	if err != nil {
		return "", err
	}
	if conclusive(again) && !e.noise.agree(now, again) {
		e.check.Finding = folder.Unsteady
		return "", nil
	}
	return e.noise.change(old.Record, now), nil
}

// settle judges a conflict that no repeat in the folder bears out.
func (e *examination) settle(ctx context.Context, c conflict) (change string, err error) {
	affordable := c.old.Seconds <= loneCheckBudget.Seconds()
	if c.current && affordable && e.cells[c.old.Key()] != nil {
		return e.confirm(ctx, c.old, c.later.Record)
	}
	if c.later.Outcome == bench.Crashed { // it may have been killed from outside
		return "", nil
	}
	// Nothing says whether an own counter is a count or a time.
	old := *c.old.Record
	old.OwnCounters = nil
	return e.noise.change(&old, c.later.Record), nil
}

// sample chooses the results to run again, the cheapest first. Each build has
// one among them, if the budget allows.
func sample(results []result) (chosen []result) {
	bySeconds := func(a, b result) int { return cmp.Compare(a.Seconds, b.Seconds) }
	slices.SortStableFunc(results, bySeconds)
	left := checkBudget.Seconds()
	covered := map[string]bool{}
	choose := func(r result) {
		if r.Seconds <= left {
			left -= r.Seconds
			covered[r.version] = true
			chosen = append(chosen, r)
		}
	}
	cheap := min(cheapChecks, len(results))
	for _, r := range results[:cheap] {
		choose(r)
	}
	for _, r := range slices.Backward(results[cheap:]) {
		if len(chosen) < cheapChecks+dearChecks || !covered[r.version] {
			choose(r)
		}
	}
	if len(chosen) == 0 && len(results) > 0 && results[0].Seconds <= loneCheckBudget.Seconds() {
		return results[:1]
	}
	slices.SortStableFunc(chosen, bySeconds)
	return chosen
}

// rerun makes a result's run again, in one pass and under the node limit that it had.
func (c *Checker) rerun(ctx context.Context, old result) (*bench.Record, error) {
	settings := c.Plan.Settings
	settings.MinTime = 0
	settings.NodeLimit = old.NodeLimit
	allowed := checkSlowdown*time.Duration(old.Seconds*float64(time.Second)) + checkMargin
	if settings.TimeLimit == 0 || settings.TimeLimit > allowed {
		settings.TimeLimit = allowed
	}
	launcher, err := newLauncher(&experiment.Plan{Experiment: &experiment.Experiment{Settings: settings}}, 1, c.Cache)
	if err != nil {
		return nil, err
	}
	run := experiment.Run{Cell: c.cells[old.Key()], Repeat: old.Repeat}
	// A table that does not fit shows in the run, which then proves nothing.
	if err := c.Cache.Prepare(ctx, []experiment.Run{run}); err != nil && !errors.Is(err, pdb.ErrMemoryLimit) {
		return nil, err
	}
	c.Starting(run.Cell)
	r, err := launcher.make(ctx, run)
	if err == nil && r.Outcome == bench.Crashed { // it may have been killed from outside
		r, err = launcher.make(ctx, run)
	}
	return r, err
}

// differenceOf names the first outcome, cost or count that two runs of one cell
// both have and disagree on, or returns "" if there is none.
func differenceOf(old, now *bench.Record) string {
	// With store=auto the free memory chooses the store, which decides where a
	// node limit falls, and two of the counts.
	otherStore := old.Store != now.Store && old.Store != "" && now.Store != ""
	switch {
	case otherStore && repeatable(now) && (old.Outcome == algos.NodeLimit || now.Outcome == algos.NodeLimit):
		return ""
	case old.Outcome != now.Outcome:
		return fmt.Sprintf("the outcome was %s and is now %s", old.Outcome, now.Outcome)
	case old.Cost != nil && now.Cost != nil && *old.Cost != *now.Cost:
		return fmt.Sprintf("the cost was %d and is now %d", *old.Cost, *now.Cost)
	case old.Claim != "" && old.Claim != now.Claim:
		return fmt.Sprintf("the solver no longer claims %s", old.Claim)
	case old.Optimal != now.Optimal:
		return fmt.Sprintf("optimal was %t and is now %t", old.Optimal, now.Optimal)
	}
	for _, m := range results.Metrics(*old) {
		if otherStore && (m.Metric == "duplicates" || m.Metric == bench.MetricPeakStored) {
			continue
		}
		before, inOld := m.Count(old)
		after, inNew := m.Count(now)
		if inOld && inNew && before != after {
			return fmt.Sprintf("%s was %d and is now %d", m.Metric, before, after)
		}
	}
	return ""
}
