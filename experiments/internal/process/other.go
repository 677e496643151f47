//go:build !linux

package process

import (
	"os"
	"os/exec"
	"syscall"
	"time"
)

// Resident cannot be had on this system.
func Resident(int) (m Memory, ok bool) { return m, false }

// ResetPeak has nothing to do on this system, where no peak is read.
func ResetPeak() error { return nil }

// Proportional cannot be had on this system, which lists no Descendants to ask it of.
func Proportional(int) (bytes int64) { return 0 }

// AddressSpaceLimit is not read on this system.
func AddressSpaceLimit() (bytes uint64, ok bool) { return 0, false }

// ReapedCPUTime is not given on this system, where orphans cannot be waited for.
func ReapedCPUTime() (spent time.Duration, ok bool) { return 0, false }

// ExitPeak cannot be had on this system.
func ExitPeak(*os.ProcessState) (bytes int64, ok bool) { return 0, false }

// Bind does nothing on this system.
func Bind(*exec.Cmd) {}

// Descendants cannot be listed on this system.
func Descendants() []int { return nil }

// KillDescendants leaves them to KillGroup on this system.
func KillDescendants() {}

// Terminate asks a child to end, except on Windows, which has no such signal.
func Terminate(child *os.Process) { _ = child.Signal(syscall.SIGTERM) }
