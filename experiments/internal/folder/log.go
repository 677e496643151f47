package folder

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"

	"github.com/puzzlebench/puzzlebench/bench"
)

// A runKey names a run. It is made of labels, which leave defaults out, so old
// records still match after an option is added.
type runKey struct {
	cellKey
	repeat int
}

type cellKey struct{ instance, series string }

func keyOf(r *bench.Record) runKey { return runKey{cellKey{r.Instance, r.Series()}, r.Repeat} }

// A log is what has been read of records.jsonl.
type log struct {
	path    string
	offset  int64 // just past the last whole line
	lines   int
	damaged []int // line numbers
	records []bench.Record
	places  map[runKey]int // in records
	// ledger, once set, takes the place of records.
	ledger *Ledger
}

func newLog(path string) *log { return &log{path: path, places: map[runKey]int{}} }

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
		l.offset += int64(len(line))
		l.addLine(line)
	}
}

func (l *log) addLine(line []byte) {
	l.lines++
	if line = bytes.TrimSpace(trimMark(line)); len(line) == 0 {
		return
	}
	var r bench.Record
	if err := json.Unmarshal(line, &r); err != nil || r.Instance == "" || r.Search == "" || r.Outcome == "" || r.Repeat < 1 || r.Seconds < 0 {
		l.damaged = append(l.damaged, l.lines)
		return
	}
	if l.ledger != nil {
		l.ledger.add(&r)
		return
	}
	key := keyOf(&r)
	if i, known := l.places[key]; !known {
		l.places[key], l.records = len(l.records), append(l.records, r)
	} else if Failed(&l.records[i]) {
		l.records[i] = r
	}
}

// Failed reports whether a run crashed or was invalid. Only such a record is
// replaced by a later one of the same run.
func Failed(r *bench.Record) bool { return r.Outcome == bench.Crashed || r.Outcome == bench.Invalid }

func (l *log) warnings() []string {
	if len(l.damaged) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("%s:%d: a damaged line is left out (%d in all); run does again whatever is missing, and the line can be deleted",
		l.path, l.damaged[0], len(l.damaged))}
}

// trimMark drops the byte-order mark that an editor may have added.
func trimMark(data []byte) []byte { return bytes.TrimPrefix(data, []byte("\ufeff")) }
