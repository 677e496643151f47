package fewest

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

// A checkpoint is a file that holds how far a schedule has got. After the sign and
// the format come a summary, the best solution's jumps as pairs of holes, the
// entries that the proof has yet to expand, and a CRC-32 of all that. Numbers are
// little-endian.
type checkpoint struct {
	path string
	game [sha256.Size]byte
	// The next save is due at latest, or at earliest if there is news.
	earliest, latest time.Time
}

const (
	checkpointSign   = "puzzlebench peg proof\n"
	checkpointFormat = 1
	// A checkpoint is saved every saveInterval, unless that would take more than
	// one part in saveShare of the time.
	saveInterval = 5 * time.Second
	saveShare    = 10
)

type summary struct {
	Game  [sha256.Size]byte
	Lower int32
	// Start and Jumps are those of the best solution.
	Start set
	Jumps uint8
	// The rest describes the proof under way.
	Limit, Waste  int32
	Cut           bool
	Met           set
	Made, MetCost int32
	Entries       int64
}

// openCheckpoint returns nil if there is no path.
func openCheckpoint(path string, g *game) *checkpoint {
	if path == "" {
		return nil
	}
	if target, err := filepath.EvalSymlinks(path); err == nil { // so that what is saved is also removed
		path = target
	}
	description := fmt.Sprint(g.Triangular, g.Points, g.starts, g.finishes)
	return &checkpoint{path: path, game: sha256.Sum256([]byte(description))}
}

// errNotSaved ends a search, and leaves what it has found so far true.
var errNotSaved = errors.New("the checkpoint cannot be saved")

// claim keeps every other search from the file, until release is called.
func (c *checkpoint) claim() (release func(), err error) {
	if c == nil {
		return func() {}, nil
	}
	release, err = atomicfile.Claim(c.path)
	switch {
	case errors.Is(err, atomicfile.ErrClaimed):
		return nil, fmt.Errorf(
			"the checkpoint %s is in use by another search; wait for that one, or name another file", c.path)
	case err != nil:
		return func() {}, fmt.Errorf("%w: %w", errNotSaved, err)
	}
	return release, nil
}

func (c *checkpoint) due(news bool) bool {
	return c != nil && (news && time.Now().After(c.earliest) || time.Now().After(c.latest))
}

// save writes the schedule's bounds, and the state of its proof between two rounds.
func (c *checkpoint) save(sc *schedule, p *proof) error {
	began := time.Now()
	err := atomicfile.Write(c.path, func(w io.Writer) error { return c.write(w, sc, p) })
	if err != nil {
		return fmt.Errorf("%w: %w", errNotSaved, err)
	}
	c.earliest = began.Add(saveShare * time.Since(began))
	c.latest = began.Add(max(saveInterval, c.earliest.Sub(began)))
	return nil
}

func (c *checkpoint) write(file io.Writer, sc *schedule, p *proof) error {
	var jumps []hole
	for _, move := range sc.best.moves {
		for i, to := range move[1:] {
			jumps = append(jumps, hole(move[i]), hole(to))
		}
	}
	s := summary{
		Game: c.game, Lower: int32(sc.lower), Start: sc.best.start, Jumps: uint8(len(jumps) / 2),
		Limit: int32(p.limit), Waste: int32(p.endgame.waste), Cut: p.cut,
		Met: p.meeting.pegs, Made: int32(p.meeting.made), MetCost: int32(p.meeting.cost),
	}
	for i := range p.layers[:p.reached+1] {
		s.Entries += p.layers[i].size()
	}
	s.Entries -= p.done
	head, err := binary.Append(append([]byte(checkpointSign), checkpointFormat), binary.LittleEndian, s)
	if err != nil {
		return err
	}
	sum := crc32.NewIEEE()
	w := bufio.NewWriter(io.MultiWriter(file, sum)) // it keeps its first error for Flush
	w.Write(append(head, jumps...))
	for e := range p.waiting {
		sc.ledger.Check()
		word := binary.LittleEndian.AppendUint64(w.AvailableBuffer(), e.Lo)
		w.Write(binary.LittleEndian.AppendUint64(word, e.Hi))
	}
	if err := w.Flush(); err != nil {
		return err
	}
	return binary.Write(file, binary.LittleEndian, sum.Sum32())
}

// load gives the schedule the saved bounds, and returns the proof that was under
// way with the waste of its table. If nothing is saved, the proof is nil.
func (c *checkpoint) load(sc *schedule) (p *proof, waste int, err error) {
	if c == nil {
		return nil, 0, nil
	}
	file, err := os.Open(c.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, 0, nil
	}
	if err != nil {
		return nil, 0, err
	}
	defer file.Close()
	p, waste, err = c.read(file, sc)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errDamaged
	}
	if err != nil {
		return nil, 0, fmt.Errorf("%s: %w", c.path, err)
	}
	return p, waste, nil
}

