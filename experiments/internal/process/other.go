//go:build !linux

package process

import (
	"os"
	"os/exec"
)

// Self returns the path of the running program.
func Self() (string, error) { return os.Executable() }

// Resident cannot be had on this system.
func Resident(int) (m Memory, ok bool) { return m, false }

// ExitPeak cannot be had on this system.
func ExitPeak(*os.ProcessState) (bytes int64, ok bool) { return 0, false }

// Bind does nothing on this system.
func Bind(*exec.Cmd) {}

// Descendants cannot be listed on this system.
func Descendants() []int { return nil }

// KillDescendants leaves them to KillGroup on this system.
func KillDescendants() {}
