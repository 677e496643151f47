package folder

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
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

// catchUp reads the lines added since the last call, and returns what follows
// the last line end: a record that is torn, or still being written.
func (l *log) catchUp(f io.ReaderAt) (tail []byte, err error) {
	r := bufio.NewReaderSize(io.NewSectionReader(f, l.offset, math.MaxInt64-l.offset), 16<<10)
	for {
		line, err := r.ReadBytes('\n')
		if err == io.EOF {
			return line, nil
		} else if err != nil {
			return nil, err
		}
		l.position = position{l.offset + int64(len(line)), line}
		l.addLine(line)
	}
}

func (l *log) addLine(line []byte) {
	l.lines++
	if len(bytes.TrimSpace(trimMark(line))) == 0 {
		return
	}
	r, ok := l.parse(line)
	if !ok {
		l.damaged = append(l.damaged, l.lines)
		return
	}
	if l.ledger != nil {
		l.ledger.Add(r)
		return
	}
	shareNames(r)
	key := keyOf(r)
	if i, known := l.places[key]; !known {
		l.places[key] = len(l.records)
		l.append(r)
	} else if l.records[i].Failed() { // only such a record is replaced by a later one of its run
		l.records[i] = *r
	}
}

// append doubles the room for records when it runs out. They are large, and growing
// by a quarter, as the built-in append does, spends a third of a long load on copies.
func (l *log) append(r *bench.Record) {
	if len(l.records) == cap(l.records) {
		l.records = slices.Grow(l.records, len(l.records))
	}
	l.records = append(l.records, *r)
}

func (l *log) parse(line []byte) (r *bench.Record, ok bool) {
	r = new(bench.Record)
	err := json.Unmarshal(bytes.TrimSpace(trimMark(line)), r)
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
