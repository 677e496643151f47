package experiment

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// Resolve checks every spec, reads every file, and lists the runs.
func (d *Draft) Resolve(ctx context.Context, catalogue *bench.Catalogue) (*Plan, error) {
	return newResolver(d, catalogue).resolve(ctx)
}

func newResolver(d *Draft, catalogue *bench.Catalogue) *resolver {
	e := &Experiment{
		Name: d.name, Description: d.description, Settings: d.Settings,
		PoolOrders: d.poolOrders, PoolBoards: d.poolBoards, Exhibits: d.exhibits,
		Solvers: map[string]Solver{}, Files: map[string]string{}, Puzzles: map[string]Puzzle{},
		usersSearches: map[string]bool{},
	}
	return &resolver{
		Draft: d, catalogue: catalogue, plan: &Plan{Experiment: e},
		opened: map[string]*Puzzle{}, cells: map[results.CellKey]*Cell{}, origins: map[*Cell]place{},
	}
}

func (r *resolver) resolve(ctx context.Context) (*Plan, error) {
	// All groups are counted before a puzzle is built, which may be slow.
	groups, err := r.expand()
	if err != nil {
		return nil, err
	}
	for _, g := range groups {
		if err := r.add(ctx, g); err != nil {
			return nil, err
		}
	}
	if r.asWritten != nil {
		r.plan.Groups = r.regroup(r.plan.Groups, func(cell results.CellKey, _ Limits) Limits {
			return r.cells[cell].Limits
		})
	}
	r.plan.Groups = withoutCovered(r.plan.Groups)
	return r.plan, nil
}

type resolver struct {
	*Draft
	catalogue *bench.Catalogue
	plan      *Plan
	opened    map[string]*Puzzle
	cells     map[results.CellKey]*Cell
	// origins has the place of the first group that names each cell.
	origins map[*Cell]place
	// asWritten has the cells of the draft as it was written, once settle has needed them.
	asWritten map[results.CellKey]*Cell
	// countOnly says that nothing will be run, so a solver needs no program.
	countOnly bool
}

// read reads each file once, so that all runs see the same text.
func (r *resolver) read(path string) (text string, err error) {
	text, ok := r.plan.Files[path]
	if !ok {
		text, err = r.files(path)
		if err == nil {
			r.plan.Files[path] = text
		}
	}
	return text, err
}

// expand returns the groups with their ranges expanded and their gaps filled.
func (r *resolver) expand() ([]draftGroup, error) {
	groups := slices.Clone(r.groups)
	// With both lists, the top of the file is a group itself.
	if len(groups) == 0 || r.shared.puzzles != nil && r.shared.algorithms != nil {
		groups = slices.Insert(groups, 0, draftGroup{at: place(r.source)})
	}
	var runs float64 // which cannot overflow
	for i := range groups {
		g := &groups[i]
		specs := g.puzzles
		if specs == nil {
			specs = r.shared.puzzles
		}
		if g.algorithms == nil {
			g.algorithms = r.shared.algorithms
		}
		g.puzzles, g.repeats = nil, cmp.Or(g.repeats, r.shared.repeats)
		switch {
		case len(specs) == 0:
			return nil, r.lacks("puzzles", "--puzzle", "peg:4..6")
		case len(g.algorithms) == 0:
			return nil, r.lacks("algorithms", "--algo", "bfs")
		}
		algorithms, err := r.sweep(g.algorithms)
		if err != nil {
			return nil, err
		}
		g.algorithms = algorithms
		each := float64(len(g.algorithms)) * float64(g.repeats)
		for _, written := range specs {
			count, err := bench.CountRanges(written.text)
			if err != nil {
				return nil, written.at.wrap(err)
			}
			// Expanding a million specs takes seconds, so their ranges are counted first.
			if total := runs + each*count; total > MaxRuns {
				return nil, tooMany(written, total)
			}
			expanded, err := r.catalogue.Expand(written.text, r.read)
			if err != nil {
				return nil, written.at.wrap(err)
			}
			runs += each * float64(len(expanded))
			if runs > MaxRuns {
				return nil, tooMany(written, runs)
			}
			g.puzzles = append(g.puzzles, locate(written.at, expanded)...)
		}
	}
	return groups, nil
}

