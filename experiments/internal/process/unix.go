//go:build unix

package process

import (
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
