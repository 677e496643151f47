//go:build !linux

package process

import "time"

// UsageOf cannot be had on this system.
func UsageOf(int) Usage { return Usage{} }

// Suspended cannot be had on this system.
func Suspended(int) bool { return false }

func ownWaiting() time.Duration { return 0 }
