package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// A coverSetting is the covers of a variant under one choice of aids and of sym.
type coverSetting struct {
	results.Covers
	variant *variant
}

func (v *variant) coverSettings() (settings []coverSetting) {
	for _, covers := range v.Covers() {
		settings = append(settings, coverSetting{covers, v})
	}
	return settings
}

// with says what tells the setting from the variant's others.
func (s coverSetting) with() string {
	title := inWords(withoutEmpty([]string{s.Bound.AidsLabel, given(s.Bound.Sym(), "sym")}))
	return given(title != "", " with "+title)
}

// Subject heads the setting's paragraph.
func (s coverSetting) Subject() string { return s.variant.name + s.with() }

// Text says whether searching from both ends could pay, and how close each search comes.
func (s coverSetting) Text() string {
	var positive []results.Cover
	exact, otherZeros := 0, 0
	for _, c := range s.Known {
		switch {
		case c.Both > 0:
			positive = append(positive, c)
		case c.Exact:
			exact++
		default:
			otherZeros++
		}
	}
	return sentences(
		s.verdict(),
		given(exact > 0, "The heuristic is exact at the start on "+s.share(exact)+
			", so the cover is 0 there and no ratio is given."),
		given(otherZeros > 0, "The cover is 0 on "+s.share(otherZeros)+", since the heuristic toward the start "+
			"is exact at the goals, or the solution is one move; no ratio is given there."),
		s.closeness(positive),
		given(s.Unknown > 0, "There is no cover on "+s.share(s.Unknown)+
			", where there is no solution or "+s.Bound.Search.Name+" did not finish."),
	)
}

// share writes a number of the setting's instances.
func (s coverSetting) share(n int) string {
	all := len(s.Known) + s.Unknown
	switch {
	case all == 1:
		return "the one instance"
	case n == all:
		return "all " + number.Of(all, "instance")
	}
	return number.Whole(n) + " of " + number.Of(all, "instance")
}

func (s coverSetting) verdict() string {
	var both, oneSided int64
	paying := 0
	for _, c := range s.Known {
		if c.Pays() {
			paying++
			both += c.Both
			oneSided += c.OneSided()
		}
	}
	switch {
	case len(s.Known) == 0:
		return ""
	case paying == 0:
		return "Searching from both ends cannot pay" + given(s.Unknown > 0, " where the cover is known") + "."
	}
	return fmt.Sprintf("Searching from both ends could pay on %s, where it must expand %s states in all, "+
		"against %s from the better end alone.", s.share(paying), number.Whole(both), number.Whole(oneSided))
}

// closeness sets each search's expansions below the optimum against covers above 0.
func (s coverSetting) closeness(covers []results.Cover) string {
	var ratios, lacking, unfinished, below []string
	for _, series := range s.Searches {
		var solved, failed bool
		for _, c := range covers {
			solved = solved || series.On(c.Instance).Solved()
			failed = failed || series.On(c.Instance).Unsolved()
		}
		name := series.SearchLabel
		switch ratio, counted := series.Closeness(covers...); {
		case counted > 0:
			share := given(counted < len(covers), fmt.Sprintf(" (on %d of %d)", counted, len(covers)))
			ratios = append(ratios, name+" "+number.Factor(ratio)+share)
			if ratio < 1 {
				below = append(below, name)
			}
		case solved:
			lacking = append(lacking, name)
		case failed:
			unfinished = append(unfinished, name)
		}
	}
	return sentences(
		given(ratios != nil, "Expansions below the optimum, as a multiple of the cover: "+strings.Join(ratios, ", ")+"."),
		given(below != nil, "Below the cover: "+inWords(below)+
			". That takes an assumption beyond admissible heuristics, or giving up the proof of the optimum."),
		given(lacking != nil, "There is no such count for "+inWords(lacking)+"."),
		given(unfinished != nil, "No instance with a cover above 0 was solved by "+inWords(unfinished)+"."),
	)
}

// coverTable lists each instance's covers, and the searches' expansions below the optimum.
func (v *variant) coverTable(settings []coverSetting) *namedTable {
	t := &namedTable{Title: "The cover on each instance of " + v.name, Name: "cover-" + v.slug}
	if settings == nil {
		return t
	}
	t.Caption = "The fewest expansions below the optimum on " + v.name +
		": from both ends (the cover), from the start only and from the goals only. " +
		"Both ends can pay where the first is below both of the others. " +
		"Each search has its own such expansions as a multiple of the cover, unless that is 0."
	t.Caveat = v.Caution(v.Cells, false)
	var searches []string
	for _, s := range settings {
		for _, series := range s.Searches {
			if !slices.Contains(searches, series.SearchLabel) && slices.ContainsFunc(series.Cells, countsBelow) {
				searches = append(searches, series.SearchLabel)
			}
		}
	}
	t.Columns = table.Columns(2, append([]string{"Instance", "Can pay", "Cover", "Forward", "Backward"}, searches...)...)
	for _, s := range settings {
		var rows [][]table.Cell
		for _, c := range s.Known {
			rows = append(rows, s.row(c, searches))
		}
		t.addBlock(rows)
	}
	return t
}

func countsBelow(c *results.Cell) bool {
	_, ok := c.Estimate(results.MetricExpandedBelow)
	return ok
}

func (s coverSetting) row(c results.Cover, searches []string) []table.Cell {
	pays := "no"
	if c.Pays() {
		pays = "yes"
	}
	ratios := blanks(len(searches))
	for _, series := range s.Searches {
		if ratio, counted := series.Closeness(c); counted > 0 {
			ratios[slices.Index(searches, series.SearchLabel)] = factorCell(ratio)
		}
	}
	return append([]table.Cell{
		{Text: s.variant.instanceName(c.Instance) + s.with()}, {Text: pays},
		countCell(c.Both), countCell(c.Forward), countCell(c.Backward),
	}, ratios...)
}
