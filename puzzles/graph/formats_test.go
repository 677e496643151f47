package graph

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A reading is a file, with the route and the options in the manner of a spec, and what comes
// of it: "cost 3", "unsolvable", or a part of the error.
type reading struct{ text, spec, want string }

func optionsOf(spec string) (from, to string, opt Options) {
	given := map[string]string{"from": "S", "to": "G"}
	for item := range strings.SplitSeq(spec, ",") {
		key, value, _ := strings.Cut(item, "=")
		given[key] = value
	}
	return given["from"], given["to"], Options{Edges: given["edges"], Cost: given["cost"], First: given["first"]}
}

func outcomeOf(text, spec string) (outcome string, refused bool) {
	from, to, opt := optionsOf(spec)
	p, err := Read(text, from, to, opt)
	if err != nil {
		return err.Error(), true
	}
	if cost := p.costsToGoal()[p.start]; cost != algos.DeadEnd {
		return "cost " + p.graph.scale.Format(cost), false
	}
	return "unsolvable", false
}

// expectReadings tries each file with the line ends of Windows too.
func expectReadings(t *testing.T, readings []reading) {
	t.Helper()
	for _, r := range readings {
		for _, text := range []string{r.text, strings.ReplaceAll(r.text+"\n", "\n", "\r\n")} {
			got, refused := outcomeOf(text, r.spec)
			if got != r.want && !(refused && strings.Contains(got, r.want)) {
				t.Errorf("%.200q with %q: got %s; want %s", text, r.spec, got, r.want)
			}
		}
	}
}

func TestDOTIsReadByItsGrammar(t *testing.T) {
	expectReadings(t, []reading{
		{"digraph tour {\n\tS -> X;\n\tX -> Y;\n\tY -> G;\n\tG -> X;\n}", "", "cost 3"},
		{"// a chain\ndigraph { G -> A -> S } // no way back", "", "unsolvable"},
		{"graph { G -- A -- S }", "", "cost 2"},
		{`strict graph "" { "Le Mans" -- S [weight=2.5]; G -- "Le Mans" [weight="4", color=red] }`, "", "cost 6.5"},
		{"digraph {\ngraph [];\nnode [width=2]\nS:n -> G [cost=3, weight=8]\n}", "", "cost 3"},
		{"digraph { edge [cost=5]; S -> A [cost=1]; A -> G }", "", "cost 6"},
		{"digraph { S -> A; G }", "", "unsolvable"},
		{`digraph { S -> G [label="by boat"] }`, "", "cost 1"},
		{`digraph { S -> G [label=7, weight=7] }`, "", "cost 7"},
		{`digraph { S -> G [label=7] }`, "cost=label", "cost 7"},
		{`digraph { S -> G [label=7] }`, "cost=none", "cost 1"},
		{"digraph { G -> S [dir=both] }", "edges=undirected", "cost 1"},
	})
}

func TestDOTIsRefusedWhereItsMeaningIsOpen(t *testing.T) {
	expectReadings(t, []reading{
		{`digraph { S -> G [label=7] }`, "", "as in cost=label"},
		{`digraph { S -> G [label="w=7"] }`, "", "as in cost=label"},
		{`digraph { S -> G [label=7, weight=100] }`, "", `could be "weight" or "label"`},
		{`graph { S -- G [len=7] }`, "", "as in cost=len"},
		{"digraph { S -> A [weight=2]; A -> G }", "", `in "A -> G": the attribute "weight" is missing`},
		{"digraph { S -> G }", "cost=km", `cost="km" names no attribute`},
		{"digraph { G -> S [dir=both] }", "", "edges=undirected"},
		{"graph { S -- G }", "edges=directed", "leave out edges=directed"},
		{"strict graph { S -- G [cost=1]; G -- S [cost=4] }", "", "two costs"},
		{"digraph { S -> {A G} }", "", "write each edge by itself"},
		{"digraph { subgraph cluster { S -> G } }", "", "write each edge by itself"},
		{"digraph { G -- S }", "", "joins its nodes with ->"},
		{"graph { S -> G }", "", "not valid DOT"},
		{"digraph { S -> G } digraph { G -> S }", "", "2 graphs"},
		{"digraph {\nS -> ;\n}", "", "not valid DOT: 2:6"},
		{"digraph " + strings.Repeat("{", maxDOTBraces+1), "", "past the limit for DOT"},
		{"digraph {" + strings.Repeat(" ", maxDOTBytes) + "}", "", "past the limit for DOT"},
	})
}

