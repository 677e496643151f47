package cli

import (
	"fmt"
	"strings"
	"testing"
)

// An example is a command line in which F is the file that holds the text, with the
// status and a part of the output that it must give.
type example struct {
	line, text string
	exit       status
	want       string
}

func (e example) check(t *testing.T, kind string) {
	t.Helper()
	for how, saved := range map[string]string{
		"plain":      e.text + "\n",
		"on Windows": "\ufeff" + strings.ReplaceAll(e.text, "\n", "\r\n"),
	} {
		inFolder(t, map[string]string{"F": saved, "roads": "S A 1\nA G 2\nS G 5\n", "towns": "1 2 4\n2 3 4\n1 3 9\n"})
		exit, stdout, stderr := call("", strings.Fields(e.line)...)
		if exit != e.exit || !strings.Contains(stdout+stderr, e.want) {
			t.Errorf("%s, saved %s: %s on %q gives status %d and\n%s%swant %d and %q",
				kind, how, e.line, e.text, exit, stdout, stderr, e.exit, e.want)
		}
	}
}

// countTo returns the numbers below n, from the greatest, between spaces.
func countTo(n int) string {
	var numbers []string
	for i := range n {
		numbers = append(numbers, fmt.Sprint(n-1-i))
	}
	return strings.Join(numbers, " ")
}

func TestPositionsAndSetsAreNotMisread(t *testing.T) {
	const first, second = "1,4,2,3,7,5,6,0,8", "3,1,2,4,0,5,6,7,8"
	for kind, examples := range map[string][]example{
		"a column of sizes": {
			{"solve pancake:@F,instance=2", "id,n,permutation\n0,5,\"2,4,0,3,1\"\n1,5,\"1,0,4,2,3\"\n2,4,\"1,3,0,2\"", yes, "cost 3,"},
			{"solve pancake:@F,instance=1", "size;Stack;flips\n3;2 1 0;1\n4;0 2 1 3;3", yes, "cost 1,"},
			{"solve pancake:@F,instance=1", "id,n,order\n0,3,\"2,1,0\"\n1,3,\"1,0,2\"", failed, "F:1: \"id,n,order\" has as many fields"},
			{"solve pancake:@F,instance=1", "id n stack\n0 3 2 1 0\n1 3 1 0 2", failed, "F:2: a number that begins each line"},
		},
		"a count above a column": {
			{"solve pancake:@F", "5\n3\n1\n4\n0\n2", failed, "F:1: 5 may be the count"},
			{"solve pancake:@F", "3\n2\n1\n0", failed, "F:1: 3 may be the count"},
			{"solve pancake:@F", "3\n3\n2\n1", yes, "pancake:3,start=2+1+0"},
			{"solve pancake:@F", "Start:\n3\n2\n1\n0", yes, "pancake:4,start=3+2+1+0"},
		},
		"the header of a data frame": {
			{"solve tiles:@F,instance=1", "0,1,2,3,4,5,6,7,8\n" + first + "\n1,2,5,3,4,8,6,7,0", failed, "F:1: this may be a position, or the header"},
			{"solve pancake:@F,instance=2", "0;1;2\n2;1;0\n1;0;2", failed, "F:1: this may be a position, or the header"},
			{"solve pancake:@F,instance=1", ",0,1,2\n0,2,1,0\n1,1,0,2", failed, "F:1: this may be a position, or the header"},
			{"solve pancake:@F,instance=1", "1: 0,1,2\n2: 2,1,0", yes, "cost 0,"},
		},
		"a padded shape": {
			{"solve peg:@F,lattice=square,mark=x", ".oo.\nxxox\nxoxo\n.ox.", failed, "a third mark, among [. o x]"},
			{"solve peg:@F,lattice=triangular,mark=1", "1--\n01-\n111", failed, "a third mark, among [- 0 1]"},
		},
		"further columns": {
			{"solve tiles:@F,instance=3", "1 1 4 2 3 7 5 6 0 8 3\n2 3 1 2 4 0 5 6 7 8 2\n3 1 2 5 3 4 8 6 7 0 4", failed, "line 1: 11 tiles make no square"},
			{"solve tiles:@F,instance=9", "1,0,2,3,1,easy\n1,3,2,0,2,hard", failed, "F:1: "},
			{"solve tiles:@F,instance=2", "no,t1,t2,t3,t4,optimum\n1,1,0,2,3,1\n2,1,3,2,0,2", yes, "cost 2,"},
			{"solve tiles:@F,instance=2", "start,goal\n1023,0123\n1203,1230", yes, "goal=last"},
		},
		"a goal that is easily missed": {
			{"solve tiles:@F,instance=1", "initial,final,goal_distance\n1 2 0 3,1 2 3 0,1", yes, "goal=last"},
			{"solve tiles:@F,instance=1", "position,goal tiles\n1 2 0 3,1 2 3 0", yes, "goal=last"},
			{"solve tiles:@F,instance=1", "Goal:\n1 2 3 0\n1 2 0 3\n0 2 1 3", failed, "no start is given"},
			{"solve peg:@F", "Goal: 1\nx\n. x\nx x x\nx x x x", failed, "F:1: a goal is the name of a hole"},
		},
		"several boards": {
			{"solve tiles:@F,instance=2", "1 4 2\n3 7 5\n6 0 8\n\n3 1 2\n4 0 5\n6 7 8", yes, "cost 2,"},
			{"solve tiles:@F,instance=2", "3x4\n1 0 2 3 4 5 6 7 8 9 10 11\n1 2 3 0 4 5 6 7 8 9 10 11", yes, "cost 3,"},
			{"solve tiles:@F,instance=1", "1 0\n2 3\n\n1 3\n2 0\n\n1 1\n2 0", failed, "F:7: tile 1 appears twice"},
		},
		"many pancakes": {
			{"solve pancake:@F,instance=1", "0 20 9 12 17 1 14 8 13 4 11 16 3 2 19 18 15 6 7 10 5\n" +
				"1 1 7 14 9 6 15 18 13 19 3 2 11 8 10 12 20 5 4 17 16\n2 6 10 11 7 17 3 12 4 16 5 1 20 14 2 8 15 19 9 18 13", yes, "pancake:20,"},
			{"solve pancake:@F,instance=1", "7 " + countTo(129) + "\n8 " + countTo(129), failed, "want 2 to 128"},
		},
		"the place of each tile": {
			{"solve tiles:@F", "3 3\nstarting positions for each tile:\n7\n0\n2\n3\n1\n5\n6\n4\n8\ngoal positions:\n0\n1\n2\n3\n4\n5\n6\n7\n8", failed, "eaburns/search"},
			{"solve tiles:@F,instance=2", "2 2\nstarting positions for each tile:\n1 0 2 3\ngoal positions:\n0 1 2 3", failed, "eaburns/search"},
		},
		"numbered headings": {
			{"solve tiles:@F,instance=2", "t0,t1,t2,t3,t4,t5,t6,t7,t8\n" + first + "\n" + second, yes, "cost 2,"},
			{"solve pancake:@F,instance=2", "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,2,3\n\"2\",3,2,1", yes, "cost 1,"},
		},
		"no goal": {
			{"solve tiles:@F", "1 2 3 / 4 5 6 / 7 0 8", yes, "the file gives no goal, so the goal is 0 1 2 …, with the blank first; for 1 2 … with the blank last, add goal=last"},
			{"solve tiles:@F,instance=2", "1 0 2 3\n1 3 2 0", yes, "the file gives no goal"},
		},
	} {
		for _, e := range examples {
			e.check(t, kind)
		}
	}
}

