//go:build !windows && (!unix || aix)

package pdb

import (
	"errors"
	"os"
)

// This system has no cache, so each process builds its tables.

func mapFile(*os.File, int) ([]byte, error) { return nil, errors.ErrUnsupported }

func unmapFile([]byte) {}
