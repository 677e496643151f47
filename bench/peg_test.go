package bench_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// A pegEffort says which rows of the reference tables a test takes.
type pegEffort struct {
	// every is the share of its rows, as in one of every three.
	every int
	// least and most bound the states of a row, and treeNodes the expansions of
	// a search that keeps no visited set.
	least, most, treeNodes int64
}

var quickPegs = pegEffort{every: 5, most: 5000, treeNodes: 5000}

// searchPegs runs every search on a game, and checks the least cost.
func (e pegEffort) searchPegs(t *testing.T, spec string, least int) map[string]bench.Answer {
	t.Helper()
	in, answers := openEntry(t, spec), map[string]bench.Answer{}
	for _, search := range entrySearches() {
		job, tree := entryJob(t, in, search), searchIs(search, "iddfs", "idastar")
		if job.Limits.Nodes = 0; tree {
			job.Limits.Nodes = e.treeNodes
		}
		a, err := job.Solve(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if tree && a.Outcome == algos.NodeLimit || searchIs(search, "beam") && a.Outcome == algos.GaveUp {
			if a.LowerBound != nil && least != noSolution && *a.LowerBound > least {
				t.Errorf("%s on %s: the lower bound %d is above %d", search, spec, *a.LowerBound, least)
			}
			continue
		}
		expectOptimum(t, a, least, "dfs", "greedy", "beam")
		answers[search] = a
	}
	return answers
}

// expectExhaustion checks the counts of the searches that saw a whole space.
func expectExhaustion(t *testing.T, answers map[string]bench.Answer, row referenceRow) {
	t.Helper()
	for _, search := range []string{"bfs", "dfs", "ucs", "astar", "greedy"} {
		a, reduced := answers[search], answers[search+":sym"]
		if a.Expanded != row.number("states") || row["edges"] != "" && a.Generated != row.number("edges") {
			t.Errorf("%s on %s: %d expanded and %d generated, want %v", search, a.Puzzle, a.Expanded, a.Generated, row)
		}
		if row["classes"] != "" && reduced.Expanded != row.number("classes") {
			t.Errorf("%s:sym on %s: %d expanded, want %s", search, a.Puzzle, reduced.Expanded, row["classes"])
		}
	}
}

func (e pegEffort) takes(states int64) bool { return e.least <= states && states <= e.most }

func (e pegEffort) vacancies(t *testing.T) {
	for _, row := range referenceRows(t, "peg-census.tsv") {
		if !e.takes(row.number("states")) {
			continue
		}
		spec, side := fmt.Sprintf("peg:%s,vacancy=%s", row["side"], row["vacancy"]), int(row.number("side"))
		if row["fewest_pegs"] == "1" {
			e.searchPegs(t, spec, side*(side+1)/2-2)
		} else {
			expectExhaustion(t, e.searchPegs(t, spec, noSolution), row)
		}
	}
}

func (e pegEffort) censuses(t *testing.T) {
	for _, row := range referenceRows(t, "peg-census.tsv") {
		if !e.takes(row.number("states")) {
			continue
		}
		in := openEntry(t, fmt.Sprintf("peg:%s,vacancy=%s", row["side"], row["vacancy"]))
		for sym, states := range map[bool]string{false: row["states"], true: row["classes"]} {
			c, err := in.Census(t.Context(), algos.CensusOptions{Options: algos.Options{Sym: sym}})
			if err != nil || c.FewestPegs == nil {
				t.Fatalf("%s: %+v, %v", in.Label, c, err)
			}
			got, want := fmt.Sprint(c.States, *c.FewestPegs, c.Finishes), fmt.Sprintf("%s %s [%s]", states, row["fewest_pegs"], strings.Trim(row["finishes"], "-"))
			if !sym {
				got += fmt.Sprint(c.Edges, c.Terminal, c.Layers)
				want += fmt.Sprintf("%s %s [%s]", row["edges"], row["terminal"], row["layers"])
			}
			if got != want {
				t.Errorf("%s, sym %t: %s, want %s", in.Label, sym, got, want)
			}
		}
		expectFewestPegs(t, in, row)
	}
}

func expectFewestPegs(t *testing.T, in *bench.Instance, row referenceRow) {
	t.Helper()
	job := entryJob(t, in, "auto")
	job.Limits = algos.Limits{}
	if a, err := job.Closest(t.Context()); err != nil || a.PegsLeft == nil || int64(*a.PegsLeft) != row.number("fewest_pegs") {
		t.Errorf("%s: the closest game is %+v, %v; want %s pegs left", in.Label, a, err, row["fewest_pegs"])
	}
}

func (e pegEffort) finishes(t *testing.T, sides ...int) {
	for i, row := range referenceRows(t, "peg-finishes.tsv") {
		side := int(row.number("side"))
		if !slices.Contains(sides, side) {
			continue
		}
		spec := fmt.Sprintf("peg:%d,vacancy=%s,finish=%s", side, row["vacancy"], row["finish"])
		c, err := openEntry(t, spec).Census(t.Context(), algos.CensusOptions{Solutions: true})
		if err != nil || c.Solutions.String() != row["solutions"] {
			t.Errorf("%s has %s solutions, %v; want %s", spec, c.Solutions.String(), err, row["solutions"])
		}
		expectOptimum(t, solveEntry(t, openEntry(t, spec+",cost=moves"), "auto"), int(row.number("fewest_moves")))
		if i%e.every == 0 {
			e.searchPegs(t, spec, side*(side+1)/2-2)
			e.searchPegs(t, spec+",cost=moves", int(row.number("fewest_moves")))
		}
	}
}

func (e pegEffort) positions(t *testing.T, side int64) {
	aids := []string{"h=corners", "h=pierce", "prune=class", "prune=pagoda", "prune=all"}
	for i, row := range referenceRows(t, "peg-positions.tsv") {
		if !e.takes(row.number("states")) || row.number("side") != side {
			continue
		}
		spec := fmt.Sprintf("peg:%s,pegs=%s", row["side"], strings.ReplaceAll(row["pegs"], ",", "+"))
		jumps, moves := noSolution, noSolution
		if row["fewest_pegs"] == "1" {
			jumps, moves = strings.Count(row["pegs"], ","), int(row.number("fewest_moves"))
		}
		expectFewestPegs(t, openEntry(t, spec), row)
		if answers := e.searchPegs(t, spec, jumps); jumps == noSolution {
			expectExhaustion(t, answers, row)
		}
		e.searchPegs(t, spec+",cost=moves", moves)
		if i%e.every == 0 {
			e.searchPegs(t, spec+",prune=all", jumps)
			e.searchPegs(t, spec+",cost=moves,"+aids[i/e.every%len(aids)], moves)
		}
	}
}

func TestEverySearchAgreesOnPegVacancies(t *testing.T) { quickPegs.vacancies(t) }
func TestEverySearchAgreesOnPegFinishes(t *testing.T)  { quickPegs.finishes(t, 4, 5) }

func TestEverySearchAgreesOnPegPositions(t *testing.T) {
	pegEffort{every: 2, most: 3000, treeNodes: 5000}.positions(t, 5)
}

func TestPegCensusAgreesWithTheReference(t *testing.T) { pegEffort{most: 1e6}.censuses(t) }

func TestPegCasesThatOtherProgramsGotWrong(t *testing.T) {
	for _, a := range quickPegs.searchPegs(t, "peg:5,pegs=c3", 0) {
		if len(a.Moves) != 0 {
			t.Errorf("%s moves from the goal: %v", a.Algorithm, a.Moves)
		}
	}
	// A symmetry that moved the finish would solve these.
	quickPegs.searchPegs(t, "peg:5,vacancy=a1,finish=a2", noSolution)
	quickPegs.searchPegs(t, "peg:5,vacancy=b3,finish=a3", noSolution)

	for _, spec := range []string{"peg:5,vacancy=a2", "peg:5,vacancy=a1,finish=c5"} {
		if a := quickPegs.searchPegs(t, spec, 13); a["bfs:sym"].Expanded >= a["bfs"].Expanded {
			t.Errorf("%s: bfs expands %d states, and with sym %d", spec, a["bfs"].Expanded, a["bfs:sym"].Expanded)
		}
	}
	for _, spec := range []string{"peg:3,vacancy=a2", "peg:4,vacancy=b3"} {
		expectExhaustion(t, quickPegs.searchPegs(t, spec, noSolution), referenceRow{"states": "1", "classes": "1", "edges": "0"})
	}
	for _, a := range quickPegs.searchPegs(t, "peg:5,pegs=c3+d4,finish=b2", 1) {
		if !slices.Equal(a.Moves, []string{"d4-b2"}) {
			t.Errorf("%s: %v, want d4-b2", a.Algorithm, a.Moves)
		}
	}
}

func TestEverySearchTakesAWideBoard(t *testing.T) {
	// The pegs stand on both sides of hole 64, where the state's two words meet.
	const spec = "peg:12,pegs=h10+i10+h11+i11+j11+j12+k12"
	for _, cost := range []string{",cost=jumps", ",cost=moves"} {
		want := solveEntry(t, openEntry(t, spec+cost), "auto")
		if want.Cost == nil {
			t.Fatalf("%+v", want)
		}
		quickPegs.searchPegs(t, spec+cost, *want.Cost)
	}
}

func TestEachPruningRuleSavesWork(t *testing.T) {
	expanded := func(spec string) int64 { return solveEntry(t, openEntry(t, spec), "bfs").Expanded }
	const spec = "peg:5,vacancy=a1,finish=a4"
	if none, pagoda, all := expanded(spec), expanded(spec+",prune=pagoda"), expanded(spec+",prune=all"); pagoda >= none || all > pagoda {
		t.Errorf("expanded %d unpruned, %d with pagoda functions, %d with all", none, pagoda, all)
	}
	if n := expanded("peg:10,vacancy=a1,prune=class"); n > 1 {
		t.Errorf("expanded %d states of a game that its class rules out", n)
	}
}

func TestSpellingsOfAPegGameGetOneName(t *testing.T) {
	const drawing = "x\n. x\nx x x\nx x x x\nx x x x x\n"
	for label, specs := range map[string][]string{
		"peg:5":                      {"PEG:05,vacancy=A1,finish=ANY", "peg:5,vacancy=1,prune=all"},
		"peg:7":                      {"peg:7,vacancy=a2"},
		"peg:english":                {"peg:English,vacancy=d4"},
		"peg:5,vacancy=a2,finish=c3": {"peg:@1,finish=6", "peg:@2,finish=c3"},
		"peg:3,pegs=a1+b2":           {"peg:3,pegs=3+A1", "peg:3,vacancy=a2+a3+b3+c3"},
		"peg:2,vacancy=a1+a2+b2":     {"peg:@3"},
		"peg:20,vacancy=a1+a2":       {"peg:20,vacancy=2+1"},
		"peg:6,seed=7,cost=moves":    {"peg:6,cost=MOVES,seed=007,h=pierce"},
	} {
		for _, spec := range specs {
			in := openEntry(t, spec, drawing, `{"puzzle":"peg:5,vacancy=a2,finish=any","moves":[]}`, "./..")
			if again := openEntry(t, in.Spec); in.Label != label || again.Spec != in.Spec {
				t.Errorf("%s has the label %s, want %s; its spec %s reopens as %s", spec, in.Label, label, in.Spec, again.Spec)
			}
		}
	}
}

func TestAllVacanciesAreOneOfEachClass(t *testing.T) {
	specs, err := bench.Builtin().Expand("peg:4..5,vacancy=all", nil)
	const want = "peg:4,vacancy=a1 peg:4,vacancy=a2 peg:4,vacancy=b3 peg:5,vacancy=a1 peg:5,vacancy=a2 peg:5,vacancy=a3 peg:5,vacancy=b3"
	if got := strings.Join(specs, " "); got != want || err != nil {
		t.Errorf("%s, %v; want %s", got, err, want)
	}
}
