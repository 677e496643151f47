package pdb

import "encoding/binary"

// entries are the distances, as they lie in memory and in a file. Each is stored
// plus 1 and little-endian, so that zeroed memory says that no goal is reached.
type entries struct {
	bytes []byte
	width int
}

// at returns the distance of an entry, or -1 if it has none.
func (e entries) at(entry uint64) int {
	switch e.width {
	case 1:
		return int(e.bytes[entry]) - 1
	case 2:
		return int(binary.LittleEndian.Uint16(e.bytes[2*entry:])) - 1
	}
	return int(binary.LittleEndian.Uint32(e.bytes[4*entry:])) - 1
}

// fill gives an entry its distance unless it has one, and reports whether it did.
func (e entries) fill(entry uint64, distance int) bool {
	if e.at(entry) >= 0 {
		return false
	}
	switch e.width {
	case 1:
		e.bytes[entry] = byte(distance + 1)
	case 2:
		binary.LittleEndian.PutUint16(e.bytes[2*entry:], uint16(distance+1))
	default:
		binary.LittleEndian.PutUint32(e.bytes[4*entry:], uint32(distance+1))
	}
	return true
}
