package algos_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

// roads is a seeded map of towns on a plane. Its costs and estimates are so fine that
// no two priorities tie. The heuristic is admissible, and in odd seeds inconsistent.
func roads(seed uint64) algos.Problem[int] {
	const towns, side, reach = 300, 1e9, 1.1e8
	random := rand.New(rand.NewPCG(seed, 0))
	x, y := []float64{0.05 * side, 0.95 * side}, []float64{0.05 * side, 0.95 * side}
	for len(x) < towns {
		x, y = append(x, random.Float64()*side), append(y, random.Float64()*side)
	}
	straight := func(a, b int) float64 { return math.Hypot(x[a]-x[b], y[a]-y[b]) }
	next, costs, estimates := make([][]int, towns), map[[2]int]int{}, make([]int, towns)
	for a := range towns {
		estimates[a] = int(straight(a, 1) * (1 - float64(seed%2)*random.Float64()/3))
		for b := range towns {
			if a != b && straight(a, b) < reach {
				next[a] = append(next[a], b)
				costs[[2]int{a, b}] = 2 + int(straight(a, b)*(1+2*random.Float64()))
			}
		}
	}
	return algos.Problem[int]{
		IsGoal:     func(s int) bool { return s == 1 },
		Successors: func(s int, buf []int) []int { return append(buf, next[s]...) },
		Cost:       func(a, b int) int { return costs[[2]int{a, b}] },
		Heuristic:  &algos.Heuristic[int]{Estimate: func(s int) int { return estimates[s] }, Admissible: true},
		Distance:   func(s int) int { return int(math.Abs(x[s]-x[1]) + math.Abs(y[s]-y[1])) },
	}
}

// A paperNode has all that the papers keep in a node.
type paperNode struct {
	state          int
	g, h, d        float64
	errorH, errorD float64 // summed along the path
	steps          float64
}

func (n *paperNode) f() float64 { return n.g + n.h }

func (n *paperNode) dHat() float64 {
	switch {
	case n.steps == 0:
		return n.d
	case n.errorD >= n.steps:
		return math.Inf(1)
	}
	return n.d / (1 - n.errorD/n.steps)
}

func (n *paperNode) fHat() float64 {
	switch {
	case n.steps == 0:
		return n.f()
	case n.errorD >= n.steps:
		return math.Inf(1)
	}
	return n.f() + n.dHat()*max(0, n.errorH/n.steps)
}

type paperList []*paperNode

func (l paperList) least(key func(*paperNode) float64) *paperNode {
	best := l[0]
	for _, n := range l {
		if key(n) < key(best) {
			best = n
		}
	}
	return best
}

func (l paperList) within(key func(*paperNode) float64, bound float64) paperList {
	return slices.DeleteFunc(slices.Clone(l), func(n *paperNode) bool { return key(n) > bound })
}

// paperSearch returns the states that a rule selects, up to the goal.
func paperSearch(p algos.Problem[int], reopens bool, rule func(open paperList) *paperNode) (selected []int) {
	nodeOf := func(s int) *paperNode {
		return &paperNode{state: s, h: float64(p.Heuristic.Estimate(s)), d: float64(p.Distance(s))}
	}
	open := paperList{nodeOf(p.Start)}
	known := map[int]*paperNode{p.Start: open[0]}
	for len(open) > 0 {
		n := rule(open)
		if selected = append(selected, n.state); p.IsGoal(n.state) {
			break
		}
		open = slices.DeleteFunc(open, func(other *paperNode) bool { return other == n })
		for _, s := range p.Successors(n.state, nil) {
			child, cost := nodeOf(s), float64(p.Cost(n.state, s))
			child.g, child.steps = n.g+cost, n.steps+1
			child.errorH, child.errorD = n.errorH+child.h+cost-n.h, n.errorD+child.d+1-n.d
			old := known[s]
			if old != nil && (old.g <= child.g || !reopens && !slices.Contains(open, old)) {
				continue
			}
			known[s] = child
			open = append(slices.DeleteFunc(open, func(other *paperNode) bool { return other == old }), child)
		}
	}
	return selected
}

func paperRules(w float64) map[string]func(paperList) *paperNode {
	by := func(phi func(g, h float64) float64) func(paperList) *paperNode {
		return func(open paperList) *paperNode {
			return open.least(func(n *paperNode) float64 { return phi(n.g, n.h) })
		}
	}
	f, fHat, dHat := (*paperNode).f, (*paperNode).fHat, (*paperNode).dHat
	return map[string]func(paperList) *paperNode{
		"linear": by(func(g, h float64) float64 { return g/w + h }),
		"xdp":    by(func(g, h float64) float64 { return g + (2*w-1)*h + math.Sqrt(math.Pow(g-h, 2)+4*w*g*h) }),
		"xup":    by(func(g, h float64) float64 { return g + h + math.Sqrt(math.Pow(g+h, 2)+4*w*(w-1)*h*h) }),
		"focal": func(open paperList) *paperNode {
			return open.within(f, w*open.least(f).f()).least(func(n *paperNode) float64 { return n.d })
		},
		"ees": func(open paperList) *paperNode {
			bestF, bestFHat := open.least(f), open.least(fHat)
			for _, n := range []*paperNode{open.within(fHat, w*bestFHat.fHat()).least(dHat), bestFHat} {
				if n.fHat() <= w*bestF.f() {
					return n
				}
			}
			return bestF
		},
	}
}

