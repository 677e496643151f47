package bench

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/peg"
)

func allVacancies(args *Args) ([]string, error) {
	b, err := readPegBoard(args)
	if err != nil {
		return nil, err
	}
	if b.drawn != nil && !b.isShape {
		return nil, errors.New("the drawn board and vacancy both give the start; keep one")
	}
	var names []string
	for _, hole := range b.Vacancies() {
		names = append(names, b.Name(hole))
	}
	return names, nil
}

// finish prefers the spec's to the one that a drawing declares, and notes the latter.
func (b *pegBoard) finish(args *Args) (int, error) {
	switch {
	case b.goal == peg.AnyHole:
	case args.Has("finish"):
		b.notes = append(b.notes, "finish takes the place of the file's goal, "+b.Name(b.goal))
	default:
		args.Set("finish", b.Name(b.goal))
		b.notes = append(b.notes, "the file's goal gives finish="+b.Name(b.goal))
	}
	if strings.EqualFold(args.Get("finish"), "any") {
		args.Set("finish", "")
		return peg.AnyHole, nil
	}
	hole, err := b.Hole(args.Get("finish"))
	if err != nil {
		return 0, fmt.Errorf("finish: %w, or any", err)
	}
	args.Set("finish", b.Name(hole))
	return hole, nil
}

// start returns the start, and leaves the spec with the one way to write it.
func (b *pegBoard) start(args *Args, finish int) ([]bool, error) {
	var given []string
	if b.drawn != nil && !b.isShape {
		given = append(given, "the drawn board")
	}
	for _, key := range []string{"vacancy", "pegs", "seed"} {
		if args.Has(key) {
			given = append(given, key)
		}
	}
	if len(given) > 1 {
		return nil, fmt.Errorf("%s and %s both give the start; keep one", given[0], given[1])
	}
	if b.isShape && len(given) == 1 {
		b.drawn = nil
		b.notes = append(b.notes, given[0]+" takes the place of the file's pegs")
	}
	if args.Has("seed") {
		seed, err := args.Int("seed", 0, math.MaxInt)
		if err != nil {
			return nil, err
		}
		b.nameBoard(args)
		return b.Random(uint64(seed), finish)
	}
	start, err := b.position(args)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", given[0], err)
	}
	b.nameStart(args, start)
	return start, nil
}

func (b *pegBoard) position(args *Args) ([]bool, error) {
	switch {
	case b.drawn != nil:
		return b.drawn, nil
	case args.Has("pegs"):
		return b.ParseHoles(args.Get("pegs"))
	case args.Has("vacancy"):
		holes, err := b.ParseHoles(args.Get("vacancy"))
		for hole := range holes {
			holes[hole] = !holes[hole]
		}
		return holes, err
	}
	return b.AllBut(b.DefaultVacancy()), nil
}

func (b *pegBoard) nameStart(args *Args, start []bool) {
	const longestList = 1 << 15 // half of what a spec may hold
	list, empty := b.ListHoles(start)
	if len(list) > longestList {
		return // the file stays its name
	}
	b.nameBoard(args)
	args.Set("vacancy", "")
	args.Set("pegs", "")
	if empty {
		args.Set("vacancy", list)
		args.SetDefault("vacancy", b.Name(b.DefaultVacancy()))
	} else {
		args.Set("pegs", list)
	}
}
