package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

func censusCommand() command {
	return command{
		name:     "census",
		operands: "PUZZLE",
		summary:  "count every state that a puzzle's start leads to",
		examples: []string{"census peg:5,vacancy=a1 --solutions", "census peg:english,finish=d4 --sym", "census shuttle:2 --dot shuttle.dot", "census tiles:2x6 --memory-limit 24MiB --spill layers"},
		least:    1, most: 1,
		setup: func(flags *pflag.FlagSet) func(*env, []string) (status, error) {
			const maxThreads = 256
			return censusFlags{
				sym: flags.Bool("sym", false, "count symmetry classes instead of states"),
				solutions: flags.Bool("solutions", false,
					"also count the shortest solutions, as sequences of positions, and the states on them"),
				threads: intFlag(flags, "threads", "use `N` threads (default all cores)", min(runtime.GOMAXPROCS(0), maxThreads), 1, maxThreads),
				store:   choiceFlag(flags, "store", "how states are held", "auto", "hash", "index", "bulk"),
				dot:     flags.String("dot", "", "draw a small space as a Graphviz graph in `FILE`, with a solution marked"),
				spill:   flags.String("spill", "", "keep the layers in the `folder`, and go on from those that are there"),
				limits:  limitFlags(flags),
				format:  choiceFlag(flags, "format", "the output", "text", "json"),
			}.run
		},
	}
}

type censusFlags struct {
	sym, solutions            *bool
	threads                   *int
	store, dot, spill, format *string
	limits                    *algos.Limits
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
		if err := atomicfile.Write(*f.dot, func(w io.Writer) error { return in.DrawGraph(e.ctx, w, opt.Options) }); err != nil {
			return e.failure(fmt.Errorf("--dot: %w", err))
		}
	}
	progress := newProgressLine(e.Err)
	opt.Progress = progress.counters()
	if *f.spill != "" {
		opt.Spill = &algos.Spill{Dir: *f.spill, Saved: layerLog(e.Err, progress)}
	}
	census, err := in.Census(e.ctx, opt)
	progress.clear()
	if err != nil {
		return failed, err
	}
	if advice := f.advice(census.Outcome); advice != "" {
		defer fmt.Fprintln(e.Err, advice)
	}
	if *f.format == "json" {
		return outcomeStatus(census.Outcome), writeJSON(e.Out, census)
	}
	writeCensus(e.Out, in, census, *f.sym)
	return outcomeStatus(census.Outcome), nil
}

// layerLog returns a function that writes a line for each checkpoint. A census on
// disk is long, and its log is often a file.
func layerLog(w io.Writer, progress *progressLine) func(algos.CensusReport, int64) {
	start := time.Now()
	return func(c algos.CensusReport, diskBytes int64) {
		if c.Outcome == algos.Complete {
			return
		}
		progress.clear()
		depth := len(c.Layers) - 1
		fmt.Fprintf(w, "%.0f s: depth %d is saved: %s there, %s in all, %s of disk\n",
			time.Since(start).Seconds(), depth, number.Whole(c.Layers[depth]), number.Whole(c.States), number.Bytes(float64(diskBytes)))
	}
}

// advice says how to get further than a census that ended at a limit.
func (f censusFlags) advice(outcome algos.Outcome) string {
	switch {
	case outcome == algos.Complete:
		return ""
	case outcome == algos.MemoryLimit && *f.spill != "":
		return "the memory limit is too small for the buffers of a census on disk; raise --memory-limit"
	case outcome == algos.Interrupted && *f.spill != "":
		return "the same command goes on from the last layer in " + *f.spill
	case *f.spill != "":
		return "the same command goes on from the last layer in " + *f.spill + ", if its limit allows one whole layer"
	case outcome == algos.MemoryLimit:
		return f.spillAdvice()
	}
	return ""
}

// spillAdvice names --spill, and the flags in use that it would refuse.
func (f censusFlags) spillAdvice() string {
	const advice = "--spill DIR keeps on disk what passes the memory limit"
	var refused []string
	if *f.solutions {
		refused = append(refused, "--solutions")
	}
	if *f.store == "bulk" {
		refused = append(refused, "--store bulk")
	}
	if len(refused) == 0 {
		return advice
	}
	return "without " + strings.Join(refused, " and ") + ", " + advice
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
	if c.Solutions != nil {
		fmt.Fprintf(w, "%-11s%s\n", "Note:", "solutions are counted as sequences of positions, not as lists of moves")
	}
	if c.Figures.Note != "" {
		fmt.Fprintf(w, "%-11s%s\n", "Note:", c.Figures.Note)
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
	for name, value := range ownFigures(c.Figures) {
		writeFigure(w, name, value)
	}
	writeCost(w, c.Store, c.Seconds)
}
