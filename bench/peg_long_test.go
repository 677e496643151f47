//go:build long

package bench_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

func TestEverySearchAgreesOnAllPegPositions(t *testing.T) {
	pegEffort{every: 1, most: math.MaxInt64, treeNodes: 100_000}.positions(t, 5)
	pegEffort{every: 3, most: math.MaxInt64, treeNodes: 100_000}.positions(t, 6)
}

func TestEverySearchAgreesOnAllPegFinishes(t *testing.T) {
	pegEffort{every: 1, treeNodes: 1_000_000}.finishes(t, 4, 5)
	pegEffort{every: 12, treeNodes: 100_000}.finishes(t, 6)
}

func TestEverySearchAgreesOnSide6(t *testing.T) {
	pegEffort{least: quickPegs.most, most: 1e6, treeNodes: 100_000}.vacancies(t)
}

func TestPegCensusAgreesOnSide7(t *testing.T) { pegEffort{least: 1e6, most: math.MaxInt64}.censuses(t) }

func TestSearchesExhaustSide7(t *testing.T) {
	for _, row := range referenceRows(t, "peg-census.tsv") {
		if row["side"] != "7" || row["vacancy"] != "a1" {
			continue
		}
		for search, column := range map[string]string{"bfs": "states", "bfs:sym": "classes", "dfs:sym": "classes"} {
			job := entryJob(t, openEntry(t, "peg:7,vacancy=a1"), search)
			job.Limits.Nodes = 0
			if a, err := job.Solve(t.Context()); err != nil || a.Outcome != algos.Unsolvable || a.Expanded != row.number(column) {
				t.Errorf("%s: %s after %d expansions, %v; want %s", search, a.Outcome, a.Expanded, err, row[column])
			}
		}
	}
}

func TestAllPegBoardsAgreeWithTheReference(t *testing.T) {
	pegEffort{most: math.MaxInt64, treeNodes: 20_000}.boards(t, 60_000)
}

func TestManyRaggedPegBoardsAgreeWithAPlainSearch(t *testing.T) {
	for cells, boards := range map[int]int{4: 20, 9: 60, 16: 60, 20: 20} {
		pegEffort{every: 2, treeNodes: 10_000}.ragged(t, boards, cells)
	}
}

func TestPegCensusAgreesOnTheLargeSquareBoards(t *testing.T) {
	for _, row := range referenceRows(t, "peg-square-layers.tsv") {
		in := openEntry(t, "peg:"+row["board"]+",vacancy="+row["vacancy"])
		opt := algos.Options{Threads: 2, Limits: algos.Limits{Memory: 3 << 30}}
		c, err := in.Census(t.Context(), algos.CensusOptions{Options: opt})
		want := fmt.Sprintf("%s %s [%s]", row["states"], row["edges"], row["layers"])
		if got := fmt.Sprint(c.States, c.Edges, c.Layers); got != want || err != nil {
			t.Errorf("%s: %s, %v; want %s", in.Label, got, err, want)
		}
	}
}
