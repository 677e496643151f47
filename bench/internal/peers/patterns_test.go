package peers

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/puzzles/tiles"
)

// withTables returns a position of a set, with its tables loaded from the user's cache.
func withTables(tb testing.TB, set string, instance int, groups [][]int) *tiles.Puzzle {
	tb.Helper()
	_, rest, _ := strings.Cut(set, fmt.Sprintf("%d:", instance))
	line, _, _ := strings.Cut(rest, "\n")
	p, _, err := tiles.Read(line, 0, 0)
	if err == nil {
		p, err = p.WithPatterns(groups...)
	}
	if err != nil {
		tb.Fatal(err)
	}
	for _, table := range p.Tables() {
		if err := table.Load(tb.Context(), pdb.Options{}); err != nil {
			tb.Fatal(err)
		}
	}
	return p
}

// onKorfs returns the plain recursion and idastar, on some of Korf's instances.
func onKorfs(tb testing.TB, groups [][]int, instances []int) (plain, ours rival) {
	patterns := NewPatterns(groups)
	var recursions, searches []rival
	for _, instance := range instances {
		p := withTables(tb, tiles.Korf100(), instance, groups)
		var board [16]uint8
		for cell, tile := range p.Start() {
			board[cell] = uint8(tile)
		}
		recursions = append(recursions, peer("plain-recursion", func() Count { return patterns.IDAStar(board) }))
		searches = append(searches, search("idastar", algos.IDAStar, p.Problem(), defaults))
	}
	return inTurn(recursions), inTurn(searches)
}

func BenchmarkPatternsOnKorfs100(b *testing.B) {
	var all []int
	for i := range 100 {
		all = append(all, i+1)
	}
	plain, ours := onKorfs(b, [][]int{{1, 2, 4, 5, 8, 9}, {3, 6, 7, 10, 11, 15}, {12, 13, 14}}, all)
	race(b, 1, plain, ours)
}

func BenchmarkPatternsOnThe24Puzzle(b *testing.B) {
	groups := [][]int{{1, 2, 5, 6, 7, 12}, {3, 4, 8, 9, 13, 14}, {10, 11, 15, 16, 20, 21}, {17, 18, 19, 22, 23, 24}}
	p := withTables(b, tiles.KorfFelner(), 40, groups).LargeProblem()
	race(b, 1, search("idastar", algos.IDAStar, p, defaults), search("idastar-2-threads", algos.IDAStar, p, twoThreads))
}

// The two share neither tables nor code.
func TestThePlainRecursionDoesTheWorkOfIDAStar(t *testing.T) {
	groups := slices.Collect(slices.Chunk([]int{1, 2, 3, 4, 5, 8, 6, 7, 11, 9, 10, 15, 12, 13, 14}, 3))
	plain, ours := onKorfs(t, groups, []int{12, 55, 79, 94})
	want, _ := plain.run()
	if got, _ := ours.run(); got != want || got.Expanded < 100_000 {
		t.Errorf("idastar: %+v; the plain recursion: %+v", got, want)
	}
}
