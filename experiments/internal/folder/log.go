package folder

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"unique"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// A runKey names a run.
type runKey struct {
	cell   results.CellKey
	repeat int
}

func keyOf(r *bench.Record) runKey { return runKey{r.Key(), r.Repeat} }

// A position is how far records.jsonl has been read.
type position struct {
	offset   int64 // just past the last whole line
	lastLine []byte
}

// holds reports whether the file still has the line that was read last, in its
// place. If records before it have been set aside, it has moved.
func (p position) holds(f io.ReaderAt) bool {
	line := make([]byte, len(p.lastLine))
	n, _ := f.ReadAt(line, p.offset-int64(len(line))) // reading on reports a failure
	return bytes.Equal(line[:n], p.lastLine)
}

// A log is what has been read of records.jsonl.
type log struct {
	position
	path    string
	size    int64 // of the file, if all of it is to be read
	entries results.Catalogue
	lines   int
	damaged []int // line numbers
	records []bench.Record
	places  map[runKey]int // in records
	// ledger, once set, takes the place of records.
	ledger *Ledger
}

func newLog(dir string, catalogue *bench.Catalogue) *log {
	return &log{path: filepath.Join(dir, recordsName), entries: catalogue.Entries(), places: map[runKey]int{}}
}

// batchLines is the most lines that are decoded side by side.
const batchLines = 4096

// catchUp reads the lines added since the last call, and returns what follows
// the last line end: a record that is torn, or still being written.
func (l *log) catchUp(f io.ReaderAt) (tail []byte, err error) {
	r := bufio.NewReaderSize(io.NewSectionReader(f, l.offset, math.MaxInt64-l.offset), 16<<10)
	var batch [][]byte
	for {
		line, err := r.ReadBytes('\n')
		if err == nil {
			l.position = position{l.offset + int64(len(line)), line}
			batch = append(batch, line)
		}
		if err != nil || len(batch) == batchLines {
			l.addLines(batch...)
			batch = batch[:0]
		}
		if err == io.EOF {
			return line, nil
		} else if err != nil {
			return nil, err
		}
	}
}

// addLines decodes on all cores, as that is most of the time of a large table.
func (l *log) addLines(lines ...[]byte) {
	records := make([]*bench.Record, len(lines))
	workers := min(runtime.GOMAXPROCS(0), len(lines))
	var decoding sync.WaitGroup
	for first := range workers {
		decoding.Go(func() {
			for i := first; i < len(lines); i += workers {
				if r, ok := l.parse(lines[i]); ok {
					records[i] = r
				}
			}
		})
	}
	decoding.Wait()
	for i, r := range records {
		l.lines++
		if r != nil {
			l.add(r)
		} else if len(bytes.TrimSpace(trimMark(lines[i]))) > 0 {
			l.damaged = append(l.damaged, l.lines)
		}
	}
	if l.offset < l.size { // records are large, so growing by steps would spend much of a load on copies
		toCome := float64(len(l.records)) * float64(l.size-l.offset) / float64(l.offset)
		if float64(cap(l.records)-len(l.records)) < toCome {
			l.records = slices.Grow(l.records, int(toCome*1.05))
		}
	}
}

func (l *log) add(r *bench.Record) {
	if l.ledger != nil {
		l.ledger.Add(r)
		return
	}
	key := keyOf(r)
	if i, known := l.places[key]; !known {
		l.places[key] = len(l.records)
		l.records = append(l.records, *r)
	} else if l.records[i].Failed() { // only such a record is replaced by a later one of its run
		l.records[i] = *r
	}
}

func (l *log) parse(line []byte) (r *bench.Record, ok bool) {
	r = new(bench.Record)
	err := json.Unmarshal(bytes.TrimSpace(trimMark(line)), r)
	shareNames(r)
	return r.Attributed(l.entries), err == nil && sound(r)
}

// shareNames makes equal names one string in all records. Every figure compares them
// for each record, which is slow if each record has its own copies.
func shareNames(r *bench.Record) {
	for _, name := range []*string{
		&r.Family, &r.Variant, &r.Instance, &r.Search, &r.Aids, (*string)(&r.Outcome),
		&r.Revision, &r.Build, &r.Code, &r.GoVersion, &r.Platform, &r.CPU, &r.Host,
	} {
		*name = unique.Make(*name).Value()
	}
}

// sound reports whether run could have written the record.
func sound(r *bench.Record) bool {
	named := r.Instance != "" && r.Search != "" && r.Outcome != "" && r.Repeat >= 1
	return named && r.Seconds >= 0 && results.CheckCounters(r.OwnCounters) == nil
}

func (l *log) warnings() []string {
	if len(l.damaged) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("%s:%d: a damaged line is left out (%d in all); run does again whatever is missing, and the line can be deleted",
		l.path, l.damaged[0], len(l.damaged))}
}

// trimMark drops the byte-order mark that an editor may have added.
func trimMark(data []byte) []byte { return bytes.TrimPrefix(data, []byte("\ufeff")) }
