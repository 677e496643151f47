package graph

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// listing writes a graph as a file in which nothing is left to guess.
func listing(g *edgeReader) string {
	var text strings.Builder
	quoted := func(node int) string { return `"` + strings.ReplaceAll(g.names[node], `"`, `""`) + `"` }
	for _, e := range g.edges {
		cost := g.scale.Format(e.cost)
		if thousand.MatchString(cost) {
			cost += "0"
		}
		fmt.Fprintf(&text, "%s;%s;%s\n", quoted(e.from), quoted(e.to), cost)
	}
	return text.String()
}

func TestParseReadsEdgeListsAsPeopleSaveThem(t *testing.T) {
	const want = `"S";"New York";1` + "\n" + `"New York";"G";2000` + "\n"
	for name, text := range map[string]string{
		"spaces":                "S \"New York\" 1\n  \"New York\"   G 2000  \n",
		"commas":                "S,New York,1\nNew York, G, 2000",
		"semicolons":            "sep=;\nS;New York;1,0\nNew York;G;2000,00",
		"tabs":                  "S\tNew York\t1\nNew York\tG\t2000",
		"tabs and spaces":       "S\tNew York\t1\nNew York \t G\t2000",
		"header":                "From,To,Cost (km)\nS,New York,1\nNew York,G,2000",
		"columns reordered":     "id,WEIGHT,target,source,remark\n7,1,New York,S\n8,2000,G,New York,toll",
		"data frame":            ",from,to,cost\n0,S,New York,1.0\n1,New York,G,2e3",
		"empty cells":           ",,,\n,S,New York,1,,\n,,,\n,New York,G,2000,,",
		"title":                 "Roads of the east\n\nS,New York,1\nNew York,G,2000",
		"comments":              "# roads\nS,New York,1 # short, but slow\n#S,G,9\nNew York,G,2000",
		"joined files":          "from,to,cost\nS,New York,1\nfrom,to,cost\nNew York,G,2000",
		"Markdown":              "| from | to | cost |\n|---|---|--:|\n| S | New York | 1 |\n| New York | G | 2000 |",
		"commas and tabs":       "from,\tto,\tcost\nS,\tNew York,\t1\nNew York,\tG,\t2000",
		"an initial in a title": "By S. Student\nS,New York,1\nNew York,G,2000",
		"a lone number":         "1\nS,New York,1\nNew York,G,2000",
		"odd spaces":            "S,New\u00a0York,1\nNew  York,G,2000",
	} {
		if g, err := readEdges(text, Options{}); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := listing(g); got != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAFirstEdgeThatHoldsOnlyNumbersIsNotTakenForCounts(t *testing.T) {
	for text, want := range map[string]string{
		"(0,0) (0,1) 5\nS G 1": `"(0,0)";"(0,1)";5`,
		"(0,0) (0,1)\nS (0,0)": `"(0,0)";"(0,1)";1`,
		`"0,0","0,1",5`:        `"0,0";"0,1";5`,
		"1 2;1 3;5":            `"1 2";"1 3";5`,
		"0;1;2,0":              `"0";"1";2`,
		`"'";"0";1`:            `"'";"0";1`,
	} {
		if g, err := readEdges(text, Options{}); err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := listing(g); !strings.HasPrefix(got, want+"\n") {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestParseNamesTheLineOfAFault(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "there are no edges",
		"from to cost\n":                    `line 1: the cost "cost" is not a number`,
		"S G 3\nS A 4\n\nA G -2":            "line 4: the cost -2 is negative",
		"X Y -2\nS G 1":                     "line 1: the cost -2 is negative",
		"from,to,to,cost\nS,A,G,1":          `line 1: two columns are called "to"`,
		"S G 0.1234567891":                  "line 1: the cost 0.1234567891 has more than the limit of 9 decimals",
		"S G 1e-10":                         "line 1: the cost 1e-10 has more than the limit of 9 decimals",
		"S;A;1.500\nA;G;800":                "line 1: the cost 1.500 could have decimals or thousands; write 1.5000 or 1500",
		"S G 1e999":                         "line 1: the cost 1e999 is over the limit",
		"S A 1e10\nA G 1e-9":                "line 2: the cost 10000000000 is over the limit of 9223372036.854775806",
		"S A 1e-9\nA G 1e10":                "line 2: the cost 10000000000 is over the limit of 9223372036.854775806",
		"S;A;2,5\nA;G;1,500":                "line 2: the cost 1,500 could have decimals or thousands; write 1,5000 or",
		"S A 1.000.000\nA G 1.500":          `line 1: the cost "1.000.000" is not a number`,
		"S;A;1.000\nA;G;2,5":                "line 2: the cost 1.000 could have decimals or thousands",
		"S G 1,000":                         "line 1: the cost 1,000 could have decimals or thousands",
		"S,G,1,500":                         "line 1: 4 fields, want 3",
		"S G 1e19":                          "line 1: the cost 1e19 is over the limit",
		"S G 9223372036854775807":           "line 1: the cost 9223372036854775807 is over the limit",
		"S G inf":                           `line 1: the cost "inf" is not a number`,
		"S A x\nA G 1":                      `line 1: "S A x" has as many fields as the rows`,
		"2,3,x\n1.0,2.0,1":                  `line 1: "2,3,x" has as many fields as the rows`,
		"A. B. x\nA. B. 1":                  `line 1: "A. B. x" has as many fields as the rows`,
		"S A\nA G 1":                        `line 1: "S A" names the node A`,
		"S A 1\nA G":                        "line 2: 2 fields, but line 1 has 3",
		"S A 1\nA,G,1\nG S 1":               `line 2: want "from to cost"`,
		"S,G,1\nX Y 1":                      `line 2: want "from to cost"`,
		"S,A,1\nA G 1\nG,S,1":               `line 2: want "from to cost"`,
		"New York G 1\nS \"New York\" 1":    "line 1: 4 fields",
		"S G 1\nfrom to cost\nS G 2":        `line 2: the cost "cost" is not a number`,
		"S,G,9\n#REF!,G,1":                  "line 2: #REF! is a spreadsheet's error",
		"S,G,9\nS,G,#N/A":                   `line 2: the cost "#N/A" is not a number`,
		"S G 1\n\"A G 1\nG S 1":             "line 2: a quote is not closed",
		"S G 1\nS\u200b G 1":                "line 2: the name",
		strings.Repeat("S", 201) + " G 1":   "line 1: the name",
		strings.Repeat("S", 1<<17) + " G 1": "line 1: longer than the limit",
	} {
		if _, err := readEdges(text, Options{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestNamesThatLookAlikeGetANote(t *testing.T) {
	for _, text := range []string{"S Ash 1\nash G 1", "S 10 1\n1e1 G 1", "S 7 1\n7.0 G 1"} {
		if notes := mustParse(t, text).Notes(); len(notes) != 1 || !strings.Contains(notes[0], "look alike") {
			t.Errorf("%q has the notes %q", text, notes)
		}
	}
}

func TestLargeCostsAreReadExactly(t *testing.T) {
	for field, want := range map[string]int64{
		"9e18": 9e18, "9.000000000000000001E+18": 9e18 + 1, "9007199254740993": 1<<53 + 1,
	} {
		if got, err := parseAmount("cost", field); int64(got.units) != want || got.scale != 1 || err != nil {
			t.Errorf("%s: got %v, %v", field, got, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"S A 1\nA G 2", "title\nto;from;cost\n\"a \"\"b\";c;3,0\n", "S\t->\tA\t5e18 # c",
		"3 2\n1 2\n2 3", "source,target,type\nA,B,undirected", "from,to,cost,reverse_cost\nA,B,1,-1", "p sp 2 1\na 1 2 3",
		"%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1", "A B {'weight': 2}",
		"S A 1.5\nA G .25\nS G 1e-9", "S;A;2,5\nA;G;1.500", "S A 9e18\nA G 0.5", "A B {'weight': np.float64(1e-05)}",
		"%%MatrixMarket matrix coordinate real general\n2 2 1\n1 2 1.250000000000000e-01",
		"p edge 3 2\ne 2 1", "# Undirected graph\n1\t2", "% sym positive\n% 1 2 2\n1 2 3", "from,to,km\n#go,A,1",
		"(0, 0) (0, 1) {'a': [1, 2]}", "0 1 5\n1 0 2\n5 2 0", "strict graph { a -- \"b\" -- <c> [weight=2] d }",
		"digraph g {\nedge [cost=1]; subgraph { a:n -> b [dir=both, label=1] }\n}",
	} {
		f.Add(seed, uint8(0))
		f.Add(seed, uint8(1))
	}
	options := []Options{{}, {Edges: undirected}, {Edges: directed, Cost: noCosts}, {First: firstCounts}, {Cost: "km"}}
	f.Fuzz(func(t *testing.T, text string, choice uint8) {
		opt := options[int(choice)%len(options)]
		g, err := readEdges(text, opt)
		if err != nil {
			return
		}
		if slices.ContainsFunc(g.edges, func(e edge) bool { return e.cost < 0 }) || slices.Contains(g.names, "") {
			t.Fatalf("%q reads as %q", text, listing(g))
		}
		if slices.ContainsFunc(g.names, input.IsComment) { // which not every table may have
			return
		}
		for again, opt := range map[string]Options{"from;to;cost\n" + listing(g): {}, "# note\n\n" + text + "\n": opt} {
			if h, err := readEdges(again, opt); err != nil || listing(h) != listing(g) {
				t.Fatalf("%q reads as %q, but %q does not: %v", text, listing(g), again, err)
			}
		}
	})
}

func FuzzWithEstimates(f *testing.F) {
	f.Add("node,h\nA,6\nX,inf")
	f.Add("S 8\n")
	f.Add("A 5,5\nC 4,999999999")
	f.Add("S;7.000000001\nX;9e18")
	r := mustParse(f, detour+"S X 1\n")
	exact := map[string]int{"S": 7, "A": 6, "C": 5, "G": 0}
	f.Fuzz(func(t *testing.T, text string) {
		with, err := r.WithEstimates(text)
		if err != nil {
			return
		}
		admissible := true
		for name, cost := range exact {
			admissible = admissible && with.estimates[r.graph.nodes[name]] <= cost*with.graph.scale.Units()
		}
		if with.admissible != admissible || slices.Min(with.estimates) < 0 {
			t.Fatalf("%q gives %v, admissible %t", text, with.estimates, with.admissible)
		}
	})
}

func FuzzParseMoves(f *testing.F) {
	f.Add("1. A\n2. c -> G")
	r := mustParse(f, detour)
	f.Fuzz(func(t *testing.T, text string) {
		moves, _, err := r.ReadMoves(text)
		if err != nil {
			return
		}
		if cost, err := r.Check(moves); err == nil && (cost != 7 || strings.Join(moves, "") != "ACG") && (cost != 9 || strings.Join(moves, "") != "CG") {
			t.Fatalf("%q passes as %q, for %d", text, moves, cost)
		}
	})
}
