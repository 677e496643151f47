package folder

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

// Writers agree through locks on the bytes of an empty file. The system drops a
// process's locks however it ends, so none is ever stale. Byte 0 guards the
// folder's files, and a cell's byte is held while one of its runs is made.
const (
	lockName  = ".lock"
	filesByte = 0
)

// A Writer adds records to a folder. Its methods may be called concurrently.
// A process may have only one Writer on a folder, as locks belong to processes.
type Writer struct {
	dir       string
	catalogue *bench.Catalogue
	locks     *os.File

	mu      sync.Mutex
	log     *log
	claimed map[int64]bool
}

// Preview returns the folder as Open would leave it, and changes nothing.
func Preview(dir string, catalogue *bench.Catalogue, e *experiment.Experiment, retry bool) (*Folder, error) {
	// The records are looked for first: another writer makes them second.
	info, recordsErr := os.Stat(filepath.Join(dir, recordsName))
	switch _, err := os.Stat(filepath.Join(dir, manifestName)); {
	case err == nil:
	case !errors.Is(err, fs.ErrNotExist):
		return nil, cannotWrite(err)
	case recordsErr == nil && info.Size() > 0:
		return nil, fmt.Errorf("%s has records but no %s; restore that file, or choose another folder with --out",
			dir, manifestName)
	default:
		return &Folder{Dir: dir, Experiment: e}, nil
	}
	f, err := Load(dir, catalogue)
	if err != nil {
		return nil, err
	}
	limited, changes := f.Experiment.UnderLimitsOf(e, catalogue)
	merged, err := limited.Merge(e, f.Records)
	if err == nil {
		err = f.refuseLowering(changes)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot add to %s: %w; undo the change, or choose another folder with --out", dir, err)
	}
	if len(changes) > 0 && !retry {
		return nil, fmt.Errorf("cannot add to %s: %s; add --retry to raise the limit and make again the runs "+
			"that ended at it, or choose another folder with --out", dir, changes[0])
	}
	f.Experiment = merged
	return f, nil
}

// Open makes dir a result folder if it is not one, and adds e to its
// experiment. With retry, e may raise the folder's limits.
func Open(
	ctx context.Context, dir string, catalogue *bench.Catalogue, e *experiment.Experiment, retry bool,
) (*Writer, error) {
	w := &Writer{dir: dir, catalogue: catalogue, claimed: map[int64]bool{}}
	err := os.MkdirAll(dir, 0o777)
	if err == nil {
		w.locks, err = os.OpenFile(filepath.Join(dir, lockName), os.O_RDWR|os.O_CREATE, 0o666)
	}
	if err != nil {
		return nil, cannotWrite(err)
	}
	err = w.exclusively(ctx, func() error {
		f, err := Preview(dir, catalogue, e, retry)
		if err != nil {
			return err
		}
		w.follow(f)
		return WriteExperiment(dir, f.Experiment)
	})
	if err != nil {
		w.locks.Close()
		return nil, err
	}
	return w, nil
}

func cannotWrite(err error) error {
	return fmt.Errorf("cannot write results: %w; choose another folder with --out", err)
}

// follow goes on reading the records from where a Load of the folder ended.
func (w *Writer) follow(f *Folder) {
	w.log = newLog(w.dir, w.catalogue)
	w.log.position, w.log.ledger = f.read, NewLedger(f.Records)
}

// Load reads the writer's folder as it is now.
func (w *Writer) Load() (*Folder, error) { return Load(w.dir, w.catalogue) }

// Close releases the writer's claims, and waits until its records are on disk.
func (w *Writer) Close() error {
	defer w.locks.Close()
	f, err := os.OpenFile(w.log.path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}

// exclusively calls do while no other writer may touch the folder's files.
func (w *Writer) exclusively(ctx context.Context, do func() error) error {
	for pause := 100 * time.Microsecond; ; pause = min(2*pause, 20*time.Millisecond) {
		if locked, err := w.lock(filesByte); err != nil {
			return err
		} else if locked {
			return errors.Join(do(), unlockByte(w.locks, filesByte))
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}

func (w *Writer) lock(at int64) (bool, error) {
	locked, err := tryLockByte(w.locks, at)
	if err != nil {
		return false, fmt.Errorf("cannot lock %s: %w; use --out to choose a file system that has locks", w.locks.Name(), err)
	}
	return locked, nil
}

// update reads what other writers have added, mends a torn end, and appends
// line. The file is opened anew each time, which is what makes a network file
// system show the others' writes.
func (w *Writer) update(ctx context.Context, line []byte) error {
	return w.exclusively(ctx, func() error {
		f, err := os.OpenFile(w.log.path, os.O_RDWR|os.O_CREATE, 0o666)
		if err == nil {
			err = errors.Join(w.extend(f, line), f.Close())
		}
		if err != nil {
			return fmt.Errorf("cannot add a record: %w; those so far are kept, so put that right and run the same command again", err)
		}
		return nil
	})
}

func (w *Writer) extend(f *os.File, line []byte) error {
	if !w.log.holds(f) {
		replaced, err := w.Load()
		if err != nil {
			return err
		}
		w.follow(replaced)
	}
	tail, err := w.log.catchUp(f)
	if err != nil {
		return err
	}
	end := w.log.offset
	if json.Valid(tail) { // only its line end is missing
		end, line = end+int64(len(tail)), append([]byte{'\n'}, line...)
	} else if len(tail) > 0 {
		if err := f.Truncate(end); err != nil {
			return err
		}
	}
	if len(line) == 0 {
		return nil
	}
	if _, err := f.WriteAt(line, end); err != nil {
		return err
	}
	_, err = w.log.catchUp(f)
	return err
}

// Missing lists the plan's runs that were still to be made when the writer
// last looked.
func (w *Writer) Missing(p *experiment.Plan) []experiment.Run {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.log.ledger.Missing(p)
}

// A Claim is the answer to a request to make a run.
type Claim int

// The claims.
const (
	Granted  Claim = iota // make the run, then Release it
	Needless              // it has been made, or its cell has ended
	Busy                  // a repeat of its cell is being made; ask again later
)

// Claim asks for the sole right to make a run.
func (w *Writer) Claim(ctx context.Context, run experiment.Run) (Claim, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	at := cellByte(run.Cell)
	if !w.log.ledger.wants(run) {
		return Needless, nil
	}
	if w.claimed[at] {
		return Busy, nil
	}
	if locked, err := w.lock(at); !locked {
		return Busy, err
	}
	if err := w.update(ctx, nil); err != nil || !w.log.ledger.wants(run) {
		return Needless, errors.Join(err, unlockByte(w.locks, at))
	}
	w.claimed[at] = true
	return Granted, nil
}

// Release records a claimed run, and gives up the claim. A run that has ended
// is recorded even after an interruption, so this takes no context.
func (w *Writer) Release(run experiment.Run, r *bench.Record) error {
	line, err := json.Marshal(r)
	if err != nil {
		return err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	at := cellByte(run.Cell)
	delete(w.claimed, at)
	return errors.Join(w.update(context.Background(), append(line, '\n')), unlockByte(w.locks, at))
}

// cellByte stays below 2³¹, where every system's locks work. Two cells that
// share a byte only take turns.
func cellByte(c *experiment.Cell) int64 {
	h := fnv.New32a()
	h.Write([]byte(c.Puzzle.Label + "\x00" + c.Series))
	return filesByte + 1 + int64(h.Sum32()>>2)
}
