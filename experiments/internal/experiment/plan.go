package experiment

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench"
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
	// Series is as in bench.Record.
	Series  string
	Repeats int
}

// A Puzzle is what names a bench.Instance, without its tables.
type Puzzle struct {
	// Text is the spec as it was written.
	Text                               string
	Spec, Label, Family, Variant, Aids string
	Size                               int
	Files                              map[string]string
}

// An Algorithm is a search of the catalogue, or else an outside Solver.
type Algorithm struct {
	Spec, Label string
	// Threads is 0, for unknown, with a Solver.
	Threads int
	Solver  *Solver
}

// Record returns a record of the cell that has names and nothing else.
func (c *Cell) Record() bench.Record {
	p := c.Puzzle
	return bench.Record{
		Measurement: bench.Measurement{Puzzle: p.Spec, Algorithm: c.Algorithm.Spec},
		Family:      p.Family, Size: p.Size, Variant: p.Variant, Instance: p.Label, Aids: p.Aids,
		Search: c.Algorithm.Label,
	}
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

// Shards deals the cells out to n plans. A cell's repeats stay together, so
// that only one shard pays for its limit or crash. The deal does not depend on
// the order of the cells, which differs once an experiment has been stored.
func (p *Plan) Shards(n int) []Plan {
	shards := slices.Repeat([]Plan{{Experiment: p.Experiment}}, n)
	cells := slices.SortedFunc(slices.Values(p.Cells), func(a, b *Cell) int {
		return cmp.Or(cmp.Compare(a.Puzzle.Label, b.Puzzle.Label), cmp.Compare(a.Series, b.Series))
	})
	shuffle(cells, p.Seed, 0)
	for i, c := range cells {
		shards[i%n].Cells = append(shards[i%n].Cells, c)
	}
	return shards
}

func shuffle(cells []*Cell, seed uint64, round int) {
	rand.New(rand.NewPCG(seed, uint64(round))).Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
}
