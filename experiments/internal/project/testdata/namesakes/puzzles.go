package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// A stack is a string of digits, top first. Only an even number may be flipped,
// so some stacks cannot be sorted.
func flip(stack string, n int) string {
	top := []byte(stack[:n])
	slices.Reverse(top)
	return string(top) + stack[n:]
}

func flips(stack string, buf []string) []string {
	for n := 2; n <= len(stack); n += 2 {
		buf = append(buf, flip(stack, n))
	}
	return buf
}

func replay(stack string, moves []string) (string, error) {
	for _, move := range moves {
		n, err := strconv.Atoi(move)
		if err != nil || n < 2 || n%2 == 1 || n > len(stack) {
			return "", fmt.Errorf("cannot flip %q", move)
		}
		stack = flip(stack, n)
	}
	return stack, nil
}

func sorted(stack string) bool { return slices.IsSorted([]byte(stack)) }

func pancakeFamily() bench.Family {
	return bench.Family{
		Name: "pancake", Help: "the user's pancake",
		Options: []bench.Option{{Key: "gap", Default: "wide", Role: bench.RoleAid}},
		All: map[string]func(*bench.Args) ([]string, error){
			"gap": func(*bench.Args) ([]string, error) { return []string{"wide", "narrow"}, nil },
		},
		Open: openPancake,
	}
}

func openPancake(args *bench.Args) (*bench.Instance, error) {
	start, err := bench.ParseWord(args, func(text string) (string, error) { return strings.TrimSpace(text), nil })
	if err != nil {
		return nil, err
	}
	problem := algos.Problem[string]{Start: start, IsGoal: sorted, Successors: flips}
	move := func(from, to string) string { return strconv.Itoa(2 + 2*slices.Index(flips(from, nil), to)) }
	show := func(stack string) string { return stack }
	figures := func(_ context.Context, _ algos.Options, census algos.CensusResult[string]) (bench.Figures, error) {
		return bench.Figures{
			Numbers: map[string]int64{"most_flips": int64(len(census.Layers) - 1)},
			Lists:   map[string][]string{"hardest": census.Deepest},
		}, nil
	}
	return &bench.Instance{
		Size:  len(start),
		Space: bench.NewSpaceWithFigures(problem, move, show, figures),
		Check: func(moves []string) (int, error) {
			end, err := replay(start, moves)
			if err == nil && !sorted(end) {
				err = errors.New("the stack is not sorted")
			}
			return len(moves), err
		},
		Closest: func(context.Context, algos.Options) (bench.Finding, error) {
			return bench.Finding{Report: algos.Report{Outcome: algos.Unsolvable}, Moves: []string{"2"}}, nil
		},
		Remainder: func(moves []string) (bench.Figures, error) {
			end, err := replay(start, moves)
			return bench.Figures{Lists: map[string][]string{"stack_left": {end}}}, err
		},
	}, nil
}

// hanoiFamily has one disk, and no space to search.
func hanoiFamily() bench.Family {
	solve := func(context.Context, algos.Options) (bench.Finding, error) {
		return bench.Finding{Report: algos.Report{Outcome: algos.Solved, Cost: 1}, Moves: []string{"left-right"}}, nil
	}
	return bench.Family{
		Name: "hanoi", Help: "the user's hanoi",
		Open: func(*bench.Args) (*bench.Instance, error) {
			return &bench.Instance{
				Size: 1, Space: bench.NoSpace(errors.New("the tower is too tall")), Auto: solve, Contest: solve,
				Check: func(moves []string) (int, error) { return len(moves), nil },
			}, nil
		},
	}
}