func TestGraphsAreNotMisread(t *testing.T) {
	for kind, examples := range map[string][]example{
		"row numbers that have no heading": {
			{"solve graph:@F,from=1,to=3", "   source  target\n0  1  2\n1  2  3\n2  3  4", failed, "the row has 3 cells"},
			{"solve graph:@F,from=1,to=3", "\"from\" \"to\" \"weight\"\n\"1\" 1 2 4\n\"2\" 2 3 5", failed, "the row has 4 cells"},
		},
		"costs that are no numbers": {
			{"solve graph:@F", "from,to,price\nS,A,$5\nA,G,$5\nS,G,$30", failed, `F:2: the cost "$5" is not a number`},
			{"solve graph:@F", "from,to,distance\nS,A,\nA,G,", failed, "F:2: a field is missing"},
		},
		"a line on the direction": {
			{"solve graph:@F", "directed: false\nS A 1\nG A 2", yes, "cost 3,"},
			{"solve graph:@F", "# undirected weighted graph\nS A 1\nG A 2", yes, "cost 3,"},
			{"solve graph:@F", "An undirected graph with three nodes\nS A 1\nG A 2", failed, "F:1: this line may say"},
		},
		"a row that looks like a comment": {
			{"solve graph:@F", "id,from,to,cost\n#1,S,A,1\n#2,A,G,1\n3,S,G,9", failed, "F:2: this could be a comment or a row"},
			{"solve tiles:@F,instance=1", "id,position\n#1,1023\n2,1320", failed, "F:2: this could be a comment or a row"},
			{"solve graph:@F", "id,from,to,cost\n# 1,S,G,1\n3,S,G,9", yes, "cost 9,"},
		},
		"a faulty last row": {
			{"solve graph:@F", "S G 10\nS A 1\nA->G 1", failed, "F:3: "},
			{"solve graph:@F", "from,to,cost\nS,A,1\nA,G,2\nX,,4", failed, "F:4: "},
			{"solve tiles:@F", "1 0 2\n3 4 5\nA B C", failed, `F:3: "A" is not a tile`},
		},
	} {
		for _, e := range examples {
			e.check(t, kind)
		}
	}
}

