package experiment

import (
	"context"
	"maps"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// Countable returns the plan of as much of a stored experiment as this program can
// name: a folder may hold the searches of other programs too. It is for counting
// runs only, so a solver needs no program, and a puzzle whose names are stored is not opened.
func (e *Experiment) Countable(ctx context.Context, catalogue *bench.Catalogue) (*Plan, error) {
	return e.counter(catalogue).resolveKnown(ctx)
}

func (e *Experiment) counter(catalogue *bench.Catalogue) *resolver {
	r := newResolver(e.Draft(e.Name), catalogue)
	r.countOnly = true
	for text, names := range e.Puzzles {
		r.opened[text] = &names
	}
	return r
}

// resolveKnown leaves out the algorithms and puzzles that do not resolve.
func (r *resolver) resolveKnown(ctx context.Context) (*Plan, error) {
	for i := range r.groups {
		g := &r.groups[i]
		g.algorithms = slices.DeleteFunc(g.algorithms, func(spec located) bool {
			_, err := r.algorithm(spec)
			return err != nil
		})
		g.puzzles = slices.DeleteFunc(g.puzzles, func(spec located) bool {
			if ctx.Err() != nil {
				return false // resolve reports it
			}
			_, err := r.puzzle(spec.text)
			return err != nil
		})
	}
	r.groups = slices.DeleteFunc(r.groups, func(g draftGroup) bool { return len(g.algorithms) == 0 || len(g.puzzles) == 0 })
	if len(r.groups) == 0 {
		return r.plan, nil
	}
	return r.resolve(ctx)
}

// ByKey returns the plan's cells by their keys.
func (p *Plan) ByKey() map[results.CellKey]*Cell {
	cells := make(map[results.CellKey]*Cell, len(p.Cells))
	for _, c := range p.Cells {
		cells[c.CellKey] = c
	}
	return cells
}

// Narrowed returns the experiment of the runs of some of its records, without its exhibits.
func (e *Experiment) Narrowed(records []results.Record) *Experiment {
	type names struct{ label, aids string }
	texts := map[names]string{}
	for _, text := range slices.Sorted(maps.Keys(e.Puzzles)) {
		texts[names{e.Puzzles[text].Label, e.Puzzles[text].Aids}] = text
	}
	narrowed := *e
	narrowed.Puzzles, narrowed.Exhibits = map[string]Puzzle{}, Exhibits{Labels: e.Exhibits.Labels}

	type cell struct{ algorithm, puzzle string }
	repeats, limits := map[cell]int{}, map[cell]Limits{}
	var cells []cell
	for i := range records {
		r := &records[i]
		c := cell{r.Algorithm, r.Puzzle}
		if text, named := texts[names{r.Instance, r.Aids}]; named { // the full spec of a set's member has left the set
			c.puzzle, narrowed.Puzzles[text] = text, e.Puzzles[text]
		}
		if repeats[c] == 0 {
			cells = append(cells, c)
		}
		repeats[c], limits[c] = max(repeats[c], r.Repeat), LimitsOf(r)
	}
	var groups groupBuilder
	for _, c := range cells {
		groups.add(c.puzzle, c.algorithm, repeats[c], limits[c])
	}
	narrowed.Groups = groups.groups
	return &narrowed
}
