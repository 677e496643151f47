package space

import "golang.org/x/sys/cpu"

var useAVX2 = cpu.X86.HasAVX2

// move is movePlain. It may also bring the block that is needed soon into the cache.
func move(m *motion, out, in, alive *block, places []place, content int, soon *block) int {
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

//go:noescape
func moveAVX2(m *motion, out, in, alive *block, places []place, content int, soon *block) int

//go:noescape
func maskAVX2(out, in *block, masks []uint64, offsets *[blockVectors]uint32, content int)
