package spill

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

// format is the version of the folder: of its checkpoint and its files, and of
// the way in which states are divided into buckets.
const format = 1

// A checkpoint is the content of spill.json. A census begins with one that has
// no layers, which claims the folder.
type checkpoint struct {
	Format int `json:"format"`
	description
	Counts
	Frontier *entry `json:"frontier,omitempty"`
	Behind   *entry `json:"behind,omitempty"`
	// Checksum is that of the JSON of the rest.
	Checksum uint32 `json:"checksum"`
}

func (c checkpoint) sum() uint32 {
	c.Checksum = 0
	data, _ := json.Marshal(c) // it has no value that can fail
	return checksum(data)
}

func (c checkpoint) holds(name string) bool {
	return c.Frontier != nil && c.Frontier.Name == name || c.Behind != nil && c.Behind.Name == name
}

// claim returns the folder's checkpoint if it is of the same census, and writes
// the first one into a folder that has none.
func (f *folder) claim(id identity) (checkpoint, error) {
	data, err := os.ReadFile(f.path(checkpointName))
	if errors.Is(err, fs.ErrNotExist) {
		if names := f.dataFiles(); names != nil {
			return checkpoint{}, f.damaged("it has %s, but no %s", names[0], checkpointName)
		}
		f.commit(checkpoint{Format: format, description: id.in(id.store)})
		return f.saved, nil
	}
	if err != nil {
		return checkpoint{}, err
	}
	var c checkpoint
	err = json.Unmarshal(data, &c)
	if c.Format > format {
		return c, fmt.Errorf("the spill folder %s has format %d, and this program reads format %d; use a newer one", f.dir, c.Format, format)
	}
	if err != nil || c.Format != format || c.Checksum != c.sum() {
		return c, f.damaged("%s is not as a census wrote it", checkpointName)
	}
	if err := id.accept(c.description); err != nil {
		return c, fmt.Errorf("the spill folder %s holds %w; choose another folder", f.dir, err)
	}
	f.saved = c
	if len(c.Layers) == 0 {
		f.keepOnly()
	}
	return c, nil
}

// commit replaces the checkpoint. Its files must be finished.
func (f *folder) commit(c checkpoint) {
	c.Checksum = c.sum()
	data, err := json.MarshalIndent(c, "", "\t")
	if err != nil {
		engine.Fail(err)
	}
	f.mustHaveWritten(atomicfile.WriteExclusive(f.path(checkpointName), func(w io.Writer) error {
		_, err := w.Write(append(data, '\n'))
		return err
	}))
	f.saved = c
}
