//go:build unix

package process

import (
	"io"
	"os"
	"os/exec"
	"syscall"
	"time"
)

// NewGroup makes cmd lead a process group. Ctrl-C then reaches the harness
// alone, and the child lives on to clean up if the harness's group is killed.
func NewGroup(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// KillGroup kills a process and what is left of the group that it leads.
func KillGroup(leader *os.Process) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL) // the group may be empty
	_ = leader.Kill()
}

// CPUTime returns the user and system time of this process so far.
func CPUTime() (spent time.Duration, ok bool) {
	var usage syscall.Rusage
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()), err == nil
}

// Polled returns a reader of in that waits without holding a thread in the system.
// Each time that the Go runtime finds such a thread, its monitor wakes every 20 µs for
// some milliseconds, which slows whatever is being timed.
func Polled(in io.Reader) io.Reader {
	if in != os.Stdin || syscall.SetNonblock(syscall.Stdin, true) != nil {
		return in
	}
	return os.NewFile(uintptr(syscall.Stdin), "standard input")
}