func TestOtherFormatsAreRefusedByName(t *testing.T) {
	expectReadings(t, []reading{
		{"graph [\n directed 1\n node [\n  id 4\n ]\n edge [\n  source 4\n  target 4\n ]\n]", "", "GML"},
		{"Creator \"igraph\"\nVersion 1\ngraph\n[\n  node\n  [\n    id 0\n  ]\n]", "", "GML"},
		{"<?xml version='1.0'?>\n<graphml xmlns='x'>\n<graph/>\n</graphml>", "", "GraphML"},
		{`<graphml><graph><edge source="S" target="G"/></graph></graphml>`, "", "GraphML"},
		{"*Vertices 2\n1 S\n2 G\n*Arcs\n1 2 5", "", "Pajek"},
		{"*network roads\n*vertices 2\n*edges\n1 2", "", "Pajek"},
		{"type octile\nheight 1\nwidth 2\nmap\n..", "", "MovingAI map"},
		{"version 1\n0\ta.map\t2\t1\t0\t0\t1\t0\t1", "", "MovingAI scenario"},
		{`{"directed": false, "nodes": []}`, "", "JSON"},
	})
	for text, want := range map[string]string{"digraph { S -> G }": "DOT", "p sp 2 1\na 1 2 3": "DIMACS"} {
		if _, err := mustParse(t, detour).WithEstimates(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q as estimates: %v", text, err)
		}
	}
}

func TestAnAdjacencyMatrixIsRefused(t *testing.T) {
	expectReadings(t, []reading{
		{",S,P,Q,G\nS,0,4,0,0\nP,4,0,2,8\nQ,0,2,0,1\nG,0,8,1,0", "", "matrix"},
		{"town;S;G\nS;0;3\nG;3;0", "", "matrix"},
		{"  S P G\nS 0 1 5\nP 1 0 1\nG 5 1 0", "", "matrix"},
		{"S,P,G\n0,1,5\n1,0,1\n5,1,0", "", "matrix"},
		{",0,1,2\n0,0,1,5\n1,1,0,1\n2,5,1,0", "from=0,to=2", "matrix"},
		{"0 1 0 0\n1 0 1 0\n0 1 0 1\n0 0 1 0", "from=0,to=1", "matrix"},
		{"0 1 0 0\n1 0 1 0\n0 1 0 1\n0 0 1 0", "from=0,to=1,cost=none", "matrix"},
		{"3\n0.0 1.0 5.0\n1.0 0.0 2.0\n5.0 2.0 0.0", "from=0,to=1", "matrix"},
		{"0 1 5\n1 0 2\n5 2 0", "from=0,to=1", "matrix"},
		{"0 1 5\n1 0 2\n5 2 0", "from=0,to=1,first=edge", "cost 5"},
		{"0 1 5\n1 2 2\n0 2 9", "from=0,to=2", "cost 7"},
	})
}

func TestTheCommentsOfSNAPAndKONECTGiveTheDirection(t *testing.T) {
	const back = "7\t8\n8\t9\n9\t6\n6\t7"
	expectReadings(t, []reading{
		{"# Undirected graph: loop.txt\n# Nodes: 4 Edges: 4\n# FromNodeId\tToNodeId\n" + back, "from=7,to=6", "cost 1"},
		{"# Undirected graph: loop.txt\n" + back, "from=7,to=6,edges=directed", "cost 3"},
		{"# Directed graph (each unordered pair of nodes is saved once): a.txt\n" + back, "from=7,to=6", "cost 3"},
		{"# Undirected graph: a.txt\n0\t1\n2\t1", "from=0,to=2", "cost 2"},
		{"% sym unweighted\n% 4 4 4\n" + back, "from=7,to=6", "cost 1"},
		{"% asym unweighted\n% 4 4 4\n" + back, "from=7,to=6", "cost 3"},
		{"% sym posweighted\n2 1 .5\n3 2 4", "from=1,to=3", "cost 4.5"},
		{"% sym unweighted\n2 1 1 1082040961\n3 2 1 1082155839", "from=1,to=3", "cost=none"},
		{"% sym unweighted\n2 1 1 1082040961\n3 2 1 1082155839", "from=1,to=3,cost=none", "cost 2"},
		{"% bip unweighted\n1 1\n1 2\n2 2", "from=1,to=2", "bipartite"},
		{"# undirected edges\nA S\n# directed edges\nG A", "", "line 3: this comment may not hold for every edge"},
		{"A S\n# undirected\nG A", "", "line 2: this comment may not hold for every edge"},
		{"# undirected graph\nfrom,to,oneway\nG,S,yes", "", "unsolvable"},
	})
}

func TestNetworkxNeedsToBeToldTheDirection(t *testing.T) {
	const club = "0 5 {'weight': 3}\n5 9 {'weight': 2}\n0 9 {'weight': 6}"
	expectReadings(t, []reading{
		{club, "from=9,to=0", "edges=undirected"},
		{club, "from=9,to=0,edges=undirected", "cost 5"},
		{club, "from=9,to=0,edges=directed", "unsolvable"},
		{"G,S,{}", "", "edges=directed"},
		{"undirected\nG S {}", "", "cost 1"},
	})
}

