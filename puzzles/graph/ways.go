package graph

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

// ways holds the columns that say which way an edge goes. Each may be -1.
type ways struct {
	header                 *notation.Header
	directionAt, reverseAt int
	// twoWay holds the values that the column of directions may have.
	twoWay map[string]bool
}

var (
	typeValues   = map[string]bool{directed: false, undirected: true}
	twoWayValues = yesOrNo(true)
	oneWayValues = yesOrNo(false)
	reverseWord  = regexp.MustCompile(`(^|[ _-])(reverse|rev|return|back|backward)[ _-]?(cost|weight|dist|length|time|$)|^rcost`)
)

// yesOrNo maps each way to write yes to the given value, and each way to write no to
// its opposite. T and F are left out, as they may also stand for to and from.
func yesOrNo(yes bool) map[string]bool {
	return map[string]bool{
		"yes": yes, "y": yes, "true": yes, "1": yes,
		"no": !yes, "n": !yes, "false": !yes, "0": !yes,
	}
}

func findWays(t *table) (ways, error) {
	w, h := ways{header: t.header, directionAt: -1, reverseAt: -1}, t.header
	if h == nil {
		return w, nil
	}
	if reverse := h.Where(func(column int, heading string) bool {
		return reverseWord.MatchString(heading) && t.holds(column, looksNumeric)
	}); reverse != nil {
		var matching []int
		if t.amountAt >= 0 {
			cost := strings.ToLower(h.Headings[t.amountAt])
			matching = h.Named("reverse_"+cost, "reverse "+cost, cost+"_reverse", "r"+cost)
		}
		if len(matching) != 1 {
			return w, h.Line.Errorf("the column %s seems to give the way back; head it with reverse_ and the heading of the costs, as in cost,reverse_cost, or remove it", h.Quote(reverse[0]))
		}
		w.reverseAt = h.Use(matching[0], "the cost of the way back")
		return w, nil
	}
	isType := func(cell string) bool {
		return strings.EqualFold(cell, directed) || strings.EqualFold(cell, undirected)
	}
	for _, kind := range []struct {
		columns []int
		values  map[string]bool
	}{
		{h.Where(func(column int, _ string) bool { return t.holds(column, isType) }), typeValues},
		{h.Named(directed, "oneway", "one_way", "one-way", "one way"), oneWayValues},
		{h.Named(undirected, "bidirectional", "twoway", "two_way", "two-way", "two way"), twoWayValues},
	} {
		if kind.columns != nil {
			w.directionAt, w.twoWay = h.Use(kind.columns[0], "the direction"), kind.values
			break
		}
	}
	return w, nil
}

func (w ways) isTwoWay(cells []string) (bool, error) {
	if w.directionAt < 0 {
		return false, nil
	}
	twoWay, ok := w.twoWay[strings.ToLower(cells[w.directionAt])]
	if !ok {
		return false, fmt.Errorf("the column %s holds %.40q; want one of %s", w.header.Quote(w.directionAt), cells[w.directionAt], strings.Join(slices.Sorted(maps.Keys(w.twoWay)), ", "))
	}
	return twoWay, nil
}
