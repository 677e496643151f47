package graph

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
)

func TestDecimalsAreReadExactly(t *testing.T) {
	for field, want := range map[string]amount{
		"2.5": {25, 10}, "2,50": {25, 10}, ".5": {5, 10}, "+0,125": {125, 1000}, "1.414": {1414, 1000},
		"1e-05": {1, 1e5}, "1.250000000000000E-01": {125, 1000}, "2.5e+001": {25, 1}, "100.0": {100, 1},
		"0.0e-99": {0, 1}, "1200e-3": {12, 10}, "9007199254.740993001": {9007199254740993001, 1e9},
		"1,5000": {15, 10},
	} {
		if got, err := parseAmount("cost", field); got != want || err != nil {
			t.Errorf("%s: got %v, %v; want %v", field, got, err, want)
		}
	}
}

func TestEveryFormatTakesDecimals(t *testing.T) {
	const want = `"1";"2";0.1` + "\n" + `"2";"3";2.25` + "\n"
	for _, text := range []string{
		"1 2 0.1\n2 3 2.25",
		"1 2 0,1\n2 3 2,25",
		"1\t2\t0,1\r\n2\t3\t2,25\r\n",
		"1;2;0,1\n2;3;2,25",
		"from to cost\n1 2 0,1\n2 3 2,25",
		"from,to,cost\n1,2,0.1\n2,3,\"2,25\"",
		"from,to,cost,reverse_cost\n1,2,0.1,-1.5\n2,3,2.25,-1",
		"p sp 3 2\na 1 2 0.1\na 2 3 2.25",
		"%%MatrixMarket matrix coordinate real general\n3 3 2\n1 2 1.000000000000000e-01\n2 3 2.25E0",
		"1 2 {'weight': 1e-01}\n2 3 {'weight': np.float64(2.25)}",
	} {
		if g, err := readEdges(text, Options{Edges: directed}); err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := listing(g); got != want {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestAPointThatCouldPartThousandsGetsANote(t *testing.T) {
	for text, want := range map[string]bool{
		"S A 1.500\nA G 800": true, "S A 1.500\nA G 0.5": false, "S,G,1.500": false, "S;A;1.500\nA;G;0.5": false,
	} {
		if notes := strings.Join(mustParse(t, text).Notes(), "\n"); strings.Contains(notes, "having decimals") != want {
			t.Errorf("%q has the notes %q", text, notes)
		}
	}
}

// As floats, 0.1 + 0.2 is above 0.3, and 0.1 + 0.7 is below 0.8.
func TestEstimatesAreJudgedToTheLastDecimal(t *testing.T) {
	for _, c := range []struct{ edges, estimates, flaw string }{
		{"S A 0.1\nA G 0.7", "S 0.8\nA 0.7", ""},
		{"S A 0.1\nA G 0.7", "S 0.800000001", "S has 0.800000001, but reaches the goal for 0.8;"},
		{"S A 1\nA G 2", "S\t2,5\nA\t1,5", ""},
		{"S A 1\nA G 2", "S;2,5\nA;1,4", "from S to A costs 1, and the estimate falls from 2.5 to 1.4"},
		{"S A 1\nA G 2", "A 2.000000001", "A has 2.000000001, but reaches the goal for 2;"},
		{"S A 0.25\nA G 2\nA X 1", "S 2\nA 2\nX inf", ""},
	} {
		p, err := mustParse(t, c.edges).WithEstimates(c.estimates)
		if err != nil {
			t.Fatalf("%q: %v", c.estimates, err)
		}
		if !strings.Contains(p.flaw, c.flaw) || p.consistent != (c.flaw == "") {
			t.Errorf("%q on %q has the flaw %q, want %q", c.estimates, c.edges, p.flaw, c.flaw)
		}
		if err := algotest.TestProblem(p.Problem()); err != nil {
			t.Errorf("%q on %q: %v", c.estimates, c.edges, err)
		}
	}
}

func TestFinerEstimatesChangeTheUnitButNoCost(t *testing.T) {
	plain := mustParse(t, "S A 1\nA G 2\nS G 4")
	fine, err := plain.WithEstimates("A 1.25")
	if err != nil {
		t.Fatal(err)
	}
	for p, scale := range map[*Puzzle]int{plain: 1, fine: 100} {
		r, _ := algos.AStar(t.Context(), p.Problem(), algos.Options{})
		cost, err := p.Check([]string{"A", "G"})
		boards := slices.Collect(p.Boards([]string{"A", "G"}))
		if p.Problem().CostScale != scale || r.Cost != 3*scale || cost != r.Cost || err != nil ||
			boards[2] != "at G, for 3" {
			t.Errorf("at a scale of %d: found %d, checked %d, drawn %q: %v", scale, r.Cost, cost, boards, err)
		}
	}
}

func TestEstimatesAndCostsMustFitInOneUnit(t *testing.T) {
	for edges, estimates := range map[string]string{"S G 9e18": "S 0.5", "S G 0.5\nS X 1": "X 9e18"} {
		_, err := mustParse(t, edges).WithEstimates(estimates)
		if err == nil || !strings.Contains(err.Error(), "over the limit of 922337203685477580.6") {
			t.Errorf("%q on %q: %v", estimates, edges, err)
		}
	}
}

func TestAFloatInFullIsToldHowToBeWritten(t *testing.T) {
	for _, field := range []string{
		"0.30000000000000004", "1.0000000000000001e-01", "0.1000000000000000055511151231257827021181583404541015625",
	} {
		const want = "more than the limit of 9 decimals; write the numbers rounded, as the format %.9f does"
		if _, err := parseAmount("cost", field); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%s: %v", field, err)
		}
	}
}
