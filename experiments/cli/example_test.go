package cli_test

import (
	"fmt"
	"os"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/cli"
)

// A program's main passes os.Args[1:], and exits with the result.
func ExampleMain() {
	catalogue := bench.Builtin() // add your own to its Families and Searches
	streams := cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	status := cli.Main(catalogue, []string{"solve", "shuttle:3", "--format", "usaco"}, streams)
	fmt.Println("exit status", status)
	// Output:
	// 3 5 6 4 2 1 3 5 7 6 4 2 3 5 4
	// exit status 0
}
