//go:build linux

package process

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// CPUModel names the processor, or returns "".
func CPUModel() string {
	info, _ := os.ReadFile("/proc/cpuinfo")
	return modelIn(string(info))
}

// Resident returns a live process's memory. Its peak is the process's own,
// whereas the one from wait4 starts at the peak of its parent.
func Resident(pid int) (m Memory, ok bool) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	bytes := func(name string) (kB int64) {
		_, _ = fmt.Sscan(field(string(status), name), &kB) // a process that has ended has none
		return kB << 10
	}
	m = Memory{Now: bytes("VmRSS"), Peak: bytes("VmHWM"), Data: bytes("RssAnon")}
	return m, m.Peak > 0
}

// ResetPeak makes this process's peak its present resident size.
func ResetPeak() error { return os.WriteFile("/proc/self/clear_refs", []byte("5"), 0) }

// Proportional returns a live process's proportional set size, in which a page
// that n processes share counts for 1/n. Where the kernel does not give that,
// it returns the resident size.
func Proportional(pid int) (bytes int64) {
	rollup, _ := os.ReadFile(fmt.Sprintf("/proc/%d/smaps_rollup", pid))
	var kB int64
	if _, err := fmt.Sscanf(field(string(rollup), "Pss"), "%d kB", &kB); err == nil {
		return kB << 10
	}
	m, _ := Resident(pid)
	return m.Now
}

// AddressSpaceLimit returns the limit of ulimit -v, if there is one.
func AddressSpaceLimit() (bytes uint64, ok bool) {
	var limit unix.Rlimit
	err := unix.Getrlimit(unix.RLIMIT_AS, &limit)
	return limit.Cur, err == nil && limit.Cur != unix.RLIM_INFINITY
}

// ReapedCPUTime returns the user and system time of the descendants that have
// ended and been waited for, as all have after Adopt and KillDescendants.
func ReapedCPUTime() (spent time.Duration, ok bool) {
	var usage unix.Rusage
	err := unix.Getrusage(unix.RUSAGE_CHILDREN, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()), err == nil
}

// ExitPeak returns the peak memory of a child that has ended, if it is above
// what the child may have inherited from this process.
func ExitPeak(state *os.ProcessState) (bytes int64, ok bool) {
	usage, isUsage := state.SysUsage().(*syscall.Rusage)
	own, ok := Resident(os.Getpid())
	if !isUsage || !ok || int64(usage.Maxrss)<<10 <= own.Peak {
		return 0, false
	}
	return int64(usage.Maxrss) << 10, true
}

// Adopt makes this process the parent of its orphaned descendants, so that
// one that detaches itself is still found.
func Adopt() error { return unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }

// Bind makes cmd die with the thread that starts it.
func Bind(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }

// Descendants lists what this process started, and what those started.
func Descendants() []int {
	pids := []int{os.Getpid()}
	for i := 0; i < len(pids); i++ {
		lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pids[i]))
		for _, path := range lists {
			list, _ := os.ReadFile(path) // it may have ended
			for word := range strings.FieldsSeq(string(list)) {
				if pid, err := strconv.Atoi(word); err == nil {
					pids = append(pids, pid)
				}
			}
		}
	}
	return pids[1:]
}

// Terminate asks a child, and all else that this process started, to end.
func Terminate(*os.Process) {
	for _, pid := range Descendants() {
		_ = unix.Kill(pid, unix.SIGTERM) // it may have ended
	}
}

// KillDescendants kills and reaps all Descendants. No Wait for one of them
// works afterwards.
func KillDescendants() {
	for pids := Descendants(); len(pids) > 0; pids = Descendants() {
		killed := false
		for _, pid := range pids {
			if unix.Kill(pid, unix.SIGKILL) == nil {
				killed = true
				_, _ = unix.Wait4(pid, nil, 0, nil) // a grandchild is reaped in a later pass
			}
		}
		if !killed {
			return
		}
	}
}
