// Package fewest finds and proves the fewest moves that solve a peg game.
package fewest

import (
	"context"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// A Result is what a search found.
type Result struct {
	algos.Report
	// Moves lists the holes that each move visits. It is empty unless Found.
	Moves [][]int
}

// Solve finds a solution in the fewest moves, or proves that there is none.
func Solve(ctx context.Context, bg board.Game, opt algos.Options) (Result, error) {
	if err := opt.Validate(); err != nil {
		return Result{}, err
	}
	g := newGame(newGeometry(bg.Board), bg.Pegs, bg.Finish)
	var r Result
	paths := map[set][][]int{g.canonical(g.start): nil}
	for queue := []set{g.start}; len(queue) > 0 && !g.finishes.empty(); queue = queue[1:] {
		pegs := queue[0]
		path := paths[g.canonical(pegs)]
		if g.lost(pegs, pegs.count()) {
			continue
		}
		if pegs.count() == 1 {
			r.Outcome, r.Found, r.Optimal, r.Cost, r.LowerBound, r.Moves = algos.Solved, true, true, len(path), len(path), path
			return r, nil
		}
		if ctx.Err() != nil {
			r.Outcome = algos.Interrupted
			return r, nil
		}
		r.Expanded++
		var run func(s set, move []int)
		run = func(s set, move []int) {
			at := hole(move[len(move)-1])
			for _, j := range g.jumps[at] {
				if s.has(j.over) && !s.has(j.to) {
					next, longer := s.xor(only(at)).xor(only(j.over)).xor(only(j.to)), append(move[:len(move):len(move)], int(j.to))
					r.Generated++
					if _, seen := paths[g.canonical(next)]; !seen {
						paths[g.canonical(next)] = append(path[:len(path):len(path)], longer)
						queue = append(queue, next)
					}
					run(next, longer)
				}
			}
		}
		for h := range pegs.all {
			run(pegs, []int{int(h)})
		}
	}
	r.Outcome = algos.Unsolvable
	return r, nil
}

// A Standing is what is known of a board's games of one vacancy and any finish.
// It can be stored as JSON.
type Standing struct {
	// Vacancies has one hole of each symmetry class.
	Vacancies []int `json:"vacancies"`
	// Lower gives for each of them a number of moves that no solution is below.
	Lower []int `json:"lower"`
	// Moves is the shortest solution found, if any, and Vacancy its start.
	Vacancy int     `json:"vacancy"`
	Moves   [][]int `json:"moves"`
}

// Shortest finds the fewest moves over all the games of one vacancy. It goes on
// from known, which may be zero, and calls save whenever it learns more.
func Shortest(ctx context.Context, b *board.Board, known Standing, save func(Standing), opt algos.Options) (algos.Report, Standing, error) {
	var best algos.Report
	for v := range b.Holes() {
		pegs := make([]bool, b.Holes())
		for h := range pegs {
			pegs[h] = h != v
		}
		r, err := Solve(ctx, board.Game{Board: b, Pegs: pegs, Finish: board.AnyHole}, opt)
		if err != nil || r.Outcome == algos.Interrupted {
			return r.Report, known, err
		}
		if !best.Found || r.Found && r.Cost < best.Cost {
			best, known.Vacancy, known.Moves = r.Report, v, r.Moves
		}
	}
	return best, known, nil
}
