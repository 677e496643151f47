package fewest

import (
	"context"
	"encoding/csv"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

// rows reads a table of reference values, less its heading.
func rows(t *testing.T, name string) [][]string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	r := csv.NewReader(strings.NewReader(string(text)))
	r.Comma, r.Comment = '\t', '#'
	all, err := r.ReadAll()
	if err != nil || len(all) < 2 {
		t.Fatalf("%s: %d rows, error %v", name, len(all), err)
	}
	return all[1:]
}

// number reads a reference value; a dash is none.
func number(t testing.TB, text string) int {
	t.Helper()
	n, err := strconv.Atoi(text)
	if text == "-" {
		return none
	} else if err != nil {
		t.Fatal(err)
	}
	return n
}

func named(t testing.TB, b *board.Board, name string) int {
	t.Helper()
	for hole := range b.Holes() {
		if string(b.AppendName(nil, hole)) == name {
			return hole
		}
	}
	t.Fatalf("there is no hole %s", name)
	return 0
}

// routesOf returns the holes that each move visits.
func routesOf(t testing.TB, b *board.Board, moves []string) [][]int {
	t.Helper()
	routes := make([][]int, len(moves))
	for i, move := range moves {
		for name := range strings.SplitSeq(move, "-") {
			routes[i] = append(routes[i], named(t, b, name))
		}
	}
	return routes
}

func TestReferenceFinishes(t *testing.T) {
	for _, row := range rows(t, "finishes.tsv") {
		b := board.Triangle(number(t, row[0]))
		g := vacated(b, named(t, b, row[1]), named(t, b, row[2]))
		r, err := Solve(t.Context(), g, algos.Options{})
		checkResult(t, r, err, g, number(t, row[3]))
	}
}

func TestReferencePositions(t *testing.T) {
	for _, row := range rows(t, "positions.tsv") {
		g := gameOf(board.Triangle(number(t, row[0])), set{}, board.AnyHole)
		for name := range strings.SplitSeq(row[1], ",") {
			g.Pegs[named(t, g.Board, name)] = true
		}
		r, err := Solve(t.Context(), g, algos.Options{})
		checkResult(t, r, err, g, number(t, row[2]))
	}
}

// checkShortest compares with Bell (2008), Solving Triangular Peg Solitaire.
func checkShortest(t testing.TB, side int, known Standing, save func(Standing)) algos.Report {
	t.Helper()
	published := map[int]int{1: none, 2: none, 3: none, 4: 5, 5: 9, 6: 9, 7: 12, 8: 13, 9: 16, 10: 18}
	b := board.Triangle(side)
	report, s, err := Shortest(t.Context(), b, known, save, algos.Options{})
	found := puzzles.Finding{Report: report, Moves: b.Moves(s.Moves)}
	checkResult(t, found, err, vacated(b, s.Vacancy, board.AnyHole), published[side])
	return report
}

func TestShortest(t *testing.T) {
	for side := 1; side <= 8; side++ {
		checkShortest(t, side, Standing{}, nil)
	}
}

func TestShortestResumes(t *testing.T) {
	var saved []Standing
	whole := checkShortest(t, 6, Standing{}, func(s Standing) { saved = append(saved, s) })
	for _, s := range saved {
		if s.Holes != 21 || s.LowerBound > whole.Cost {
			t.Fatalf("saved %+v", s)
		}
		checkShortest(t, 6, s, nil)
	}
	if again := checkShortest(t, 6, saved[len(saved)-1], nil); again.Expanded != 0 {
		t.Errorf("going on from the end took %d expansions", again.Expanded)
	}
}

func TestALimitLeavesASolutionAndABound(t *testing.T) {
	g := vacated(board.Triangle(15), 3, board.AnyHole)
	opt := algos.Options{Limits: algos.Limits{Nodes: 20_000}}
	r, err := Solve(t.Context(), g, opt)
	if err != nil || r.Outcome != algos.NodeLimit || r.Expanded != opt.Nodes || !r.Found || r.Optimal || r.LowerBound < 29 || r.Cost != len(r.Moves) {
		t.Fatalf("got %+v, error %v", r, err)
	}
	newOracle(g.Board, g.Finish).check(t, pegset.Of(g.Pegs), routesOf(t, g.Board, r.Moves))

	opt.Threads = 4
	again, _ := Solve(t.Context(), g, opt)
	again.TableBytes = r.TableBytes
	if !cmp.Equal(r, again) {
		t.Errorf("a second run differs: %s", cmp.Diff(r, again))
	}
}

func TestEachLimitStopsIt(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	b := board.Triangle(15)
	geo, plain := newGeometry(b), vacated(b, 3, board.AnyHole)
	// Lone pegs on every edge of one type's lattice give the corner peg more
	// runs than could ever be listed. A peg on another corner keeps any from winning.
	maze := gameOf(b, geo.holes.Without(geo.types[0]).Or(pegset.Only(0)).Or(pegset.Only(119)), board.AnyHole)
	for _, c := range []struct {
		ctx    context.Context
		game   board.Game
		limits algos.Limits
		want   algos.Outcome
	}{
		{t.Context(), plain, algos.Limits{Time: 30 * time.Millisecond}, algos.TimeLimit},
		{t.Context(), plain, algos.Limits{Memory: 400 << 10}, algos.MemoryLimit},
		{cancelled, plain, algos.Limits{}, algos.Interrupted},
		{t.Context(), maze, algos.Limits{Time: 30 * time.Millisecond}, algos.TimeLimit},
		{t.Context(), maze, algos.Limits{Nodes: 20}, algos.NodeLimit},
	} {
		r, err := Solve(c.ctx, c.game, algos.Options{Limits: c.limits})
		if err != nil || r.Outcome != c.want || r.Optimal || c.limits.Memory > 0 && r.TableBytes > c.limits.Memory {
			t.Errorf("under %+v: got %+v, error %v; want %s", c.limits, r.Report, err, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	const want = "the board has 136 holes; the fewest moves are searched on up to 120"
	if _, err := Solve(t.Context(), vacated(board.Triangle(16), 1, 1), algos.Options{}); err == nil || err.Error() != want {
		t.Errorf("side 16: error %v, want %q", err, want)
	}
	if _, _, err := Shortest(t.Context(), board.Triangle(16), Standing{}, nil, algos.Options{}); err == nil || err.Error() != want {
		t.Errorf("side 16: error %v, want %q", err, want)
	}
	if _, err := Solve(t.Context(), vacated(board.Triangle(5), 0, 0), algos.Options{Threads: -1}); err == nil {
		t.Error("-1 threads are accepted")
	}
}
