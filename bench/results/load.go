package results

import (
	"cmp"
	"slices"
	"strings"
)

// Options are what is known of some records beyond what they hold.
type Options struct {
	// Gaps are the runs that the records still lack.
	Gaps []Gap
	// Warnings are those that the records alone do not show. Every caution has them.
	Warnings []string
	// Beside are the records of other results that these will be compared with.
	// Their names and their proofs count, so that both sides are treated alike.
	Beside []Record
}

// A Gap is a cell whose experiment has runs of it still to make.
type Gap struct {
	// Names is a record that holds only what names the cell.
	Names Record
	Runs  int
	// Folder is the result folder that lacks them, if that is known.
	Folder string

	cell *Cell
}

// Load turns records into a Set. Their order does not matter, and they are not changed.
//
// Where a user's search or puzzle has the name of a built-in one, the user's nbs
// stays nbs, and ours becomes builtin.nbs. Every claim is graded by the proofs
// among all the records. A copy of a record counts once, and runs that were made
// under different conditions are not pooled as repeats.
func Load(records []Record, catalogue Catalogue, opt Options) *Set {
	all := slices.Concat(pointersTo(records), pointersTo(opt.Beside))
	for i, r := range all {
		all[i] = r.Attributed(catalogue).migrated()
	}
	taken := namesTakenIn(all)
	for i, r := range all {
		all[i] = taken.rename(r)
	}
	proofs := grade(all, len(records))

	names := newParser(catalogue)
	var gaps []Gap
	seen := map[CellKey]bool{}
	for _, gap := range opt.Gaps {
		r := taken.rename(gap.Names.migrated())
		if !seen[r.Key()] { // a folder's copy lacks the same runs
			seen[r.Key()] = true
			gap.Names, gap.cell = *r, names.newCell(r)
			gaps = append(gaps, gap)
		}
	}
	cells := names.group(all[:len(records)])
	for _, c := range cells {
		c.optimum = &proofs[c.Instance].optimum
	}
	loaded := &loaded{catalogue: catalogue, cells: cells, counters: OwnCounters(records...), warnings: opt.Warnings}
	return newSet(view{loaded: loaded}, loaded.cells, gaps)
}

// loaded is what all the sets from one Load share.
type loaded struct {
	catalogue Catalogue
	cells     []*Cell
	counters  []MetricInfo
	warnings  []string
}

func pointersTo(records []Record) []*Record {
	pointers := make([]*Record, len(records))
	for i := range records {
		pointers[i] = &records[i]
	}
	return pointers
}

func (p *parser) newCell(r *Record) *Cell {
	return &Cell{
		Instance: r.Instance, Series: r.Series(), Record: r, puzzle: p.puzzle(r), search: p.search(r),
		optimum: &unknownOptimum,
	}
}

var unknownOptimum Optimum

// group returns a cell for each series on each instance.
func (p *parser) group(records []*Record) (cells []*Cell) {
	type name struct{ instance, search, aids string }
	byName := map[name]*Cell{}
	for _, r := range records {
		n := name{r.Instance, r.Search, r.Aids}
		c := byName[n]
		if c == nil {
			c = p.newCell(r)
			byName[n] = c
			cells = append(cells, c)
		}
		c.Repeats = append(c.Repeats, r)
	}
	under := newCircumstances(records)
	mixed := mixesClocks(records)
	for _, c := range cells {
		slices.SortStableFunc(c.Repeats, func(a, b *Record) int { return cmp.Compare(a.Repeat, b.Repeat) })
		c.dropCopies()
		c.keepApart(under)
		c.amongClocks = mixed
		c.sumUp()
	}
	return cells
}

// sumUp finds what the repeats show together.
func (c *Cell) sumUp() {
	c.Record = worst(c.Repeats)
	c.timings = []timing{timingOf(c.Record)}
	for _, r := range c.Repeats {
		c.inexact = c.inexact || r.Inexact()
		c.refutation = cmp.Or(c.refutation, r.Refutation)
	}
	c.findDisagreements()
	if len(c.Repeats) == 1 {
		return // which has no median to keep
	}
	estimates := make([]Estimate, len(builtinMetrics))
	for i := range builtinMetrics {
		if builtinMetrics[i].Metric != MetricSuboptimality { // which waits for the optimum
			estimates[i], _ = c.Estimate(builtinMetrics[i].Metric)
		}
	}
	c.estimates = estimates
}

// worst returns the first of the runs that ended worst.
func worst(records []*Record) *Record {
	return slices.MaxFunc(records, func(a, b *Record) int { return cmp.Compare(a.severity(), b.severity()) })
}

// Listed returns records as they were stored, for other tools: neither migrated nor
// graded, though with the names that [Load] gives. They are in order of instance, of
// the series's name and of repeat, which no catalogue changes.
func Listed(records []Record) []*Record {
	listed := pointersTo(records)
	taken := namesTakenIn(listed)
	for i, r := range listed {
		listed[i] = taken.rename(r)
	}
	slices.SortStableFunc(listed, func(a, b *Record) int {
		if order := compareInstances(a, b); order != 0 {
			return order
		}
		return cmp.Or(strings.Compare(a.Series(), b.Series()), cmp.Compare(a.Repeat, b.Repeat))
	})
	return listed
}
