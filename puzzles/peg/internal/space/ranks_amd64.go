package space

import (
	"math"
	"math/bits"
	"slices"
	"sync"

	"golang.org/x/sys/cpu"

	"github.com/puzzlebench/puzzlebench/algos"
)

// lanes is a vector of AVX2. It has a number of the index for each symmetry, the identity first.
type lanes [8]uint32

func (a *lanes) flip(b *lanes) {
	for i := range a {
		a[i] ^= b[i]
	}
}

// rankedBytes is the most bytes of a position whose number fits in a lane.
const rankedBytes = 5

// A rankTable makes jumps on the numbers of an index. Numbering, symmetry and jumping are
// all linear over XOR, so the numbers of a child's images are those of the parent's, with
// those of the jump's flipped.
//
// The images that a canonical form is chosen from have one class and one parity. The highest
// hole in which two of them differ is then not in the basis, so the least has the least number.
type rankTable struct {
	images  [rankedBytes][256]lanes
	classes [rankedBytes][256]uint8
	// For each class, these are all ones in the lanes to pass over: all but the identity's,
	// or all but those of the homeward mirrors.
	notItself, notHomeward [positionClasses]lanes
}

// A rankGroup is a jumpGroup for a rankTable.
type rankGroup struct {
	allowed [rankedBytes][256]uint64
	flips   [64 + 1]lanes // the last is read when a mask has run out of jumps
}

// rankChildren writes the numbers of the states' children to out, and returns how many there
// are. Each is the least of the lanes that skipped leaves. It may write to 8 further elements.
//
//go:noescape
func rankChildren(t *rankTable, skipped *[positionClasses]lanes, groups []rankGroup, states []uint64, out *uint64) int

// rankShortcut returns Shortcuts.SuccessorRanks, or with undo PredecessorRanks. It returns nil if
// the processor lacks the vectors, or the game does not fit them. Without symmetry, mirrors is nil.
func rankShortcut(
	holes int, jumps *jumpTable, mirrors *mirrors, index *algos.Index[uint64], undo bool,
) func([]uint64, bool, []uint64) []uint64 {
	fits := index.Size <= math.MaxUint32+1 && (mirrors == nil || len(mirrors.all) <= len(lanes{}))
	if !fits || len(jumps.groups) == 0 || !cpu.X86.HasAVX2 || !cpu.X86.HasBMI1 || !cpu.X86.HasPOPCNT {
		return nil
	}
	tables := sync.OnceValues(func() (*rankTable, []rankGroup) { // most searches have no use for them
		t := newRankTable(holes, mirrors, index)
		return t, t.groups(jumps, undo)
	})
	most := len(jumps.jumps) / 2 // of the two jumps along three holes, one at most is legal
	return func(states []uint64, canonical bool, ranks []uint64) []uint64 {
		t, groups := tables()
		skipped := &t.notItself
		if canonical {
			skipped = &t.notHomeward
		}
		for len(states) > 0 {
			ranks = slices.Grow(ranks, most+len(lanes{}))
			room := ranks[len(ranks):cap(ranks)]
			taken := min(len(states), (len(room)-len(lanes{}))/most)
			ranks = ranks[:len(ranks)+rankChildren(t, skipped, groups, states[:taken], &room[0])]
			states = states[taken:]
		}
		return ranks
	}
}

func newRankTable(holes int, mirrors *mirrors, index *algos.Index[uint64]) *rankTable {
	t := new(rankTable)
	var images []uint64
	for hole := range holes {
		images = append(images[:0], 1<<hole)
		if mirrors != nil {
			images = mirrors.images(1<<hole, images[:0])
		}
		var ranks [len(lanes{})]uint64
		index.Rank(images, ranks[:len(images)])
		for lane, rank := range ranks {
			t.images[hole/8][1<<(hole%8)][lane] = uint32(rank)
		}
	}
	for place := range t.images {
		row := &t.images[place]
		for value := range 256 {
			if lowest := value & -value; lowest != value {
				row[value] = row[value-lowest]
				row[value].flip(&row[lowest])
			}
			if mirrors != nil {
				t.classes[place][value] = uint8(mirrors.classes.table[place][value])
			}
		}
	}
	for class := range positionClasses {
		for lane := range len(lanes{}) {
			if lane > 0 {
				t.notItself[class][lane] = math.MaxUint32
			}
			if mirrors == nil {
				t.notHomeward[class][lane] = t.notItself[class][lane]
			} else if lane >= len(mirrors.all) || !slices.Contains(mirrors.homeward[class], mirrors.all[lane]) {
				t.notHomeward[class][lane] = math.MaxUint32
			}
		}
	}
	return t
}

// groups returns the jumps, or with undo the same with pegs and gaps exchanged.
func (t *rankTable) groups(jumps *jumpTable, undo bool) []rankGroup {
	groups := make([]rankGroup, len(jumps.groups))
	for i := range groups {
		group := &groups[i]
		for place := range group.allowed {
			group.allowed[place] = jumps.groups[i].allowed[place]
			if undo {
				slices.Reverse(group.allowed[place][:])
			}
		}
		for jump, holes := range jumps.groups[i].flips {
			for ; holes != 0; holes &= holes - 1 {
				hole := bits.TrailingZeros64(holes)
				group.flips[jump].flip(&t.images[hole/8][1<<(hole%8)])
			}
		}
	}
	return groups
}
