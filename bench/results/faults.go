package results

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A fault is something that a reader must know before trusting some results.
type fault struct {
	// clause stands in the caption of each exhibit that the fault touches.
	clause string
	// details say the same at length, for the terminal and the report. If there are
	// none, the clause serves.
	details []string
}

// evidence is what is checked: the cells that are shown, and what is known beside them.
type evidence struct {
	cells    []*Cell
	gaps     []Gap
	warnings []string
	// timed says that times are shown.
	timed bool
	// whole says that the cells are a whole set, and not what one exhibit compares.
	whole bool
}

// checks is the one list of what can be wrong with results, the gravest first.
var checks = []func(evidence) []fault{
	falseClaims, wrongSetOptima, failures, unsteadyRepeats, refusals, omissions, namesakes, keptRecords, mixtures,
	repeatsApart, copies, missingRuns, smallerLimits, needlessAllocations, busyMachine, readingFaults,
}

const (
	// maxListed bounds the warnings of one kind, and the values that one lists.
	maxListed = 10
	// maxNamed is the most searches or warnings that a caution names for one fault.
	maxNamed = 3
)

func (e evidence) faults() (faults []fault) {
	for _, check := range checks {
		faults = append(faults, check(e)...)
	}
	return faults
}

func (s *Set) asWhole() evidence {
	return evidence{cells: s.Cells, gaps: s.Gaps, warnings: s.warnings, timed: true, whole: true}
}

// Warnings returns what a reader must know before trusting the set, the gravest first.
// It is [Set.Caveat] in detail.
func (s *Set) Warnings() (warnings []string) {
	for _, f := range s.asWhole().faults() {
		if f.details == nil {
			warnings = append(warnings, f.clause)
		}
		warnings = append(warnings, f.details...)
	}
	return warnings
}

// Caution returns what the caption of an exhibit must admit, or "" if there is
// nothing. The exhibit shows some of the set's cells, and would show its gaps.
// timed says that it shows times.
func (s *Set) Caution(shown []*Cell, timed bool) string {
	return evidence{cells: shown, gaps: s.Gaps, warnings: s.warnings, timed: timed}.caution()
}

// Caveat is the caution of the whole set, for numbers that are quoted apart from any exhibit.
func (s *Set) Caveat() string { return s.asWhole().caution() }

func (e evidence) caution() string {
	var clauses []string
	for _, f := range e.faults() {
		clauses = append(clauses, f.clause)
	}
	if clauses == nil {
		return ""
	}
	return "Caution: " + strings.Join(clauses, "; ") + "."
}

// Complete reports whether nothing says that runs are missing from the set.
func (s *Set) Complete() bool { return len(s.Gaps) == 0 && len(s.warnings) == 0 }

func abridge(list []string) []string {
	if len(list) <= maxListed {
		return list
	}
	return append(list[:maxListed:maxListed], fmt.Sprintf("and %d more of that kind", len(list)-maxListed))
}

func listSome(names []string, most int) string {
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}

func (c *Cell) name() string { return c.Series + " on " + c.Instance }

// nameSome names each series once, with its one instance or the number of them, so that
// a search with many faults does not hide another.
func nameSome(cells []*Cell) string {
	var firsts []*Cell
	instances := map[string]int{}
	for _, c := range cells {
		if instances[c.Series] == 0 {
			firsts = append(firsts, c)
		}
		instances[c.Series]++
	}
	names := make([]string, len(firsts))
	for i, c := range firsts {
		names[i] = c.name()
		if n := instances[c.Series]; n > 1 {
			names[i] = fmt.Sprintf("%s on %d instances", c.Series, n)
		}
	}
	return listSome(names, maxNamed)
}

func nameEach(cells []*Cell) string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = c.name()
	}
	return listSome(names, maxListed)
}

// about returns a fault of some cells, if there are any. The clause has a %s for their names.
func about(cells []*Cell, clause string) []fault {
	if cells == nil {
		return nil
	}
	return []fault{{
		clause:  fmt.Sprintf(clause, nameSome(cells)),
		details: []string{fmt.Sprintf(clause, nameEach(cells))},
	}}
}

