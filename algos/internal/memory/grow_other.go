//go:build !linux

package memory

import "errors"

// CanGrow says whether Grow works on this system.
const CanGrow = false

// Grow is not supported here.
func Grow([]byte, int) ([]byte, error) { return nil, errors.ErrUnsupported }

func preferHugePages([]byte) {}
