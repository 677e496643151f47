package runner

import (
	"fmt"
	"maps"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// evidence is what a subject's records show without a run.
type evidence struct {
	// results are the repeatable ones among the total that other builds made.
	results []result
	total   int
	noise   noise
	// unsteady says that one build's repeats disagree on more than own counters.
	unsteady  bool
	conflicts []conflict
}

// A conflict is two builds' results of one cell that disagree.
type conflict struct {
	old, later result
	// current says that the later one is this build's.
	current bool
}

// proven reports whether repeats show that the difference is not chance.
func (c conflict) proven() bool {
	return (c.old.repeated || c.later.repeated) && c.later.Outcome != bench.Crashed
}

// noise holds the own counters that differ between repeats, as a time does.
type noise map[string]bool

// agree adds the own counters that two repeats differ in, and reports whether
// they differ in nothing else.
func (n noise) agree(a, b *bench.Record) bool {
	for name, count := range a.OwnCounters {
		other, given := b.OwnCounters[name]
		if given && other != count {
			n[name] = true
		}
	}
	return n.change(a, b) == ""
}

// change says where and how two runs differ, the noise apart, or returns "".
func (n noise) change(old, now *bench.Record) string {
	steady := *old
	steady.OwnCounters = maps.Clone(old.OwnCounters)
	maps.DeleteFunc(steady.OwnCounters, func(name string, _ int64) bool { return n[name] })
	difference := differenceOf(&steady, now)
	if difference == "" {
		return ""
	}
	return fmt.Sprintf("on %s, %s", old.Instance, difference)
}

// alikeInLimits reports whether no node limit explains a difference between two runs.
func alikeInLimits(a, b *bench.Record) bool {
	return a.NodeLimit == b.NodeLimit || a.Outcome != algos.NodeLimit && b.Outcome != algos.NodeLimit
}

// weigh compares a subject's records with each other: those of other builds,
// and those of the current one.
func (c *Checker) weigh(others, current []*bench.Record) evidence {
	e := evidence{noise: noise{}}
	e.results, e.total = e.gather(c, others)
	own, _ := e.gather(c, current)
	// A cell is measured by this build's result, or else by its last one.
	latest := map[results.CellKey]conflict{}
	for _, r := range e.results {
		latest[r.Key()] = conflict{later: r}
	}
	for _, r := range own {
		latest[r.Key()] = conflict{later: r, current: true}
	}
	for _, r := range current {
		if conclusive(r) && !repeatable(r) { // it is invalid, crashed or gave up
			latest[r.Key()] = conflict{later: result{Record: r}, current: true}
		}
	}
	for _, old := range e.results {
		pair := latest[old.Key()]
		pair.old = old
		if alikeInLimits(old.Record, pair.later.Record) && e.noise.change(old.Record, pair.later.Record) != "" {
			e.conflicts = append(e.conflicts, pair)
		}
	}
	return e
}

// gather returns the repeatable results of some records, and how many results
// they have in all. It notes how the repeats of each disagree.
func (e *evidence) gather(c *Checker, records []*bench.Record) (repeatables []result, total int) {
	type resultKey struct {
		cell    results.CellKey
		version string
	}
	index := map[resultKey]int{}
	seen := map[resultKey]bool{}
	for _, r := range records {
		version, _ := c.versions(r)
		key := resultKey{r.Key(), version}
		seen[key] = true
		i, known := index[key]
		switch {
		case !repeatable(r):
		case !known:
			index[key] = len(repeatables)
			repeatables = append(repeatables, result{Record: r, version: version})
		case !alikeInLimits(repeatables[i].Record, r):
		case e.noise.agree(repeatables[i].Record, r):
			repeatables[i].repeated = true
		default:
			e.unsteady = true
		}
	}
	return repeatables, len(seen)
}
