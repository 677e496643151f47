//go:build !linux

package process

// UsageOf cannot be had on this system.
func UsageOf(int) Usage { return Usage{} }

// Suspended cannot be had on this system.
func Suspended(int) bool { return false }
