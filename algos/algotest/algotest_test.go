package algotest

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

type cell struct{ X, Y int }

// grid walks right and down from (0, 0) to (3, 3), and claims all that it can.
func grid() algos.Problem[cell] {
	goal := cell{3, 3}
	step := func(d int) func(cell, []cell) []cell {
		return func(c cell, buf []cell) []cell {
			for _, n := range []cell{{c.X + d, c.Y}, {c.X, c.Y + d}} {
				if min(n.X, n.Y) >= 0 && max(n.X, n.Y) <= 3 {
					buf = append(buf, n)
				}
			}
			return buf
		}
	}
	index := func() *algos.Index[cell] {
		return &algos.Index[cell]{
			Size: 16,
			Rank: func(cells []cell, ranks []uint64) {
				for i, c := range cells {
					ranks[i] = uint64(4*c.X + c.Y)
				}
			},
			Unrank: func(ranks []uint64, cells []cell) {
				for i, r := range ranks {
					cells[i] = cell{int(r / 4), int(r % 4)}
				}
			},
		}
	}
	return algos.Problem[cell]{
		IsGoal: func(c cell) bool { return c == goal }, Successors: step(1), Graded: true, Index: index(),
		Heuristic: &algos.Heuristic[cell]{Estimate: func(c cell) int { return 6 - c.X - c.Y }, Consistent: true, Symmetric: true},
		Reverse: &algos.Reverse[cell]{
			Goals: []cell{goal}, Predecessors: step(-1), Graded: true, Index: index(),
			Heuristic: &algos.Heuristic[cell]{Estimate: func(c cell) int { return c.X + c.Y }, Consistent: true},
		},
		Symmetry: &algos.Symmetry[cell]{
			Canonical: func(c cell) cell { return cell{min(c.X, c.Y), max(c.X, c.Y)} },
			Images:    func(c cell, buf []cell) []cell { return append(buf, c, cell{c.Y, c.X}) },
		},
	}
}

// except returns f with another value at one state.
func except[T any](f func(cell) T, at cell, value T) func(cell) T {
	return func(c cell) T {
		if c == at {
			return value
		}
		return f(c)
	}
}

func withStep(next func(cell, []cell) []cell, from, to cell) func(cell, []cell) []cell {
	return func(c cell, buf []cell) []cell {
		if c == from {
			buf = append(buf, to)
		}
		return next(c, buf)
	}
}