var errDamaged = errors.New("the checkpoint is damaged; remove it to start again")

// read goes through the entries twice: first to check them and count each shard's,
// and then to store them. They come in the order of their slots, and would pile up
// in a table that had yet to grow, so that storing took quadratic time.
func (c *checkpoint) read(file io.ReadSeeker, sc *schedule) (p *proof, waste int, err error) {
	buffered, sum := bufio.NewReader(file), crc32.NewIEEE()
	r := io.TeeReader(buffered, sum)
	s, err := c.readSummary(r)
	if err != nil {
		return nil, 0, err
	}
	jumps := make([]hole, 2*int(s.Jumps))
	if _, err := io.ReadFull(r, jumps); err != nil {
		return nil, 0, err
	}
	p = &proof{game: sc.game, limit: int(s.Limit), keep: -1}
	p.open(sc.ledger)
	p.cut, p.meeting = s.Cut, meeting{s.Met, int(s.Made), int(s.MetCost)}
	sizes := make([][len(layer{})]int, len(p.layers))
	err = p.readEntries(r, s.Entries, func(batch []entry) {
		for _, e := range batch {
			sizes[e.pegs().Len()][shardOf(e.pegs().Hash())]++
		}
	})
	if err != nil {
		return nil, 0, err
	}
	var want uint32
	if err := binary.Read(buffered, binary.LittleEndian, &want); err != nil {
		return nil, 0, err
	}
	if want != sum.Sum32() {
		return nil, 0, errDamaged
	}

	for pegs := range sizes {
		for i, size := range sizes[pegs] {
			p.layers[pegs][i].makeRoom(sc.ledger, size)
		}
	}
	firstEntry := len(checkpointSign) + 1 + binary.Size(s) + len(jumps)
	if _, err := file.Seek(int64(firstEntry), io.SeekStart); err != nil {
		return nil, 0, err
	}
	buffered.Reset(file)
	err = p.readEntries(buffered, s.Entries, func(batch []entry) {
		p.count(len(batch), p.layers.add(p.ledger, batch))
	})
	if err != nil {
		return nil, 0, err
	}

	best := solution{start: s.Start}
	for jump := range slices.Chunk(jumps, 2) {
		best.add(jump[0], jump[1])
	}
	sc.lower = max(sc.lower, int(s.Lower))
	if best.found() && len(best.moves) < sc.upper() {
		sc.best = best
	}
	return p, int(s.Waste), nil
}

func (c *checkpoint) readSummary(r io.Reader) (s summary, err error) {
	head := make([]byte, len(checkpointSign)+1)
	_, err = io.ReadFull(r, head)
	switch format := head[len(checkpointSign)]; {
	case err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF):
		return s, err
	case !bytes.HasPrefix(head, []byte(checkpointSign)):
		return s, errors.New("this is no checkpoint of a proof; name a file that does not exist yet")
	case format > checkpointFormat:
		return s, fmt.Errorf("the checkpoint has format %d, and this program reads format %d; use a newer one", format, checkpointFormat)
	}
	if err := binary.Read(r, binary.LittleEndian, &s); err != nil {
		return s, err
	}
	if s.Game != c.game {
		return s, errors.New("the checkpoint is of another game; name another file")
	}
	return s, nil
}

func (p *proof) readEntries(r io.Reader, entries int64, take func(batch []entry)) error {
	const entryBytes = 16
	buf := make([]byte, batchSize*entryBytes)
	batch := make([]entry, 0, batchSize)
	for ; entries > 0; entries -= int64(len(batch)) {
		p.Check()
		data := buf[:min(entries, batchSize)*entryBytes]
		if _, err := io.ReadFull(r, data); err != nil {
			return err
		}
		batch = batch[:0]
		for words := range slices.Chunk(data, entryBytes) {
			e := entry{binary.LittleEndian.Uint64(words), binary.LittleEndian.Uint64(words[8:])}
			if e.pegs().Empty() || e.pegs().Len() > p.pegs() {
				return errDamaged
			}
			batch = append(batch, e)
		}
		take(batch)
	}
	return nil
}

// remove deletes the file, so that a later search starts from nothing. One that
// stays is still true, and must not cost the verdict.
func (c *checkpoint) remove() {
	if c != nil {
		_ = os.Remove(c.path)
	}
}
