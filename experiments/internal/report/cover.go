package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// The counters of the search cover, and the one that it bounds.
const (
	mustExpand         = "must_expand"
	mustExpandForward  = "must_expand_forward"
	mustExpandBackward = "must_expand_backward"
	startEstimate      = "start_estimate"

	expandedBelow bench.Metric = "expanded_below"
)

// A cover is what the search of that name found on one instance.
type cover struct {
	instance                string
	both, forward, backward int64
	// exact says that the heuristic's value at the start is the optimum.
	exact bool
}

func coverOf(c *bench.Cell) (found cover, ok bool) {
	r := c.Record
	both, counted := r.OwnCounters[mustExpand]
	if !counted || !c.Solved() || r.Cost == nil {
		return cover{}, false
	}
	estimate, estimated := r.OwnCounters[startEstimate]
	return cover{
		instance: c.Instance, both: both, forward: r.OwnCounters[mustExpandForward], backward: r.OwnCounters[mustExpandBackward],
		exact: estimated && estimate == int64(*r.Cost),
	}, true
}

func (c cover) oneSided() int64 { return min(c.forward, c.backward) }

// pays reports whether a search from both ends could expand less than any from one.
func (c cover) pays() bool { return c.both < c.oneSided() }

// A coverSetting is one choice of aids and of sym on a variant. A cover bounds
// only the searches that share those.
type coverSetting struct {
	*variant
	// title says what tells it from the variant's other settings.
	title    string
	covers   []cover
	unknown  int // the instances on which cover has no value
	searches []string
}

func (l *lineup) hasSym(series string) bool { return bench.ParseLabel(l.search(series)).Word == "sym" }

func (v *variant) coverSettings() (settings []*coverSetting) {
	for _, group := range v.groupBy(func(series string) string { return fmt.Sprint(v.hasSym(series), v.aids(series)) }) {
		first := slices.IndexFunc(group, v.isBound)
		if first < 0 {
			continue
		}
		s := &coverSetting{variant: v, searches: v.ranked(group)}
		s.title = inWords(withoutEmpty([]string{v.aidsName(group[first]), given(v.hasSym(group[first]), "sym")}))
		s.collect(slices.DeleteFunc(group, func(series string) bool { return !v.isBound(series) }))
		settings = append(settings, s)
	}
	return settings
}

// collect takes one cover for each instance, as no other option changes it.
func (s *coverSetting) collect(bounds []string) {
	for _, instance := range s.Instances {
		run, known := false, false
		for _, series := range bounds {
			c := s.Cell(instance, series)
			if c == nil || known {
				continue
			}
			run = true
			if found, ok := coverOf(c); ok {
				s.covers = append(s.covers, found)
				known = true
			}
		}
		if run && !known {
			s.unknown++
		}
	}
}

// Subject heads the setting's paragraph.
func (s *coverSetting) Subject() string { return s.name + given(s.title != "", " with "+s.title) }

// Text says whether searching from both ends could pay, and how close each search comes.
func (s *coverSetting) Text() string {
	var positive []cover
	exact, otherZeros := 0, 0
	for _, c := range s.covers {
		switch {
		case c.both > 0:
			positive = append(positive, c)
		case c.exact:
			exact++
		default:
			otherZeros++
		}
	}
	return strings.Join(withoutEmpty([]string{
		s.verdict(),
		given(exact > 0, "The heuristic is exact at the start on "+s.share(exact)+", so the cover is 0 there and no ratio is given."),
		given(otherZeros > 0, "The cover is 0 on "+s.share(otherZeros)+", since the heuristic toward the start is exact at the goals, "+
			"or the solution is one move; no ratio is given there."),
		s.closeness(positive),
		given(s.unknown > 0, "There is no cover on "+s.share(s.unknown)+", where there is no solution or cover did not finish."),
	}), " ")
}

// share writes a number of the setting's instances.
func (s *coverSetting) share(n int) string {
	all := len(s.covers) + s.unknown
	switch {
	case all == 1:
		return "the one instance"
	case n == all:
		return "all " + number.Of(all, "instance")
	}
	return number.Whole(n) + " of " + number.Of(all, "instance")
}

