package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
)

const (
	minSide          = 4
	maxSide          = 12 // see maxRegions
	defaultMaxStored = 80_000_000
)

const usage = `Usage: plainprover -side N -below M [-vacancy HOLE] [-max-stored K]

Confirms that S(N) >= M: no game of peg solitaire on the triangle of side N,
with one vacancy and any finish, has a solution of fewer than M moves.

  -side N        the side of the triangle, from %d to %d
  -below M       search for solutions of fewer than M moves
  -vacancy HOLE  try only this vacancy; a1 is the top, and a2 and b2 are the
                 next row (default: one vacancy of each symmetry class)
  -max-stored K  give up on a vacancy with more than K positions in memory, at
                 up to 120 bytes each (default %d)

Exit status: 0 confirmed, 1 refuted, 2 error, 3 undecided. A refutation gives
the number of moves but not the moves, because the search keeps no paths.

Example:
  plainprover -side 8 -below 13
`

type options struct {
	board     *board
	vacancies []int
	below     int
	maxStored int
	claim     string // what these options confirm or refute
}

func parseOptions(args []string) (options, error) {
	flags := flag.NewFlagSet("plainprover", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	side := flags.Int("side", 0, "")
	below := flags.Int("below", 0, "")
	vacancy := flags.String("vacancy", "", "")
	maxStored := flags.Int("max-stored", defaultMaxStored, "")
	err := flags.Parse(args)
	switch {
	case err != nil:
		return options{}, err
	case flags.NArg() > 0:
		return options{}, fmt.Errorf("unexpected argument %q", flags.Arg(0))
	case *side < minSide || *side > maxSide:
		return options{}, fmt.Errorf("give -side a number from %d to %d", minSide, maxSide)
	case *below < 1:
		return options{}, errors.New("give -below a number of moves, at least 1")
	case *maxStored < 1:
		return options{}, errors.New("give -max-stored a number of positions, at least 1")
	}

	b := newBoard(*side)
	opts := options{board: b, below: *below, maxStored: *maxStored}
	if *vacancy == "" {
		opts.vacancies = b.distinctHoles()
		opts.claim = fmt.Sprintf("S(%d) >= %d", *side, *below)
		return opts, nil
	}
	for hole := range b.points {
		if b.name(hole) == *vacancy {
			opts.vacancies = []int{hole}
			opts.claim = fmt.Sprintf("moves from %s on side %d >= %d", *vacancy, *side, *below)
			return opts, nil
		}
	}
	return options{}, fmt.Errorf("-vacancy %q is not a hole of side %d, which has a1 to %s", *vacancy, *side, b.name(len(b.points)-1))
}
