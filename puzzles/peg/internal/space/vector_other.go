//go:build !amd64

package space

func move(m *motion, out, in, alive *block, places []place, content int, _ *block) int {
	return movePlain(m, out, in, alive, places, content)
}

func mask(out, in *block, masks []uint64, offsets *[blockVectors]uint32, content int) {
	maskPlain(out, in, masks, offsets, content)
}
