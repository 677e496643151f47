package results

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A condition is something that times are comparable only under one value of.
type condition struct {
	// name is the plural for a warning, and inCaution that for a caption, if a
	// mixture belongs there.
	name, inCaution string
	// of reads only the Provenance, and the name of an outside solver.
	of func(*Record) string
	// listAll says that no value may be left out of a warning.
	listAll bool
}

var conditions = []condition{
	{name: "revisions", inCaution: "builds", of: buildOf},
	{name: "Go versions", of: func(r *Record) string { return r.GoVersion }},
	{name: "machines", inCaution: "machines", of: machineOf, listAll: true},
	{name: "numbers of jobs", of: func(r *Record) string { return strconv.Itoa(max(1, r.Jobs)) }},
	{name: "limits", of: func(r *Record) string {
		return fmt.Sprintf("%g s, %d bytes, %d nodes", r.TimeLimitSeconds, r.MemoryLimitBytes, r.NodeLimit)
	}},
}

// mixtures finds the conditions that have several values.
func mixtures(e evidence) (faults []fault) {
	records := representatives(e.cells)
	for _, c := range slices.Concat(conditions, solverVersions(records)) {
		values := c.valuesIn(records)
		if len(values) < 2 {
			continue
		}
		mix := fmt.Sprintf("the records mix %d ", len(values))
		f := fault{warning: mix + c.name + ": " + c.list(values)}
		if c.inCaution != "" {
			f.caution = mix + c.inCaution
		}
		faults = append(faults, f)
	}
	return faults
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

// solverVersions returns a condition for each outside solver of the records.
func solverVersions(records []*Record) (versions []condition) {
	solvers := condition{of: func(r *Record) string {
		if r.SolverDigest == "" {
			return ""
		}
		return r.Search
	}}
	for _, name := range solvers.valuesIn(records) {
		plural := "versions of " + name
		versions = append(versions, condition{name: plural, inCaution: plural, of: func(r *Record) string {
			if r.Search != name {
				return ""
			}
			return r.SolverDigest
		}})
	}
	return versions
}

// A circumstance is all that the conditions read of a record.
type circumstance struct {
	Provenance
	solver string
}

func circumstanceOf(r *Record) circumstance {
	c := circumstance{Provenance: r.Provenance}
	c.Started = time.Time{}
	if r.SolverDigest != "" {
		c.solver = r.Search
	}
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
