package pdb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
	"github.com/puzzlebench/puzzlebench/internal/filelock"
)

// lockInterval is the pause between two tries for another process's lock.
const lockInterval = 50 * time.Millisecond

// A slot is the place of one table in the cache. Reading it takes no lock, as its
// file is only ever replaced whole. Whoever builds it holds the lock beside it.
type slot struct {
	table    *Table
	opt      Options
	identity string
	path     string
}

// slot returns the slot even with an error, which says that it has no path.
func (t *Table) slot(opt Options) (*slot, error) {
	s := &slot{table: t, opt: opt, identity: t.abstraction.identity()}
	dir, err := Folder(opt.Cache)
	s.path = filepath.Join(dir, fileName(t.abstraction.Key, s.identity))
	return s, err
}

// readCached returns the table if the cache holds it, and builds nothing.
func (t *Table) readCached(ctx context.Context, opt Options) (builtTable, error) {
	opt.CacheOnly, opt.Checked = false, time.Time{}
	s, err := t.slot(opt)
	if err != nil {
		return builtTable{}, err
	}
	return s.read(ctx)
}

// loadCached returns the table's entries, or an empty block if opt.CacheOnly.
func (t *Table) loadCached(ctx context.Context, opt Options) (block, error) {
	s, err := t.slot(opt)
	if err != nil {
		return s.buildUncached(ctx, err)
	}
	found, unusable := s.read(ctx)
	if unusable == nil {
		return found.block, nil
	}
	if err := ctx.Err(); err != nil {
		return block{}, err
	}
	s.explain(unusable)
	lock, lockErr := s.lock(ctx)
	if lockErr == nil {
		defer lock.Close()
		if found, unusable = s.read(ctx); unusable == nil { // another process has built it meanwhile
			return found.block, nil
		}
	}
	if err := ctx.Err(); err != nil {
		return block{}, err
	}
	if unusable == errUnchecked { // even in a folder that can only be read
		same, err := s.check(ctx)
		if err != nil {
			return block{}, err
		}
		if same {
			found, err = s.read(ctx)
			return found.block, err
		}
		s.explain(errOther)
	}
	if lockErr != nil {
		return s.buildUncached(ctx, lockErr)
	}
	return s.buildAndKeep(ctx)
}

var unsafeInName = regexp.MustCompile(`[^a-z0-9]+`)

// fileName begins with as much of the key as any file system takes.
func fileName(key, identity string) string {
	words := unsafeInName.ReplaceAllString(strings.ToLower(key), "-")
	return strings.TrimLeft(fmt.Sprintf("%.60s-%.16s%s", strings.Trim(words, "-"), identity, tableSuffix), "-")
}

func (s *slot) note(format string, args ...any) {
	if s.opt.Note != nil {
		s.opt.Note(fmt.Sprintf(format, args...))
	}
}

// explain tells why a file that is there is not used.
func (s *slot) explain(unusable error) {
	switch unusable {
	case errUnchecked:
	case errForeign, errTorn, errDamaged, errOther:
		s.note("%s %v, so it must be built again", s.path, unusable)
	default:
		if _, err := os.Lstat(s.path); err == nil && !errors.Is(unusable, fs.ErrNotExist) {
			s.note("%s cannot be read (%v), so it must be built again", s.path, unusable)
		}
	}
}

// read returns the entries of the slot's file, if that passes every check.
func (s *slot) read(ctx context.Context) (builtTable, error) {
	f, err := openTable(s.path)
	if err != nil {
		return builtTable{}, err
	}
	defer f.Close()
	if f.Identity != s.identity || f.EntryBytes != s.table.Bytes() {
		return builtTable{}, errOther
	}
	if err := s.verifyOnce(ctx, f); err != nil {
		return builtTable{}, err
	}
	if !s.table.abstraction.hasSteps(f.Sample, f.Steps) {
		return builtTable{}, errOther
	}
	if !s.trusts(f) {
		return builtTable{}, errUnchecked
	}
	if s.opt.CacheOnly {
		return builtTable{}, nil
	}
	entries, err := f.entries()
	return builtTable{entries, f.Sample}, err
}

