package bench_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// raggedRows draws a rectangle of up to so many cells, with a hole on most of them.
// Every third one is the same after a half turn.
func raggedRows(random *rand.Rand, mostCells int) []string {
	height := 1 + random.IntN(5)
	width := min(26, max(1, mostCells/height-random.IntN(2)))
	cells := make([]byte, width*height)
	for i := range cells {
		cells[i] = "xxxxxx "[random.IntN(7)]
	}
	cells[0] = 'x' // holes are named from the top left
	if random.IntN(3) == 0 {
		for i := range len(cells) / 2 {
			cells[len(cells)-1-i] = cells[i]
		}
	}
	for range 1 + random.IntN(3) {
		cells[random.IntN(len(cells))] = '.'
	}
	var rows []string
	for row := range slices.Chunk(cells, width) {
		rows = append(rows, string(row))
	}
	return rows
}

// ragged compares seeded boards with the plain search. Most have no solution, so
// it takes so many that have none, and as many that have one.
func (e pegEffort) ragged(t *testing.T, boards, mostCells int) {
	random := rand.New(rand.NewPCG(uint64(mostCells), 0))
	for taken := range 2 * boards {
		triangular, solvable := taken%2 == 0, taken/2%2 == 0
		for {
			rows := raggedRows(random, mostCells)
			game := newPlainPegs(rows, triangular)
			census := game.census()
			pegs := strings.Count(game.start, "x")
			if solvable != (pegs == len(census.layers)) {
				continue
			}
			lattice := map[bool]string{false: "square", true: "triangular"}[triangular]
			in := openEntry(t, "peg:@1,lattice="+lattice, strings.Join(rows, "\n"))
			expectPlainCensus(t, in, game, census)
			expectFewestPegs(t, in, referenceRow{"fewest_pegs": strconv.Itoa(pegs - len(census.layers) + 1)})
			e.expectPlainSolutions(t, in.Label, game, census, random)
			break
		}
	}
}

func expectPlainCensus(t *testing.T, in *bench.Instance, game plainPegs, plain plainCensus) {
	t.Helper()
	var layers []int64
	for _, layer := range plain.layers {
		layers = append(layers, int64(len(layer)))
	}
	classes := game.classes(plain)
	finishes := slices.Sorted(maps.Keys(game.fewestMoves(plain)))
	for _, store := range []algos.Store{algos.StoreHash, algos.StoreIndex, algos.StoreBulk} {
		for _, sym := range []bool{false, true} {
			c, err := in.Census(t.Context(), algos.CensusOptions{Options: algos.Options{Store: store, Sym: sym}})
			if err != nil {
				t.Fatalf("%s, store %s: %v", in.Label, store, err)
			}
			slices.Sort(c.Finishes)
			got, want := fmt.Sprint(c.Layers, c.Finishes), fmt.Sprint(classes, finishes)
			if !sym {
				got, want = fmt.Sprint(got, c.Edges, c.Terminal), fmt.Sprint(fmt.Sprint(layers, finishes), plain.edges, plain.terminal)
			}
			if got != want {
				t.Errorf("%s, store %s, sym %t: %s, want %s", in.Label, store, sym, got, want)
			}
		}
	}
}

func (e pegEffort) expectPlainSolutions(t *testing.T, spec string, game plainPegs, plain plainCensus, random *rand.Rand) {
	t.Helper()
	aids := []string{"h=corners", "h=merson", "h=pierce", "prune=class", "prune=pagoda", "prune=all"}
	byFinish := game.fewestMoves(plain)
	jumps, moves := noSolution, noSolution
	if len(byFinish) > 0 {
		jumps, moves = len(plain.layers)-1, slices.Min(slices.Collect(maps.Values(byFinish)))
	}
	e.searchPegs(t, spec, jumps)
	e.searchPegs(t, spec+",cost=moves,"+aids[random.IntN(len(aids))], moves)
	for cell, mark := range game.start {
		if mark == ' ' || len(byFinish) == 0 {
			continue
		}
		toFinish := spec + ",cost=moves,finish=" + game.name(cell)
		least, reached := byFinish[game.name(cell)]
		if !reached {
			least = noSolution
		}
		if reached && random.IntN(e.every) == 0 {
			e.searchPegs(t, toFinish+","+aids[random.IntN(len(aids))], least)
		} else {
			expectOptimum(t, solveEntry(t, openEntry(t, toFinish), "auto"), least)
		}
	}
}

func TestRaggedPegBoardsAgreeWithAPlainSearch(t *testing.T) {
	pegEffort{every: 4, treeNodes: 2000}.ragged(t, 8, 15)
}
