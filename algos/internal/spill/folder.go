package spill

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/internal/filelock"
)

// A folder is a directory that one census has locked.
type folder struct {
	dir  string
	lock *os.File
	open []*file
	// saved is the checkpoint on disk, whose files must stay.
	saved checkpoint
}

const (
	lockName       = "spill.lock"
	checkpointName = "spill.json"
)

// The kinds of file. A name is "spill.", a kind, a dot and a number.
const (
	layerKind      = "layer"      // the states at one depth
	earlierKind    = "earlier"    // the states at every lesser depth
	successorsKind = "successors" // those that one worker has generated
)

var dataName = regexp.MustCompile(`^spill\.(layer|earlier|successors)\.\d+$`)

func openFolder(dir string) (*folder, error) {
	if dir == "" {
		return nil, errors.New("the spill folder has no name; give it one")
	}
	f := &folder{dir: dir}
	err := os.MkdirAll(dir, 0o777)
	if err == nil {
		f.lock, err = os.OpenFile(f.path(lockName), os.O_RDWR|os.O_CREATE, 0o666)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use %s as a spill folder: %w", dir, err)
	}
	locked, err := filelock.Try(f.lock)
	if locked {
		return f, nil
	}
	f.lock.Close()
	if err != nil {
		return nil, fmt.Errorf("cannot lock the spill folder %s: %w; choose one on a file system that has locks", dir, err)
	}
	return nil, fmt.Errorf("the spill folder %s is in use by another census; wait for that one, or choose another folder", dir)
}

func (f *folder) path(name string) string { return filepath.Join(f.dir, name) }

func (f *folder) damaged(format string, args ...any) error {
	return fmt.Errorf("the spill folder %s is damaged: %s; remove its files spill.* to start again", f.dir, fmt.Sprintf(format, args...))
}

// mustHaveWritten ends the census if a write has failed.
func (f *folder) mustHaveWritten(err error) {
	if err != nil {
		engine.Fail(fmt.Errorf("%w; the finished layers are kept, and the same census goes on from them once %s can be written", err, f.dir))
	}
}

// dataFiles lists the names of the files of states that are in the directory.
func (f *folder) dataFiles() (names []string) {
	entries, err := os.ReadDir(f.dir)
	if err != nil {
		engine.Fail(err)
	}
	for _, e := range entries {
		if dataName.MatchString(e.Name()) {
			names = append(names, e.Name())
		}
	}
	return names
}

// create makes an empty file.
func (f *folder) create(kind string, number, buckets int) *file {
	name := fmt.Sprintf("spill.%s.%d", kind, number)
	handle, err := os.OpenFile(f.path(name), os.O_RDWR|os.O_CREATE|os.O_TRUNC, 0o666)
	f.mustHaveWritten(err)
	return f.adopt(name, handle, buckets)
}

// reopen opens a file of the checkpoint. It returns nil for no entry.
func (f *folder) reopen(e *entry, buckets int) *file {
	if e == nil {
		return nil
	}
	handle, err := os.Open(f.path(e.Name))
	if errors.Is(err, fs.ErrNotExist) {
		err = f.damaged("%s is missing", e.Name)
	}
	if err != nil {
		engine.Fail(err)
	}
	opened := f.adopt(e.Name, handle, buckets)
	opened.readChains(e)
	return opened
}

func (f *folder) adopt(name string, handle *os.File, buckets int) *file {
	opened := &file{folder: f, name: name, handle: handle, chains: make([]chain, buckets)}
	f.open = append(f.open, opened)
	return opened
}

// bytes returns the size of the open files.
func (f *folder) bytes() (sum int64) {
	for _, opened := range f.open {
		sum += opened.size.Load()
	}
	return sum
}

// keepOnly removes every other file of states, those left by a kill too.
func (f *folder) keepOnly(kept ...*file) {
	for _, opened := range f.open {
		if !slices.Contains(kept, opened) {
			opened.handle.Close()
		}
	}
	f.open = kept
	for _, name := range f.dataFiles() {
		if !slices.ContainsFunc(kept, func(k *file) bool { return k.name == name }) {
			f.mustHaveWritten(os.Remove(f.path(name)))
		}
	}
}

// close removes the open files that are not the checkpoint's, which makes room
// on a full disk, and unlocks the folder. What it fails to remove, the next
// census will.
func (f *folder) close() {
	for _, opened := range f.open {
		opened.handle.Close()
		if !f.saved.holds(opened.name) {
			_ = os.Remove(f.path(opened.name))
		}
	}
	f.lock.Close()
}
