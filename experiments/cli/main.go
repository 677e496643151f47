// Package cli is the puzzlebench command, over any catalogue: flags in, text
// out. A program that calls [Main] with a catalogue of its own gets every
// subcommand for its puzzles and searches.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/experiments/internal/crash"
)

// Streams are a command's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// A status is an exit status.
type status int

const (
	yes       status = 0 // solved, valid, finished, reproduced
	no        status = 1 // unsolvable, illegal, not reproduced, crashed
	failed    status = 2 // bad usage, bad input or a failure
	undecided status = 3 // a limit, an interruption, giving up, an open claim
)

// env is what a subcommand works with.
type env struct {
	Streams
	ctx       context.Context // cancelled by Ctrl-C
	catalogue *bench.Catalogue
}

// A command is a subcommand.
type command struct {
	name     string
	operands string // as the usage line shows them
	summary  string // empty for a command that help does not list
	details  string // what its help adds to the summary, if anything
	examples []string
	// least and most bound the number of operands; a negative most is no bound.
	least, most int
	// setup declares the flags, and returns what to do once they are parsed.
	// An error from that makes the exit status 2.
	setup func(flags *pflag.FlagSet) func(e *env, operands []string) (status, error)
}

func commands() []command {
	return []command{
		solveCommand(), verifyCommand(), censusCommand(), runCommand(), reportCommand(),
		exportCommand(), plotCommand(), tableCommand(), reproduceCommand(), listCommand(), childCommand(),
	}
}

// Main runs the command line args, given without the program's name, and
// returns the exit status. An experiment starts the running program again for
// each of its runs, so main must pass its arguments here unchanged.
func Main(catalogue *bench.Catalogue, args []string, streams Streams) (exit int) {
	ctx, stop := signal.NotifyContext(crash.Watch(context.Background()), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C kills

	out := &checkedWriter{w: streams.Out}
	e := &env{Streams{streams.In, out, streams.Err}, ctx, catalogue}
	defer func() {
		if r := recover(); r != nil {
			fmt.Fprintln(e.Err, "puzzlebench:", crash.Error(ctx, r))
			exit = int(failed)
		}
	}()
	s, err := e.dispatch(args)
	if err == nil && out.err != nil {
		err = fmt.Errorf("cannot write the output: %w", out.err)
	}
	if err != nil {
		fmt.Fprintf(e.Err, "puzzlebench: %v\n", err)
		return int(failed)
	}
	return int(s)
}

func (e *env) dispatch(args []string) (status, error) {
	if len(args) == 0 {
		writeHelp(e.Err)
		return failed, nil
	}
	switch {
	case asksForHelp(args[0]):
		if len(args) > 1 && !asksForHelp(args[1]) {
			return e.dispatch([]string{args[1], "--help"})
		}
		writeHelp(e.Out)
		return yes, nil
	case strings.TrimLeft(args[0], "-") == "version":
		if len(args) > 1 {
			return failed, fmt.Errorf("unexpected argument %q; usage: puzzlebench --version", args[1])
		}
		fmt.Fprintln(e.Out, "puzzlebench", version())
		return yes, nil
	}
	var names []string
	for _, c := range commands() {
		if c.name == args[0] {
			return e.invoke(c, args[1:])
		}
		if c.summary != "" {
			names = append(names, c.name)
		}
	}
	return failed, spec.Unknown("command", args[0], names)
}

func asksForHelp(word string) bool { return word == "-h" || strings.TrimLeft(word, "-") == "help" }

func (e *env) invoke(c command, args []string) (status, error) {
	flags := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	run := c.setup(flags)
	err := flags.Parse(args)
	if errors.Is(err, pflag.ErrHelp) {
		c.writeHelp(e.Out, flags)
		return yes, nil
	}
	if err != nil {
		return failed, e.flagError(c, flags, err)
	}
	if err := refuseMissingValues(flags); err != nil {
		return failed, err
	}
	switch operands := flags.Args(); {
	case len(operands) < c.least:
		return failed, fmt.Errorf("%s needs %s, as in: puzzlebench %s", c.name, c.operands, strings.Join(c.examples[:min(1, len(c.examples))], ""))
	case c.most >= 0 && len(operands) > c.most && c.operands == "PUZZLE":
		return failed, fmt.Errorf("unexpected argument %q; a puzzle is one word, such as shuttle:3 or peg:5,vacancy=b3", operands[c.most])
	case c.most >= 0 && len(operands) > c.most:
		return failed, fmt.Errorf("unexpected argument %q; usage: %s", operands[c.most], c.usage())
	default:
		return run(e, operands)
	}
}

// checkedWriter remembers the first failed write, so that a full disk does not
// pass for success.
type checkedWriter struct {
	w   io.Writer
	err error
}

func (c *checkedWriter) Write(p []byte) (n int, err error) {
	if c.err == nil {
		n, c.err = c.w.Write(p)
	}
	return n, c.err
}