func TestTheAttributesOfNetworkxGiveTheCost(t *testing.T) {
	expectReadings(t, []reading{
		{"S G {'via': ['a', \"O'Hare, IL\"], 'c': '#f00', 'weight': np.float64(2.5)} # x",
			"edges=directed", "cost 2.5"},
		{"S\tLe Mans\t{'weight': 1}\nLe Mans\tG\t{'weight': 2}", "edges=directed", "cost 3"},
		{"S G {'length': 9}", "edges=directed", "cost 9"},
		{"S G {'by': {'bus': 1, 'weight': 9}}", "edges=directed", "flat attributes"},
		{"S G {'by': 'bus','weight': 9}", "edges=directed", "flat attributes"},
		{`S G {'by': 'bus', "weight": 9}`, "edges=directed", "flat attributes"},
		{"S G {'capacity': 9}", "edges=directed", "as in cost=capacity"},
		{"S G {'length': 9, 'lanes': 2}", "edges=directed,cost=length", "cost 9"},
		{"S A {}\nA G {'weight': 2}", "edges=directed", `line 2: the attribute "weight" is missing`},
		{"S G {}\n#go G {}", "edges=directed", "line 2: this could be a comment or an edge"},
	})
}

func TestTheTuplesOfAGridGraphAreNodes(t *testing.T) {
	expectReadings(t, []reading{
		{"(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}\n(1, 0) (1, 1) {}", "from=0/0,to=1/0,edges=undirected", "cost 3"},
		{"(0, 0, 0),(0, 0, 1),{'weight': 4}", "from=0/0/0,to=0/0/1,edges=directed", "cost 4"},
		{"(0,0) (0,1) 5", "from=0/0,to=0/1", "cost 5"},
	})
	p, err := Read("(0, 0) (0, 1) {}", "0/0", "0/1", Options{Edges: undirected})
	if err == nil {
		_, err = p.WithEstimates("(0, 0);1")
	}
	if err != nil {
		t.Error(err)
	}
}

func TestANameMayBeginWithAHash(t *testing.T) {
	expectReadings(t, []reading{
		{"from,to,cost\nS,G,10\nS,#go,1\n#go,G,1", "", "cost 2"},
		{"source\ttarget\n#rust\t#zig\n# a remark\n#zig\tG", "from=#rust", "cost 2"},
		{"from,to,cost\nS,G,10\n#S,A,1\n#S,G,1", "", `"#S" could be a node, or begin a comment`},
		{"S,G,10\nS,#go,1\n#go,G,1", "", "give the file a header"},
		{"S,G,10\n#S,G,1", "", "cost 10"},
	})
}

func TestAColumnThatCouldChangeTheAnswerNeedsAnOption(t *testing.T) {
	expectReadings(t, []reading{
		{"from,to,capacity\nS,G,40", "", "as in cost=capacity, or add cost=none"},
		{"src dst timestamp\nS G 1700000000", "", "as in cost=timestamp, or add cost=none"},
		{"from,to,capacity\nS,G,40", "cost=capacity", "cost 40"},
		{"src dst timestamp\nS G 1700000000", "cost=none", "cost 1"},
		{"from,to,weight_limit\nS,G,40", "", "cost=none"},
		{"from,to,lanes,km\nS,G,2,40", "", "as in cost=km"},
		{"id,from,to,Distance (km),road\n1,S,G,40,A7", "", "cost 40"},
		{"from,to,cost,capacity\nS,G,3,40", "", "cost 3"},
		{"from,to,cost,direction\nG,S,3,both", "", `the column "direction" is not understood`},
		{"u;v;dir\nG;S;2", "", "edges=undirected"},
		{"from,to,cost,direction\nG,S,3,both", "edges=undirected", "cost 3"},
		{"from,to,cost,direction\nG,S,3,forward", "edges=directed", "unsolvable"},
		{"from,to,cost,direction\nG,S,3,undirected", "", "cost 3"},
		{"from,to,cost,reverse_cost\nG,S,3,4", "cost=none", `"reverse_cost" is not understood`},
		{"from,to,cost,reverse_cost\nS,A,3,-1\nA,G,-1,-1", "", "unsolvable"},
		{"start_time,end_time,origin,destination\nnoon,dusk,S,G", "", "cost 1"},
	})
}

