package whole

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestAFailedWriteLeavesTheOldFileAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "file")
	if err := WriteFile(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	failure := errors.New("no more")
	err := Write(path, func(w io.Writer) error {
		w.Write(make([]byte, 1<<16))
		return failure
	})
	text, _ := os.ReadFile(path)
	files, _ := os.ReadDir(filepath.Dir(path))
	if !errors.Is(err, failure) || string(text) != "old" || len(files) != 1 {
		t.Errorf("got %v, %.10q and %d files; want the failure, and the old file alone", err, text, len(files))
	}
}
