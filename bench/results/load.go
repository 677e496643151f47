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
	// Warnings are those that the records alone do not show.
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

	cell *Cell
}

// Load turns records into a Set. Their order does not matter, and they are not changed.
//
// Where a user's search or puzzle has the name of a built-in one, the user's nbs
// stays nbs, and ours becomes builtin.nbs. The answers of outside solvers are
// graded by the proofs among all the records.
func Load(records []Record, catalogue Catalogue, opt Options) *Set {
	all := slices.Concat(pointersTo(records), pointersTo(opt.Beside))
	for i, r := range all {
		all[i] = r.Attributed(catalogue).migrated()
	}
	taken := namesTakenIn(all)
	for i, r := range all {
		all[i] = taken.rename(r)
	}
	grade(all)

	names := newParser(catalogue)
	gaps := slices.Clone(opt.Gaps)
	for i := range gaps {
		r := taken.rename(opt.Gaps[i].Names.migrated())
		gaps[i].Names, gaps[i].cell = *r, names.newCell(r)
	}
	loaded := &loaded{
		catalogue: catalogue, cells: names.group(all[:len(records)]), counters: OwnCounters(records...),
		warnings: opt.Warnings,
	}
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
	return &Cell{Instance: r.Instance, Series: r.Series(), Record: r, puzzle: p.puzzle(r), search: p.search(r)}
}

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
	firstUnder := map[circumstance]*Record{}
	for _, c := range cells {
		slices.SortStableFunc(c.Repeats, func(a, b *Record) int { return cmp.Compare(a.Repeat, b.Repeat) })
		c.sumUp(firstUnder)
	}
	return cells
}

// sumUp finds what the repeats show together. firstUnder has the first record of
// all that was made under each set of conditions.
func (c *Cell) sumUp(firstUnder map[circumstance]*Record) {
	c.Record = worst(c.Repeats)
	for _, r := range c.Repeats {
		c.inexact = c.inexact || r.Inexact()
		under := circumstanceOf(r)
		first := firstUnder[under]
		if first == nil {
			first, firstUnder[under] = r, r
		}
		if !slices.Contains(c.conditions, first) {
			c.conditions = append(c.conditions, first)
		}
	}
	estimates := make([]Estimate, len(builtinMetrics))
	for i := range builtinMetrics {
		estimates[i], _ = c.Estimate(builtinMetrics[i].Metric)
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
