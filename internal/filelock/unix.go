//go:build unix && !aix

package filelock

import (
	"os"

	"golang.org/x/sys/unix"
)

// Try locks f, unless another open file holds the lock.
func Try(f *os.File) (locked bool, err error) {
	err = unix.Flock(int(f.Fd()), unix.LOCK_EX|unix.LOCK_NB)
	if err == unix.EWOULDBLOCK || err == unix.EINTR {
		return false, nil
	}
	return err == nil, err
}
