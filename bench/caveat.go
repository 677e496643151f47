package bench

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
)

// maxNamed is the most results that a caption names for one fault.
const maxNamed = 3

// A Gap is a cell whose experiment has runs of it still to make.
type Gap struct {
	// Names is a record that holds only what names the cell.
	Names Record
	Runs  int
}

// Caveat returns what the caption of a figure or a table must admit, or "" if
// there is nothing: that the cells it shows mix builds or machines, that it would
// show the gaps too, that a run ended at a smaller limit than another had, or that
// a busy machine touched it. If it shows no times, as timed says, a busy machine
// matters only to runs that ended at a time limit.
func Caveat(cells []*Cell, gaps []Gap, timed bool) string {
	var faults []string
	records := representatives(cells)
	for _, c := range slices.Concat([]condition{builds, machines}, solverVersions(records)) {
		if n := len(c.valuesIn(records)); n > 1 {
			faults = append(faults, fmt.Sprintf("the records mix %d %s", n, c.name))
		}
	}
	missing := 0
	for i := range gaps {
		missing += gaps[i].Runs
	}
	switch {
	case missing == 1:
		faults = append(faults, "1 run is still missing")
	case missing > 1:
		faults = append(faults, fmt.Sprintf("%d runs are still missing", missing))
	}
	if cut := cutShort(cells); cut != nil {
		faults = append(faults, nameSome(cut, maxNamed)+" ended at a smaller limit than other runs had, which run --retry puts right")
	}
	if touched := busyResults(cells, timed); touched != nil {
		faults = append(faults, "the machine was busy during "+nameSome(touched, maxNamed))
	}
	if faults == nil {
		return ""
	}
	return "Caution: " + strings.Join(faults, "; ") + "."
}

// busyResults names the cells that a busy machine may have changed.
func busyResults(cells []*Cell, timed bool) (names []string) {
	for _, c := range cells {
		shown := timed && c.Solved()
		if slices.ContainsFunc(c.Repeats, func(r *Record) bool { return r.Busy && (shown || r.Outcome == algos.TimeLimit) }) {
			names = append(names, c.Series+" on "+c.Instance)
		}
	}
	return names
}

func nameSome(names []string, most int) string {
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}