func (s *coverSetting) verdict() string {
	var both, oneSided int64
	paying := 0
	for _, c := range s.covers {
		if c.pays() {
			paying++
			both += c.both
			oneSided += c.oneSided()
		}
	}
	switch {
	case len(s.covers) == 0:
		return ""
	case paying == 0:
		return "Searching from both ends cannot pay" + given(s.unknown > 0, " where the cover is known") + "."
	}
	return fmt.Sprintf("Searching from both ends could pay on %s, where it must expand %s states in all, against %s from the better end alone.",
		s.share(paying), number.Whole(both), number.Whole(oneSided))
}

// closeness sets each search's expansions below the optimum against covers above 0.
func (s *coverSetting) closeness(covers []cover) string {
	var ratios, lacking, unfinished, below []string
	for _, series := range s.searches {
		var expanded, bound float64
		failed, solved, counted := false, false, 0
		for _, c := range covers {
			cell := s.Cell(c.instance, series)
			solved = solved || cell.Solved()
			failed = failed || cell != nil && table.Unsolved(cell)
			if e, ok := cell.Estimate(expandedBelow); ok {
				expanded += e.Median
				bound += float64(c.both)
				counted++
			}
		}
		name := s.searchName(series)
		switch {
		case counted > 0:
			ratios = append(ratios, name+" "+number.Factor(expanded/bound)+given(counted < len(covers), fmt.Sprintf(" (on %d of %d)", counted, len(covers))))
		case solved:
			lacking = append(lacking, name)
		case failed:
			unfinished = append(unfinished, name)
		}
		if expanded < bound {
			below = append(below, name)
		}
	}
	return strings.Join(withoutEmpty([]string{
		given(ratios != nil, "Expansions below the optimum, as a multiple of the cover: "+strings.Join(ratios, ", ")+"."),
		given(below != nil, "Below the cover: "+inWords(below)+". That takes an assumption beyond admissible heuristics, or giving up the proof of the optimum."),
		given(lacking != nil, "There is no such count for "+inWords(lacking)+"."),
		given(unfinished != nil, "No instance with a cover above 0 was solved by "+inWords(unfinished)+"."),
	}), " ")
}

// coverTable lists each instance's covers, and the searches' expansions below the optimum.
func (v *variant) coverTable(settings []*coverSetting) *namedTable {
	t := &namedTable{Title: "The cover on each instance of " + v.name, Name: "cover-" + v.slug}
	if settings == nil {
		return t
	}
	t.Caption = "The fewest expansions below the optimum on " + v.name + ": from both ends (the cover), from the start only and from the goals only. " +
		"Both ends can pay where the first is below both of the others. Each search has its own such expansions as a multiple of the cover, unless that is 0."
	t.Caveat = bench.Caveat(v.Cells, v.Gaps, false)
	var searches []string
	for _, s := range settings {
		for _, series := range s.searches {
			counts := func(c *bench.Cell) bool { _, ok := c.Estimate(expandedBelow); return ok }
			if !slices.Contains(searches, s.searchName(series)) && slices.ContainsFunc(v.cells[series], counts) {
				searches = append(searches, s.searchName(series))
			}
		}
	}
	t.Columns = table.Columns(2, append([]string{"Instance", "Can pay", "Cover", "Forward", "Backward"}, searches...)...)
	for _, s := range settings {
		if len(t.Rows) > 0 && len(s.covers) > 0 {
			t.Breaks = append(t.Breaks, len(t.Rows))
		}
		for _, c := range s.covers {
			t.Rows = append(t.Rows, s.row(c, searches))
		}
	}
	return t
}

func (s *coverSetting) row(c cover, searches []string) []table.Cell {
	pays := "no"
	if c.pays() {
		pays = "yes"
	}
	ratios := slices.Repeat([]table.Cell{table.Blank(absent)}, len(searches))
	for _, series := range s.searches {
		if e, ok := s.Cell(c.instance, series).Estimate(expandedBelow); ok && c.both > 0 {
			ratio := e.Median / float64(c.both)
			ratios[slices.Index(searches, s.searchName(series))] = table.Cell{Text: number.Factor(ratio), Value: ratio}
		}
	}
	return append([]table.Cell{
		{Text: s.instanceName(c.instance) + given(s.title != "", " with "+s.title)}, {Text: pays},
		countCell(float64(c.both)), countCell(float64(c.forward)), countCell(float64(c.backward)),
	}, ratios...)
}
