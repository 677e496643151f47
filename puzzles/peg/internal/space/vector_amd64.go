package space

import "golang.org/x/sys/cpu"

var useAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1

// move is movePlain. It may also bring the block that is needed soon into the cache.
func move(m *motion, out, in, alive *block, places placeSet, content int, soon *block) int {
	if useAVX2 {
		return moveAVX2(m, out, in, alive, places, content, soon)
	}
	return movePlain(m, out, in, alive, places, content)
}

func mask(out, in *block, masks []uint64, offsets *[blockVectors]uint32, content int) {
	if useAVX2 {
		maskAVX2(out, in, masks, offsets, content)
	} else {
		maskPlain(out, in, masks, offsets, content)
	}
}

func (t *imageTable) least(out *[64]uint64, s, jumps uint64, flips *[64]images) {
	if useAVX2 {
		leastAVX2(out, t.bytes, s, jumps, flips)
	} else {
		leastPlain(out, t.bytes, s, jumps, flips)
	}
}

//go:noescape
func leastAVX2(out *[64]uint64, bytes [][256]images, s, jumps uint64, flips *[64]images)

//go:noescape
func moveAVX2(m *motion, out, in, alive *block, places placeSet, content int, soon *block) int

//go:noescape
func maskAVX2(out, in *block, masks []uint64, offsets *[blockVectors]uint32, content int)
