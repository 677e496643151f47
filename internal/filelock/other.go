//go:build !windows && (!unix || aix)

package filelock

import (
	"errors"
	"os"
)

// Try fails, as this system has no locks.
func Try(*os.File) (locked bool, err error) { return false, errors.ErrUnsupported }
