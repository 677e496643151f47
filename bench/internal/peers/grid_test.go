package peers

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/grid"
)

// gridRivals returns plain grid A*, astar and the kit's A*, each for the same random queries on a random map.
func gridRivals(tb testing.TB, side, blocked, queries int, seed uint64) []rival {
	m, err := grid.Random(side, side, blocked, seed)
	if err != nil {
		tb.Fatal(err)
	}
	terrain := m.Picture().Terrain
	byHand := NewGrid(side, side, func(x, y int) bool { return terrain(puzzles.Point{X: x, Y: y}) == puzzles.Ground })
	random := rand.New(rand.NewPCG(seed, 1))
	anywhere := func() puzzles.Point { return puzzles.Point{X: random.IntN(side), Y: random.IntN(side)} }
	opt := algos.Options{Limits: algos.Limits{Memory: 1 << 30}}
	var plain, ours, kit []rival
	for len(plain) < queries {
		from, to := anywhere(), anywhere()
		puzzle, err := grid.New(m, from, to, grid.Sqrt2)
		if err != nil { // an end is blocked
			continue
		}
		plain = append(plain, peer("plain-grid-astar", func() Count { return byHand.AStar(from.X, from.Y, to.X, to.Y) }))
		ours = append(ours, search("astar", algos.AStar, puzzle.Problem(), opt))
		kit = append(kit, search("kit-astar", KitAStar, puzzle.Problem(), opt))
	}
	return []rival{inTurn(plain), inTurn(ours), inTurn(kit)}
}

func inTurn(queries []rival) rival {
	return peer(queries[0].name, func() (sum Count) {
		for _, query := range queries {
			c, _ := query.run()
			sum = Count{sum.Cost + c.Cost, sum.Expanded + c.Expanded, sum.Generated + c.Generated}
		}
		return sum
	})
}

func BenchmarkGrid(b *testing.B) {
	for _, blocked := range []int{10, 30} {
		b.Run(fmt.Sprint("blocked=", blocked), func(b *testing.B) { race(b, 1, gridRivals(b, 512, blocked, 20, 1)...) })
	}
}

// BenchmarkShortQuery makes ten steps on a small map and on a large one.
func BenchmarkShortQuery(b *testing.B) {
	var rivals []rival
	for _, side := range []int{32, grid.MaxSide} {
		p := problem(b, fmt.Sprintf("grid:%dx%[1]d,blocked=0,from=10+10,to=20+20", side))
		rivals = append(rivals, search(fmt.Sprint("side-", side), algos.AStar, p, defaults))
	}
	race(b, 1, rivals...)
}

func TestPlainGridAStarDoesTheWorkOfAStar(t *testing.T) {
	for seed, blocked := range []int{0, 5, 20, 35} {
		rivals := gridRivals(t, 200, blocked, 10, uint64(seed))
		want, _ := rivals[0].run()
		for _, r := range rivals[1:] {
			if got, _ := r.run(); got != want {
				t.Errorf("%s with %d%% blocked: %+v, want %+v", r.name, blocked, got, want)
			}
		}
	}
}
