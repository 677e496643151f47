package results

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A condition is something that runs are comparable only under one value of.
type condition struct {
	// name is the plural.
	name string
	// of reads only what a circumstance holds.
	of func(*Record) string
	// listAll says that no value may be left out of a warning.
	listAll bool
}

var (
	builds     = condition{name: "builds", of: buildOf}
	goVersions = condition{name: "Go versions", of: func(r *Record) string { return r.GoVersion }}
	machines   = condition{name: "machines", of: machineOf, listAll: true}
	jobs       = condition{name: "numbers of jobs", of: func(r *Record) string { return strconv.Itoa(max(1, r.Jobs)) }}
	limits     = condition{name: "limits", of: func(r *Record) string {
		return fmt.Sprintf("%g s, %d bytes, %d nodes", r.TimeLimitSeconds, r.MemoryLimitBytes, r.NodeLimit)
	}}
)

// conditions are those whose change a comparison with older results names.
var conditions = []condition{builds, goVersions, machines, jobs, limits}

// mixtures finds the conditions that have several values. Limits matter only where a
// run ended at one, which smallerLimits finds.
func mixtures(e evidence) (faults []fault) {
	records := representatives(e.cells)
	current := slices.DeleteFunc(slices.Clone(records), func(r *Record) bool { return r.Kept })
	for _, c := range codeVersions(current) {
		faults = append(faults, c.mixture(current)...)
	}
	faults = append(faults, machines.mixture(records)...)
	if e.timed || slices.ContainsFunc(e.cells, outOfTime) {
		faults = slices.Concat(faults, goVersions.mixture(records), jobs.mixture(records))
	}
	return faults
}

func outOfTime(c *Cell) bool { return c.Record.Outcome == algos.TimeLimit }

func (c condition) mixture(records []*Record) []fault {
	values := c.valuesIn(records)
	if len(values) < 2 {
		return nil
	}
	clause := fmt.Sprintf("the records mix %d %s", len(values), c.name)
	return []fault{{clause: clause, details: []string{clause + ": " + c.list(values)}}}
}

// codeVersions returns a condition for each body of code that made some of the
// records. Where one does not name its code, builds and solvers' digests stand in.
func codeVersions(records []*Record) []condition {
	if !slices.ContainsFunc(records, func(r *Record) bool { return r.Code == "" }) {
		return versionsOf(records, codeName, func(r *Record) string { return r.Code })
	}
	digests := versionsOf(records, solverName, func(r *Record) string { return r.SolverDigest })
	return append([]condition{builds}, digests...)
}

// codeName names the body of code that the record's Code is a version of.
func codeName(r *Record) string {
	switch {
	case r.fromSolver() && r.BuiltinPuzzle:
		return r.Search
	case r.fromSolver():
		return r.Search + " with the user's code"
	case r.BuiltinSearch && r.BuiltinPuzzle:
		return "the built-in code"
	}
	return "the user's code"
}

func solverName(r *Record) string {
	if !r.fromSolver() {
		return ""
	}
	return r.Search
}

// versionsOf returns a condition for each name that the records have.
func versionsOf(records []*Record, name, version func(*Record) string) (versions []condition) {
	for _, own := range (condition{of: name}).valuesIn(records) {
		versions = append(versions, condition{name: "versions of " + own, of: func(r *Record) string {
			if name(r) != own {
				return ""
			}
			return version(r)
		}})
	}
	return versions
}

func buildOf(r *Record) string {
	if r.Build == "" {
		return r.Revision
	}
	return r.Revision + " (build " + r.Build + ")"
}

// machineOf tells machines apart by processor, as a cluster's like nodes are
// comparable. The host stands in for a processor that is unknown.
func machineOf(r *Record) string {
	if r.CPU == "" || r.CPU == "unknown" {
		return strings.TrimSpace(r.Host + " " + r.Platform)
	}
	return strings.TrimSpace(r.Platform + " " + r.CPU)
}

// A circumstance is all that the conditions read of a record.
type circumstance struct {
	Provenance
	solver                             string
	builtinSearch, builtinPuzzle, kept bool
}

func circumstanceOf(r *Record) circumstance {
	c := circumstance{r.Provenance, solverName(r), r.BuiltinSearch, r.BuiltinPuzzle, r.Kept}
	c.Started = time.Time{}
	return c
}

// representatives returns one record for each set of conditions that the cells
// were measured under. There are few, however many the records.
func representatives(cells []*Cell) []*Record {
	seen := map[*Record]bool{}
	for _, c := range cells {
		for _, r := range c.conditions {
			seen[r] = true
		}
	}
	return slices.Collect(maps.Keys(seen))
}

// valuesIn returns the values that the condition takes, in order.
func (c condition) valuesIn(records []*Record) []string {
	seen := map[string]bool{}
	for _, r := range records {
		seen[c.of(r)] = true
	}
	delete(seen, "")
	return slices.Sorted(maps.Keys(seen))
}

func (c condition) list(values []string) string {
	if !c.listAll {
		values = abridge(values)
	}
	return strings.Join(values, "; ")
}