// sweep returns the searches that a list stands for.
func (r *resolver) sweep(specs []located) (swept []located, err error) {
	for _, written := range specs {
		texts, err := r.catalogue.Sweep(written.text)
		if err != nil {
			return nil, written.at.wrap(err)
		}
		swept = append(swept, locate(written.at, texts)...)
		if len(swept) > MaxRuns {
			return nil, tooMany(written, float64(len(swept)))
		}
	}
	return swept, nil
}

func tooMany(written located, runs float64) error {
	return fmt.Errorf("%s: %.80s brings the experiment to %.15g runs, over the limit of %d; use fewer puzzles, algorithms or repeats", written.at, written.text, runs, MaxRuns)
}

func (r *resolver) lacks(key, flag, example string) error {
	if r.source == "" {
		return fmt.Errorf("there are no %s to run; add %s %s, or name an experiment: a TOML file, or one of: %s", key, flag, example, strings.Join(builtinNames(), ", "))
	}
	return fmt.Errorf("%s: there are no %s to run; add a line such as %[2]s = [%q]", r.source, key, example)
}

func (r *resolver) add(ctx context.Context, g draftGroup) error {
	group := Group{Repeats: g.repeats, Limits: r.Limits.over(g.limits.over(r.shared.limits.over(Limits{})))}
	if !r.stored && g.limits != (GivenLimits{}) {
		r.plan.groupsGiveLimits = true
	}
	var algorithms []*Algorithm
	for _, written := range g.algorithms {
		a, err := r.algorithm(written)
		if err != nil {
			return err
		}
		algorithms, group.Algorithms = append(algorithms, a), append(group.Algorithms, a.Spec)
	}
	for _, written := range g.puzzles {
		if err := ctx.Err(); err != nil {
			return err
		}
		p, err := r.puzzle(written.text)
		if err != nil {
			return written.at.wrap(err)
		}
		group.Puzzles, r.plan.Puzzles[written.text] = append(group.Puzzles, written.text), *p
		for _, a := range algorithms {
			c := r.cell(newCell(p, a), group.Limits, g.at)
			c.Repeats = max(c.Repeats, g.repeats)
			if c.Limits == group.Limits {
				continue
			}
			if err := r.settle(ctx, c, group.Limits, g.at); err != nil {
				return err
			}
		}
	}
	r.plan.Groups = append(r.plan.Groups, group)
	return nil
}

// cell returns the plan's cell of c's name. That is c, unless an earlier group had it.
func (r *resolver) cell(c *Cell, limits Limits, at place) *Cell {
	if known := r.cells[c.CellKey]; known != nil {
		return known
	}
	c.Limits = limits
	r.cells[c.CellKey], r.origins[c], r.plan.Cells = c, at, append(r.plan.Cells, c)
	return c
}

// settle is called for a cell to which the group at some place gives other limits. That
// is a mistake in a file. But flags that replace the lists of every group bring it about
// too, and the cell then keeps the limits that it had without them.
func (r *resolver) settle(ctx context.Context, c *Cell, other Limits, at place) error {
	differences := c.Limits.differences(other)
	d := differences[0]
	if r.written == nil {
		return fmt.Errorf("%s: this group gives %s the %s limit %s, and %s gives it %s; "+
			"a run is made once, so leave it out of one of them, or give both the same limits",
			at, nameOf(c.CellKey), d.name, d.is, r.origins[c], d.was)
	}
	if r.asWritten == nil {
		r.asWritten = map[results.CellKey]*Cell{}
		if plan, err := r.written.Resolve(ctx, r.catalogue); err == nil { // or it names no run by itself
			r.asWritten = plan.ByKey()
		}
	}
	if written := r.asWritten[c.CellKey]; written != nil {
		c.Limits = r.Limits.over(written.Limits)
		return nil
	}
	var flags []string
	for _, d := range differences {
		flags = append(flags, "--"+d.name+"-limit")
	}
	return fmt.Errorf("the groups of %s would give %s different limits (%s limit %s and %s); "+
		"add %s to say which, or put the run in a group of the experiment's file",
		r.source, nameOf(c.CellKey), d.name, d.was, d.is, strings.Join(flags, " and "))
}

