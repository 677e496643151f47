package tiles

import (
	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

// A lookup reads a pattern's table for some tiles of a puzzle, as a mirror shows them.
type lookup struct {
	*pattern
	// names holds what the puzzle calls each of the pattern's tiles.
	names []uint8
	// image holds the pattern's cell for each of the puzzle's.
	image cellMap
}

func (p *Puzzle) newLookup(pat *pattern, m mirror) *lookup {
	l := &lookup{pattern: pat}
	var names cellMap
	for cell, tile := range p.target() {
		l.image[cell] = uint8(m(cell))
		names[m(cell)] = uint8(tile)
	}
	for _, tile := range pat.tiles {
		l.names = append(l.names, names[tile])
	}
	return l
}

// entryOf returns the function that gives a state's entry. A sparse entry is a sum over
// the cells, as the Manhattan distance is. So is a word with a byte for each tile's cell.
func entryOf[S comparable](k packing[S], l *lookup) func(S) uint64 {
	t := new(terms[uint64])
	for i, tile := range l.names {
		for cell := range t {
			if l.weights != nil {
				t[cell][tile] = uint64(l.image[cell]) * uint64(l.weights[i])
			} else {
				t[cell][tile] = uint64(l.image[cell]) << (8 * i)
			}
		}
	}
	sum := k.sum(t)
	if l.weights != nil {
		return sum
	}
	return func(s S) uint64 {
		var a arrangement
		cells := sum(s)
		for i := range l.names {
			a = a.with(i, 1<<(cells%32))
			cells >>= 8
		}
		return uint64(l.entry(a))
	}
}

// views holds the ways to look a position up: as it is and, on a square board, reflected.
func (p *Puzzle) views() []mirror {
	if p.rows != p.columns {
		return []mirror{p.toCorner()}
	}
	return []mirror{p.toCorner(), p.toCorner().then(p.mirrored)}
}

// withLookups estimates a position by the sum of its groups' distances, in the view that gives most.
func withLookups[S comparable](p *Puzzle, k packing[S], problem algos.Problem[S]) algos.Problem[S] {
	stepwise, n := k.stepwise(p)
	stepwise.Moves = 32 * n.count
	for _, view := range p.views() {
		stepwise.Sums = append(stepwise.Sums, sumOf(p, k, n, view))
	}
	if len(p.groups) > pdb.MaxLookups {
		problem.Heuristic = afresh(stepwise.Sums)
	} else {
		var err error
		if problem, err = pdb.WithStepwise(problem, stepwise); err != nil {
			panic(err) // WithPatterns has checked the groups
		}
	}
	problem.Heuristic.Symmetric = true
	return problem
}

// afresh reads every table for each state.
func afresh[S comparable](sums []pdb.StepwiseSum[S]) *algos.Heuristic[S] {
	var estimates []*algos.Heuristic[S]
	for _, sum := range sums {
		var parts []*algos.Heuristic[S]
		for _, l := range sum.Lookups {
			parts = append(parts, pdb.Heuristic(l.Table, l.Entry))
		}
		estimates = append(estimates, pdb.Sum(parts...))
	}
	return pdb.Max(estimates...)
}

func sumOf[S comparable](p *Puzzle, k packing[S], n *moveNumbering, view mirror) (sum pdb.StepwiseSum[S]) {
	var lookups []*lookup
	var groupOf cellMap              // by tile
	var weightOf [len(cellMap{})]int // by tile
	sparse := 0
	for i, g := range p.groups {
		l := p.newLookup(g.pattern, view.then(g.mirror))
		lookups = append(lookups, l)
		sum.Lookups = append(sum.Lookups, pdb.Lookup[S]{Table: l.table, Entry: entryOf(k, l)})
		for _, tile := range l.names {
			groupOf[tile] = uint8(i)
		}
		for place, weight := range l.weights {
			weightOf[l.names[place]] = int(weight)
		}
		if l.weights != nil {
			sparse++
		}
	}
	sum.Changed = func(m pdb.Move) int { return int(groupOf[tileOf(m)]) }
	switch sparse {
	case len(lookups):
		sum.Offset = func(m pdb.Move) int {
			image, slide := &lookups[groupOf[tileOf(m)]].image, n.slides[slideOf(m)]
			return weightOf[tileOf(m)] * (int(image[slide.to]) - int(image[slide.from]))
		}
	case 0:
		sum.Update = k.updateDense(n, lookups)
	}
	return sum
}
