//go:build !linux && !darwin && !windows

package memory

// Free returns the bytes that this process is assumed to be able to take.
func Free() int64 { return assumedFree }
