//go:build long

package peers

import (
	"strconv"
	"strings"
	"testing"
)

// The corrections of Korf's table that reproduce uses come from a program that shares
// no code with idastar. Instance 88 is left out, as it takes minutes.
func TestHandIDAStarGivesTheCorrectedCounts(t *testing.T) {
	for board, want := range map[string]int64{
		"14 3 9 1 15 8 4 5 11 7 10 13 0 2 12 6": 750_745_755,
		"11 1 7 4 10 13 3 8 9 14 0 15 6 5 2 12": 166_571_021,
	} {
		var tiles [16]uint8
		for cell, word := range strings.Fields(board) {
			tile, err := strconv.Atoi(word)
			if err != nil {
				t.Fatal(err)
			}
			tiles[cell] = uint8(tile)
		}
		if got := FifteenIDAStar(tiles).Generated + 1; got != want {
			t.Errorf("%s: %d nodes with the start, want %d", board, got, want)
		}
	}
}
