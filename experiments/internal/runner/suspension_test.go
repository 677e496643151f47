//go:build linux

package runner_test

import (
	"runtime"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
)

// suspend stops the processes for a while.
func suspend(pause time.Duration, pids ...int) {
	for _, pid := range pids {
		must(syscall.Kill(pid, syscall.SIGSTOP))
	}
	time.Sleep(pause)
	for _, pid := range pids {
		must(syscall.Kill(pid, syscall.SIGCONT))
	}
}

func (l *lab) lastSignedIn() int {
	pids := signedIn(l.dir)
	pid, err := strconv.Atoi(pids[len(pids)-1])
	must(err)
	return pid
}

func TestARunThatWasSuspendedIsMadeAgain(t *testing.T) {
	t.Parallel()
	const pastTheLimit = 3500 * time.Millisecond
	for name, c := range map[string]struct {
		pause       time.Duration
		withHarness bool
	}{
		"for a moment":     {20 * time.Millisecond, false},
		"past its limit":   {pastTheLimit, false},
		"with its harness": {pastTheLimit, true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := newLab(t)
			harness := l.start("--puzzle shuttle:1 --algo first --repeats 1 --time-limit 2s")
			l.awaitSignIns(1)
			pids := []int{l.lastSignedIn()}
			if c.withHarness {
				pids = append(pids, harness.Process.Pid)
			}
			suspend(c.pause, pids...)
			l.wait(harness, 0)
			r := l.records()[0]
			if r.Outcome != algos.Solved || len(signedIn(l.dir)) != 2 || l.survivors() > 0 {
				t.Errorf("%s after %g s, from %d processes", r.Outcome, r.Seconds, len(signedIn(l.dir)))
			}
		})
	}
}

func TestARunThatIsSuspendedEveryTimeEndsAndIsMarked(t *testing.T) {
	t.Parallel()
	l := newLab(t)
	harness := l.start("--puzzle shuttle:1 --algo stubborn --repeats 1 --time-limit 2s")
	const tries = 5
	for i := range tries {
		l.awaitSignIns(i + 1)
		suspend(10*time.Millisecond, l.lastSignedIn())
	}
	l.wait(harness, 0)
	if r := l.records()[0]; !r.Busy || len(signedIn(l.dir)) != tries {
		t.Errorf("busy is %t after %d tries", r.Busy, len(signedIn(l.dir)))
	}
}

func TestARunOnABusyMachineIsMarked(t *testing.T) {
	l := newLab(t)
	jobs := strconv.Itoa(min(64, 4*runtime.NumCPU()))
	if runtime.NumCPU() > 16 {
		t.Skip("too many processors to keep busy")
	}
	l.run(0, "--puzzle shuttle:20..29,rules=free --algo iddfs --algo iddfs:order=1 --algo iddfs:order=2 --algo iddfs:order=3 --algo iddfs:order=4 --algo iddfs:order=5 --algo iddfs:order=6 --repeats 1 --time-limit 100ms --jobs "+jobs)
	busy, records := 0, l.records()
	for _, r := range records {
		if r.Busy {
			busy++
		}
	}
	if busy < len(records)/2 {
		t.Errorf("%d of %d runs are marked, with %s at once", busy, len(records), jobs)
	}
}

func TestARecordHoldsTheMemoryLimitInForceAndItsTablesBytes(t *testing.T) {
	t.Parallel()
	l := newLab(t)
	l.run(0, "--puzzle shuttle:3 --algo bfs --algo stubborn --repeats 1 --time-limit 200ms")
	for _, r := range l.records() {
		killed := r.Search == "stubborn"
		if r.MemoryLimitBytes != 0 || r.MemoryInForceBytes < 32<<20 || killed != (r.TableBytes == nil) {
			t.Errorf("%s: the limit is %d, with %d in force, and the tables %v", r.Search, r.MemoryLimitBytes, r.MemoryInForceBytes, r.TableBytes)
		}
		if !killed && (*r.TableBytes < 8*r.PeakStored || *r.TableBytes > 1<<16) {
			t.Errorf("%d states took %d bytes", r.PeakStored, *r.TableBytes)
		}
	}
}

func TestASolverThatWasSuspendedIsStartedAgain(t *testing.T) {
	t.Parallel()
	l := newLab(t)
	l.solver(false, "solver", "hang")
	harness := l.start("e.toml --time-limit 2s")
	l.awaitSignIns(1)
	must(syscall.Kill(l.lastSignedIn(), syscall.SIGSTOP))
	l.wait(harness, 0)
	if n := len(signedIn(l.dir)); n != 2 || l.survivors() > 0 || len(l.records()) != 1 {
		t.Errorf("the solver was started %d times, and %d are left", n, l.survivors())
	}
}
