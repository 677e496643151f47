package experiment

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

// A Plan is an experiment with its cells listed, each once.
type Plan struct {
	*Experiment
	Cells []*Cell
}

// A Cell is one algorithm on one puzzle.
type Cell struct {
	Puzzle    *Puzzle
	Algorithm *Algorithm
	// CellKey is that of the cell's records.
	results.CellKey
	Repeats int
	Limits  Limits
}

// A Puzzle is what names a bench.Instance, without its tables.
type Puzzle struct {
	Spec    string `json:"spec"`
	Label   string `json:"label"`
	Family  string `json:"family"`
	Variant string `json:"variant"`
	Aids    string `json:"aids,omitempty"`
	Size    int    `json:"size"`
	Builtin bool   `json:"builtin,omitempty"`

	// The rest is known only of a puzzle that was opened. Text is the spec as it was written,
	// with any options that are assumed.
	Text  string            `json:"-"`
	Files map[string]string `json:"-"`
	// Member and SetOptimum are the instance's, if it is one of a set.
	Member     *bench.Member `json:"-"`
	SetOptimum *float64      `json:"-"`
	Notes      []string      `json:"-"`
	// tableBytes is the size of its Tables and BackwardTables.
	tableBytes int64
}

// An Algorithm is a search of the catalogue, or else an outside Solver.
type Algorithm struct {
	Spec, Label string
	// Threads is 0, for unknown, with a Solver.
	Threads int
	Solver  *Solver
	Builtin bool
	Traits  results.Traits
}

// TableBytes is the most memory that a run of the cell loads before it searches.
func (c *Cell) TableBytes() int64 {
	if c.Algorithm.Solver != nil {
		return 0
	}
	return c.Puzzle.tableBytes
}

// Identify gives a record the cell's names. A run that crashed or was killed
// has no job to give them.
func (c *Cell) Identify(r *bench.Record) {
	p, a := c.Puzzle, c.Algorithm
	r.Puzzle, r.Instance, r.BuiltinPuzzle = p.Spec, p.Label, p.Builtin
	r.Family, r.Size, r.Variant, r.Aids = p.Family, p.Size, p.Variant, p.Aids
	r.Algorithm, r.Search, r.BuiltinSearch = a.Spec, a.Label, a.Builtin
	r.Traits, r.SetOptimum = &a.Traits, p.SetOptimum
}

func newCell(p *Puzzle, a *Algorithm) *Cell {
	c := &Cell{Puzzle: p, Algorithm: a}
	var r bench.Record
	c.Identify(&r)
	c.CellKey = r.Key()
	return c
}

// A Run is one repeat of a cell.
type Run struct {
	*Cell
	Repeat int
}

// Runs lists the runs in the order in which they are made: in rounds, each a
// fresh shuffle of the cells. A slow spell of the machine then costs each cell
// one repeat, and not one cell all of them.
func (p *Plan) Runs() []Run {
	var runs []Run
	cells := slices.Clone(p.Cells)
	for repeat := 1; len(cells) > 0; repeat++ {
		shuffle(cells, p.Seed, repeat)
		for _, c := range cells {
			runs = append(runs, Run{c, repeat})
		}
		cells = slices.DeleteFunc(cells, func(c *Cell) bool { return c.Repeats == repeat })
	}
	return runs
}

// Shards deals the instances out to n plans. All the searches on an instance
// stay together, so that they are compared on one machine. The deal does not
// depend on the order of the cells, which differs once an experiment has been stored.
func (p *Plan) Shards(n int) []Plan {
	byInstance := map[string][]*Cell{}
	for _, c := range p.Cells {
		byInstance[c.Instance] = append(byInstance[c.Instance], c)
	}
	instances := slices.Sorted(maps.Keys(byInstance))
	shuffle(instances, p.Seed, 0)
	shards := slices.Repeat([]Plan{{Experiment: p.Experiment}}, n)
	for i, instance := range instances {
		shards[i%n].Cells = append(shards[i%n].Cells, byInstance[instance]...)
	}
	return shards
}

func shuffle[T any](list []T, seed uint64, round int) {
	rand.New(rand.NewPCG(seed, uint64(round))).Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
