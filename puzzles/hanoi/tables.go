package hanoi

import (
	"fmt"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

// maxEntries bounds a table: 18 disks on four pegs, or 22 on three.
const maxEntries = 1 << 36

// Tables are the pattern databases of a problem. Load them before a search that
// asks the heuristic that they serve.
type Tables struct {
	// ToGoal serve the problem's Heuristic. They hold for every start, so a large
	// one is cached.
	ToGoal []*pdb.Table
	// ToStart serve its Reverse.Heuristic. They hold for one start, and are never cached.
	ToStart []*pdb.Table
}

// ProblemWithTables is [Puzzle.Problem] with pattern databases as its heuristics:
// the exact distance of the largest few disks alone, plus that of the smallest few
// alone. A move belongs to one disk, so the sum is consistent.
func (p *Puzzle) ProblemWithTables(largest, smallest int) (algos.Problem[uint64], Tables, error) {
	if largest < 1 || smallest < 0 || largest > p.disks-smallest {
		return algos.Problem[uint64]{}, Tables{}, fmt.Errorf("the groups have %d and %d disks; want at least 1 in the first, and at most the puzzle's %d in all", largest, smallest, p.disks)
	}
	if most := max(largest, smallest); countStates(most, p.Pegs()) > maxEntries {
		return algos.Problem[uint64]{}, Tables{}, fmt.Errorf("a table of %d disks is over the limit of 18 on four pegs, and 22 on three", most)
	}
	groups := []group{{pegs: p.Pegs(), disks: largest, below: p.disks - largest}}
	if smallest > 0 {
		groups = append(groups, group{pegs: p.Pegs(), disks: smallest})
	}

	problem := p.Problem()
	var tables Tables
	var toGoal, toStart []*algos.Heuristic[uint64]
	for i, g := range groups {
		if i == 0 || smallest != largest { // groups of one size share the table toward the goal
			abstraction := g.abstraction(goal)
			abstraction.Key = fmt.Sprintf("hanoi, %d pegs, %d disks, numbering 1", g.pegs, g.disks)
			abstraction.Versioned = true
			tables.ToGoal = append(tables.ToGoal, pdb.New(abstraction))
		}
		backward := g.abstraction(problem.Start)
		backward.OneStart = true
		tables.ToStart = append(tables.ToStart, pdb.New(backward))
		toGoal = append(toGoal, pdb.Heuristic(tables.ToGoal[len(tables.ToGoal)-1], g.entry))
		toStart = append(toStart, pdb.Heuristic(tables.ToStart[i], g.entry))
	}
	problem.Heuristic = pdb.Sum(toGoal...)
	problem.Heuristic.Symmetric = true
	problem.Reverse.Heuristic = pdb.Sum(toStart...)
	return problem, tables, nil
}

// A group is a run of disks, which alone make a smaller puzzle.
type group struct {
	pegs, disks int
	// below is the number of smaller disks.
	below int
}

// entry returns the number of the group's position in a state.
func (g group) entry(s uint64) uint64 {
	s = s >> (2 * g.below) & disksOf(g.disks)
	if g.pegs == 3 {
		return rankOfThree(s)
	}
	return s
}

// abstraction describes the distances to the group's position in target.
func (g group) abstraction(target uint64) pdb.Abstraction {
	neighbours := moves(g.disks, g.pegs)
	a := pdb.Abstraction{Size: countStates(g.disks, g.pegs), Goals: []uint64{g.entry(target)}, Predecessors: neighbours}
	if g.pegs == 4 {
		return a
	}
	a.MaxDistance = 1<<g.disks - 1
	a.Predecessors = func(rank uint64, buf []uint64) []uint64 {
		first := len(buf)
		buf = neighbours(unrankOfThree(rank), buf)
		for i := first; i < len(buf); i++ {
			buf[i] = rankOfThree(buf[i])
		}
		return buf
	}
	return a
}
