// Package atomicfile writes files so that a reader, a crash or a full disk finds
// either the old file or all of the new one.
package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteFile replaces the file at path with data, making its folder if need be.
// It follows a symbolic link, and writes to a device or a pipe in place.
func WriteFile(path string, data []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Write is WriteFile for content that is streamed. The writer is buffered and
// remembers a failure, so write need not check each call. If write returns an
// error or panics, the old file stays.
func Write(path string, write func(io.Writer) error) error {
	target := resolved(path)
	if info, err := os.Stat(target); err == nil && !info.Mode().IsRegular() {
		return explain(path, writeInPlace(target, write))
	}
	dir := filepath.Dir(target)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return explain(path, err)
	}
	tidyOnce(dir)
	temporary, err := createTemporary(dir)
	if err != nil {
		return explain(path, err)
	}
	return explain(path, replace(target, temporary, write))
}

func resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// PartialSuffix ends the name of the temporary file of [WriteExclusive].
const PartialSuffix = ".partial"

// WriteExclusive is Write for a file that has one writer, and a name that is ours
// and not a user's. The temporary file has a fixed name, so the next call on any
// machine removes what a kill has left, which may be gigabytes. It makes no folder
// and follows no link.
func WriteExclusive(path string, write func(io.Writer) error) error {
	partial := path + PartialSuffix
	_ = os.Remove(partial) // if it stays, it cannot be created
	temporary, err := os.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return explain(path, err)
	}
	return explain(path, replace(path, temporary, write))
}

// replace fills the temporary file and renames it, or else removes it.
func replace(path string, temporary *os.File, write func(io.Writer) error) error {
	defer discard(temporary)
	if err := fill(temporary, write); err != nil {
		return err
	}
	if err := temporary.Sync(); err != nil {
		return err
	}
	if closeFirst {
		temporary.Close()
	}
	if err := os.Rename(temporary.Name(), path); err != nil {
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// syncFolder makes a new name outlast a loss of power, before the caller removes
// what only the old file needed. Some systems cannot sync a folder, and keep that
// order by themselves.
func syncFolder(dir string) {
	if f, err := os.Open(dir); err == nil {
		_ = f.Sync()
		f.Close()
	}
}

func writeInPlace(path string, write func(io.Writer) error) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer f.Close()
	return fill(f, write)
}

func fill(f *os.File, write func(io.Writer) error) error {
	buffered := bufio.NewWriter(f)
	if err := write(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

// explain names the caller's path in an error, and not the temporary file's.
func explain(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
