package cli_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/cli"
	"github.com/puzzlebench/puzzlebench/experiments/internal/runner"
)

func TestMain(m *testing.M) {
	puzzlebench := func() {
		os.Exit(cli.Main(bench.Builtin(), os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
	}
	// A test that calls run in its own process starts this program for each run.
	if len(os.Args) > 1 && os.Args[1] == runner.ChildCommand {
		puzzlebench()
	}
	testscript.Main(m, map[string]func(){"puzzlebench": puzzlebench})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/script",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": expectStatus},
		Setup: func(env *testscript.Env) error {
			env.Setenv("GORACE", "atexit_sleep_ms=0") // or each process lingers for a second
			env.Setenv("PUZZLEBENCH_CACHE", filepath.Join(env.WorkDir, ".cache"))
			return nil
		},
	})
}

// expectStatus is the script command "status N COMMAND…". Unlike "! exec", it
// tells the statuses apart and does not pass on a panic.
func expectStatus(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: status N COMMAND…")
	}
	got := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if stderr := ts.ReadFile("stderr"); strings.Contains(stderr, "goroutine ") || strings.Contains(stderr, "panic") {
		ts.Fatalf("the command panicked")
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}