func TestEachProblemCheckCatchesAPlantedFault(t *testing.T) {
	if err := TestProblem(grid()); err != nil {
		t.Fatal(err)
	}
	type problem = *algos.Problem[cell]
	middle := cell{1, 1}
	for want, plant := range map[string]func(problem){
		"{X:1 Y:1}: the estimate is not admissible": func(p problem) {
			p.Heuristic = &algos.Heuristic[cell]{Estimate: except(p.Heuristic.Estimate, middle, 5), Admissible: true}
		},
		"the estimate is not consistent":         func(p problem) { p.Heuristic.Estimate = except(p.Heuristic.Estimate, middle, 0) },
		"{X:1 Y:1}: the estimate is a dead end":  func(p problem) { p.Heuristic.Estimate = except(p.Heuristic.Estimate, middle, algos.DeadEnd) },
		"{X:0 Y:0}: the estimate is negative":    func(p problem) { p.Heuristic.Estimate = except(p.Heuristic.Estimate, cell{}, -1) },
		"the estimate is not symmetric":          func(p problem) { p.Heuristic.Estimate = func(c cell) int { return 3 - c.X } },
		"the reverse estimate is not admissible": func(p problem) { p.Reverse.Heuristic.Estimate = except(p.Reverse.Heuristic.Estimate, middle, 3) },
		"the reverse estimate is not consistent": func(p problem) { p.Reverse.Heuristic.Estimate = except(p.Reverse.Heuristic.Estimate, middle, 0) },
		"{X:0 Y:1}: the estimate is not admissible": func(p problem) { // a state that only sym visits
			p.Start, p.Reverse = cell{1, 0}, nil
			p.Heuristic = &algos.Heuristic[cell]{Estimate: except(p.Heuristic.Estimate, cell{0, 1}, 9), Admissible: true}
		},
		"does not have it as a successor": func(p problem) { p.Reverse.Predecessors = withStep(p.Reverse.Predecessors, middle, cell{}) },
		"does not have it as a predecessor": func(p problem) {
			p.Graded, p.Heuristic, p.Successors = false, nil, withStep(p.Successors, cell{}, middle)
		},
		"it is no goal":             func(p problem) { p.Reverse.Goals = append(p.Reverse.Goals, middle) },
		"does not list it":          func(p problem) { p.Reverse.Goals = nil },
		"the problem is not graded": func(p problem) { p.Successors = withStep(p.Successors, cell{}, middle) },
		"the reverse is not graded": func(p problem) {
			p.Heuristic, p.IsGoal, p.Reverse.Goals = nil, except(p.IsGoal, middle, true), append(p.Reverse.Goals, middle)
		},
		"does not keep goals":    func(p problem) { p.IsGoal = except(p.IsGoal, cell{1, 2}, true) },
		"does not keep moves":    func(p problem) { p.Cost = func(from, to cell) int { return 1 + to.X - from.X } },
		"another canonical form": func(p problem) { p.Symmetry.Canonical = func(c cell) cell { return c } },
		"must include itself": func(p problem) {
			p.Symmetry.Images = func(c cell, buf []cell) []cell { return append(buf, cell{c.Y, c.X}) }
		},
		"the index numbers it": func(p problem) { p.Index.Size = 15 },
		"the index is not one-to-one": func(p problem) {
			p.Index.Rank = func(_ []cell, ranks []uint64) { clear(ranks) }
		},
		"the reverse index numbers it": func(p problem) { p.Reverse.Index.Size = 3 },
		"negative cost":                func(p problem) { p.Cost = func(cell, cell) int { return -1 } },
		"Successors must append": func(p problem) {
			next := p.Successors
			p.Successors = func(c cell, _ []cell) []cell { return next(c, nil) }
		},
		"the Steps shortcut": func(p problem) {
			*p = p.WithShortcuts(algos.Shortcuts[cell]{Steps: func(_ cell, _ int, buf []algos.Step[cell]) []algos.Step[cell] { return buf }})
		},
		"the CanonicalPredecessors shortcut": func(p problem) {
			*p = p.WithShortcuts(algos.Shortcuts[cell]{CanonicalPredecessors: p.Reverse.Predecessors})
		},
		"the ManySteps shortcut": func(p problem) {
			*p = p.WithShortcuts(algos.Shortcuts[cell]{ManySteps: func(_ []cell, _, _ []int, buf []algos.Step[cell]) []algos.Step[cell] { return buf }})
		},
		"the CanonicalSuccessors shortcut": func(p problem) { *p = p.WithShortcuts(algos.Shortcuts[cell]{CanonicalSuccessors: p.Successors}) },
		"the Bulk shortcut": func(p problem) {
			*p = p.WithShortcuts(algos.Shortcuts[cell]{Bulk: &algos.Bulk[cell]{
				Pull:     func(algos.Bitmap, int, int, []uint64) int64 { return 0 },
				Terminal: func(algos.Bitmap, int) int64 { return 0 },
			}})
		},
	} {
		p := grid()
		plant(&p)
		if err := TestProblem(p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestEachSearchCheckCatchesAPlantedFault(t *testing.T) {
	type (
		problem = algos.Problem[uint64]
		result  = algos.Result[uint64]
	)
	after := func(search algos.Search[uint64], spoil func(*result)) algos.Search[uint64] {
		return func(ctx context.Context, p problem, opt algos.Options) (result, error) {
			r, err := search(ctx, p, opt)
			spoil(&r)
			return r, err
		}
	}
	runs := int64(0)
	for want, c := range map[string]struct {
		search algos.Search[uint64]
		claims Claims
	}{
		"is not optimal":                 {after(algos.BFS, func(r *result) { r.Optimal = true }), Claims{}},
		"is not called optimal":          {after(algos.UCS, func(r *result) { r.Optimal = false }), Claims{Optimal: true}},
		"does not have the fewest steps": {algos.UCS[uint64], Claims{FewestSteps: true}},
		"is said to cost":                {after(algos.UCS, func(r *result) { r.Cost++ }), Claims{}},
		"is above the optimum":           {after(algos.UCS, func(r *result) { r.LowerBound++ }), Claims{}},
		"does not lead from the start":   {after(algos.UCS, func(r *result) { slices.Reverse(r.Path) }), Claims{}},
		"is illegal":                     {after(algos.UCS, func(r *result) { r.Path = append([]uint64{0}, r.Path...) }), Claims{}},
		`"unsolvable", but there is a`:   {after(algos.UCS, func(r *result) { r.Outcome = algos.Unsolvable }), Claims{}},
		`"gave-up", but there is a`:      {after(algos.UCS, func(r *result) { r.Outcome = algos.GaveUp }), Claims{Complete: true}},
		"but there is no path":           {after(algos.UCS, func(r *result) { r.Outcome = algos.Solved }), Claims{}},
		"two runs differ":                {after(algos.UCS, func(r *result) { runs++; r.Expanded += runs }), Claims{}},
		"the store changes the result":   {after(algos.UCS, func(r *result) { r.Generated += int64(len(r.Store)) }), Claims{}},
		"says that it expanded":          {after(algos.UCS, func(r *result) { r.Expanded *= 2 }), Claims{}},
		`want "node-limit"`: {func(ctx context.Context, p problem, opt algos.Options) (result, error) {
			opt.Nodes = 0
			return algos.UCS(ctx, p, opt)
		}, Claims{}},
	} {
		if err := TestSearch(c.search, c.claims); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestTheRandomGraphsKeepTheirOwnClaimsAndAreVaried(t *testing.T) {
	solvable := 0
	for seed := range uint64(randomGraphs) {
		g := randomGraph(seed)
		p := g.problem()
		if err := TestProblem(p); err != nil {
			t.Fatalf("%v on %v", err, g)
		}
		if slices.ContainsFunc(explore([]uint64{0}, p.Successors, maxNodes).states, p.IsGoal) {
			solvable++
		}
	}
	if solvable < randomGraphs/3 || solvable > randomGraphs*9/10 {
		t.Errorf("%d of %d graphs are solvable; want a mix", solvable, randomGraphs)
	}
}
