package pdb

import (
	"bufio"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"
)

// A table's file has a line with its format, a line with its header as JSON, the
// entries, and the CRC-32C of all that in four bytes, the lowest first.
const (
	fileVersion    = 1
	formatLine     = "puzzlebench pattern database %d\n"
	maxHeaderBytes = 1 << 20
	checksumBytes  = 4
	// chunkBytes is what is read or written between two looks at the context.
	chunkBytes = 256 << 10
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// A header says what a file was built from.
type header struct {
	// Key is the abstraction's, and is only for people: it may be cut short.
	Key        string `json:"key"`
	Identity   string `json:"identity"`
	EntryBytes int64  `json:"entry_bytes"`
	// Steps is the digest of the steps that lead to the states of Sample.
	Sample []uint64 `json:"sample"`
	Steps  string   `json:"steps"`
}

// Why a file is not used. Each completes a sentence that begins with its name.
var (
	errForeign = errors.New("is not a pattern database of this release")
	errTorn    = errors.New("is incomplete")
	errDamaged = errors.New("is damaged")
	errOther   = errors.New("was built from another abstraction")
	// errUnchecked says only that the file may be wrong.
	errUnchecked = errors.New("was cached by another program")
)

func writeTable(ctx context.Context, w io.Writer, h header, entries []byte) (checksum uint32, err error) {
	text, err := json.Marshal(h)
	if err != nil {
		return 0, err
	}
	sum := crc32.New(castagnoli)
	summed := io.MultiWriter(w, sum)
	if _, err := fmt.Fprintf(summed, formatLine+"%s\n", fileVersion, text); err != nil {
		return 0, err
	}
	for chunk := range slices.Chunk(entries, chunkBytes) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if _, err := summed.Write(chunk); err != nil {
			return 0, err
		}
	}
	return sum.Sum32(), binary.Write(w, binary.LittleEndian, sum.Sum32())
}

// A tableFile is an open file that has a header, and the length that this implies.
type tableFile struct {
	*os.File
	info os.FileInfo
	header
	// checksum is the one that the file states.
	checksum uint32
}

func openTable(path string) (*tableFile, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() { // a pipe would never open
		return nil, errForeign
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	f := &tableFile{File: file}
	if err := f.readHeader(); err != nil {
		file.Close()
		return nil, err
	}
	return f, nil
}

func (f *tableFile) readHeader() (err error) {
	f.info, err = f.Stat()
	if err != nil {
		return err
	}
	lines := bufio.NewReader(io.LimitReader(f, maxHeaderBytes))
	format, _ := lines.ReadString('\n')
	if format != fmt.Sprintf(formatLine, fileVersion) {
		return errForeign
	}
	text, err := lines.ReadBytes('\n')
	if err != nil {
		return errTorn
	}
	if json.Unmarshal(text, &f.header) != nil {
		return errDamaged
	}
	switch room := f.info.Size() - int64(len(format)+len(text)+checksumBytes); {
	case room < f.EntryBytes:
		return errTorn
	case room > f.EntryBytes:
		return errDamaged
	}
	end := io.NewSectionReader(f, f.info.Size()-checksumBytes, checksumBytes)
	return binary.Read(end, binary.LittleEndian, &f.checksum)
}

// verify compares the checksum. It reads the file and does not map it, so that a
// failing disk is an error and not a signal.
func (f *tableFile) verify(ctx context.Context) error {
	content := io.NewSectionReader(f, 0, f.info.Size())
	chunk := make([]byte, chunkBytes)
	var sum uint32
	for left := f.info.Size() - checksumBytes; left > 0; left -= chunkBytes {
		if err := ctx.Err(); err != nil {
			return err
		}
		chunk = chunk[:min(left, chunkBytes)]
		if _, err := io.ReadFull(content, chunk); err != nil {
			return err
		}
		sum = crc32.Update(sum, castagnoli, chunk)
	}
	if f.checksum != sum {
		return errDamaged
	}
	return nil
}

// entries maps the file and touches its pages, so that no search pays for their
// faults. The block outlasts the file's closing.
func (f *tableFile) entries() (block, error) {
	size := f.info.Size()
	if int64(int(size)) != size {
		return block{}, errors.New("it is too large for this system")
	}
	mapped, err := mapFile(f.File, int(size))
	if err != nil {
		return block{}, err
	}
	preferHugePages(mapped)
	touch(mapped)
	end := size - checksumBytes
	return block{mapped[end-f.EntryBytes : end], func() { unmapFile(mapped) }}, nil
}

// touch reads a byte of each page. If it were inlined, the reads would be dropped.
//
//go:noinline
func touch(bytes []byte) (sum byte) {
	for i := 0; i < len(bytes); i += os.Getpagesize() {
		sum += bytes[i]
	}
	return sum
}
