package plots

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"gonum.org/v1/plot/vg"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// A role is what a search did with a state. Its value is its place in roles.
type role int

const (
	forward role = iota
	backward
	bothSides
	spared
	untouched
)

// roles differ in shape and in darkness, so that they read in grey.
var roles = []chart.Entry{
	forward:   {Name: "expanded from the start", Style: chart.Style{Color: chart.Looks[8].Color}},
	backward:  {Name: "expanded from the goal", Style: chart.Style{Color: chart.Looks[1].Color, Shape: chart.Looks[1].Shape}},
	bothSides: {Name: "expanded from both", Style: chart.Style{Color: chart.Looks[2].Color, Shape: chart.Looks[2].Shape}},
	spared:    {Name: "spared by symmetry", Style: sparedStyle},
	untouched: {Name: "not expanded", Style: chart.Plain},
}

var sparedStyle = chart.Style{Color: chart.Looks[0].Color, Shape: chart.Looks[3].Shape, Hollow: true}

func roleOf(s bench.ExploredState) role {
	switch {
	case s.Forward && s.Backward:
		return bothSides
	case s.Forward:
		return forward
	case s.Backward:
		return backward
	case s.Image:
		return spared
	}
	return untouched
}

// Search draws a small state space once for each of its explorations, which
// [bench.Job.Explore] gives: what the search expanded, from which side, and its
// path. A state has the same place in every panel. A puzzle that has a map is drawn
// on that, with the order of the expansions too.
func Search(explorations []bench.Exploration, opt Options) (*Figure, error) {
	if len(explorations) > 0 && explorations[0].Map != nil {
		return searchOnMap(explorations, opt)
	}
	grid, err := gridOf(explorations)
	if err != nil {
		return nil, err
	}
	var (
		c                    chart.Chart
		sentences            []string
		used                 = make([]bool, len(roles))
		unreachable, inexact bool
	)
	for _, e := range explorations {
		var fromStart, fromGoal int64
		for _, s := range e.States {
			used[roleOf(s)] = true
			unreachable = unreachable || s.Unreachable
			if s.Forward {
				fromStart++
			}
			if s.Backward {
				fromGoal++
			}
		}
		inexact = inexact || e.Record.Inexact()
		sentences = append(sentences, account(e.Record, fromStart, fromGoal))
		c.Panels = append(c.Panels, chart.Panel{
			Title: panelName(e.Record) + ": " + ending(e.Record),
			X:     chart.Axis{Label: "Steps from the start", Unit: chart.Integer},
			Y:     chart.Axis{Label: "States", Unit: chart.Integer},
			Data:  chart.Space{Nodes: nodesOf(e), Path: e.Path, Grid: grid, ApartLabel: "Not reachable from the start"},
		})
	}
	for r, entry := range roles {
		if used[r] {
			c.Legend.Entries = append(c.Legend.Entries, entry)
		}
	}
	c.Legend.Entries = append(c.Legend.Entries, chart.Entry{Name: "start or goal", Style: chart.Ringed})
	if slices.ContainsFunc(explorations, func(e bench.Exploration) bool { return len(e.Path) > 1 }) {
		c.Legend.Entries = append(c.Legend.Entries, chart.Entry{Name: "path found", Style: chart.PathLine})
	}
	width, err := arrangeSpaces(&c, grid, opt.Width)
	if err != nil {
		return nil, err
	}
	first := explorations[0]
	return figure(c, width,
		english.Sprintf("The %d state%s of %s by their fewest steps from the start, with what each search expanded%s.",
			reachable(first), when(reachable(first) != 1, "s"), first.Record.Instance, underAids(first.Record)),
		join(sentences...), when(used[spared], "Under sym one state is expanded for its whole class, and the others are spared."),
		when(unreachable, "States below the dashed line lead to a goal, but the start does not lead to them."),
		when(inexact, results.InexactRemark))
}

// english writes numbers with commas.
var english = message.NewPrinter(language.English)

var errSeveralSpaces = errors.New("search draws one space; explore the same puzzle with each search")

