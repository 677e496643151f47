package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

const (
	// maxLeads is the most contests that the findings name the leaders of.
	maxLeads = 6
	// maxNames is the most names that a sentence lists.
	maxNames = 4
	// leastForTest is the fewest instances on which a speed-up can reach p < 0.05.
	leastForTest = 6
)

// findings are the sentences with which the page opens.
type findings struct{ Shows, Cannot []string }

func findingsOf(r Results, all *overview) findings {
	if len(all.ranked(all.series)) == 0 {
		return findings{}
	}
	shows := slices.Concat([]string{all.solvedSentence()}, all.leads(), []string{all.orderSentence(), all.costSentence()})
	cannot := []string{all.oneOrderSentence(), all.defaultRulesSentence(), all.reachSentence(), given(r.Benchmark, benchmarkSentence)}
	return findings{Shows: withoutEmpty(shows), Cannot: withoutEmpty(cannot)}
}

func withoutEmpty(sentences []string) []string {
	return slices.DeleteFunc(sentences, func(s string) bool { return s == "" })
}

// inWords lists names as "a, b and c".
func inWords(names []string) string {
	if len(names) > maxNames+1 {
		names = append(names[:maxNames:maxNames], number.Whole(len(names)-maxNames)+" others")
	}
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

func (l *lineup) solvedSentence() string {
	var short []string
	for _, name := range l.ranked(l.series) {
		if solved, tried := l.Solved(name); solved < tried {
			short = append(short, fmt.Sprintf("%s solved %s of %s", l.names[name], number.Whole(solved), number.Whole(tried)))
		}
	}
	opening := "The results cover " + number.Of(len(l.Instances), "instance")
	if short == nil {
		return opening + ", and each search solved all that it was run on."
	}
	if len(short) > maxNames+1 {
		short = append(short[:maxNames], number.Whole(len(short)-maxNames)+" other searches left some too")
	}
	return opening + ", and some were left unsolved: " + inWords(short) + "."
}

// leads says who is ahead in each contest.
func (o *overview) leads() (sentences []string) {
	for _, v := range o.variants {
		contests := v.contests()
		for _, contest := range contests {
			series := v.ranked(contest)
			if len(series) < 2 {
				continue
			}
			if len(sentences) == maxLeads {
				return append(sentences, "The summaries below have the other comparisons.")
			}
			sentences = append(sentences, v.lead(series, len(contests) > 1))
		}
	}
	return sentences
}

// lead names the aids once if the contest is one of several, under different aids.
func (v *variant) lead(series []string, byAids bool) string {
	subject, names := v.name, v.namesOf(series)
	if byAids {
		subject += " with " + cmp.Or(v.aidsName(series[0]), "its default aids")
		for i, name := range series {
			names[i] = v.searchName(name)
		}
	}
	for i, name := range series {
		names[i] += bench.Mark(v.cells[name])
	}
	counts, times := v.compare(series, expandedMetric), v.compare(series, timeMetric)
	quickest, seconds := leaders(names, times, timeMetric)
	if quickest == "" {
		return "On " + subject + ", too little was solved in common to rank " + inWords(names) + "."
	}
	opening := fmt.Sprintf("On %s, by the geometric mean over %s, ", subject, number.Of(times[0].Common, "instance"))
	leanest, nodes := leaders(names, counts, expandedMetric)
	switch {
	case leanest == "" || counts[0].Common != times[0].Common:
		return fmt.Sprintf("%s%s took the least time (%s).", opening, quickest, seconds)
	case leanest == quickest:
		return fmt.Sprintf("%s%s expanded the fewest nodes (%s) and took the least time (%s).", opening, leanest, nodes, seconds)
	}
	return fmt.Sprintf("%s%s expanded the fewest nodes (%s), and %s took the least time (%s).", opening, leanest, nodes, quickest, seconds)
}

// leaders names the best of a comparison, and gives their figure with the others
// that it has not clearly beaten. Both are empty unless two have a figure.
func leaders(names []string, averages []table.Average, m bench.MetricInfo) (who, figure string) {
	least := leastOf(averages)
	var best, near []string
	rivals := 0
	for i, a := range averages {
		if !a.Given {
			continue
		}
		rivals++
		switch {
		case a.Value == averages[least].Value:
			best = append(best, names[i])
		case a.Best || a.Low <= averages[least].High:
			near = append(near, names[i])
		}
	}
	if rivals < 2 {
		return "", ""
	}
	return inWords(best), format(averages[least].Value, m.Unit) + given(near != nil, ", but not clearly ahead of "+inWords(near))
}

// orderSentence gives the result that the order of the moves changes most.
func (l *lineup) orderSentence() string {
	var (
		widest *bench.Cell
		spread bench.Estimate
	)
	width := func(e bench.Estimate) float64 { return e.High / max(e.Low, 1) }
	for _, c := range l.Cells {
		if !pooled(c) || c.Record.IsBound() {
			continue
		}
		e, ok := c.Estimate(bench.MetricExpanded)
		if ok && e.Low < e.High && width(e) > width(spread) {
			widest, spread = c, e
		}
	}
	if widest == nil {
		return ""
	}
	return fmt.Sprintf("The order of the moves matters: under %d orders, %s expanded from %s to %s nodes on %s, with a median of %s. "+
		"So a search that was run under several orders counts with their median.",
		spread.N, l.names[widest.Series], number.Count(spread.Low), number.Count(spread.High), widest.Instance, number.Count(spread.Median))
}

// costSentence explains the mark of the searches that do not promise the optimum,
// and gives the dearest solution among them.
func (l *lineup) costSentence() string {
	inexact := slices.DeleteFunc(l.ranked(l.series), func(name string) bool { return bench.Mark(l.cells[name]) == "" })
	if len(inexact) == 0 {
		return ""
	}
	sentence := "An optimal solution is not promised by " + inWords(l.namesOf(inexact)) + " (" + bench.Mark(l.cells[inexact[0]]) + ")"
	cheapest := cheapestCosts(l.Summary)
	var dearest *bench.Cell
	factor := 1.0
	for _, c := range l.cellsOf(inexact) {
		e, ok := c.Estimate(bench.MetricCost)
		own := e.Median / max(float64(cheapest[c.Instance]), 1)
		if ok && own > factor {
			dearest, factor = c, own
		}
	}
	if dearest == nil {
		return sentence + "."
	}
	return fmt.Sprintf("%s. On %s, the %ssolution of %s costs %s the cheapest that was found.",
		sentence, dearest.Instance, given(pooled(dearest), "median "), l.names[dearest.Series], number.Factor(factor))
}

// orderDependent are the searches whose counts the order of the moves can decide.
var orderDependent = []string{"dfs", "iddfs", "greedy", "astar", "idastar"}

func (l *lineup) oneOrderSentence() string {
	var names []string
	for _, series := range l.series {
		r := l.cells[series][0].Record
		name := bench.ParseLabel(r.Search).Name
		if slices.Contains(orderDependent, name) && !slices.Contains(names, name) && !slices.ContainsFunc(l.cells[series], pooled) {
			names = append(names, name)
		}
	}
	if names == nil {
		return ""
	}
	return fmt.Sprintf("The counts of %s rest on one order of the moves each, and so may be luck. "+
		"To see how much, run a sweep such as %s:order=0..8, and pool the orders.", inWords(names), names[0])
}

func (l *lineup) defaultRulesSentence() string {
	affected := func(c *bench.Cell) bool {
		if c.Record.Variant != "shuttle" && c.Record.Variant != "peg" {
			return false
		}
		search, _, _ := strings.Cut(c.Record.Search, ":")
		return search == "astar" || search == "dfs"
	}
	return given(slices.ContainsFunc(l.Cells, affected), "Under the default rules of shuttle and peg, every solution of an instance has the same length. "+
		"There astar and dfs show only move order, tie-breaking and dead-end detection, not how well a heuristic estimates the distance. "+
		"That matters under shuttle's rules=free and peg's cost=moves.")
}

// reachSentence says how far the results may be carried.
func (o *overview) reachSentence() string {
	var few []string
	for _, v := range o.variants {
		if len(v.Instances) < leastForTest && len(v.ranked(v.series)) > 1 {
			few = append(few, fmt.Sprintf("%s has %d", v.name, len(v.Instances)))
		}
	}
	var sentences []string
	if few != nil {
		sentences = append(sentences, fmt.Sprintf("It takes %d instances to show that a speed-up is more than chance; %s.", leastForTest, inWords(few)))
	}
	longest := 0.0
	for _, c := range o.Cells {
		if e, ok := c.Shown(bench.MetricTime); ok {
			longest = max(longest, e.Median)
		}
	}
	if longest > 0 {
		sentences = append(sentences, "No result that was solved took over "+number.Seconds(longest)+", so the ranking may differ on harder instances or another machine.")
	}
	return strings.Join(sentences, " ")
}

const benchmarkSentence = "These results are from benchmark output, which says that a search finished but not its verdict or cost. " +
	"Memory is that of the search's tables, not of the process."