// verified holds, by path, the os.FileInfo of each file that this process has
// verified for others. An experiment may ask for one table for each instance.
var verified sync.Map

func (s *slot) verifyOnce(ctx context.Context, f *tableFile) error {
	if f.info.ModTime().Before(s.opt.Checked) {
		return nil
	}
	if !s.opt.CacheOnly {
		return f.verify(ctx)
	}
	if known, ok := verified.Load(s.path); ok && unchanged(known.(os.FileInfo), f.info) {
		return nil
	}
	if err := f.verify(ctx); err != nil {
		return err
	}
	verified.Store(s.path, f.info)
	return nil
}

func unchanged(then, now os.FileInfo) bool {
	return os.SameFile(then, now) && then.ModTime().Equal(now.ModTime())
}

// lock waits for the right to build. Closing the file gives it up.
func (s *slot) lock(ctx context.Context) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(s.path), 0o777); err != nil {
		return nil, err
	}
	f, err := os.OpenFile(s.path+lockSuffix, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	locked, err := filelock.Try(f)
	if !locked && err == nil {
		s.note("waiting for another process to build %s", s.table.name())
	}
	for !locked && err == nil && ctx.Err() == nil {
		time.Sleep(lockInterval)
		locked, err = filelock.Try(f)
	}
	if !locked {
		f.Close()
		return nil, fmt.Errorf("cannot lock %s: %w", f.Name(), cmp.Or(err, ctx.Err()))
	}
	return f, nil
}

// buildAndKeep needs the lock. It builds once the file is open, so that a folder
// that cannot be written is found out first.
func (s *slot) buildAndKeep(ctx context.Context) (block, error) {
	if err := s.table.checkMemory(s.opt.Memory); err != nil {
		return block{}, err
	}
	var built builtTable
	var buildErr error
	var checksum uint32
	err := atomicfile.WriteExclusive(s.path, func(w io.Writer) (err error) {
		s.note("building %s (%d MiB), once, into %s", s.table.name(), mebibytes(s.table.Bytes()), filepath.Dir(s.path))
		built, buildErr = s.table.build(ctx, s.opt)
		if buildErr != nil {
			return buildErr
		}
		checksum, err = writeTable(ctx, w, s.header(built), built.bytes)
		return err
	})
	switch {
	case buildErr != nil:
		return block{}, buildErr
	case built.bytes == nil: // the file did not open
		return s.buildUncached(ctx, err)
	case err != nil:
		return s.useUncached(ctx, built.block, err)
	}
	s.pass(checksum)
	kept, err := s.read(ctx)
	if err != nil {
		return s.useUncached(ctx, built.block, fmt.Errorf("%s, just written: %w", s.path, err))
	}
	built.free() // the first search then reads the same memory as all later ones
	return kept.block, nil
}

func (s *slot) header(built builtTable) header {
	a := &s.table.abstraction
	return header{
		Key: fmt.Sprintf("%.200s", a.Key), Identity: s.identity, EntryBytes: s.table.Bytes(),
		Sample: built.sample, Steps: a.digestOfSteps(built.sample),
	}
}

// useUncached keeps a built table for this process alone, as the cache has failed.
func (s *slot) useUncached(ctx context.Context, built block, failure error) (block, error) {
	if err := s.doWithout(ctx, failure); err != nil {
		built.free()
		return block{}, err
	}
	return built, nil
}

// buildUncached builds the table for this process alone, as the cache has failed.
func (s *slot) buildUncached(ctx context.Context, failure error) (block, error) {
	if err := s.doWithout(ctx, failure); err != nil {
		return block{}, err
	}
	built, err := s.table.build(ctx, s.opt)
	return built.block, err
}

// doWithout returns an error if a failure of the cache ends the load, and
// otherwise tells of it.
func (s *slot) doWithout(ctx context.Context, failure error) error {
	const remedy = "name another folder with --cache or " + cacheVariable
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case s.opt.CacheOnly:
		return fmt.Errorf("it cannot be cached (%v), and every run would have to build it; %s", failure, remedy)
	}
	s.note("%s cannot be cached (%v), so it lasts only for this command; %s", s.table.name(), failure, remedy)
	return nil
}
