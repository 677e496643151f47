package fewest

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pegset"
)

var train = flag.Bool("train", false, "go on learning the model in weights.json")

// A trainer learns the model from its own beams. After each one it looks back
// for the nodes that led to the shortest finishes, and moves the weights so that
// those would have ranked better within their layers: a step of softmax
// regression. It sees no solution but its own.
type trainer struct {
	random  *rand.Rand
	weights weights
	learned map[feature]*[knots]parameter
	// records holds the fewest moves found for each game.
	records map[*game]int
}

// A parameter is a weight in units, with the mean square of its recent gradients.
type parameter struct{ value, noise float64 }

const (
	// keenness is how strongly a finish is preferred to one a move longer.
	keenness = 3
	// trust is the share of a layer's credit that goes by the model's own
	// ranking. It steadies the credit, which would else follow a single path.
	trust = 0.05
)

// newTrainer goes on from some weights, or without any from a rough guess.
func newTrainer(from weights) *trainer {
	t := &trainer{rand.New(rand.NewPCG(1, 2)), weights{}, map[feature]*[knots]parameter{}, map[*game]int{}}
	for f, w := range from {
		for knot, value := range w {
			t.adjust(f, knot, float64(value)/unit)
		}
	}
	for _, lattice := range []feature{0, squareLattice} {
		if from[lattice+movesInAll] != nil {
			continue
		}
		for knot := range knots {
			t.adjust(lattice+movesInAll, knot, 1)
			t.adjust(lattice+spread, knot, 0.5)
		}
	}
	return t
}

func (t *trainer) parameters(f feature) *[knots]parameter {
	if t.learned[f] == nil {
		t.learned[f], t.weights[f] = new([knots]parameter), new(weight)
	}
	return t.learned[f]
}

func (t *trainer) adjust(f feature, knot int, by float64) {
	p := &t.parameters(f)[knot]
	p.value += by
	t.weights[f][knot] = int32(math.Round(p.value * unit))
}

// describe gives the value of each of a node's features, by its place in r.features.
func describe(r *ranking, n node, give func(place int, value float64)) {
	r.show(n.pegs)
	count := float64(n.pegs.Len())
	for h := range r.pattern {
		give(int(r.pattern[h][r.code[h]]), 1)
	}
	give(int(movesMade), float64(n.made))
	give(int(movesInAll), float64(n.least))
	give(int(spread), (float64(r.moments.square)-float64(r.square(r.moments.x, r.moments.y))/count)/count)
	give(int(imbalance), float64(r.squares)/count)
	if r.finish != board.AnyHole {
		for h := range n.pegs.All {
			give(int(farFromFinish), float64(r.fromFinish(h))/count)
		}
	}
	if r.perType[r.survivor] == 1 {
		give(int(oneSurvivor), 1)
	}
	give(int(firstFlight)+int(n.flight), 1)
}

// softmax returns chances that fall by a factor of e with each step of cost.
func softmax(nodes []node, cost func(node) float64) []float64 {
	chances, least, sum := make([]float64, len(nodes)), math.Inf(1), 0.0
	for _, n := range nodes {
		least = min(least, cost(n))
	}
	for i, n := range nodes {
		chances[i] = math.Exp(least - cost(n))
		sum += chances[i]
	}
	for i := range chances {
		chances[i] /= sum
	}
	return chances
}

// lesson runs a beam, learns from it, and returns the pegs that it left.
// The beam must equal or beat its game's record, as a finder's must, so most
// fail, and teach what leads to the fewest pegs.
func (t *trainer) lesson(l *ledger, p plan, width int, rate float64) int {
	var layers [][]node
	record := cmp.Or(t.records[p.game], none)
	b := beam{plan: p, width: width, limit: record - t.random.IntN(2), observe: func(nodes []node) { layers = append(layers, slices.Clone(nodes)) }}
	if s := b.run(l); s.found() {
		t.records[p.game] = len(s.moves)
	}
	if !b.next.overflowed {
		return b.left
	}
	gradient := make([][knots]float64, len(p.features))
	credit := softmax(layers[len(layers)-1], func(n node) float64 { return keenness * float64(n.least) })
	for depth := len(layers) - 1; depth > 0; depth-- {
		nodes := layers[depth]
		chances := softmax(nodes, func(n node) float64 { return float64(n.rank) / unit })
		earlier, slope, total := make([]float64, len(layers[depth-1])), make([]float64, len(p.features)), 0.0
		for i, n := range nodes {
			earlier[n.parent] += (1-trust)*credit[i] + trust*chances[i]
			surplus := chances[i] - credit[i]
			// Nodes that matter little are sampled, which keeps the expected gradient.
			if odds := math.Abs(surplus) * float64(len(nodes)) / 4; odds < 1 {
				if t.random.Float64() >= odds {
					continue
				}
				surplus /= odds
			}
			describe(p.ranking, n, func(place int, value float64) { slope[place] += surplus * value })
			total += surplus
		}
		// The surpluses sum to 0 but for the sampling, whose error this takes out.
		describe(p.ranking, nodes[0], func(place int, value float64) { slope[place] -= total * value })
		knot, part := phase(nodes[0].pegs.Len(), p.Holes())
		along := float64(part) / float64(p.Holes())
		for place, g := range slope {
			gradient[place][knot] += g * (1 - along)
			gradient[place][knot+1] += g * along
		}
		credit = earlier
	}
	for place, f := range p.features {
		step := rate
		if f < scalarFeatures {
			step *= 2
		}
		for knot, g := range gradient[place] {
			parameter := &t.parameters(f)[knot]
			parameter.noise += (g*g - parameter.noise) / 100
			t.adjust(f, knot, step*g/math.Sqrt(1+parameter.noise))
		}
	}
	return b.left
}

