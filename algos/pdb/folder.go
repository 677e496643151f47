package pdb

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

// cacheVariable is the environment variable that names the cache folder.
const cacheVariable = "PUZZLEBENCH_CACHE"

// The other files of a table have its file's name, and one more suffix.
const (
	tableSuffix  = ".pdb"
	lockSuffix   = ".lock"
	checksSuffix = ".checked"
)

// Folder returns the absolute path of the cache: the named folder, or if that is
// empty the one that PUZZLEBENCH_CACHE names, or else the folder puzzlebench in
// the user's cache folder. It need not exist.
func Folder(named string) (string, error) {
	if dir := cmp.Or(named, os.Getenv(cacheVariable)); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("there is no cache folder: %w", err)
	}
	return filepath.Abs(filepath.Join(dir, "puzzlebench"))
}

// A File is a table in a cache folder.
type File struct {
	Name  string
	Bytes int64
	// Key is that of the table's abstraction. It is empty if the file is
	// unfinished, or has no header that this release can read.
	Key string
}

// List returns the tables in a folder, by name. It compares no checksums. A
// folder that does not exist has no tables.
func List(dir string) ([]File, error) {
	names, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var files []File
	for _, entry := range names {
		name, partial := strings.CutSuffix(entry.Name(), atomicfile.PartialSuffix)
		if !strings.HasSuffix(name, tableSuffix) {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		info, err := os.Stat(path)
		if err != nil {
			continue // its build has just ended
		}
		file := File{Name: entry.Name(), Bytes: info.Size()}
		if !partial {
			file.Key = keyIn(path)
		}
		files = append(files, file)
	}
	return files, nil
}

func keyIn(path string) string {
	f, err := openTable(path)
	if err != nil {
		return ""
	}
	defer f.Close()
	return f.Key
}
