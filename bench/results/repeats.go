package results

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
)

// dropCopies keeps one of the records that tell of the same run. They are in order of repeat.
func (c *Cell) dropCopies() {
	var distinct []*Record
	start := 0 // of those with this repeat's number
	for _, r := range c.Repeats {
		if start < len(distinct) && distinct[start].Repeat != r.Repeat {
			start = len(distinct)
		}
		if r.Repeat > 0 && slices.ContainsFunc(distinct[start:], r.sameRun) {
			c.copies++
		} else {
			distinct = append(distinct, r)
		}
	}
	c.Repeats = distinct
}

func (r *Record) sameRun(other *Record) bool {
	type measured struct {
		seconds    float64
		iterations int
		outcome    algos.Outcome
		counters   algos.Counters
	}
	of := func(r *Record) measured { return measured{r.Seconds, r.Iterations, r.Outcome, r.Counters} }
	return r.Started.Equal(other.Started) && r.Host == other.Host && of(r) == of(other)
}

// A setting is what runs must share to be repeats of one thing.
type setting struct {
	timing
	code, goVersion string
	benchmark       bool
}

func settingOf(r *Record) setting {
	s := setting{timingOf(r), r.Code, r.GoVersion, r.Benchmark}
	if s.code == "" {
		s.code = buildOf(r) + r.SolverDigest
	}
	return s
}

// circumstances are those of all the records that are loaded.
type circumstances struct {
	// first has the first record that was made under each.
	first map[circumstance]*Record
	// runs counts the records of each timing.
	runs map[timing]int
}

func newCircumstances(records []*Record) circumstances {
	all := circumstances{map[circumstance]*Record{}, map[timing]int{}}
	for _, r := range records {
		all.runs[timingOf(r)]++
	}
	return all
}

// representative returns the same record for all that share r's circumstance.
func (all circumstances) representative(r *Record) *Record {
	under := circumstanceOf(r)
	if all.first[under] == nil {
		all.first[under] = r
	}
	return all.first[under]
}

// keepApart leaves the cell with the repeats of one setting. Leaving runs out must
// not flatter a search, so it takes those that ended worst. Then it prefers those that
// compare with most other records, the more numerous, and the later.
func (c *Cell) keepApart(all circumstances) {
	for _, r := range c.Repeats {
		if first := all.representative(r); !slices.Contains(c.conditions, first) {
			c.conditions = append(c.conditions, first)
		}
	}
	kept := slices.MaxFunc(bySetting(c.Repeats), func(a, b []*Record) int {
		return cmp.Or(
			cmp.Compare(worst(a).severity(), worst(b).severity()),
			cmp.Compare(min(falseClaimsIn(a), 1), min(falseClaimsIn(b), 1)),
			cmp.Compare(all.runs[timingOf(a[0])], all.runs[timingOf(b[0])]),
			cmp.Compare(len(a), len(b)),
			time.Time.Compare(a[0].Started, b[0].Started),
		)
	})
	c.Repeats, c.apart = kept, len(c.Repeats)-len(kept)
}

func falseClaimsIn(records []*Record) (n int) {
	for _, r := range records {
		if r.Refutation != "" {
			n++
		}
	}
	return n
}

// bySetting groups one cell's records. Those that were kept are vouched for, and so
// go with the code of the others.
func bySetting(records []*Record) (groups [][]*Record) {
	current := records[max(0, slices.IndexFunc(records, func(r *Record) bool { return !r.Kept }))]
	var settings []setting
	for _, r := range records {
		s := settingOf(r)
		if r.Kept {
			s.code = settingOf(current).code
		}
		i := slices.Index(settings, s)
		if i < 0 {
			i = len(settings)
			settings, groups = append(settings, s), append(groups, nil)
		}
		groups[i] = append(groups[i], r)
	}
	return groups
}

func (c *Cell) findDisagreements() {
	if c.Record.Failed() || c.Record.Outcome == Unsupported {
		return
	}
	for _, r := range c.Repeats[1:] {
		for _, d := range differences(c.Repeats[0], r) {
			if !c.disagreesOn(d.Field) {
				c.disagreements = append(c.disagreements, d)
			}
		}
	}
}

func (c *Cell) disagreesOn(field string) bool {
	return slices.ContainsFunc(c.disagreements, func(d CountChange) bool { return d.Field == field })
}

// withholds reports whether the repeats are too unlike to have a median of a metric.
// A search does the same work each time, so a count between two of its counts would be
// that of no search. In benchmark output, which does not name its code, such repeats
// may be of two programs, and so have no figure at all. An outside solver is given a
// seed, and a search's own counter may be a time, so those are samples.
func (c *Cell) withholds(m Metric) bool {
	if !c.Solved() || c.Record.fromSolver() {
		return false
	}
	for _, d := range c.disagreements {
		if !strings.HasPrefix(d.Field, CounterPrefix) && (d.Field == string(m) || c.Record.Benchmark) {
			return true
		}
	}
	return false
}

// Omitted reports whether a fault leaves the cell without a place in a figure of a
// metric. The figure's caution must then cover it.
func (c *Cell) Omitted(m Metric) bool { return c.Record.Outcome == Unsupported || c.withholds(m) }