// eachCell returns the fault of the cells that detail has something to say of.
func eachCell(cells []*Cell, clause string, detail func(*Cell) string) []fault {
	var touched []*Cell
	var details []string
	for _, c := range cells {
		if text := detail(c); text != "" {
			touched, details = append(touched, c), append(details, text)
		}
	}
	faults := about(touched, clause)
	if faults != nil {
		faults[0].details = abridge(details)
	}
	return faults
}

// eachSeries is eachCell for a fault whose first detail in a series stands for the rest.
func eachSeries(cells []*Cell, clause string, detail func(*Cell) string) []fault {
	touched := cellsThat(cells, func(c *Cell) bool { return detail(c) != "" })
	faults := about(touched, clause)
	if faults == nil {
		return nil
	}
	var details []string
	seen := map[string]bool{}
	for _, c := range touched {
		if !seen[c.Series] {
			details = append(details, detail(c))
		}
		seen[c.Series] = true
	}
	faults[0].details = abridge(details)
	return faults
}

func falseClaims(e evidence) []fault {
	claim := func(verdict bool) func(*Cell) string {
		return func(c *Cell) string {
			if !c.FalseClaim() || (c.Record.Outcome == Refuted) != verdict {
				return ""
			}
			return fmt.Sprintf("%s: %s; the claim does not count", c.Instance, c.refutation)
		}
	}
	doubted := func(c *Cell) bool { return c.Record.Reason == doubtedVerdict }
	return slices.Concat(
		eachCell(e.cells, "a replayed solution refutes the claim of unsolvable by %s", claim(true)),
		eachCell(e.cells, "a replayed solution refutes the optimum, bound or factor claimed by %s", claim(false)),
		about(cellsThat(e.cells, doubted),
			"the claim of unsolvable by %s does not count, as that search made a false claim"),
	)
}

func failures(e evidence) []fault {
	ended := func(outcome algos.Outcome) func(*Cell) string {
		return func(c *Cell) string {
			i := slices.IndexFunc(c.Repeats, func(r *Record) bool { return r.Outcome == outcome })
			if i < 0 {
				return ""
			}
			return fmt.Sprintf("%s: %s: %s", c.name(), outcome, c.Repeats[i].Reason)
		}
	}
	return slices.Concat(
		eachCell(e.cells, "%s gave an invalid solution", ended(Invalid)),
		eachCell(e.cells, "%s crashed", ended(Crashed)),
	)
}

func unsteadyRepeats(e evidence) []fault {
	return eachCell(e.cells, "the repeats of %s disagree", func(c *Cell) string {
		if c.disagreements == nil {
			return ""
		}
		d := c.disagreements[0]
		detail := fmt.Sprintf("%s: repeats disagree on %s (%s and %s)", c.name(), d.Field, d.Old, d.New)
		if c.withholds(Metric(d.Field)) {
			detail += ", so they have no median"
		}
		return detail
	})
}

func refusals(e evidence) []fault {
	return eachSeries(e.cells, "the runs of %s are unsupported", func(c *Cell) string {
		if c.Record.Outcome != Unsupported {
			return ""
		}
		return fmt.Sprintf("%s is unsupported: %s", c.Series, cmp.Or(c.Record.Reason, "on "+c.Instance))
	})
}

func (c *Cell) omission() string {
	for _, r := range c.Repeats {
		if r.Warning != "" {
			return c.name() + ": " + r.Warning
		}
	}
	return ""
}

func omissions(e evidence) []fault {
	return eachSeries(e.cells, "a part of the answer of %s was left out", (*Cell).omission)
}

