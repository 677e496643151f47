//go:build linux

package runner_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/cli"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/runner"
)

// The test binary is also the harness, its children, and an outside solver.
func TestMain(m *testing.M) {
	switch args := os.Args[1:]; {
	case len(args) > 1 && args[0] == "solver":
		actAsSolver(args[1], args[2:])
	case len(args) > 0 && !strings.HasPrefix(args[0], "-"):
		if size, err := strconv.ParseUint(os.Getenv("DISK_BYTES"), 10, 64); err == nil {
			must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: size, Max: size}))
		}
		if fixed := os.Getenv("FIXED_ARGS"); fixed != "" {
			args = strings.Fields(fixed)
		}
		if args[0] == runner.ChildCommand && os.Getenv("SIGN_IN_CHILDREN") != "" {
			signIn()
		}
		os.Exit(cli.Main(catalogue(), args, cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
	default:
		os.Exit(m.Run())
	}
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

// signIn adds this process to the file pids, and returns how many it holds.
func signIn() int {
	f, err := os.OpenFile("pids", os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	must(err)
	fmt.Fprintln(f, os.Getpid())
	must(f.Close())
	return len(signedIn("."))
}

func signedIn(dir string) []string {
	text, _ := os.ReadFile(filepath.Join(dir, "pids"))
	return strings.Fields(string(text))
}

func hang() { time.Sleep(time.Minute) }

func hoard(bytes int) {
	held := make([]byte, bytes)
	for i := 0; i < len(held); i += 4096 {
		held[i] = 1
	}
	hang()
	runtime.KeepAlive(held)
}

// catalogue adds searches that misbehave, and then search without limits.
func catalogue() *bench.Catalogue {
	c := bench.Builtin()
	for name, misbehave := range map[string]func(){
		"signed":   func() { signIn() },
		"stubborn": func() { signIn(); hang() },
		"late":     func() { time.Sleep(1050 * time.Millisecond) },
		"hoarder":  func() { signIn(); hoard(200 << 20) },
		"noisy":    func() { fmt.Print(strings.Repeat("chatter ", 20000)) },
		"panicky":  func() { signIn(); panic("out of ideas") },
		"fatal":    func() { go panic("elsewhere"); hang() },
		"jealous":  killOthers,
		"quitter":  func() { os.Exit(0) },
		"cold":     sync.OnceFunc(func() { time.Sleep(50 * time.Millisecond) }),
		"first": func() {
			if signIn() == 1 {
				hang()
			}
		},
		"third": func() {
			if signIn() == 3 {
				hang()
			}
		},
		"mended": func() {
			if signIn() == 1 {
				panic("not yet")
			}
		},
	} {
		c.Searches = append(c.Searches, bench.Search{Name: name, Runners: []bench.Runner{
			bench.For(func(ctx context.Context, p algos.Problem[uint64], _ algos.Options) (algos.Result[uint64], error) {
				misbehave()
				return algos.BFS(ctx, p, algos.Options{})
			}),
		}})
	}
	c.Searches = append(c.Searches, bench.Search{Name: "erratic", Runners: []bench.Runner{
		bench.For(func(ctx context.Context, p algos.Problem[uint64], _ algos.Options) (algos.Result[uint64], error) {
			result, err := algos.BFS(ctx, p, algos.Options{})
			result.Expanded += int64(signIn())
			return result, err
		}),
	}})
	c.Searches = append(c.Searches, littering("tidy", 0, true), littering("untidy", 1, true), littering("watched", 1, false))
	c.Families = append(c.Families, tabledFamily())
	return c
}

const manyIncumbents = 20_000

func actAsSolver(mode string, args []string) {
	spawn := func(args ...string) {
		cmd := exec.Command(os.Args[0], append([]string{"solver"}, args...)...)
		cmd.Stdout, cmd.SysProcAttr = os.Stdout, &syscall.SysProcAttr{Setsid: true}
		before := len(signedIn("."))
		must(cmd.Start())
		for len(signedIn(".")) == before {
			time.Sleep(time.Millisecond)
		}
	}
	switch mode {
	case "say":
		fmt.Print("thinking\n{ still thinking\n", args[0])
	case "improve":
		var incumbents []bench.Incumbent
		for i := range manyIncumbents {
			incumbents = append(incumbents, bench.Incumbent{Cost: 2 + manyIncumbents - i, Expanded: int64(i), Seconds: float64(i) / 1e9})
		}
		list, err := json.Marshal(incumbents)
		must(err)
		fmt.Printf(`{"outcome": "node-limit", "moves": [1, 3, 2], "counters": {"probes": 3}, "incumbents": %s}`, list)
	case "echo":
		var question json.RawMessage
		must(json.NewDecoder(os.Stdin).Decode(&question))
		must(os.WriteFile("asked", append(question, args[0]...), 0o666))
		fmt.Println(`{"outcome": "gave-up"}`)
	case "fail":
		fmt.Fprintln(os.Stderr, "Traceback\nValueError: \x1b[31mno")
		os.Exit(9)
	case "hang":
		signIn()
		hang()
	case "hoard":
		signIn()
		hoard(200 << 20)
	case "share":
		for range workers {
			spawn("sharer")
		}
		time.Sleep(200 * time.Millisecond) // for the harness to look
		fmt.Println(`{"outcome": "gave-up"}`)
	case "sharer":
		share()
		signIn()
		hang()
	case "burn":
		burn()
		signIn()
		if slices.Contains(args, "hoard") {
			hoard(200 << 20)
		} else if !slices.Contains(args, "once") {
			hang()
		}
	case "detach":
		signIn()
		spawn(args[0])
		hang()
	case "abandon":
		spawn("hang")
		fmt.Println(`{"outcome": "gave-up"}`)
	}
}

// A lab is a folder in which a test runs the harness, with results in "out".
type lab struct {
	testing.TB
	dir string
	env []string
}

func newLab(t testing.TB) *lab { return &lab{TB: t, dir: t.TempDir()} }

func self() string {
	path, err := os.Executable()
	must(err)
	return path
}

// start begins "run" with the given words, and without the window for timing.
func (l *lab) start(words string) *exec.Cmd {
	cmd := exec.Command(self(), strings.Fields("run --out out --no-report --min-time 0 "+words)...)
	cmd.Dir, cmd.Stderr = l.dir, new(bytes.Buffer)
	cmd.Env = slices.Concat(os.Environ(), l.env, []string{"GORACE=atexit_sleep_ms=0"})
	must(cmd.Start())
	l.Cleanup(func() { _ = cmd.Process.Kill() })
	return cmd
}

// wait returns the standard error of a harness that ends with the given status.
func (l *lab) wait(cmd *exec.Cmd, status int) string {
	l.Helper()
	_ = cmd.Wait()
	stderr := fmt.Sprint(cmd.Stderr)
	if got := cmd.ProcessState.ExitCode(); got != status {
		l.Fatalf("%v: exit status %d, want %d\n%s", cmd.Args[1:], got, status, stderr)
	}
	return stderr
}

func (l *lab) run(status int, words string) string {
	l.Helper()
	return l.wait(l.start(words), status)
}

func (l *lab) write(name, text string) {
	must(os.WriteFile(filepath.Join(l.dir, name), []byte(text), 0o666))
}

// solver writes e.toml, in which "outside" is the test binary with args.
func (l *lab) solver(trust bool, args ...string) {
	command, err := json.Marshal(append([]string{self()}, args...))
	must(err)
	l.write("e.toml", fmt.Sprintf("puzzles='shuttle:1'\nalgorithms='outside'\nrepeats=1\n[solvers.outside]\ncommand=%s\ntrust=%t", command, trust))
}

// records fails unless each line of the folder is a run of its own.
func (l *lab) records() []bench.Record {
	l.Helper()
	f, err := folder.Load(filepath.Join(l.dir, "out"), bench.Builtin())
	must(err)
	text, err := os.ReadFile(filepath.Join(f.Dir, "records.jsonl"))
	must(err)
	if lines := len(slices.Collect(bytes.Lines(text))); lines != len(f.Records) {
		l.Fatalf("%d lines hold %d runs; %v", lines, len(f.Records), f.Warnings)
	}
	return f.Records
}

// counts lists everything about the runs that must not depend on how they were made.
func (l *lab) counts() (lines []string) {
	l.Helper()
	for _, r := range l.records() {
		lines = append(lines, fmt.Sprint(r.Puzzle, " ", r.Algorithm, " ", r.Repeat, " ", r.Outcome, " ", r.Counters))
	}
	slices.Sort(lines)
	return lines
}

func (l *lab) eventually(what string, holds func() bool) {
	l.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			l.Fatalf("still waiting for %s", what)
		}
	}
}

func (l *lab) awaitSignIns(n int) {
	l.Helper()
	l.eventually("processes to start", func() bool { return len(signedIn(l.dir)) >= n })
}

// survivors counts the processes that signed in and still run.
func (l *lab) survivors() (n int) {
	for _, pid := range signedIn(l.dir) {
		if stat, err := os.ReadFile("/proc/" + pid + "/stat"); err == nil && !bytes.Contains(stat, []byte(") Z ")) {
			n++
		}
	}
	return n
}
