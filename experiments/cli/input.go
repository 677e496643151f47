package cli

import (
	"fmt"

	"github.com/puzzlebench/puzzlebench/bench"
)

// files is bench.Disk, but gives up at Ctrl-C. That would not otherwise end a
// wait for a terminal or a pipe, since Main catches the signal.
func (e *env) files() bench.Files {
	type result struct {
		text string
		err  error
	}
	disk := bench.Disk(e.In)
	return func(path string) (string, error) {
		done := make(chan result, 1)
		go func() {
			text, err := disk(path)
			done <- result{text, err}
		}()
		select {
		case r := <-done:
			return r.text, r.err
		case <-e.ctx.Done():
			return "", e.ctx.Err()
		}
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
