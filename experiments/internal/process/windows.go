//go:build windows

package process

import (
	"io"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// NewGroup keeps Ctrl-C from reaching cmd.
func NewGroup(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
}

// KillGroup kills a process, and so all that it started after calling Adopt.
func KillGroup(leader *os.Process) { _ = leader.Kill() }

// Adopt puts this process in a job that kills its members when this one ends.
func Adopt() error {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return err
	}
	return windows.AssignProcessToJobObject(job, windows.CurrentProcess())
}

// CPUTime is not given: Windows counts it in ticks longer than most runs.
func CPUTime() (spent time.Duration, ok bool) { return 0, false }

// CPUModel names the processor, or returns "".
func CPUModel() string { return os.Getenv("PROCESSOR_IDENTIFIER") }

// Polled has nothing to change on Windows.
func Polled(in io.Reader) io.Reader { return in }
