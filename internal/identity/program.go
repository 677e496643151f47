// Package identity tells one version of some code from another, so that what the
// one has stored is not taken for the other's.
package identity

import (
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
	h := NewHash()
	if h.AddFile("program", path) != nil {
		return ""
	}
	return h.Identity()
})
