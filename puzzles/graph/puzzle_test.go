package graph

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos/algotest"
)

const detour = "S A 1\nA C 1\nS C 4\nC G 5\n"

func mustParse(t testing.TB, edges string) *Puzzle {
	t.Helper()
	r, err := Read(edges, "S", "G", Options{Edges: directed})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestParallelEdgesCountAsTheCheapest(t *testing.T) {
	r := mustParse(t, "S G 5\nS A 1\nS G 3\nS G 4")
	p := r.Problem()
	next := p.Successors(p.Start, nil)
	if cost, err := r.Check([]string{"G"}); cost != 3 || err != nil || len(next) != 2 || r.Show(next[0]) != "G" || p.Cost(p.Start, next[0]) != 3 {
		t.Errorf("cost %d, %v; successors %v", cost, err, next)
	}
}

func TestClaimsOfTheEstimatesAgreeWithBellmanFord(t *testing.T) {
	const nodes, far = "SGABC", 1000
	random, seen := rand.New(rand.NewPCG(1, 2)), map[[2]bool]bool{}
	for range 500 {
		edges, text := []edge{{0, 1, 9}}, "S G 9\n"
		for from := range nodes {
			for range 2 {
				e := edge{from, random.IntN(len(nodes)), random.IntN(5)}
				edges, text = append(edges, e), text+fmt.Sprintf("%c %c %d\n", nodes[e.from], nodes[e.to], e.cost)
			}
		}
		exact := []int{far, 0, far, far, far}
		for range nodes {
			for _, e := range edges {
				exact[e.from] = min(exact[e.from], e.cost+exact[e.to])
			}
		}
		h, estimates, admissible := make([]int, len(nodes)), "", true
		for node := range nodes {
			h[node] = random.IntN(min(exact[node], 6) + 1 + random.IntN(6)/5)
			estimates += fmt.Sprintf("%c %d\n", nodes[node], h[node])
			admissible = admissible && h[node] <= exact[node]
		}
		consistent := admissible && !slices.ContainsFunc(edges, func(e edge) bool { return h[e.from] > e.cost+h[e.to] })

		r, err := mustParse(t, text).WithEstimates(estimates)
		if err != nil {
			t.Fatal(err)
		}
		if got := r.Problem().Heuristic; got.Admissible != admissible || got.Consistent != consistent || (r.Notes() == nil) != consistent {
			t.Fatalf("%s%sgot %+v and notes %q; want admissible %t, consistent %t", text, estimates, got, r.Notes(), admissible, consistent)
		}
		seen[[2]bool{admissible, consistent}] = true
	}
	if len(seen) != 3 {
		t.Errorf("the sample holds only the kinds %v", seen)
	}
}

func TestHugeCostsDoNotOverflow(t *testing.T) {
	r, err := mustParse(t, "S A 5e18\nA B 5e18\nB G 5e18").WithEstimates("S 9e18\nA 9e18\nB 5e18")
	if err != nil || !r.consistent {
		t.Fatalf("%v; notes %q", err, r.Notes())
	}
	if cost, err := r.Check([]string{"A", "B", "G"}); err == nil || !strings.Contains(err.Error(), "over the limit") {
		t.Errorf("got %d, %v", cost, err)
	}
}

func TestWithEstimatesNamesTheLineOfAFault(t *testing.T) {
	r := mustParse(t, detour+`"New York" G 1`)
	for text, want := range map[string]string{
		"":                "there are no estimates",
		"A 6\nQ 1":        `line 2: unknown node "Q"`,
		"A,6\n#N/A,1":     `line 2: unknown node "#N/A"`,
		"A -1":            "line 1: the estimate -1 is negative",
		"A six\nC 1":      `line 1: "A six" has as many fields as the rows`,
		"New York 1\nC 1": "line 1: 3 fields, want 2",
		"A 6\na 5":        "line 2: a has another estimate on line 1",
		"A inf":           "line 1: A leads to the goal",
	} {
		if _, err := r.WithEstimates(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestEstimatesMayBeIndentedByATab(t *testing.T) {
	p, err := mustParse(t, detour).WithEstimates("\tstate estimate\n\tS 7\n\tA 6")
	if err != nil {
		t.Fatal(err)
	}
	if got := p.estimates[p.graph.nodes["A"]]; got != 6 {
		t.Errorf("A has the estimate %d, want 6", got)
	}
}

func TestMovesMaySpellANumberInAnotherWay(t *testing.T) {
	p, err := Read("1.0,2.0,1\n2.0,3.0,1", "1", "3", Options{})
	if err != nil {
		t.Fatal(err)
	}
	moves, _, err := p.ReadMoves("1 2 3")
	if err != nil {
		t.Fatal(err)
	}
	if cost, err := p.Check(moves); cost != 2 || err != nil {
		t.Errorf("%q cost %d, %v", moves, cost, err)
	}
}

func TestNamesMatchInAnotherCaseUnlessTwoDo(t *testing.T) {
	r := mustParse(t, "s Ab 1\naB g 1")
	if notes := r.Notes(); len(notes) != 1 || !strings.Contains(notes[0], `"Ab" and "aB" look alike`) {
		t.Errorf("notes %q", notes)
	}
	if _, err := Read("s Ab 1\naB g 1", "ab", "g", Options{}); err == nil {
		t.Error("ab passes for one of Ab and aB")
	}
}

func TestReadMovesReadsListsAsPeopleTypeThem(t *testing.T) {
	r := mustParse(t, "S,New York,1\nNew York,G,1")
	for _, text := range []string{"New York\nG\n", "new york, g", `"New York" G`, "New York --> G", "1. New York\n2. G", `["New York", "G"]`, "S -> New York -> G"} {
		if got, _, err := r.ReadMoves(text); !slices.Equal(got, []string{"New York", "G"}) || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestASpreadsheetsErrorIsNoMove(t *testing.T) {
	got, _, err := mustParse(t, detour).ReadMoves("A\n#REF!\nG")
	if err == nil || !strings.HasPrefix(err.Error(), "line 2: \"#REF!\" is not") {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAStartThatLoopsIsAMove(t *testing.T) {
	got, _, err := mustParse(t, "S S 2\nS G 1").ReadMoves("S G")
	if !slices.Equal(got, []string{"S", "G"}) || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestCheckNamesTheFirstIllegalMove(t *testing.T) {
	for moves, want := range map[string]string{
		"A Q":   `move 2 ("Q") is illegal: there is no such node`,
		"C A":   "move 2 (A) is illegal: no edge leads there from C",
		"S C G": "move 1 (S) is illegal: no edge leads there from S",
		"A C":   "unfinished: the moves end at C, and the goal is G",
	} {
		if _, err := mustParse(t, detour).Check(strings.Fields(moves)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", moves, err, want)
		}
	}
}

func TestProblemKeepsItsContract(t *testing.T) {
	for _, estimates := range []string{"S 7\nA 6\nC 5\nX inf\nY inf", "A 6", "X inf", "A 60"} {
		r, err := mustParse(t, detour+"S X 0\nX Y 2\nY X 0\nS C 9\nC C 0\nZ G 1").WithEstimates(estimates)
		if err == nil {
			err = algotest.TestProblem(r.Problem())
		}
		if err != nil {
			t.Errorf("%q: %v", estimates, err)
		}
	}
}
