package memory

import "golang.org/x/sys/unix"

// Free returns the bytes that this process could still take. macOS counts its
// caches as used, so this is three quarters of the machine's memory.
func Free() int64 {
	total, err := unix.SysctlUint64("hw.memsize")
	if err != nil {
		return assumedFree
	}
	return int64(total / 4 * 3)
}
