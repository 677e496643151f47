package atomicfile

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"sync"
	"time"

	"github.com/puzzlebench/puzzlebench/internal/filelock"
)

// A temporary file is locked for as long as it is in use, so one that can be locked
// was left by a kill. Locks may not reach other machines, so its name ends with a
// digest of its own machine's.
var temporaryName = regexp.MustCompile(`^\.tmp-[A-Z2-7]{26}(-[0-9a-f]{8})?$`)

var machine = sync.OnceValue(func() string {
	name, _ := os.Hostname()
	sum := sha256.Sum256([]byte(name))
	return fmt.Sprintf("-%x", sum[:4])
})

// abandoned is the age at which a file is removed even if its lock proves nothing.
const abandoned = 24 * time.Hour

// Windows can neither rename nor remove an open file, so there a lock ends just
// before its file does.
const closeFirst = runtime.GOOS == "windows"

// ErrClaimed says that another process, or another part of this one, has the claim.
var ErrClaimed = errors.New("the file is claimed")

// openLocked opens a file that may be new, and locks it if its file system has locks.
func openLocked(path string) (*os.File, error) {
	for {
		// Unlike os.CreateTemp, this leaves the permissions to the umask.
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
		if err != nil {
			return nil, err
		}
		locked, err := filelock.Try(f)
		if err != nil || locked && hasName(f, path) {
			return f, nil
		}
		f.Close()
		if !locked {
			return nil, ErrClaimed
		}
	}
}

// hasName reports whether an open file is still at the path. It may have been
// removed between its opening and its locking.
func hasName(f *os.File, path string) bool {
	opened, err := f.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(path)
	return err == nil && os.SameFile(opened, named)
}

// discard removes a file, and then gives up its lock.
func discard(f *os.File) {
	if closeFirst {
		f.Close()
	}
	_ = os.Remove(f.Name()) // or else a later tidy will
	f.Close()
}

func createTemporary(dir string) (*os.File, error) {
	for {
		f, err := openLocked(filepath.Join(dir, fmt.Sprintf(".tmp-%.26s%s", rand.Text(), machine())))
		if err != ErrClaimed { // by a tidy, which is removing it
			return f, err
		}
	}
}

// Claim makes the caller the one writer of the file at path, until it calls release
// or its process ends. The file need not exist. The claim is a lock on a hidden
// file beside it, and is always granted on a file system that has no locks.
func Claim(path string) (release func(), err error) {
	dir, name := filepath.Split(resolved(path))
	sum := sha256.Sum256([]byte(name))
	f, err := openLocked(filepath.Join(dir, fmt.Sprintf(".tmp-%.26s", base32.StdEncoding.EncodeToString(sum[:]))))
	if err != nil {
		return nil, explain(path, err)
	}
	return func() { discard(f) }, nil
}

// tidied holds the folders that Write has tidied. Listing one for each of its
// thousands of files would take quadratic time.
var tidied sync.Map

func tidyOnce(dir string) {
	if absolute, err := filepath.Abs(dir); err == nil {
		if _, done := tidied.LoadOrStore(absolute, true); !done {
			tidy(dir)
		}
	}
}

// tidy removes from a folder the temporary files of writers that were killed. Those
// of another machine stay for a day, as do all where locks cannot tell.
func tidy(dir string) {
	entries, _ := os.ReadDir(dir) // what cannot be tidied does no harm
	for _, entry := range entries {
		if name := temporaryName.FindStringSubmatch(entry.Name()); name != nil && entry.Type().IsRegular() {
			removeIfLeft(filepath.Join(dir, entry.Name()), name[1] == machine())
		}
	}
}

func removeIfLeft(path string, ofThisMachine bool) {
	info, err := os.Stat(path)
	old := err == nil && time.Since(info.ModTime()) > abandoned
	if !old && (!ofThisMachine || closeFirst) {
		return // without trying its lock, which could refuse a new claim
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return
	}
	defer f.Close()
	locked, err := filelock.Try(f)
	if noLocks := err != nil; (locked || noLocks && old) && hasName(f, path) {
		discard(f)
	}
}
