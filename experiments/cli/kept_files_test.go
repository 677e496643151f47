package cli

import (
	"strings"
	"testing"
)

// In each command line, F is the file that holds the text.
func TestFilesAreReadAsPeopleKeepThem(t *testing.T) {
	const (
		jumps    = "verify peg:5,pegs=a5+a4+b3 F"
		twoJumps = "valid, cost 2"
		slides   = "verify tiles:2x3,start=3+1+2+4+5+0"
	)
	type example struct{ line, text, want string }
	for kind, examples := range map[string][]example{
		"dots for pegs": {
			{"solve peg:@F", "o\n. .\n. . .\n. . . .\n. . . . .", "F:1: o would be the only peg, and . the empty holes; say which marks a peg, with mark=."},
			{"solve peg:@F,mark=.", "o\n. .\n. . .\n. . . .\n. . . . .", "solved, cost 13"},
			{"solve peg:@F", "0\n1 0\n0 0 0\n0 0 0 0", "1 is read as a peg and 0 as an empty hole; for the opposite, add mark=0"},
			{"solve peg:@F,mark=0", "0\n1 0\n0 0 0\n0 0 0 0", "peg:4,vacancy=a2,finish=any,cost=jumps,prune=none\n"},
		},
		"a file that says which way its edges go": {
			{"solve graph:@F", "Source;Target;Weight;Type\nS;G;9;Directed\nA;S;1;Undirected\nA;G;2;Directed", "cost 3,"},
			{"solve graph:@F,from=1,to=3", "%%MatrixMarket matrix coordinate real symmetric\n% roads\n3 3 3\n2 1 1.0\n3 2 2.0\n3 1 9.0", "cost 3,"},
			{"solve graph:@F", "id,source,target,cost,reverse_cost\n1,S,G,9,9\n2,G,A,-1,2\n3,A,S,7,1", "cost 3,"},
			{"solve graph:@F", "undirected\nfrom,to,cost,type\nG,S,1,directed", "F:3: the file says both"},
			{"solve graph:@F", "from,to,cost,oneway\nS,G,9,Y\nA,S,1,N\nG,A,2,n\nG,S,1,y", "cost 3,"},
			{"solve graph:@F", "from,to,cost,oneway\nS,G,9,F", `F:2: the column "oneway" holds "F"`},
			{"solve graph:@F", "from\tto\tcost\tnote\tflow\nS\tG\t9\tx,\tdirected\nG\tS\t1\ty,\tundirected", "cost 1,"},
			{"solve graph:@F", "undirected\ndirected\nG S 1", "F:2: the file says both"},
			{"solve graph:@F", "G S 1\nS G 9\nundirected", `F:3: want "from to cost"`},
			{"solve graph:@F,edges=undirected", "directed\nG S 1", "cost 1,"},
			{"solve graph:@F,edges=undirected", "from,to,oneway\nA,S,no\nG,A,yes", "cost 2,"},
			{"solve graph:@F,edges=directed", "undirected\nS G 1", "leave out edges=directed"},
			{"solve graph:@F", "undirected\nfrom,to,cost,reverse_cost\nG,S,1,-1", "F:3: the file says both"},
			{"solve graph:@F", "undirected\nfrom,to,cost,reverse_cost\nS,G,9,1", "F:3: the file says both"},
		},
		"roads that are listed once": {
			{"solve graph:@F", "S G 9\nA S 1\nG A 2", "edges: 3, directed)\n\nNote:      the edges are read as directed; if each may be taken both ways, add edges=undirected"},
			{"solve graph:@F,edges=undirected", "S G 9\nA S 1\nG A 2", "cost 3,"},
			{"solve graph:@F,edges=undirected", "G,S,4", "edges: 1, undirected"},
		},
		"the blank last": {
			{"solve tiles:@F", "Goal: 1 2 3 4 5 0\n1 2 3\n0 4 5", "Goal:\n\n  1 2 3\n  4 5 _\n\nOutcome:   solved, cost 2,"},
			{"solve tiles:@F", "Initial state\n1 2 3\n8 4 0\n7 6 5\nGoal state\n1 2 3\n8 0 4\n7 6 5", "start=1+2+3+8+4+0+7+6+5,goal=1+2+3+8+0+4+7+6+5\n"},
			{"solve tiles:@F", "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15", "it is solvable with goal=last"},
			{"solve tiles:@F,goal=last", "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15", "solved, cost 1,"},
			{"solve tiles:@F", "goalState = 123450\n1 2 3\n0 4 5", "solved, cost 2,"},
			{"plot solution tiles:@F --out x.svg", "Homework\n1 0\n2 3", `note: line 1 ("Homework") is skipped`},
			{"solve tiles:@F,goal=first", "Goal: 1230\n1 2\n0 3", "the file declares another goal"},
			{"solve tiles:@F,instance=2", "Goal: 1230\n1 2 0 3\n0 2 1 3", "solved, cost 2,"},
			{"solve tiles:4x4,goal=1+2+3+4+5+0+6+7+8+9+10+11+12+13+14+15,h=pdb663", "", "need a goal with the blank in a corner"},
		},
		"a header and no costs": {
			{"solve graph:@F,from=5,to=7", "edge_id,from,to\n9,5,6\n8,6,7", "cost 2,"},
			{"solve graph:@F", "target\tsource\tlabel\nA\tS\tx\nG\tA\ty", `"label" is not used`},
		},
		"several columns like a cost": {
			{"solve graph:@F", "from,to,weight_limit,weight\nS,G,40,6", "cost 6,"},
			{"solve graph:@F", "from,to,km,minutes\nS,G,40,6", `could be "km" or "minutes"; name it, as in cost=km`},
			{"solve graph:@F", "from,to,weight,cost\nS,G,40,6", "cost 6,"},
			{"solve graph:@F,cost=minutes", "from,to,km,minutes\nS,G,40,6", "cost 6,"},
		},
		"counts that look like an edge": {
			{"solve graph:@F,from=1,to=2", "3 2 1\n1 3 5\n3 2 5", "F:1: this could be the numbers of nodes and edges"},
			{"solve graph:@F,from=1,to=2,first=counts", "3 2 1\n1 3 5\n3 2 5", "cost 10,"},
			{"solve graph:@F,from=3,to=2", "3 2\n3 1\n1 2", "add first=counts; if it is an edge, add first=edge"},
			{"solve graph:@F,from=4,to=3", "4 3\n1 2\n2 3\n4 1\n0 0", `line 1 ("4 3") is read as an edge; if it gives the numbers`},
			{"solve graph:@F,from=3,to=2,first=edge", "3 2\n3 1\n1 2", "cost 1,"},
		},
		"to before over": {
			{jumps, "11 to 4 over 7\n4 to 6 over 5", twoJumps},
			{jumps, "a5 to a3 over a4, a3 to c3 over b3", twoJumps},
		},
		"a labelled row": {
			{"solve shuttle:@F", "Initial: W_B\nB_W", "F:2: a second row"},
			{"solve shuttle:@F", "Start: W_B\nGoal: B_W", "cost 3,"},
		},
		"a search that cannot end": {
			{"solve tiles:@F --algo iddfs --time-limit 20ms", "0 2 1\n3 4 5", "iddfs, which keeps no table of states, may never end"},
			{"solve tiles:@F --algo iddfs --time-limit 20ms", "0 1\n2 3\n5 4", "auto and astar say at once"},
		},
		"a size above the tiles": {
			{"solve tiles:@F", "2\n1 0\n2 3", "cost 1,"},
			{"solve tiles:@F", "2 3\n1 2 0 3 4 5", "cost 2,"},
			{"solve tiles:@F", "5\n1 0\n2 3", `F:1: "5" is not the size`},
		},
		"a numbered list of positions": {
			{"solve tiles:@F,instance=3", "1  1 0 2 3\n2  2 1 0 3\n3  1 3 2 0", "cost 2,"},
			{"solve tiles:@F,instance=1", "Homework\n7) 1 2 0 3 4 5 6 7 8\n8) 1 0 2 3 4 5 6 7 8", `line 1 ("Homework") is skipped as a title`},
		},
		"the cross in a grid": {
			{"solve peg:@F", "2 2 0 0 0 2 2\n2 2 0 1 0 2 2\n0 0 0 1 0 0 0\n" + strings.Repeat("0 0 0 0 0 0 0\n", 2) + strings.Repeat("2 2 0 0 0 2 2\n", 2), "peg:english,pegs=d2+d3,"},
			{"solve peg:@F", "##...##\n##...##\n.......\n.xx....\n.......\n##...##\n##...##", "peg:english,pegs=b4+c4,"},
			{"solve peg:@F", strings.Repeat("-1,-1,0,0,0,-1,-1\n", 2) + "1,1,0,0,0,0,0\n" + strings.Repeat("0,0,0,0,0,0,0\n", 2) + strings.Repeat("-1,-1,0,0,0,-1,-1\n", 2), "peg:english,pegs=a3+b3,"},
		},
		"a triangle in a grid, or point down": {
			{"solve peg:@F", "x---\n.x--\nxxx-\nxxxx", "cost 8,"},
			{"solve peg:@F", "0 0 1\n0 1 0\n1 1 1", "leave the padding out"},
			{"solve peg:@F", "x x x x\n x x x\n  . x\n   x", "F:1: the triangle is drawn point down"},
		},
		"a board with its goal": {
			{"solve peg:@F", "x\n. x\nx x x\nx x x x\nGoal: b2", "finish=b2"},
			{"solve peg:@F", "x\n. x\nx x x\nx x x x\nGoal:\n.\n. x\n. . .\n. . . .", "finish=b2"},
		},
		"the formats of other programs": {
			{"solve graph:@F,from=1,to=3", "c two arcs\np sp 3 2\na 1 2 4\na 2 3 4", "cost 8,"},
			{"solve graph:@F,from=3,to=1", "p edge 3 2\ne 1 2\ne 2 3", "cost 2,"},
			{"solve graph:@F,from=1,to=3", "p sp 3 3\na 1 2 4\na 2 3 4", "F:1: the number of edges is given as 3, but the file has 2"},
			{"solve graph:@F,edges=directed", "S A {'weight': 2}\nA G {'weight': 3.0, 'colour': 'red'}", "cost 5,"},
			{"solve graph:@F,from=1,to=3", "a 1 2 4\na 2 3 4", `F:1: a DIMACS graph begins with "p sp`},
			{"solve graph:@F,from=a,to=1", "from to cost lanes\na 1 4 2", "cost 4,"},
			{"solve graph:@F,edges=directed", "S A {}\nA G {}", "cost 2,"},
		},
		"an end marker, or counts": {
			{"solve graph:@F", "S A 1\nA G 1\nEND", `line 3 ("END") is skipped`},
			{"solve graph:@F", "3 2\nS A 1\nA G 1", `line 1 ("3 2") is read as counts`},
			{"solve graph:@F", "3\n2\nS A 1\nA G 1", `line 2 ("2") is read as counts`},
			{"solve graph:@F", "1\nS A 1\nA G 1", `line 1 ("1") is read as counts`},
			{"solve graph:@F,from=1,to=3", "1\n1 2 1\n2 3 1", `F:1: "1" is no edge like the others`},
			{"solve graph:@F", "1\n3 2\nS A 1\nA G 1", "the other numbers above the edges are not used"},
			{"solve graph:@F", "3\n5\nS A 1\nA G 1", "which are 3 and 2"},
			{"solve graph:@F", "3 5\nS A 1\nA G 1", "which are 3 and 2"},
		},
		"no costs": {
			{"solve graph:@F", "S A\nA B\nB G", "cost 3,"},
			{"solve graph:@F", "S,New York\nNew York,G", "each edge costs 1"},
		},
		"sentences": {
			{jumps, "Move peg 11 to hole 4\nMove peg 4 to hole 6", twoJumps},
			{jumps, "1. Jump the peg at a5 over a4 to a3.\n2. Jump the peg at a3 over b3 to c3.", twoJumps},
		},
		"coordinates": {
			{jumps + " --base 0", "(4, 0) -> (2, 0)\n(2, 0) -> (2, 2)", twoJumps},
			{jumps, "[5,1] to [3,1]\n[3,1] to [3,3]", twoJumps},
			{jumps, "(4, 0) -> (2, 0)\n(2, 0) -> (2, 2)", "try --base 0"},
		},
		"directions": {
			{slides + " F", "LLU", "valid, cost 3"},
			{slides + " F --format json", "left\nleft\nup", `"cost":3,"error":null,"notes":["in the moves, the directions are read as the blank's`},
			{slides + ",directions=tile F", "R R D", "valid, cost 3"},
		},
		"a word in the last row": {
			{"solve peg:@F", "x\n. x\nx x x\nx hole x x", "F:4: unknown mark"},
			{"solve peg:@F", "x\n. x\nx x x\nx x x x\nx x peg peg x", "F:5: unknown mark"},
			{"solve peg:@F", "1\n0,1\n1,1,1\n1,1,1,1\n1,1,1,1,yes", "F:5: unknown mark"},
		},
	} {
		for _, e := range examples {
			inFolder(t, map[string]string{"F": e.text + "\n"})
			if _, stdout, stderr := call("", strings.Fields(e.line)...); !strings.Contains(stdout+stderr, e.want) {
				t.Errorf("%s: %s on %q gives\n%s%swant %q", kind, e.line, e.text, stdout, stderr, e.want)
			}
		}
	}
}
