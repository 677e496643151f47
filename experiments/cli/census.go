package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/whole"
)

func censusCommand() command {
	return command{
		name:     "census",
		operands: "PUZZLE",
		summary:  "count every state that a puzzle's start leads to",
		examples: []string{"census peg:5,vacancy=a1 --solutions", "census peg:english,finish=d4 --sym", "census shuttle:2 --dot shuttle.dot"},
		least:    1, most: 1,
		setup: func(flags *pflag.FlagSet) func(*env, []string) (status, error) {
			const maxThreads = 256
			return censusFlags{
				sym:       flags.Bool("sym", false, "count symmetry classes instead of states"),
				solutions: flags.Bool("solutions", false, "also count the shortest solutions, and the states on them"),
				threads:   intFlag(flags, "threads", "use `N` threads (default all cores)", min(runtime.GOMAXPROCS(0), maxThreads), 1, maxThreads),
				store:     choiceFlag(flags, "store", "how states are held", "auto", "hash", "index", "bulk"),
				dot:       flags.String("dot", "", "draw a small space as a Graphviz graph in `FILE`, with a solution marked"),
				limits:    limitFlags(flags),
				format:    choiceFlag(flags, "format", "the output", "text", "json"),
			}.run
		},
	}
}

type censusFlags struct {
	sym, solutions     *bool
	threads            *int
	store, dot, format *string
	limits             *algos.Limits
}

func (f censusFlags) run(e *env, operands []string) (status, error) {
	if *f.dot == "-" {
		return failed, errors.New("--dot needs a file, as the counts go to standard output; name one such as space.dot")
	}
	if image := strings.ToLower(filepath.Ext(*f.dot)); image == ".png" || image == ".svg" || image == ".pdf" {
		return failed, fmt.Errorf("--dot writes text for Graphviz; name a file such as space.dot, and then run: dot -T%s space.dot -o space%s", image[1:], image)
	}
	in, err := e.catalogue.Open(operands[0], e.files())
	if err != nil {
		return e.failure(err)
	}
	opt := algos.CensusOptions{Options: algos.Options{Limits: *f.limits, Sym: *f.sym, Threads: *f.threads}, Solutions: *f.solutions}
	if *f.store != "auto" {
		opt.Store = algos.Store(*f.store)
	}
	if *f.dot != "" { // first, so that a space too large to draw is refused at once
		if err := whole.Write(*f.dot, func(w io.Writer) error { return in.DrawGraph(e.ctx, w, opt.Options) }); err != nil {
			return e.failure(fmt.Errorf("--dot: %w", err))
		}
	}
	progress := newProgressLine(e.Err)
	opt.Progress = progress.counters()
	census, err := in.Census(e.ctx, opt)
	progress.clear()
	if err != nil {
		return failed, err
	}
	if *f.format == "json" {
		return outcomeStatus(census.Outcome), writeJSON(e.Out, census)
	}
	writeCensus(e.Out, in, census, *f.sym)
	return outcomeStatus(census.Outcome), nil
}

func writeCensus(w io.Writer, in *bench.Instance, c bench.Census, symAsked bool) {
	fmt.Fprintf(w, "%-11s%s\n\n", puzzleHeading, in.Spec)
	writeStart(w, in)
	counted, outcome := "states", string(c.Outcome)
	if c.Sym {
		counted = "classes"
	}
	if c.Outcome != algos.Complete {
		outcome += "; these are the counts so far"
	}
	fmt.Fprintf(w, "%-11s%s\n", "Outcome:", outcome)
	if symAsked && !c.Sym {
		fmt.Fprintf(w, "%-11s%s\n", "Note:", "this instance has no symmetry, so --sym changes nothing")
	}
	fmt.Fprintln(w)

	row := func(depth, states, winning string) {
		fmt.Fprintln(w, strings.TrimRight(fmt.Sprintf("%5s %24s %14s", depth, states, winning), " "))
	}
	if len(c.WinningLayers) > 0 {
		row("depth", counted, "winning")
	} else {
		row("depth", counted, "")
	}
	for depth, states := range c.Layers {
		winning := ""
		if depth < len(c.WinningLayers) {
			winning = number.Whole(c.WinningLayers[depth])
		}
		row(strconv.Itoa(depth), number.Whole(states), winning)
	}

	fmt.Fprintln(w)
	writeFigure(w, counted, number.Whole(c.States))
	writeFigure(w, "edges", number.Whole(c.Edges))
	writeFigure(w, "terminal", number.Whole(c.Terminal))
	if c.Solutions != nil {
		writeFigure(w, "winning", number.Whole(c.Winning))
		writeFigure(w, "solutions", number.Group(c.Solutions.String()))
	}
	if c.FewestPegs != nil {
		writeFigure(w, "fewest pegs", strconv.Itoa(*c.FewestPegs))
	}
	if len(c.Finishes) > 0 {
		writeFigure(w, "finishes", strings.Join(c.Finishes, " "))
	}
	writeCost(w, c.Store, c.Seconds)
}