func TestTheOutputOfSolveGivesItsWholeGame(t *testing.T) {
	for format, game := range map[string]string{
		"text": "peg:5,vacancy=a1,finish=a1,cost=moves",
		"json": "peg:4x6,vacancy=c3,finish=c3,cost=jumps",
	} {
		inFolder(t, nil)
		_, printed, _ := call("", "solve", game, "--format", format)
		example{"solve peg:@F", printed, yes, game + ","}.check(t, format)
		example{"solve peg:@F,finish=any", printed, yes, "finish=any,cost="}.check(t, format)
	}
}

func TestAListOfMovesIsInvalidOnlyIfItWasUnderstood(t *testing.T) {
	const slides = "verify tiles:3x3,start=1+2+5+3+4+8+6+7+0 F"
	for kind, examples := range map[string][]example{
		"pairs of coordinates": {
			{"verify peg:4,vacancy=a2 F", "((4, 1), (2, 1))\n((1, 1), (3, 1))\n((3, 3), (1, 1))\n((3, 1), (3, 3))\n" +
				"((4, 4), (2, 2))\n((1, 1), (3, 3))\n((4, 2), (4, 4))\n((4, 4), (2, 2))", failed, "coordinates"},
			{"verify peg:5,pegs=a5+a4+b3 F", "[[[5,1],[3,1]], [[3,1],[3,3]]]", failed, "coordinates"},
			{"verify peg:5,pegs=a5+a4+b3 F", "[(11, 4), (4, 13)]", no, "invalid: move 2"},
			{"verify peg:5,pegs=a5+a4+b3 F", "Homework 3\n(11, 7, 4), (4, 5, 9)", no, "invalid: move 2"},
		},
		"a count before the moves": {
			{slides, "4\n8 5 2 1", failed, "F:1: 4 may be a move, or the number of moves"},
			{"verify pancake:3,start=2+0+1 F", "2\n3\n2", failed, "F:1: 2 may be a move, or the number of moves"},
			{"verify hanoi:1,pegs=3 F", "1\n1 3", failed, "F:1: 1 alone is not a move"},
			{"verify pancake:3,start=0+2+1 F", "2\n3\n2", yes, "valid, cost 3"},
			{slides, "1 2 5 3 4 8 6 7 0\n1 2 5 3 4 0 6 7 8", failed, "F:1: 0 is the blank"},
			{slides, "8 5 4 1", no, "invalid: move 3"},
		},
		"a path as a program prints it": {
			{"verify graph:@roads F", "['S', 'A', 'G']", yes, "valid, cost 3"},
			{"verify graph:@roads F", "['S', 'A', 'G']\nTotal cost: 3", yes, "valid, cost 3"},
			{"verify graph:@towns,from=1,to=3 F", "Shortest path: (1, 2, 3)\nLength = 8", yes, "valid, cost 8"},
			{"verify graph:@roads F", "['S', 'A', 'S']\nTotal cost: 3", no, "invalid: move 2"},
			{"verify graph:@roads F", "[('S', 'A'), ('A', 'G')]", failed, "brackets or links join"},
			{"verify graph:@roads F", "from,to\nG,A\nS,G", failed, "F:1: "},
			{"verify graph:@roads F", "S -> A -> G\nG -> Xanadu", failed, `F:2: "Xanadu" is not a move`},
			{"verify graph:@towns,from=1,to=3 F", "1 2 3\n2", failed, "F:2: 2 may be a move"},
			{"verify graph:@roads F", "S (1) A (2) G", failed, `"1" is not a move`},
		},
		"disk, from and to": {
			{"verify hanoi:3,start=3+2/1// F --base 0", "[[2, 0, 2], [3, 0, 3], [2, 2, 3], [1, 1, 3]]", failed, "3 numbers stand together"},
			{"verify hanoi:2,pegs=3 F", "1 1 2\n2 1 3\n1 2 3\n1 3 3", failed, "F:1: 3 numbers stand together"},
		},
		"a title with a word of a heading": {
			{"verify pancake:3,start=2+1+0 F", "My flip sequence\n2 3 2", failed, "# marks a title"},
			{"verify hanoi:2,pegs=3 F", "Hanoi move list\n1-2 1-3 2-3", yes, "valid, cost 3"},
			{"solve tiles:@F", "Sliding tiles puzzle\n1 2 5\n3 4 8\n6 7 0", failed, "# marks a title"},
		},
		"moves in what looks like a remark": {
			{"verify peg:5,pegs=a5+a4+b3 F", "a5-a3\nFinally: a3-c3", failed, "F:2: this may hold moves"},
			{slides, "8 5 2\nLast move: 1", failed, "F:2: this may hold moves"},
			{"verify hanoi:2,pegs=3 F", "Move top disk from A to B\nA to C\nB to C", failed, "F:1: this may hold moves"},
		},
		"numberings": {
			{slides, "Move #1: U\nMove #2: U\nMove #3: L\nMove #4: L", failed, "# begins a comment"},
			{slides, "(1) 8\n(2) 5\n(3) 2\n(4) 1", yes, "valid, cost 4"},
			{slides, "Step 1\n8\nStep 2\n5\nStep 3: 2\nStep 4 1", yes, "valid, cost 4"},
			{"verify peg:5,pegs=a5+a4+b3 F", "1. 11 4 2. 4 6", yes, "valid, cost 2"},
			{"verify peg:5,pegs=a5+a4+b3 F", "#,from,to\n1,11,4\n2,4,6", yes, "valid, cost 2"},
		},
		"sentences": {
			{"verify hanoi:2,pegs=3 F", "Move the disk 1 from tower 1 to tower 2\nMove the disk 2 from tower 1 to tower 3\n" +
				"Move the disk 1 from tower 2 to tower 3", yes, "valid, cost 3"},
			{"verify hanoi:2,pegs=3 F", "Move disk 1 from rod A to rod B\nMove disk 2 from rod A to rod C\nMove disk 1 from rod B to rod C", yes, "valid, cost 3"},
			{"verify hanoi:2,pegs=3 F", "Move disk 1 to B\nMove disk 2 to C\nMove disk 1 to C", failed, "F:1: "},
			{"verify hanoi:2,pegs=3 F", "Move disk 1 from A to C\nMove disk 2 from A to C", no, "invalid: move 2"},
		},
	} {
		for _, e := range examples {
			e.check(t, kind)
		}
	}
}

