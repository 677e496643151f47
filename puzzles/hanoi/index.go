package hanoi

import "github.com/puzzlebench/puzzlebench/algos"

// newIndex numbers a state by reading its disks as digits. With four pegs, that
// is the state itself.
func newIndex(disks, pegs int) *algos.Index[uint64] {
	size := countStates(disks, pegs)
	if pegs == 4 {
		same := func(from, to []uint64) { copy(to, from) }
		return &algos.Index[uint64]{Size: size, Rank: same, Unrank: same}
	}
	return &algos.Index[uint64]{
		Size: size,
		Rank: func(states, ranks []uint64) {
			for i, s := range states {
				ranks[i] = rankOfThree(s)
			}
		},
		Unrank: func(ranks, states []uint64) {
			for i, rank := range ranks {
				states[i] = unrankOfThree(rank)
			}
		},
	}
}

func countStates(disks, pegs int) uint64 {
	count := uint64(1)
	for range disks {
		count *= uint64(pegs)
	}
	return count
}

// rankOfThree reads the disks as digits in base 3. Each line joins all the
// neighbouring groups of digits at once.
func rankOfThree(s uint64) uint64 {
	s = s&0x3333333333333333 + s>>2&0x3333333333333333*3
	s = s&0x0f0f0f0f0f0f0f0f + s>>4&0x0f0f0f0f0f0f0f0f*9
	s = s&0x00ff00ff00ff00ff + s>>8&0x00ff00ff00ff00ff*81
	s = s&0x0000ffff0000ffff + s>>16&0x0000ffff0000ffff*6561
	return s&0xffffffff + s>>32*43046721
}

func unrankOfThree(rank uint64) (s uint64) {
	for shift := 0; rank > 0; shift += 2 {
		s |= rank % 3 << shift
		rank /= 3
	}
	return s
}