func namesakes(e evidence) (faults []fault) {
	for _, note := range namesakeNotes(standingRecords(e.cells)) {
		faults = append(faults, fault{clause: note})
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

// keptRecords names all the searches, as nothing else tells a reader which they are.
func keptRecords(e evidence) []fault {
	var searches []string
	for _, c := range e.cells {
		if slices.ContainsFunc(c.Repeats, func(r *Record) bool { return r.Kept }) {
			searches = appendNew(searches, c.Record.SearchName())
		}
	}
	if searches == nil {
		return nil
	}
	return []fault{{clause: "records of " + strings.Join(searches, ", ") + " are from other code, and were kept"}}
}

func repeatsApart(e evidence) []fault {
	return about(cellsThat(e.cells, func(c *Cell) bool { return c.apart > 0 }),
		"some runs of %s are left out, as they were made under other conditions than the rest")
}

func copies(e evidence) []fault {
	return about(cellsThat(e.cells, func(c *Cell) bool { return c.copies > 0 }),
		"records of %s were given twice, and count once")
}

func missingRuns(e evidence) []fault {
	var folders []string
	missing, inFolder := 0, map[string]int{}
	for _, gap := range e.gaps {
		missing += gap.Runs
		if gap.Folder != "" {
			folders = appendNew(folders, gap.Folder)
			inFolder[gap.Folder] += gap.Runs
		}
	}
	if missing == 0 {
		return nil
	}
	f := fault{clause: plural(missing, "run is", "runs are") + " still missing"}
	for _, folder := range folders {
		const detail = "the experiment is unfinished, with %s still to make; give %s to puzzlebench run"
		f.details = append(f.details, fmt.Sprintf(detail, plural(inFolder[folder], "run", "runs"), folder))
	}
	return []fault{f}
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

// slowedBy reports whether something that slows a run touches the cell: a time that is
// shown, or a run that ended at its time limit.
func (e evidence) slowedBy(c *Cell, slows func(*Record) bool) bool {
	for _, r := range c.Repeats {
		if slows(r) && (e.timed && c.Solved() || r.Outcome == algos.TimeLimit) {
			return true
		}
	}
	return false
}

// allocatesNeedlessly reports whether a user's search that keeps all in tables still allocates
// for each expansion. Ours do only if a user's puzzle does, which then slows every search alike.
func (r *Record) allocatesNeedlessly() bool {
	const forAnySearch, forEachIncumbent, forAFirstPass = 200, 10, 1000
	if !r.IgnoresHeap || r.Allocations == nil || r.BuiltinSearch {
		return false
	}
	allowed := r.Expanded/2 + forAnySearch + forEachIncumbent*int64(len(r.Incumbents))
	if r.Iterations <= 1 { // what the process sets up beside it is then counted too
		allowed += forAFirstPass
	}
	return *r.Allocations > allowed
}

func needlessAllocations(e evidence) []fault {
	const clause = "the times of %s are too long, as it allocates for each expansion " +
		"(put its loop in a top-level function)"
	const detail = "%s calls IgnoreHeap, yet on %s it makes %d allocations for %d expansions, which may double " +
		"its time; a loop over a table's children allocates inside a function that another returns, so put " +
		"the loop in a top-level function, and see that neither it nor the puzzle allocates"
	return eachSeries(e.cells, clause, func(c *Cell) string {
		if !e.slowedBy(c, (*Record).allocatesNeedlessly) {
			return ""
		}
		r := c.Repeats[slices.IndexFunc(c.Repeats, (*Record).allocatesNeedlessly)]
		return fmt.Sprintf(detail, c.Series, c.Instance, *r.Allocations, r.Expanded)
	})
}

func busyMachine(e evidence) []fault {
	touched := cellsThat(e.cells, func(c *Cell) bool {
		return e.slowedBy(c, func(r *Record) bool { return r.Busy })
	})
	if touched == nil {
		return nil
	}
	detail := fmt.Sprintf("the machine was busy during %d of %d results, whose times may be too long: %s",
		len(touched), len(e.cells), nameEach(touched))
	return []fault{{"the machine was busy during " + nameSome(touched), []string{detail}}}
}

// readingFaults are the [Options.Warnings]. Nothing says which cells they touch.
func readingFaults(e evidence) []fault {
	if len(e.warnings) == 0 {
		return nil
	}
	return []fault{{listSome(e.warnings, maxNamed), e.warnings}}
}
