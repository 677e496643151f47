package pegset

import "math/bits"

// A Map takes each hole to a set, and a set to the union of its holes' images.
// It holds the image of each value of each byte, and so maps eight holes at a step.
type Map [][256]Set

// NewMap returns the map of the first n holes.
func NewMap(n int, image func(hole int) Set) Map {
	m := make(Map, (n+7)/8)
	for i := range m {
		for b := 1; b < 256; b++ {
			m[i][b] = m[i][b&(b-1)]
			if hole := 8*i + bits.TrailingZeros(uint(b)); hole < n {
				m[i][b] = m[i][b].Or(image(hole))
			}
		}
	}
	return m
}

// Mirrors returns a map for each symmetry, which gives the image of every hole.
func Mirrors(symmetries [][]int) []Map {
	maps := make([]Map, len(symmetries))
	for i, images := range symmetries {
		maps[i] = NewMap(len(images), func(hole int) Set { return Only(images[hole]) })
	}
	return maps
}

// Of returns the image of s.
func (m Map) Of(s Set) (image Set) {
	for i := range m {
		image = image.Or(m[i][uint8(s.Lo)])
		s = Set{s.Lo>>8 | s.Hi<<56, s.Hi >> 8}
	}
	return image
}

// Least returns the least of s and its images.
func (s Set) Least(maps []Map) Set {
	least := s
	for _, m := range maps {
		if image := m.Of(s); image.Less(least) {
			least = image
		}
	}
	return least
}
