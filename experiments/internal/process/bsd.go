//go:build darwin || freebsd || netbsd || openbsd

package process

import "golang.org/x/sys/unix"

// CPUModel names the processor, or returns "".
func CPUModel() string {
	model, err := unix.Sysctl("machdep.cpu.brand_string")
	if err != nil {
		model, _ = unix.Sysctl("hw.model")
	}
	return model
}

// Adopt does nothing on this system: the process group holds the descendants.
func Adopt() error { return nil }