// gridOf checks the explorations, and returns the room that the largest needs.
func gridOf(explorations []bench.Exploration) (grid chart.Grid, err error) {
	if len(explorations) == 0 {
		return grid, errors.New("there is no search to draw; give one or more")
	}
	for _, e := range explorations {
		outside := func(i int) bool { return i < 0 || i >= len(e.States) }
		malformed := func(s bench.ExploredState) bool {
			return outside(s.Depth) || slices.ContainsFunc(s.Successors, outside)
		}
		switch {
		case reachable(e) == 0 || slices.ContainsFunc(e.States, malformed) || slices.ContainsFunc(e.Path, outside):
			return grid, fmt.Errorf("the exploration by %s is malformed; it needs states, with depths, successors and a path among them", e.Record.Search)
		case e.Record.Instance != explorations[0].Record.Instance || reachable(e) != reachable(explorations[0]):
			return grid, errSeveralSpaces
		}
		grid.Include(nodesOf(e))
	}
	return grid, nil
}

func reachable(e bench.Exploration) (n int) {
	for _, s := range e.States {
		if !s.Unreachable {
			n++
		}
	}
	return n
}

func nodesOf(e bench.Exploration) []chart.Node {
	nodes := make([]chart.Node, len(e.States))
	for i, s := range e.States {
		nodes[i] = chart.Node{Layer: s.Depth, Style: roles[roleOf(s)].Style, Ringed: i == 0 || s.Goal, Apart: s.Unreachable, Edges: s.Successors}
	}
	return nodes
}

func panelName(r bench.Record) string {
	return r.SearchWithMethod() + when(r.Inexact(), results.InexactMark)
}

func underAids(r bench.Record) string { return when(r.Aids != "", " under "+r.Aids) }

// account says how many states a search expanded, and from where.
func account(r bench.Record, fromStart, fromGoal int64) string {
	text := english.Sprintf("%s expanded %d", panelName(r), fromStart)
	if fromGoal > 0 {
		text += english.Sprintf(" from the start and %d from the goal", fromGoal)
	}
	if r.Expanded > fromStart+fromGoal {
		text += english.Sprintf(", some more than once, in %d expansions", r.Expanded)
	}
	return text + "."
}

// ending says what a search did, and what came of it.
func ending(r bench.Record) string {
	parts := []string{english.Sprintf("%d expanded", r.Expanded)}
	if r.Cost != nil {
		parts = append(parts, "cost "+r.CostScale.Format(*r.Cost))
	}
	if r.Outcome != algos.Solved {
		parts = append(parts, strings.ReplaceAll(string(r.Outcome), "-", " "))
	}
	return strings.Join(parts, ", ")
}

// arrangeSpaces sizes the panels. They are as narrow as a column if the states
// are then still clear, and else take the full width.
func arrangeSpaces(c *chart.Chart, grid chart.Grid, width Width) (Width, error) {
	const (
		clear = 3
		// The room that a panel's axes and title take, and that the panels have on a page.
		besideData, aboveAndBelowData = 24, 40
		page                          = 8.3 * vg.Inch
	)
	type layout struct {
		width   Width
		columns int
	}
	layouts := []layout{{Full, min(2, len(c.Panels))}, {Full, 1}}
	switch {
	case width != "" && width != Full:
		layouts = []layout{{width, 1}}
	case width == "" && len(c.Panels) == 1:
		layouts[0].width = Column
	}
	var fits bool
	var length vg.Length
	for _, l := range layouts {
		var err error
		if length, err = l.width.length(false); err != nil {
			return "", err
		}
		rows := vg.Length((len(c.Panels) + l.columns - 1) / l.columns)
		width, c.Columns = l.width, l.columns
		c.PanelHeight = min(max(grid.Height()+aboveAndBelowData, vg.Inch), 3.4*vg.Inch, page/rows-7)
		var pitch vg.Length
		pitch, _, fits = grid.Fit(vg.Point{X: length/vg.Length(l.columns) - besideData, Y: c.PanelHeight - aboveAndBelowData})
		if pitch >= clear {
			break
		}
	}
	if !fits {
		return "", fmt.Errorf("%d panels of %d layers, with up to %d states in one, do not fit on a page; %s",
			len(c.Panels), grid.Layers, grid.Tallest, remedy("choose a smaller puzzle or fewer searches", length))
	}
	return width, nil
}
