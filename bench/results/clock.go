package results

import (
	"slices"
	"strings"
)

// A timing is what two times must share for one to be ranked above the other.
type timing struct {
	clock   Clock
	machine string
	jobs    int
}

func timingOf(r *Record) timing { return timing{r.Clock, machineOf(r), max(1, r.Jobs)} }

// TimedAlike reports whether the solved cells of each instance were all timed by one
// clock, on one kind of machine, with equally many runs at once. Otherwise their times
// are not ranked.
func TimedAlike(cells []*Cell) bool { return timedAlike(cellsThat(cells, (*Cell).Solved)) }

// timedAlike is asked of cells whose times count, which may be at a limit.
func timedAlike(cells []*Cell) bool {
	first := map[string]timing{}
	for _, c := range cells {
		for _, own := range c.timings {
			if other, seen := first[c.Instance]; seen && own != other {
				return false
			}
			first[c.Instance] = own
		}
	}
	return true
}

// otherClocks are those that cover more or less than the search.
var otherClocks = []struct {
	clock        Clock
	mark, covers string
}{
	{ClockProcess, "‡", "includes starting an outside solver's process"},
	{ClockAfterTables, "§", "leaves out the tables that were built for its one start"},
}

func mixesClocks(records []*Record) bool {
	return slices.ContainsFunc(records, func(r *Record) bool { return r.Clock != records[0].Clock })
}

func (c *Cell) hasClock(clock Clock) bool {
	return slices.ContainsFunc(c.timings, func(t timing) bool { return t.clock == clock })
}

// Clocked reports whether the metric is a time that a record's [Clock] describes.
func (m Metric) Clocked() bool { return m == MetricTime || m == MetricCPUTime }

// ClockMark returns what follows a figure of some cells, if it is a time that is not
// the search's alone, and the records have other clocks too. [Remarks] explain it.
func ClockMark(m Metric, cells ...*Cell) string { return Method{}.ClockMark(m, cells...) }

// ClockMark is [ClockMark] for a figure that was computed in this way.
func (how Method) ClockMark(m Metric, cells ...*Cell) string {
	return clockMark(m, cellsThat(cells, how.showsTime))
}

func (how Method) showsTime(c *Cell) bool {
	return c.Solved() || how.Unsolved == UnsolvedAtLimit && c.Record.AtLimit()
}

func clockMark(m Metric, cells []*Cell) (mark string) {
	if !m.Clocked() {
		return ""
	}
	for _, other := range otherClocks {
		if slices.ContainsFunc(cells, func(c *Cell) bool { return c.hasClock(other.clock) && c.amongClocks }) {
			mark += other.mark
		}
	}
	return mark
}

func clockRemarks(cells []*Cell) (remarks []string) {
	for _, other := range otherClocks {
		i := slices.IndexFunc(cells, func(c *Cell) bool { return c.hasClock(other.clock) })
		switch {
		case i < 0:
		case cells[i].amongClocks:
			remarks = append(remarks, other.mark+" marks a time that "+other.covers+".")
		default:
			remarks = append(remarks, "Each time "+other.covers+".")
		}
	}
	if !timedAlike(cells) {
		remarks = append(remarks, "Times of different clocks, machines or numbers of jobs are not ranked.")
	}
	return remarks
}

// ClockRemark names the series whose times have a [ClockMark], for where figures
// stand without one. It is "" if there are none.
func (s *Set) ClockRemark() string {
	var sentences []string
	for _, other := range otherClocks {
		var names []string
		for _, series := range s.series {
			if strings.Contains(ClockMark(MetricTime, series.Cells...), other.mark) {
				names = append(names, series.Key)
			}
		}
		if names != nil {
			sentences = append(sentences, "The time of "+listSome(names, maxListed)+" "+other.covers+".")
		}
	}
	return strings.Join(sentences, " ")
}
