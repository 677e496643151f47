//go:build long

package solver

import "testing"

func TestWideBlocksCanAlwaysBeCleared(t *testing.T) {
	for width := trapezoidWidth + 1; width < trapezoidWidth+parallelogramWidth; width++ {
		clearAll(t, shape{width, true})
	}
}
