// Puzzlebench solves puzzles, runs experiments on searches and draws the
// results. Run it with --help for its commands.
package main

import (
	"os"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/cli"
)

func main() {
	os.Exit(cli.Main(bench.Builtin(), os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
