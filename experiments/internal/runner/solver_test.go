//go:build linux

package runner_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

const (
	sharedBytes = 100 << 20
	workers     = 4
	burnTime    = 300 * time.Millisecond
)

// share maps the file "shared" and touches all of it.
func share() {
	f, err := os.OpenFile("shared", os.O_RDWR|os.O_CREATE, 0o666)
	must(err)
	must(f.Truncate(sharedBytes))
	block, err := syscall.Mmap(int(f.Fd()), 0, sharedBytes, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_SHARED)
	must(err)
	for i := 0; i < len(block); i += os.Getpagesize() {
		block[i] = 1
	}
}

// burn uses burnTime of the processor.
func burn() {
	for spent := time.Duration(0); spent < burnTime; {
		spent, _ = process.CPUTime()
	}
}

func TestMemoryThatASolversProcessesShareCountsOnce(t *testing.T) {
	t.Parallel()
	l := newLab(t)
	l.solver(false, "solver", "share")
	l.run(0, "e.toml --memory-limit 350MiB")
	r := l.records()[0]
	if r.Outcome != algos.GaveUp || *r.PeakRSSBytes < sharedBytes {
		t.Errorf("%s with %d MiB, for %d processes that share %d MiB", r.Outcome, *r.PeakRSSBytes>>20, workers, sharedBytes>>20)
	}
}

func TestTheProcessorTimeOfAllASolversProcessesCounts(t *testing.T) {
	for name, script := range map[string]string{
		"left running":          `"$0" solver burn & until [ -s pids ]; do sleep 0.05; done`,
		"orphaned and finished": `("$0" solver burn once &); until [ -s pids ]; do sleep 0.05; done`,
		"killed behind a shell": `"$0" solver burn hoard; true`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := newLab(t)
			l.write("solver.sh", script+`; echo '{"outcome": "gave-up"}'`)
			l.write("e.toml", fmt.Sprintf("puzzles='shuttle:1'\nalgorithms='outside'\n[solvers.outside]\ncommand=['sh', '-c', '. ./solver.sh', %q]", self()))
			l.run(0, "e.toml --memory-limit 150MiB")
			if r := l.records()[0]; *r.CPUSeconds < burnTime.Seconds() {
				t.Errorf("%s after %g s of the processor, want at least %v", r.Outcome, *r.CPUSeconds, burnTime)
			}
		})
	}
}

func TestTheFieldsOfSolveAreNotTakenForCounters(t *testing.T) {
	l := newLab(t)
	l.solver(false, "solve", "{puzzle}", "--format", "json", "--algo", "bfs")
	l.run(0, "e.toml --puzzle peg:5")
	if r := l.records()[0]; r.Outcome != algos.Solved || r.OwnCounters != nil || r.Warning != "" {
		t.Errorf("%s, with the counters %v and the warning %q", r.Outcome, r.OwnCounters, r.Warning)
	}
}

func TestACrashUnderALimitOnAddressSpaceNamesIt(t *testing.T) {
	l := newLab(t)
	// A limit of 1 PiB is one that even the race detector starts under.
	cmd := exec.Command("sh", "-c", `ulimit -v 1099511627776 && exec "$0" run --puzzle shuttle:1 --algo quitter --no-report`, self())
	cmd.Dir = l.dir
	output, _ := cmd.CombinedOutput()
	if !strings.Contains(string(output), "ulimit -v") {
		t.Errorf("the limit is not named in\n%s", output)
	}
}
