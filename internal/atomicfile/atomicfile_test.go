package atomicfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// oldFile returns the path of a file that holds "old", in a folder that is made for it.
func oldFile(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "new", "file")
	if err := WriteFile(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	return path
}

// expectAlone wants the file to hold a text, and its folder to hold nothing else.
func expectAlone(t *testing.T, path, want string) {
	t.Helper()
	text, _ := os.ReadFile(path)
	files, _ := os.ReadDir(filepath.Dir(path))
	if string(text) != want || len(files) != 1 {
		t.Errorf("the file holds %.10q, in a folder of %v; want %q, alone", text, files, want)
	}
}

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func TestAFailedWriteLeavesTheOldFileAlone(t *testing.T) {
	path := oldFile(t)
	failure := errors.New("no more")
	err := Write(path, func(w io.Writer) error {
		w.Write(make([]byte, 1<<16))
		return failure
	})
	if !errors.Is(err, failure) {
		t.Errorf("got %v; want the failure", err)
	}
	expectAlone(t, path, "old")
}

// A search's limit unwinds the writing of its checkpoint.
func TestAPanicLeavesTheOldFileAlone(t *testing.T) {
	path := oldFile(t)
	defer func() {
		if recover() == nil {
			t.Error("the panic was lost")
		}
		expectAlone(t, path, "old")
	}()
	WriteExclusive(path, func(io.Writer) error { panic("a limit") })
}

func TestAnExclusiveWriteRemovesWhatAKillLeft(t *testing.T) {
	path := oldFile(t)
	if err := os.WriteFile(path+PartialSuffix, []byte("cut sho"), 0o666); err != nil {
		t.Fatal(err)
	}
	if err := WriteExclusive(path, writeNew); err != nil {
		t.Fatal(err)
	}
	expectAlone(t, path, "new")
}

func TestTwoWritersOfOneFileDoNotMix(t *testing.T) {
	path := oldFile(t)
	err := Write(path, func(w io.Writer) error {
		return errors.Join(WriteFile(path, []byte("the other's")), writeNew(w))
	})
	if err != nil {
		t.Fatal(err)
	}
	expectAlone(t, path, "new")
}

func TestALinkIsFollowed(t *testing.T) {
	path, link := oldFile(t), filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(path, link); err != nil {
		t.Skip(err)
	}
	if err := Write(link, writeNew); err != nil {
		t.Fatal(err)
	}
	expectAlone(t, path, "new")
}

func TestAnErrorNamesTheFileAndNotTheTemporaryOne(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "file")
	err := WriteExclusive(path, writeNew)
	if !errors.Is(err, fs.ErrNotExist) || !strings.HasPrefix(err.Error(), "cannot write "+path+": ") {
		t.Errorf("got %v", err)
	}
}