func TestSuboptimalSearchesExpandWhatTheirPapersSay(t *testing.T) {
	searches := map[string]algos.Search[int]{"focal": algos.Focal[int], "ees": algos.EES[int]}
	reopened := map[string]int64{}
	for seed := range uint64(24) {
		p, weight := roads(seed), []float64{1.1, 1.5, 2.5}[seed%3]
		for name, rule := range paperRules(weight) {
			search, opt := searches[name], algos.Options{Weight: weight}
			if search == nil {
				search, opt.Phi, opt.NoReopen = algos.AStar[int], algos.Phi(name), seed%4 < 2
			}
			var selected []int
			p.Trace = func(e algos.Event[int]) {
				if e.Action == algos.ActionExpand || e.Action == algos.ActionGoal {
					selected = append(selected, e.State)
				}
			}
			reopened[name] += solve(t, search, p, opt).Reopened
			if want := paperSearch(p, !opt.NoReopen, rule); !slices.Equal(selected, want) {
				t.Errorf("%s, seed %d: it selects %v; want %v", name, seed, selected, want)
			}
		}
	}
	for name, n := range reopened {
		if n < 20 {
			t.Errorf("%s reopened only %d states in all", name, n)
		}
	}
}

// weightedIDA is Korf's recursion on fractions that floats hold exactly. It skips only
// the step straight back, and needs a space without cycles.
func weightedIDA(p algos.Problem[uint64], weight float64) (expanded int64, cost int) {
	var search func(s uint64, g int, bound float64) (next float64, found bool)
	search = func(s uint64, g int, bound float64) (float64, bool) {
		h := p.Heuristic.Estimate(s)
		switch f := float64(g) + weight*float64(h); {
		case h == algos.DeadEnd:
			return math.Inf(1), false
		case f > bound:
			return f, false
		case p.IsGoal(s):
			cost = g
			return f, true
		}
		expanded++
		next := math.Inf(1)
		for _, child := range p.Successors(s, nil) {
			step := 1
			if p.Cost != nil {
				step = p.Cost(s, child)
			}
			f, found := search(child, g+step, bound)
			if found {
				return f, true
			}
			next = min(next, f)
		}
		return next, false
	}
	for bound, found := 0.0, false; !found; {
		bound, found = search(p.Start, 0, bound)
	}
	return expanded, cost
}

func TestWeightedIDAStarCountsAsKorfsRecursion(t *testing.T) {
	compared, batched := 0, 0
	for i := range uint64(18) {
		kind := spaceKind{graded: true, costs: i%2 == 1, shortcuts: int(i / 2 % 3)}
		opt := algos.Options{Weight: []float64{1.25, 1.5, 2}[i/6], Limits: algos.Limits{Nodes: 100_000}}
		p, name := mirroredSpace(i, kind), fmt.Sprintf("case %d, %+v, weight %g", i, kind, opt.Weight)
		got, n := compareWithTextbook(t, name, algos.IDAStar[uint64], p, opt)
		batched += n
		if got.Outcome != algos.Solved {
			continue
		}
		compared++
		if expanded, cost := weightedIDA(p, opt.Weight); got.Expanded != expanded || got.Cost != cost {
			t.Errorf("%s: %d expanded for a cost of %d; want %d and %d", name, got.Expanded, got.Cost, expanded, cost)
		}
	}
	if compared < 9 || batched == 0 {
		t.Errorf("only %d searches were compared, and %d used batches", compared, batched)
	}
}

func TestWeightedIDAStarTracesTheProblemsOwnCosts(t *testing.T) {
	p := graph(map[string]int{"S": 4, "A": 2}, edge{"S", "A", 3}, edge{"A", "G", 2})
	var steps []string
	p.Trace = func(e algos.Event[string]) { steps = append(steps, fmt.Sprint(e.Action, " ", e.G, e.H, e.F)) }
	solve(t, algos.IDAStar[string], p, algos.Options{Weight: 1.5})
	want := "restart 0 4 6, expand 0 4 6, keep 3 2 6, expand 3 2 6, keep 5 0 5, goal 5 0 5"
	if got := strings.Join(steps, ", "); got != want {
		t.Errorf("the trace is %s; want %s", got, want)
	}
}

func TestWeightedIDAStarRefusesWhatItCannotHoldExactly(t *testing.T) {
	for want, c := range map[string]struct {
		weight float64
		cost   int
	}{"six decimals": {1.0000001, 1}, "passes the limit": {1.000001, 1 << 50}} {
		_, err := algos.IDAStar(t.Context(), graph(nil, edge{"S", "G", c.cost}), algos.Options{Weight: c.weight})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: the error is %v; want %q", c, err, want)
		}
	}
}
