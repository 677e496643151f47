package puzzles_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/graph"
	"github.com/puzzlebench/puzzlebench/puzzles/grid"
	"github.com/puzzlebench/puzzlebench/puzzles/hanoi"
	"github.com/puzzlebench/puzzlebench/puzzles/pancake"
	"github.com/puzzlebench/puzzlebench/puzzles/peg"
	"github.com/puzzlebench/puzzlebench/puzzles/shuttle"
	"github.com/puzzlebench/puzzlebench/puzzles/tiles"
)

// An understanding is what a reader made of a file, in some form that can be compared.
type understanding struct {
	data  string
	notes []string
	err   error
}

func understood[T any](value T, notes []string, err error) understanding {
	if err != nil {
		return understanding{err: err}
	}
	return understanding{data: fmt.Sprint(value), notes: notes}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// ofGraph lists every arc with its cost, and every estimate.
func ofGraph(p *graph.Puzzle, err error) understanding {
	if err != nil {
		return understanding{err: err}
	}
	problem := p.Problem()
	var facts []string
	for node := range uint64(p.Size()) {
		facts = append(facts, fmt.Sprintln(p.Show(node), problem.Heuristic.Estimate(node)))
		for _, next := range problem.Successors(node, nil) {
			facts = append(facts, fmt.Sprintln(p.Show(node), p.Show(next), problem.Cost(node, next)))
		}
	}
	return understood(facts, p.Notes(), nil)
}

// A sample is a reader with some good files. A space or a comma separates fields.
type sample struct {
	read  func(text string) understanding
	files []string
}

func samples() map[string]sample {
	roads := must(graph.Read("1 2 4\n2 3 5\n3 4 6\n1 4 20", "1", "4", graph.Options{Edges: "directed"}))
	triangle := must(peg.Triangle(4))
	game := must(peg.New(triangle, triangle.AllBut(1), peg.AnyHole, peg.Jumps))
	return map[string]sample{
		"edges": {func(text string) understanding { return ofGraph(graph.Read(text, "1", "4", graph.Options{})) }, []string{
			"1 2 14\n2 3 15\n3 4 16\n1 4 50\n2 4 40", "1 2\n2 3\n3 4\n1 3\n2 4", "4 4\n1 2 14\n2 3 15\n3 4 16\n1 4 50",
			"id,from,to,cost\n11,1,2,14\n12,2,3,15\n13,3,4,16\n14,1,4,50",
			"p sp 4 3\na 1 2 14\na 2 3 15\na 3 4 16",
			"%%MatrixMarket matrix coordinate integer symmetric\n4 4 3\n2 1 14\n3 2 15\n4 3 16",
		}},
		"networkx": {func(text string) understanding {
			return ofGraph(graph.Read(text, "1", "4", graph.Options{Edges: "directed"}))
		}, []string{"1 2 {'weight': 14}\n2 3 {'weight': 15}\n3 4 {'weight': 16}"}},
		"estimates": {func(text string) understanding { return ofGraph(roads.WithEstimates(text)) }, []string{"1 12\n2 11\n3 6", "node,h\n1,12\n2,11\n3,6"}},
		"routes":    {func(text string) understanding { return understood(roads.ReadMoves(text)) }, []string{"2\n3\n4", "2 3\n4"}},
		"tiles": {func(text string) understanding {
			p, notes, err := tiles.Read(text, 0, 0)
			if err != nil {
				return understanding{err: err}
			}
			return understood(fmt.Sprint(p, p.Goal()), notes, nil)
		}, []string{"1 2 5\n3 4 0\n6 7 8", "1 0\n2 3\n4 5", "3\n1 2 5\n3 4 0\n6 7 8", "Goal: 1 2 3 0\n1 0\n2 3", "Start:\n1 0\n2 3\nGoal:\n1 2\n3 0"}},
		"tile moves": {func(text string) understanding { return understood(must(tiles.New(4, 4, nil)).ReadMoves(text, false)) },
			[]string{"1 2 3\n7 6\n5 4", "right right\ndown down\nleft", "step,tile\n1,4\n2,8\n3,9"}},
		"pegs": {func(text string) understanding {
			d, err := peg.ReadBoard(text, "")
			return understood(fmt.Sprint(d.Pegs, d.Finish), d.Notes, err)
		}, []string{"x\n. x\nx x x\nx x x x", "1,0,0\n0,1,0\n1,1,1", "x x x\nx x x\nx x x x x x x\nx x x . x x x\nx x x x x x x\nx x x\nx x x"}},
		"peg moves": {func(text string) understanding { return understood(game.ReadMoves(text, 1)) },
			[]string{"a4-a2\na1-a3\nc3-a1", "7 2\n1 4\n6 1", "7 to 2 over 4\n1 to 4 over 2\n6 to 1 over 3", "from,to\n7,2\n1,4\n6,1"}},
		"shuttle": {func(text string) understanding { return understood(shuttle.Read(text, shuttle.Free)) }, []string{"W B _ W B", "Start: W W _ B\nGoal: B _ W W"}},
		"shuttle moves": {func(text string) understanding {
			return understood(must(shuttle.New(2, 2, shuttle.Forward)).ReadMoves(text, 1))
		},
			[]string{"2 4 5\n3 1 2\n4 3", "2-3\n4-2\n5-4", "from,to\n2,3\n4,2\n5,4"}},
		"pancakes": {func(text string) understanding { return understood(pancake.Read(text)) }, []string{"3 1 4 2", "4\n3 1 4 2", "2\n0\n3\n1"}},
		"flips":    {func(text string) understanding { return understood(must(pancake.New(4, nil)).ReadMoves(text)) }, []string{"3 4 2\n4\n2 3"}},
		"hanoi":    {func(text string) understanding { return understood(hanoi.Read(text)) }, []string{"4 1 / 3 / / 2", "3\n3 1 / 2 /"}},
		"hanoi moves": {func(text string) understanding { return understood(must(hanoi.New(2, 3)).ReadMoves(text, 1)) },
			[]string{"1-2\n1-3\n2-3", "disk,from,to\n1,1,2\n2,1,3\n1,2,3"}},
		"grid map": {func(text string) understanding {
			m, err := grid.ReadMap(text)
			return understood(fmt.Sprint(m), nil, err)
		},
			[]string{"type octile\nheight 2\nwidth 3\nmap\n..T\nS.."}},
		"scenario": {func(text string) understanding {
			lines, err := grid.SplitScenario(text)
			return understood(len(lines), nil, err)
		}, []string{"0 a.map 3 2 0 0 1 1 1.4\n0 a.map 3 2 0 1 1 1 1\n1 a.map 3 2 2 1 0 0 2.4"}},
		"grid moves": {func(text string) understanding {
			p := must(grid.New(must(grid.Random(4, 4, 0, 1)), puzzles.Point{}, puzzles.Point{X: 3, Y: 3}, grid.Sqrt2))
			return understood(p.ReadMoves(text))
		}, []string{"1/1 2/1\n3/2\n3/3", "x,y\n1,1\n2,2\n3,3"}},
		"sets": {func(text string) understanding { return understood(puzzles.SplitSet(text, reader(readTiles).check)) },
			[]string{"1 0 2 3\n2 1 0 3\n1 3 2 0", "1: 1 0 2 3\n2: 2 1 0 3\n3: 1 3 2 0", "11 1 0 2 3\n12 2 1 0 3\n13 1 3 2 0"}},
	}
}

// damage puts a stray word into a line, removes a field, or adds one like another.
func damage(random *rand.Rand, line string) string {
	separator := " "
	if strings.Contains(line, ",") {
		separator = ","
	}
	fields := strings.Split(line, separator)
	switch i := random.IntN(len(fields)); {
	case random.IntN(3) == 0 || len(fields) == 1 && random.IntN(2) == 0:
		fields = slices.Insert(fields, random.IntN(len(fields)+1), []string{"oops", "peg", "unknown"}[random.IntN(3)])
	case random.IntN(2) == 0 && len(fields) > 1:
		fields = slices.Delete(fields, i, i+1)
	default:
		fields = slices.Insert(fields, random.IntN(len(fields)+1), fields[i])
	}
	return strings.Join(fields, separator)
}

func TestADamagedLineIsNeverLostInSilence(t *testing.T) {
	for name, s := range samples() {
		random := rand.New(rand.NewPCG(1, 2))
		for _, file := range s.files {
			good := s.read(file + "\n")
			if good.err != nil {
				t.Fatalf("%s: %q: %v", name, file, good.err)
			}
			for range 60 {
				lines := strings.Split(file, "\n")
				i := random.IntN(len(lines))
				without := s.read(strings.Join(slices.Delete(slices.Clone(lines), i, i+1), "\n") + "\n")
				lines[i] = damage(random, lines[i])
				text := strings.Join(lines, "\n") + "\n"
				got := s.read(text)
				namesLine := regexp.MustCompile(fmt.Sprintf(`\bline %d\b`, i+1)).MatchString
				switch {
				case got.err != nil && strings.Contains(got.err.Error(), " may be "): // the whole file has two readings
				case got.err != nil && !namesLine(got.err.Error()):
					t.Errorf("%s: %q is refused without line %d: %v", name, text, i+1, got.err)
				case got.err != nil, slices.ContainsFunc(got.notes, namesLine), got.data == good.data:
				case without.err == nil && got.data == without.data:
					t.Errorf("%s: line %d of %q is lost in silence", name, i+1, text)
				}
			}
		}
	}
}
