package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/export"
)

func solveCommand() command {
	return command{
		name:     "solve",
		operands: "PUZZLE",
		summary:  "solve one puzzle, or prove that it has no solution",
		examples: []string{
			"solve shuttle:3",
			"solve peg:5,vacancy=a1 --algo bfs:sym --boards",
			"solve shuttle:2 --algo astar --trace",
			"solve shuttle:10,rules=free --algo bidir --time-limit 10s --format json",
		},
		least: 1, most: 1,
		setup: func(flags *pflag.FlagSet) func(*env, []string) (status, error) {
			return solveFlags{
				algo:       flags.StringArray("algo", nil, "the search, as a `SPEC` such as astar:sym; see puzzlebench list (default auto)"),
				limits:     limitFlags(flags),
				format:     choiceFlag(flags, "format", "the output", "text", "json", "usaco"),
				trace:      flags.Bool("trace", false, "show the search step by step"),
				boards:     flags.Bool("boards", false, "draw every position of the solution"),
				closest:    flags.Bool("closest", false, "without a solution, come as close as possible (pegs: leave the fewest)"),
				cache:      cacheFlag(flags),
				checkpoint: flags.String("checkpoint", "", "save a long proof in `FILE`, and go on from there (pegs with cost=moves)"),
			}.run
		},
	}
}

type solveFlags struct {
	algo                      *[]string
	format, cache, checkpoint *string
	limits                    *algos.Limits
	trace, boards, closest    *bool
}

func (f solveFlags) run(e *env, operands []string) (status, error) {
	if len(*f.algo) > 1 {
		return failed, errors.New("solve runs one search; give --algo once, or compare several with run")
	}
	algorithm, err := e.catalogue.Algorithm(append(*f.algo, "auto")[0])
	if err != nil {
		return failed, err
	}
	began := time.Now()
	in, err := e.catalogue.Open(operands[0], e.files())
	if err != nil {
		return e.failure(err)
	}
	opening := time.Since(began)
	if err := f.checkAgainst(in); err != nil {
		return failed, err
	}
	job := bench.Job{Instance: in, Algorithm: algorithm, Limits: *f.limits, Checkpoint: *f.checkpoint}

	// The heading waits in the buffer until the search is known to run.
	out := bufio.NewWriterSize(e.Out, 1<<16)
	if *f.format == "text" {
		writeHeading(out, in, algorithm)
	}
	progress := newProgressLine(e.Err)
	job.Setup = progress.setup(*f.cache)
	if show := progress.counters(); show != nil {
		job.Progress = func(c algos.Counters) {
			out.Flush()
			show(c)
		}
	}
	var trace *traceTable
	if *f.trace {
		trace = &traceTable{w: out, scale: in.CostScale()}
		if *f.format != "text" {
			trace.w = bufio.NewWriter(e.Err)
		}
		job.Trace, job.Progress = trace.add, nil
	}
	answer, err := f.answer(e, job)
	answer.SetupSeconds += opening.Seconds()
	progress.clear()
	if trace != nil {
		trace.finish()
		if !trace.begun && answer.Expanded > 0 {
			answer.Notes = append(answer.Notes, "there is no trace, as this search does not call Problem.Trace")
		}
	}
	if err != nil {
		return failed, err
	}

	switch *f.format {
	case "json":
		err = writeJSON(out, export.Answer(job, answer))
	case "usaco":
		writeNotes(e.Err, answer.Notes)
		for line := range slices.Chunk(answer.Moves, 20) {
			fmt.Fprintln(out, strings.Join(line, " "))
		}
		if answer.Outcome != algos.Solved {
			fmt.Fprintln(e.Err, answer.Verdict())
		}
	default:
		writeAnswer(out, job, answer)
		if *f.boards && !writeBoards(e.ctx, out, in, answer.Moves) {
			answer.Outcome = algos.Interrupted
		}
	}
	out.Flush() // Main reports a failed write
	if answer.Outcome == bench.Invalid {
		return failed, refusal(algorithm, answer)
	}
	if answer.Outcome == algos.Interrupted && answer.Reason != "" { // by a fault, such as a full disk
		return failed, errors.New(answer.Reason)
	}
	return outcomeStatus(answer.Outcome), err
}

// checkAgainst refuses the flags that the instance, or the format, has no use for.
func (f solveFlags) checkAgainst(in *bench.Instance) error {
	switch {
	case *f.format == "usaco" && in.Contest == nil:
		return fmt.Errorf("--format usaco is a programming contest's answer, and %s has none; want text or json", in.Family)
	case *f.format == "usaco" && *f.trace:
		return errors.New("--format usaco picks its own method, which --trace cannot show; want text or json")
	case *f.closest && in.Closest == nil:
		return fmt.Errorf("--closest plays as close to a goal as possible, which %.80s does not offer; leave it out", in.Label)
	case *f.boards && *f.format != "text":
		return errors.New("--boards draws in the text output; leave out --format")
	case *f.boards && in.Boards == nil:
		return fmt.Errorf("%s has no board to draw; leave out --boards", in.Family)
	}
	return nil
}

func (f solveFlags) answer(e *env, job bench.Job) (bench.Answer, error) {
	switch {
	case *f.format == "usaco":
		return job.Contest(e.ctx)
	case *f.closest:
		return job.Closest(e.ctx)
	}
	return job.Solve(e.ctx)
}

// refusal is the error for an invalid answer.
func refusal(algorithm *bench.Algorithm, answer bench.Answer) error {
	return fmt.Errorf("the checker refused the solution of %s: %s; please report it with the command line", algorithm.Label, answer.Reason)
}

func outcomeStatus(outcome algos.Outcome) status {
	switch outcome {
	case algos.Solved, algos.Complete:
		return yes
	case algos.Unsolvable:
		return no
	}
	return undecided
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
