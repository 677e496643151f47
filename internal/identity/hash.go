package identity

import (
	"crypto/sha256"
	"fmt"
	"hash"
	"io"
	"os"
)

// A Hash makes one identity of many parts.
type Hash struct{ sum hash.Hash }

// NewHash returns a Hash of nothing.
func NewHash() Hash { return Hash{sha256.New()} }

// Add adds a named part.
func (h Hash) Add(name string, text []byte) {
	fmt.Fprintf(h.sum, "%q %d\n", name, len(text))
	h.sum.Write(text)
}

// AddFile adds the file at path as a part with that name.
func (h Hash) AddFile(name, path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	contents := sha256.New()
	if _, err := io.Copy(contents, f); err != nil {
		return err
	}
	h.Add(name, contents.Sum(nil))
	return nil
}

// Identity returns the identity of the parts so far.
func (h Hash) Identity() string { return fmt.Sprintf("%x", h.sum.Sum(nil)[:8]) }