func (r *resolver) puzzle(text string) (*Puzzle, error) {
	if r.opened[text] == nil {
		in, full, err := r.open(text)
		if err != nil {
			return nil, err
		}
		r.opened[text] = &Puzzle{
			Text: full, Spec: in.Spec, Label: in.Label, Family: in.Family, Variant: in.Variant,
			Aids: in.Aids, Size: in.Size, Files: in.Files, Member: in.Member, Builtin: in.Builtin(), Notes: in.Notes,
			SetOptimum: in.SetOptimum,
		}
		for _, table := range slices.Concat(in.Tables, in.BackwardTables) {
			r.opened[text].tableBytes += table.Bytes()
		}
	}
	return r.opened[text], nil
}

// algorithm prefers an outside solver to a built-in search of its name.
func (r *resolver) algorithm(written located) (*Algorithm, error) {
	name, items, _ := strings.Cut(written.text, ":")
	name = strings.ToLower(strings.TrimSpace(name))
	solver := r.solvers[name]
	// A folder that holds both stores the search with its options, and the solver without.
	if solver == nil || r.stored && items != "" {
		return r.search(name, written)
	}
	if a, err := r.catalogue.Algorithm(name); err == nil && !a.Builtin() {
		return nil, fmt.Errorf("%s: there is a search called %s; give the solver another name", solver.at, name)
	}
	if items != "" {
		return nil, fmt.Errorf("%s: the outside solver %s takes no options here; "+
			"put them in its command, under a name of their own", written.at, name)
	}
	if _, err := solver.Program(); err != nil && !r.countOnly {
		return nil, fmt.Errorf("%s: solver %s: %w", solver.at, name, err)
	}
	r.plan.Solvers[name] = solver.Solver
	return &Algorithm{Spec: name, Label: name, Solver: &solver.Solver}, nil
}

func (r *resolver) search(name string, written located) (*Algorithm, error) {
	var searches []string
	for _, s := range r.catalogue.Effective().Searches {
		searches = append(searches, s.Name)
	}
	if !slices.Contains(searches, name) {
		solvers := slices.Sorted(maps.Keys(r.solvers))
		searches = slices.DeleteFunc(searches, func(s string) bool { return r.solvers[s] != nil })
		return nil, written.at.wrap(spec.Unknown("search", name, append(searches, solvers...)))
	}
	a, err := r.catalogue.Algorithm(written.text)
	if err != nil {
		return nil, written.at.wrap(err)
	}
	if !a.Builtin() {
		r.plan.usersSearches[name] = true
	}
	return &Algorithm{
		Spec: a.Spec, Label: a.Label, Threads: max(1, a.Options.Threads), Builtin: a.Builtin(), Traits: a.Traits,
	}, nil
}

// Program finds the solver's program: on the PATH if it is a bare name, and
// otherwise from Dir.
func (s *Solver) Program() (string, error) {
	if len(s.Command) == 0 {
		return "", errors.New(`it has no command; add one, such as command = ["python3", "solver.py"]`)
	}
	name := s.Command[0]
	if name != filepath.Base(name) {
		name = s.Path(name)
	}
	path, err := exec.LookPath(name)
	if err != nil {
		return "", fmt.Errorf("cannot run %q; want an executable on the PATH, or a path such as ./solver, with each argument as a word of its own", s.Command[0])
	}
	return path, nil
}
