package reproduce

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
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
	r.ok(s.refusal())
	if s.Cost == nil || r.err != nil {
		return
	}
	name := fileName.Replace(s.job.Instance.Label) + ".txt"
	text := fmt.Sprintf("# puzzlebench verify %s %s\n%s\n", s.job.Instance.Spec, name, strings.Join(s.Moves, "\n"))
	r.ok(atomicfile.WriteFile(filepath.Join(r.Dir, solutionsFolder, name), []byte(text)))
}

func (r *run) writeTable(name string, t *table.Table) {
	r.ok(atomicfile.WriteFile(filepath.Join(r.Dir, name+".md"), []byte(t.Markdown())))
	r.ok(atomicfile.WriteFile(filepath.Join(r.Dir, name+".tex"), []byte(t.LaTeX())))
}

func (r *run) draw(name string, figure *plots.Figure, err error) {
	for _, format := range []plots.Format{plots.PDF, plots.PNG} {
		if r.ok(err) {
			path := filepath.Join(r.Dir, name+"."+string(format))
			err = atomicfile.Write(path, func(w io.Writer) error { return figure.Write(w, format) })
		}
	}
	r.ok(err)
}

func (r *run) drawSolution(name string, s solution) {
	if s.Cost != nil && r.going() {
		figure, err := plots.Solution(s.job.Instance.Frames(s.Moves), plots.Options{})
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