func TestAFirstLineThatCouldBeAHeaderNeedsAnOption(t *testing.T) {
	expectReadings(t, []reading{
		{"0,1,2\n0,3,5\n3,1,5", "from=0,to=1", "line 1: this could be the header of a data frame"},
		{"0,1\nS,A\nA,G", "", "first=edge"},
		{"0,1,2\n0,3,5\n3,1,5", "from=0,to=1,first=edge", "cost 2"},
		{"#0,1,2\n0,3,5\n3,1,5", "from=0,to=1", "cost 10"},
		{"id_1,id_2\n4,5\n5,6", "from=4,to=6", "line 1: this could be a header"},
		{"FromNodeId\tToNodeId\nS\tG", "", "line 1: this could be a header"},
		{"S A\nB G", "first=edge", "unsolvable"},
		{"u v\nv G", "from=u", "first=edge"},
		{"u v\nv G", "from=u,first=edge", "cost 2"},
		{"left,right,metres\nS,G,4", "", "# marks a title"},
		{"Road map\nfrom to\nS G", "", "line 1: this could be a title above a header"},
		{"Road map\ntarget source\nG S", "", "line 1: this could be a title above a header"},
		{"2 1\nsource target\nS G", "", "line 1: this could be a title above a header"},
	})
}

func TestAListInAnotherNotationIsNotTakenForEdges(t *testing.T) {
	expectReadings(t, []reading{
		{"0: 1 2\n1: 2 3", "from=0:,to=1", "line 1: want"},
		{"S -> A;\nA -> G;", "", "line 1: want"},
		{"S -> A\nA -> G", "", "line 1: want"},
		{"1 -> 2\n2 -> 3", "from=1,to=2", "line 1: want"},
		{"1 -- 2\n2 -- 3", "from=1,to=2", "line 1: want"},
	})
}

func TestDIMACSIsHeldToItsProblemLine(t *testing.T) {
	expectReadings(t, []reading{
		{"c FILE: DSJC4.col\np edge 4 6\ne 2 1\ne 3 2\ne 4 3", "from=1,to=4", "cost 3"},
		{"p edge 3 2\ne 1 2 5\ne 2 3 4", "from=1,to=3", "cost 9"},
		{"p col 2 2\ne 2 1", "from=1,to=2", "cost 1"},
		{"p edge 4 5\ne 2 1\ne 3 2\ne 4 3", "from=1,to=4", "given as 5, but the file has 3"},
		{"p sp 2 1\na 1 3 1", "from=1,to=2", "line 2: want nodes from 1 to 2"},
		{"p sp 2 1\ne 1 2", "from=1,to=2", `line 2: want an edge "a from to cost"`},
		{"%%MatrixMarket matrix coordinate real general\n2 3 1\n1 2 1", "from=1,to=2", "a square matrix"},
		{"p sp 2 2\na 1 2 1", "from=1,to=2", "given as 2, but the file has 1"},
		{"e 1 2\ne 2 3", "from=1,to=2", `line 1: a DIMACS graph begins with "p sp`},
		{"c roads\na 1 2 4\na 2 3 4", "from=1,to=2,cost=none", `line 2: a DIMACS graph begins with "p sp`},
		{fmt.Sprintf("p sp %d 1\na 1 2 1", maxNodes+1), "", "limit of 4000000 nodes"},
		{"p sp 99999999999999999999 1\na 1 2 1", "", "limit of 4000000 nodes"},
	})
}

func TestDeclaredNodesAreFoundWithoutAMap(t *testing.T) {
	for _, text := range []string{
		"p sp 4000000 1\na 7 9 1", "%%MatrixMarket matrix coordinate pattern general\n4000000 4000000 1\n7 9",
	} {
		r, err := readEdges(text, Options{})
		if err != nil {
			t.Fatal(err)
		}
		if len(r.names) != maxNodes || len(r.nodes)+len(r.folded) != 0 {
			t.Errorf("%d nodes, and %d and %d in the maps", len(r.names), len(r.nodes), len(r.folded))
		}
		for name, want := range map[string]string{"1": "1", "9": "9", "10.0": "10", "4000000": "4000000"} {
			if node, ok := r.find(name); !ok || r.names[node] != want {
				t.Errorf("%s is not found", name)
			}
		}
		if r.isNode("0") || r.isNode("4000001") {
			t.Error("a node is found that is not declared")
		}
	}
}

func TestFormerOptionsAreThoseThatWereAssumed(t *testing.T) {
	for text, want := range map[string]Options{
		"S G 1":                          {},
		"undirected\nS G":                {},
		"S G {'time': 1}":                {Edges: directed, Cost: "time"},
		"# Undirected graph\nS G":        {Edges: directed},
		"from,to,lanes,time\nS,G,2,5":    {Cost: "time"},
		"from,to,direction,n\nS,G,out,5": {Edges: directed, Cost: "n"},
		"0,1,2\n1,2,3":                   {First: firstEdge},
	} {
		if got := FormerOptions(text, Options{}); got != want {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
	if got := FormerOptions("S G {}", Options{Edges: undirected}); got != (Options{Edges: undirected}) {
		t.Errorf("%+v replaces an option that was given", got)
	}
}
