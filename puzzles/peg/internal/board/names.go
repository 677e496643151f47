package board

import (
	"slices"
	"strconv"
)

// AppendName appends a hole's name. The letters after z are aa, ab and so on.
func (b *Board) AppendName(name []byte, hole int) []byte {
	p, start := b.Points[hole], len(name)
	for n := p.X + 1; n > 0; n = (n - 1) / 26 {
		name = append(name, byte('a'+(n-1)%26))
	}
	slices.Reverse(name[start:])
	return strconv.AppendInt(name, int64(p.Y+1), 10)
}

// Moves writes moves that are given as the holes that they visit, as in a1-a3-c3.
func (b *Board) Moves(routes [][]int) []string {
	var moves []string
	for _, route := range routes {
		var move []byte
		for i, hole := range route {
			if i > 0 {
				move = append(move, '-')
			}
			move = b.AppendName(move, hole)
		}
		moves = append(moves, string(move))
	}
	return moves
}
