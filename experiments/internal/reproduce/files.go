package reproduce

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/whole"
	"github.com/puzzlebench/puzzlebench/plots"
)

const solutionsFolder = "solutions"

// prepare makes the folder, and refuses a checkpoint that cannot be used.
func (r *run) prepare() error {
	if err := os.MkdirAll(filepath.Join(r.Dir, solutionsFolder), 0o777); err != nil {
		return fmt.Errorf("cannot make the output folder: %w; choose another with --out", err)
	}
	if !r.Full {
		return nil
	}
	_, err := r.recall()
	return err
}

var fileName = strings.NewReplacer(":", "-", ",", "-", "=", "-", "+", ".")

// keep writes a solution as a move list, under the command that checks it.
func (r *run) keep(s solution) {
	if s.Outcome == bench.Invalid {
		r.ok(fmt.Errorf("the checker refused the solution of %s: %s", s.in.Label, s.Reason))
	}
	if s.Cost == nil || r.err != nil {
		return
	}
	name := fileName.Replace(s.in.Label) + ".txt"
	text := fmt.Sprintf("# puzzlebench verify %s %s\n%s\n", s.in.Spec, name, strings.Join(s.Moves, "\n"))
	r.ok(whole.WriteFile(filepath.Join(r.Dir, solutionsFolder, name), []byte(text)))
}

func (r *run) draw(name string, figure *plots.Figure, err error) {
	for _, format := range []plots.Format{plots.PDF, plots.PNG} {
		if r.ok(err) {
			err = whole.Write(filepath.Join(r.Dir, name+"."+string(format)), func(w io.Writer) error { return figure.Write(w, format) })
		}
	}
	r.ok(err)
}

func (r *run) drawSolution(name string, s solution) {
	if s.Cost != nil && r.going() {
		figure, err := plots.Solution(s.in.Frames(s.Moves), plots.Options{})
		r.draw(name, figure, err)
	}
}

func (r *run) drawLayers(name string, censuses ...census) {
	var complete []bench.Census
	for _, c := range censuses {
		if c.Outcome == algos.Complete {
			complete = append(complete, c.Census)
		}
	}
	if complete != nil && r.going() {
		figure, err := plots.Layers(complete, plots.Options{})
		r.draw(name, figure, err)
	}
}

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
		return fresh, fmt.Errorf("%s is damaged; remove it to start again", r.checkpointPath())
	}
	return c, nil
}

func (r *run) remember(c checkpoint) error {
	data, err := json.Marshal(c)
	if err != nil {
		return err
	}
	return whole.WriteFile(r.checkpointPath(), append(data, '\n'))
}

func (r *run) forget() error {
	if err := os.Remove(r.checkpointPath()); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
