package pdb

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"slices"
	"sync"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
	"github.com/puzzlebench/puzzlebench/internal/identity"
)

// Samples of steps can miss a change, so a program uses a cached table only once it
// has built that table itself, or followed all the steps and found the same entries.
// A file beside the table lists the programs that have.
type checks struct {
	Format int `json:"format"`
	// Checksum is that of the table's file.
	Checksum uint32 `json:"checksum"`
	// Programs holds their identities, the latest last.
	Programs []string `json:"programs"`
}

const (
	checksFormat = 1
	maxPrograms  = 100
)

// unlisted holds each checkedFile that this process has passed and could not list.
var unlisted sync.Map

type checkedFile struct {
	path     string
	checksum uint32
}

// programs returns those that have passed the file with the given checksum. A list
// that cannot be read costs only a check.
func (s *slot) programs(checksum uint32) []string {
	path := s.path + checksSuffix
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // a pipe would never open
		return nil
	}
	var c checks
	data, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(data, &c) != nil || c.Format != checksFormat || c.Checksum != checksum {
		return nil
	}
	return c.Programs
}

// trusts reports whether the file is known to follow from this program's steps.
func (s *slot) trusts(f *tableFile) bool {
	if s.table.abstraction.Versioned || f.info.ModTime().Before(s.opt.Checked) {
		return true
	}
	if _, passed := unlisted.Load(checkedFile{s.path, f.checksum}); passed {
		return true
	}
	return identity.Program() != "" && slices.Contains(s.programs(f.checksum), identity.Program())
}

// pass notes that the file with the given checksum follows from this program's steps.
func (s *slot) pass(checksum uint32) {
	if !s.table.abstraction.Versioned && !s.listProgram(checksum) {
		unlisted.Store(checkedFile{s.path, checksum}, true)
	}
}

func (s *slot) listProgram(checksum uint32) (listed bool) {
	program := identity.Program()
	if program == "" {
		return false
	}
	programs := s.programs(checksum)
	if !slices.Contains(programs, program) {
		programs = append(programs[max(0, len(programs)+1-maxPrograms):], program)
	}
	data, err := json.Marshal(checks{checksFormat, checksum, programs})
	if err != nil || atomicfile.WriteFile(s.path+checksSuffix, append(data, '\n')) != nil {
		return false
	}
	return slices.Contains(s.programs(checksum), program) // not if the name is a link to a device, say
}

// check computes the entries afresh, and reports whether the slot's file has them.
func (s *slot) check(ctx context.Context) (same bool, err error) {
	s.note("checking %s against all its steps, as another program cached it", s.table.name())
	opt := s.opt
	opt.Memory = max(opt.Memory, algos.DefaultMemory()) // a cached table serves under any limit
	fresh, err := s.table.build(ctx, opt)
	if err != nil {
		return false, err
	}
	defer fresh.free()
	f, err := openTable(s.path)
	if err != nil {
		return false, nil
	}
	defer f.Close()
	if !f.holds(fresh.bytes) {
		return false, nil
	}
	s.pass(f.checksum)
	return true, nil
}

// holds reports whether the file can be read, and has the given entries.
func (f *tableFile) holds(entries []byte) bool {
	if f.EntryBytes != int64(len(entries)) {
		return false
	}
	stored := io.NewSectionReader(f, f.info.Size()-checksumBytes-f.EntryBytes, f.EntryBytes)
	buf := make([]byte, chunkBytes)
	for chunk := range slices.Chunk(entries, chunkBytes) {
		if _, err := io.ReadFull(stored, buf[:len(chunk)]); err != nil || !bytes.Equal(buf[:len(chunk)], chunk) {
			return false
		}
	}
	return true
}
