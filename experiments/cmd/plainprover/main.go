// Plainprover confirms lower bounds on S(n), the fewest moves of any game of
// triangular peg solitaire of side n with one vacancy and any finish. A move is
// a run of jumps by one peg.
//
// It is a second opinion on the proofs of puzzlebench, so it imports only the
// standard library, and is written to be audited. The proof is in board.go,
// regions.go, bound.go and search.go, which are best read in that order.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"time"
)

const (
	exitConfirmed = 0
	exitRefuted   = 1
	exitError     = 2
	exitUndecided = 3
)

const progressInterval = 30 * time.Second

func main() {
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}

func run(args []string, stdout, stderr io.Writer) int {
	opts, err := parseOptions(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprintf(stdout, usage, minSide, maxSide, defaultMaxStored)
		return exitConfirmed
	}
	if err != nil {
		fmt.Fprintf(stderr, "plainprover: %v; see -help\n", err)
		return exitError
	}
	bd, err := newBound(opts.board)
	if err != nil {
		fmt.Fprintf(stderr, "plainprover: internal error: %v\n", err)
		return exitError
	}

	status := exitConfirmed
	for _, vacancy := range opts.vacancies {
		name := opts.board.name(vacancy)
		p := prover{opts.board, bd, opts.below, opts.maxStored, progressTo(stderr, name, progressInterval)}
		r := p.prove(opts.board.full.without(setOf(vacancy)))
		switch r.verdict {
		case confirmed:
			fmt.Fprintf(stdout, "%s: no solution in under %d moves; positions examined: %d\n", name, opts.below, r.examined)
		case undecided:
			fmt.Fprintf(stdout, "%s: undecided, over -max-stored %d; positions examined: %d\n", name, opts.maxStored, r.examined)
			status = exitUndecided
		case refuted:
			fmt.Fprintf(stdout, "%s: solved in %d moves (no path is kept); positions examined: %d\n", name, r.moves, r.examined)
			fmt.Fprintf(stdout, "%s is refuted\n", opts.claim)
			return exitRefuted
		}
	}
	if status == exitUndecided {
		fmt.Fprintf(stdout, "%s is undecided; raise -max-stored if memory allows\n", opts.claim)
	} else {
		fmt.Fprintf(stdout, "%s is confirmed\n", opts.claim)
	}
	return status
}

// progressTo returns a function that writes at most one line in each interval.
func progressTo(w io.Writer, name string, interval time.Duration) func(pegs, examined, stored int) {
	last := time.Now()
	return func(pegs, examined, stored int) {
		if time.Since(last) >= interval {
			fmt.Fprintf(w, "  %s: at %d pegs, %d positions examined, %d stored\n", name, pegs, examined, stored)
			last = time.Now()
		}
	}
}
