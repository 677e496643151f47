package reproduce

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

// A checkpoint holds how far the long searches of a full run have got. It is
// removed when no claim is open, so that the next run starts from nothing.
type checkpoint struct {
	Format   int                        `json:"format"`
	Searches map[string]json.RawMessage `json:"searches"`
}

const checkpointFormat = 1

func (r *run) checkpointPath() string { return filepath.Join(r.Dir, "checkpoint.json") }

func (r *run) recall() (checkpoint, error) {
	fresh := checkpoint{checkpointFormat, map[string]json.RawMessage{}}
	data, err := os.ReadFile(r.checkpointPath())
	if errors.Is(err, fs.ErrNotExist) {
		return fresh, nil
	}
	if err != nil {
		return fresh, err
	}
	var c checkpoint
	switch err := json.Unmarshal(data, &c); {
	case c.Format > checkpointFormat:
		return fresh, fmt.Errorf("%s has format %d, and this program reads format %d; use a newer one, or remove the file to start again", r.checkpointPath(), c.Format, checkpointFormat)
	case err != nil || c.Format != checkpointFormat || c.Searches == nil:
		return fresh, r.damaged()
	}
	return c, nil
}

func (r *run) damaged() error {
	return fmt.Errorf("%s is damaged; remove it to start again", r.checkpointPath())
}

func (r *run) remember(c checkpoint) error {
	data, err := json.Marshal(c)
	if err != nil {
		return err
	}
	return atomicfile.WriteFile(r.checkpointPath(), append(data, '\n'))
}

func (r *run) forget() error { return removeIfThere(r.checkpointPath()) }

func removeIfThere(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// noteRecalled tells the reader of values that this run has not computed, and
// that another build may have.
func (r *run) noteRecalled(what string) {
	r.notes = append(r.notes, what+" come from the checkpoint of an earlier run, and were not computed again.")
}
