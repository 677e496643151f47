package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"

	"golang.org/x/term"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/crash"
)

// interruptibly calls read, but gives up at Ctrl-C. That would not otherwise end
// a wait for a terminal or a pipe, since Main catches the signal.
func interruptibly[T any](ctx context.Context, read func() (T, error)) (none T, err error) {
	type result struct {
		value T
		err   error
	}
	done := make(chan result, 1)
	go func() {
		defer func() {
			if r := recover(); r != nil { // Main's own recover does not reach here
				done <- result{err: crash.Error(ctx, r)}
			}
		}()
		value, err := read()
		done <- result{value, err}
	}()
	select {
	case r := <-done:
		// The same Ctrl-C may have cut short the program that feeds the pipe.
		return r.value, cmp.Or(r.err, ctx.Err())
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// files is bench.Disk, read interruptibly.
func (e *env) files() bench.Files {
	disk := bench.Disk(e.In)
	return func(path string) (string, error) {
		e.prompt(path)
		return interruptibly(e.ctx, func() (string, error) { return disk(path) })
	}
}

// openNoting opens a puzzle, and says on standard error how it was understood.
func (e *env) openNoting(spec string) (*bench.Instance, error) {
	in, err := e.catalogue.Open(spec, e.files())
	if err != nil {
		return nil, err
	}
	for _, note := range in.Notes {
		fmt.Fprintln(e.Err, "note:", note)
	}
	return in, nil
}

// prompt says why the command waits, if it is about to read from a terminal.
func (e *env) prompt(path string) {
	if f, ok := e.In.(*os.File); ok && path == "-" && term.IsTerminal(int(f.Fd())) {
		fmt.Fprintln(e.Err, "Reading standard input; end it with Ctrl-D (on Windows, Ctrl-Z and Enter).")
	}
}

// failure ends a command with an error, unless Ctrl-C is what caused it.
func (e *env) failure(err error) (status, error) {
	if e.ctx.Err() != nil {
		fmt.Fprintln(e.Err, "puzzlebench: interrupted")
		return undecided, nil
	}
	return failed, err
}
