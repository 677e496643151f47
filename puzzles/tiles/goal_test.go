package tiles

import (
	"slices"
	"strconv"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/puzzles/internal/seeded"
)

// atGoal returns the puzzle that starts at a random goal with the blank on a cell.
func atGoal(t *testing.T, rows, columns, blank int) *Puzzle {
	t.Helper()
	tiles := goalTiles(rows * columns)[1:]
	seeded.Shuffle(tiles, uint64(blank))
	goal := slices.Insert(tiles, blank, 0)
	p, err := mustNew(t, rows, columns, goal).WithGoal(goal)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// distancesByChecker searches breadth first from the start, with the checker's moves.
func distancesByChecker(p *Puzzle) map[uint64]int {
	distances := map[uint64]int{encode(p.start): 0}
	for queue := [][]int{p.start}; len(queue) > 0; queue = queue[1:] {
		blank := slices.Index(queue[0], 0)
		for cell, tile := range queue[0] {
			if p.apart(cell, blank) != 1 {
				continue
			}
			next := slices.Clone(queue[0])
			if p.play(next, strconv.Itoa(tile)) != nil {
				continue
			}
			if _, seen := distances[encode(next)]; !seen {
				distances[encode(next)] = distances[encode(queue[0])] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}

func TestAnyGoalAgreesWithAnExhaustiveSearch(t *testing.T) {
	for _, c := range []struct {
		rows, columns int
		blanks        []int
		symmetric     []int
	}{
		{2, 2, []int{0, 1, 2, 3}, []int{0, 1, 2, 3}},
		{2, 3, []int{0, 1, 2, 3, 4, 5}, []int{1, 4}},
		{3, 2, []int{0, 1, 2, 3, 4, 5}, []int{2, 3}},
		{3, 3, []int{2}, []int{2}},
	} {
		for _, blank := range c.blanks {
			goal := atGoal(t, c.rows, c.columns, blank)
			exact := distancesByChecker(goal)
			if symmetric := goal.Problem().Symmetry != nil; symmetric != slices.Contains(c.symmetric, blank) {
				t.Errorf("goal %s: symmetric is %t", goal, symmetric)
			}
			checkSpace(t, goal, exact)
			checkPatterns(t, goal, exact)
			checkStarts(t, goal, exact)
		}
	}
}

func checkSpace(t *testing.T, goal *Puzzle, exact map[uint64]int) {
	t.Helper()
	problem := goal.Problem()
	if problem.Index.Size != uint64(len(exact)) {
		t.Fatalf("goal %s: the index has %d numbers for %d states", goal, problem.Index.Size, len(exact))
	}
	rank, back := []uint64{0}, []uint64{0}
	for s, distance := range exact {
		problem.Index.Rank([]uint64{s}, rank)
		problem.Index.Unrank(rank, back)
		h := problem.Heuristic.Estimate(s)
		if back[0] != s || h > distance || (h == 0) != (distance == 0) || problem.IsGoal(s) != (distance == 0) {
			t.Fatalf("goal %s: %s is %d away; it is estimated at %d, and its rank gives %s", goal, goal.Show(s), distance, h, goal.Show(back[0]))
		}
		if problem.Symmetry == nil {
			continue
		}
		if image, ok := exact[problem.Symmetry.Canonical(s)]; !ok || image != distance {
			t.Fatalf("goal %s: %s is %d away, and its image %d", goal, goal.Show(s), distance, image)
		}
	}
}

// checkPatterns wants a refusal unless the blank's goal is a corner, and otherwise
// an estimate between the Manhattan distance and the exact one.
func checkPatterns(t *testing.T, goal *Puzzle, exact map[uint64]int) {
	t.Helper()
	tiles := goalTiles(len(goal.start))[1:]
	p, err := goal.WithPatterns(tiles[:len(tiles)/2], tiles[len(tiles)/2:])
	corners := []int{0, goal.columns - 1, len(goal.start) - goal.columns, len(goal.start) - 1}
	if (err == nil) != slices.Contains(corners, slices.Index(goal.start, 0)) {
		t.Fatalf("goal %s: %v", goal, err)
	}
	if err != nil {
		return
	}
	for _, table := range p.Tables() {
		if err := table.Load(t.Context(), pdb.Options{}); err != nil {
			t.Fatal(err)
		}
	}
	manhattan, estimate, symmetry := goal.Problem().Heuristic.Estimate, p.Problem().Heuristic.Estimate, p.Problem().Symmetry
	for s, distance := range exact {
		if h := estimate(s); h < manhattan(s) || h > distance || symmetry != nil && estimate(symmetry.Canonical(s)) != h {
			t.Fatalf("goal %s: %s is %d away, and is estimated at %d", goal, goal.Show(s), distance, h)
		}
	}
}

func checkStarts(t *testing.T, goal *Puzzle, exact map[uint64]int) {
	t.Helper()
	for seed := range uint64(8) {
		start := goalTiles(len(goal.start))
		seeded.Shuffle(start, seed)
		p, _ := mustNew(t, goal.rows, goal.columns, start).WithGoal(goal.start)
		if _, reached := exact[encode(start)]; p.Solvable() != reached {
			t.Fatalf("goal %s: %s is solvable: %t", goal, p, p.Solvable())
		}
		p = goal.Shuffled(seed)
		r, err := algos.IDAStar(t.Context(), p.Problem(), algos.Options{Limits: algos.Limits{Memory: 1 << 28}})
		if want, reached := exact[encode(p.start)]; err != nil || !reached || r.Cost != want {
			t.Fatalf("goal %s: %s costs %d, %v; want %d", goal, p, r.Cost, err, want)
		}
		var moves []string
		for i := range r.Cost {
			moves = append(moves, p.Move(r.Path[i], r.Path[i+1]))
		}
		if _, err := p.Check(moves); err != nil {
			t.Fatalf("goal %s, start %s: %v", goal, p, err)
		}
	}
}

func TestAProblemWithAnyGoalKeepsItsContract(t *testing.T) {
	for blank := range 6 {
		p := atGoal(t, 2, 3, blank).Shuffled(1)
		if err := algotest.TestProblem(p.Problem()); err != nil {
			t.Errorf("%s to %v: %v", p, p.goal, err)
		}
	}
}
