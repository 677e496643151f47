// Package identity tells one version of some code from another, so that what the
// one has stored is not taken for the other's.
package identity

import (
	"crypto/sha256"
	"fmt"
	"hash"
	"io"
	"os"
	"sync"
)

// Executable returns a path to the running program. On Linux it holds even after
// a new build has replaced the program's file.
func Executable() (string, error) {
	const self = "/proc/self/exe"
	if _, err := os.Stat(self); err == nil {
		return self, nil
	}
	return os.Executable()
}

// Program returns the identity of the running program, which any change to its
// code changes. It is "" if the program cannot be read, and then matches nothing.
var Program = sync.OnceValue(func() string {
	path, err := Executable()
	if err != nil {
		return ""
	}
	f, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer f.Close()
	h := sha256.New()
	if _, err := io.Copy(h, f); err != nil {
		return ""
	}
	return Sum(h)
})

// Sum returns the identity of all that was written to h.
func Sum(h hash.Hash) string { return fmt.Sprintf("%x", h.Sum(nil)[:8]) }
