package experiment

import (
	"context"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// Available returns the plan of as much of a stored experiment as this program
// can run. A folder may hold the searches and puzzles of other programs too.
func (e *Experiment) Available(ctx context.Context, catalogue *bench.Catalogue) (*Plan, error) {
	return newResolver(e.Draft(e.Name), catalogue).resolveKnown(ctx)
}

// Countable is Available with the outside solvers whose programs are absent too,
// as in a folder from another machine. Its plan is for counting runs only.
func (e *Experiment) Countable(ctx context.Context, catalogue *bench.Catalogue) (*Plan, error) {
	r := newResolver(e.Draft(e.Name), catalogue)
	r.countOnly = true
	return r.resolveKnown(ctx)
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

// Include adds to the plan the cells of another that want chooses. A cell that
// both have gets the greater number of repeats.
func (p *Plan) Include(other *Plan, want func(*Cell) bool) {
	own := map[results.CellKey]*Cell{}
	for _, c := range p.Cells {
		own[c.CellKey] = c
	}
	var groups []Group
	for _, c := range other.Cells {
		switch known := own[c.CellKey]; {
		case !want(c) || known != nil && known.Repeats >= c.Repeats:
			continue
		case known != nil:
			known.Repeats = c.Repeats
		default:
			p.Cells = append(p.Cells, c)
		}
		groups = AddCell(groups, c.Puzzle.Text, c.Algorithm.Spec, c.Repeats)
	}
	p.Groups = append(p.Groups, groups...)
	p.Files = union(other.Files, p.Files)
}

// AddCell adds one algorithm on one puzzle to groups that have one algorithm each.
func AddCell(groups []Group, puzzle, algorithm string, repeats int) []Group {
	i := slices.IndexFunc(groups, func(g Group) bool { return g.Algorithms[0] == algorithm && g.Repeats == repeats })
	if i < 0 {
		return append(groups, Group{Puzzles: []string{puzzle}, Algorithms: []string{algorithm}, Repeats: repeats})
	}
	groups[i].Puzzles = append(groups[i].Puzzles, puzzle)
	return groups
}

// Keys returns the set of the plan's cells.
func (p *Plan) Keys() map[results.CellKey]bool {
	keys := make(map[results.CellKey]bool, len(p.Cells))
	for _, c := range p.Cells {
		keys[c.CellKey] = true
	}
	return keys
}
