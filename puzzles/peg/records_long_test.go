//go:build long

package peg

import (
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

func TestDocumentedCommandsFindTheirSolutions(t *testing.T) {
	for _, r := range records(t) {
		got, err := r.game.Solve(t.Context(), algos.Options{Limits: algos.Limits{Nodes: r.nodes}})
		if err != nil || !slices.Equal(got.Moves, r.moves) {
			t.Errorf("got %v and error %v, want %v", got.Moves, err, r.moves)
		}
	}
}