func TestAFormatIsRefusedByNameWhereItIsNotRead(t *testing.T) {
	// reader is a part of the one command line that takes the format.
	for _, f := range []struct{ name, text, reader string }{
		{"DOT", "// roads\ndigraph {\n 1 -> 2\n 2 -> 3\n}", "graph:@F"},
		{"GML", "Creator \"me\"\ngraph\n[\n  directed 1\n  node [ id 1 ]\n]", ""},
		{"GraphML", "<?xml version=\"1.0\"?>\n<graphml>\n<node id=\"1\"/>\n</graphml>", ""},
		{"Pajek", "*Vertices 3\n1 \"a\"\n*Arcs\n1 2 1\n2 3 1", ""},
		{"TGF", "1 S\n2 A\n3 G\n#\n1 2\n2 3", ""},
		{"DIMACS", "c roads\np sp 3 2\na 1 2 1\na 2 3 1", "graph:@F"},
		{"Matrix Market", "%%MatrixMarket matrix coordinate integer general\n3 3 2\n1 2 0\n3 4 5\n6 7 8", "graph:@F"},
		{"MovingAI map", "type octile\nheight 3\nwidth 3\nmap\n.@.\n@@@\n...", "grid:@F"},
		{"MovingAI scenario", "version 1\n0\ta.map\t3\t3\t0\t0\t2\t2\t4", "grid:@F"},
	} {
		for _, line := range []string{
			"solve graph:@F,from=1,to=3", "solve graph:@roads,h=@F", "solve grid:@F,from=0+0,to=2+2",
			"solve shuttle:@F", "solve peg:@F", "solve peg:@F,lattice=square", "solve tiles:@F", "solve tiles:@F,instance=2",
			"solve pancake:@F", "solve hanoi:@F", "verify shuttle:2 F", "verify peg:5 F", "verify tiles:3x3 F",
			"verify pancake:4 F", "verify hanoi:3 F", "verify graph:@towns,from=1,to=3 F", "verify grid:8x8,seed=1 F",
		} {
			if f.reader == "" || !strings.Contains(line, f.reader) {
				example{line, f.text, failed, f.name}.check(t, f.name)
			}
		}
	}
}
