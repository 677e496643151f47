//go:build !amd64

package space

func move(m *motion, out, in, alive *block, places placeSet, content int, _ *block) int {
	return movePlain(m, out, in, alive, places, content)
}

func mask(out, in *block, masks []uint64, offsets *[blockVectors]uint32, content int) {
	maskPlain(out, in, masks, offsets, content)
}

func (t *imageTable) least(out *[64]uint64, s, jumps uint64, flips *[64]images) {
	leastPlain(out, t.bytes, s, jumps, flips)
}
