package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/puzzlebench/puzzlebench/bench"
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
				done <- result{err: internalError(r)}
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
		return interruptibly(e.ctx, func() (string, error) { return disk(path) })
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
