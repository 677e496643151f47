package experiment

import "slices"

// withoutCovered leaves out each group whose runs another has too. Of equal groups, the first stays.
// Groups that share a run have the same limits.
func withoutCovered(groups []Group) (kept []Group) {
	index := indexGroups(groups)
	for i, g := range groups {
		covered := false
		for _, other := range index.candidates(g) {
			if index.covers(other, i) && (other < i || !index.covers(i, other)) {
				covered = true
				break
			}
		}
		if !covered {
			kept = append(kept, g)
		}
	}
	return kept
}

// A groupIndex lists, in order, the places of the groups that hold each spec.
type groupIndex struct {
	groups              []Group
	puzzles, algorithms map[string][]int
}

func indexGroups(groups []Group) groupIndex {
	index := groupIndex{groups, map[string][]int{}, map[string][]int{}}
	for i, g := range groups {
		for _, puzzle := range g.Puzzles {
			index.puzzles[puzzle] = append(index.puzzles[puzzle], i)
		}
		for _, algorithm := range g.Algorithms {
			index.algorithms[algorithm] = append(index.algorithms[algorithm], i)
		}
	}
	return index
}

// candidates returns the groups that hold g's rarest spec, as any that covers it must.
func (x groupIndex) candidates(g Group) (fewest []int) {
	consider := func(holders []int) {
		if fewest == nil || len(holders) < len(fewest) {
			fewest = holders
		}
	}
	for _, puzzle := range g.Puzzles {
		consider(x.puzzles[puzzle])
	}
	for _, algorithm := range g.Algorithms {
		consider(x.algorithms[algorithm])
	}
	return fewest
}

// covers reports whether the group at whole has all the runs of that at part.
func (x groupIndex) covers(whole, part int) bool {
	g := x.groups[part]
	return x.groups[whole].Repeats >= g.Repeats &&
		holdsAll(whole, g.Algorithms, x.algorithms) && holdsAll(whole, g.Puzzles, x.puzzles)
}

func holdsAll(group int, specs []string, holders map[string][]int) bool {
	for _, spec := range specs {
		if _, held := slices.BinarySearch(holders[spec], group); !held {
			return false
		}
	}
	return true
}

// A groupBuilder gathers single cells into groups, of one algorithm each.
type groupBuilder struct {
	groups []Group
	places map[groupKind]int
}

type groupKind struct {
	algorithm string
	repeats   int
	limits    Limits
}

func (b *groupBuilder) add(puzzle, algorithm string, repeats int, limits Limits) {
	if b.places == nil {
		b.places = map[groupKind]int{}
	}
	kind := groupKind{algorithm, repeats, limits}
	if _, known := b.places[kind]; !known {
		b.places[kind] = len(b.groups)
		b.groups = append(b.groups, Group{Algorithms: []string{algorithm}, Repeats: repeats, Limits: limits})
	}
	g := &b.groups[b.places[kind]]
	g.Puzzles = append(g.Puzzles, puzzle)
}