// syllabus returns, for each board, the plans of its games of one vacancy: with
// any finish, and with a few that are drawn at random.
func (t *trainer) syllabus(boards ...*board.Board) [][]plan {
	var all [][]plan
	for _, b := range boards {
		geo := newGeometry(b)
		starts := geo.openings()
		free := newGame(geo, board.AnyHole, starts...)
		lessons := plans(free, t.weights)
		finishes := slices.Collect(free.finishes.All)
		for range 6 {
			given := plans(newGame(geo, int(finishes[t.random.IntN(len(finishes))]), starts...), t.weights)
			for range len(starts)/6 + 1 {
				lessons = append(lessons, given[t.random.IntN(len(given))])
			}
		}
		all = append(all, lessons)
	}
	return all
}

// course gives lessons drawn from a syllabus, and returns the pegs that a beam
// left on average.
func (t *trainer) course(l *ledger, syllabus [][]plan, lessons, width int, rate float64) float64 {
	left := 0
	for range lessons {
		plans := syllabus[t.random.IntN(len(syllabus))]
		left += t.lesson(l, plans[t.random.IntN(len(plans))], width, rate)
	}
	return float64(left) / float64(lessons)
}

func (w weights) json() []byte {
	var lines []string
	for _, f := range slices.Sorted(maps.Keys(w)) {
		if *w[f] != (weight{}) {
			lines = append(lines, fmt.Sprintf(`"%d":%s`, f, bytes.ReplaceAll(fmt.Append(nil, *w[f]), []byte(" "), []byte(","))))
		}
	}
	return []byte("{\n" + strings.Join(lines, ",\n") + "\n}\n")
}

func TestTrain(t *testing.T) {
	if !*train {
		t.Skip("rewrites weights.json, in some minutes; ask for it with -train")
	}
	tr := newTrainer(learned())
	boards := []*board.Board{board.English()}
	for _, side := range []int{7, 8, 8, 9, 10, 10, 11, 11, 12, 12} {
		boards = append(boards, board.Triangle(side))
	}
	syllabus := tr.syllabus(boards...)
	metered(t, func(l *ledger) {
		for range 6 {
			t.Logf("%.2f pegs left", tr.course(l, syllabus, 700, 200, 0.015))
		}
	})
	if err := os.WriteFile("weights.json", tr.weights.json(), 0o644); err != nil {
		t.Fatal(err)
	}
}

// The beams add up a rank by differences, and the trainer from scratch.
func TestRankIsTheWeightedSumOfTheFeatures(t *testing.T) {
	for _, g := range []board.Game{vacated(board.English(), 16, 16), vacated(board.Triangle(12), 3, board.AnyHole), vacated(board.Triangle(8), 1, 1)} {
		p := plans(newGame(newGeometry(g.Board), g.Finish, pegset.Of(g.Pegs)), learned())[0]
		checked := 0
		b := beam{plan: p, width: 10, limit: none, observe: func(nodes []node) {
			for _, n := range nodes {
				knot, part := phase(n.pegs.Len(), p.Holes())
				along, want, rounding := float64(part)/float64(p.Holes()), 0.0, 2.0
				describe(p.ranking, n, func(place int, value float64) {
					if w := p.weights[p.features[place]]; w != nil {
						want += value * (float64(w[knot])*(1-along) + float64(w[knot+1])*along)
					}
					rounding += value + 1
				})
				checked++
				if math.Abs(float64(n.rank)-want) > rounding {
					t.Fatalf("%d holes: %+v should rank %.0f", p.Holes(), n, want)
				}
			}
		}}
		metered(t, func(l *ledger) { b.run(l) })
		if checked < 100 {
			t.Errorf("%d holes: only %d nodes were reached", p.Holes(), checked)
		}
	}
}

func TestLearningShortensSolutions(t *testing.T) {
	tr := newTrainer(nil)
	syllabus := tr.syllabus(board.Triangle(9))
	total := func(l *ledger) (moves int) {
		for _, p := range syllabus[0] {
			b := beam{plan: p, width: 20, limit: none}
			moves += len(b.run(l).moves)
			if b.left > 1 {
				moves += p.start.Len()
			}
		}
		return moves
	}
	metered(t, func(l *ledger) {
		before := total(l)
		tr.course(l, syllabus, 100, 20, 0.03)
		if after := total(l); after >= before {
			t.Errorf("the games took %d moves before learning, and %d after", before, after)
		}
	})
}
