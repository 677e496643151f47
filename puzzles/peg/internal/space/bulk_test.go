package space

import (
	"cmp"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/pagoda"
)

// inBulk returns a game's problem with bulk jumps, even if it is too small to be offered them.
func inBulk(c Config[uint64]) algos.Problem[uint64] {
	p, g, basis := Narrow(c), newGame(c), newBasis(c.Board)
	jumps := newJumpTable(c.Holes(), c.Jumps())
	bulk := newBulk(newNumbering(c.Board, basis, g.classOf(p.Start)), jumps, p.Start, c.Filter)
	if p.Symmetry != nil {
		classes := newLinear(c.Holes(), func(hole int) uint64 { return uint64(c.Class(hole)) })
		newMirrors(g, basis, classes, jumps).describeSubgroup(bulk, p.Start)
	}
	return p.WithShortcuts(algos.Shortcuts[uint64]{Bulk: bulk})
}

// compareBulk compares a census in bulk with one by the plain rules, whole and under a node
// limit. The round picks the pruning and the threads. It reports whether the game can be won.
func compareBulk(t *testing.T, g board.Game, round int) (won bool) {
	t.Helper()
	c := Config[uint64]{Game: g, PruneClass: round%4 == 3}
	if round%4 >= 2 {
		c.Filter = pagoda.NewFilter(g, c.PruneClass)
	}
	if game := newGame(c); game.dead != nil && game.dead(game.start.Lo) {
		return false
	}
	plain, fast := Wide(Config[puzzles.Wide]{Game: g, PruneClass: c.PruneClass, Filter: c.Filter}), inBulk(c)
	for _, sym := range []bool{false, true} {
		opt := algos.CensusOptions{Options: algos.Options{Sym: sym}, Solutions: true}
		for range 2 {
			want, err := algos.Census(t.Context(), plain, opt)
			if err != nil {
				t.Fatal(err)
			}
			bulkOpt := opt
			bulkOpt.Store, bulkOpt.Threads = algos.StoreBulk, 1+round%3
			got, err := algos.Census(t.Context(), fast, bulkOpt)
			if err != nil {
				t.Fatal(err)
			}
			if got, want := counts(got.CensusReport), counts(want.CensusReport); got != want {
				t.Fatalf("holes %v, pegs %#x, finish %d, round %d, sym %t, limit %d:\ngot  %swant %s",
					g.Points, fast.Start, g.Finish, round, sym, opt.Nodes, got, want)
			}
			opt.Nodes, won = want.States/2+1, won || want.Winning > 0
		}
	}
	return won
}

func counts(c algos.CensusReport) string {
	return fmt.Sprintln(c.Outcome, c.Layers, c.Edges, c.Terminal, c.Solutions, c.WinningLayers)
}

// wonGame undoes random jumps from a lone peg, until there are so many pegs or none can be undone.
func wonGame(random *rand.Rand, b *board.Board, pegs int) board.Game {
	g := board.Game{Board: b, Pegs: make([]bool, b.Holes()), Finish: random.IntN(b.Holes())}
	g.Pegs[g.Finish] = true
	for range pegs - 1 {
		jumps := slices.DeleteFunc(slices.Clone(b.Jumps()), func(j board.Jump) bool {
			return g.Pegs[j.From] || g.Pegs[j.Over] || !g.Pegs[j.To]
		})
		if len(jumps) == 0 {
			break
		}
		j := jumps[random.IntN(len(jumps))]
		g.Pegs[j.From], g.Pegs[j.Over], g.Pegs[j.To] = true, true, false
	}
	if random.IntN(2) == 0 {
		g.Finish = board.AnyHole
	}
	return g
}

func TestBulkCensusesOfWonGamesAgreeWithThePlainRules(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 14))
	boards := []*board.Board{
		board.Triangle(3), board.Triangle(5), board.Triangle(6), board.Triangle(7), board.Hexagon(3),
		board.Rectangle(4, 4), board.Rectangle(5, 5), board.Rectangle(3, 9), board.Diamond(4),
		raggedBoard(random, true, 6, 5), raggedBoard(random, false, 6, 5),
	}
	for round := range 4 * len(boards) {
		if !compareBulk(t, wonGame(random, boards[round%len(boards)], 12), round) {
			t.Errorf("round %d: the game is lost", round)
		}
	}
}

// A census of a large board takes too long, so this makes one layer of random positions.
func TestOneBulkLayerOfALargeBoardAgreesWithThePlainRules(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 16))
	boards := []*board.Board{board.English(), board.Rectangle(4, 8), board.Triangle(7)}
	for round := range 4 * len(boards) {
		c := Config[uint64]{Game: wonGame(random, boards[round%len(boards)], 6+2*round), PruneClass: round%4 == 3}
		if round%4 > 0 {
			c.Filter = pagoda.NewFilter(c.Game, c.PruneClass)
		}
		p, dead := inBulk(c), newGame(c).dead
		words := int(p.Index.Size / 64)
		layer := algos.Bitmap{Words: make([]uint64, words), Live: make([]bool, words/algos.BlockWords)}
		layer.Occupied = make([]uint64, words/vectorWords/64)
		var (
			rank, s                    [1]uint64
			want                       = map[int]*block{}
			wantSteps, wantTerminal, n int64
		)
		for n < 3000 {
			if rank[0]++; random.IntN(4000) == 0 || n == 0 { // runs of neighbours fill vectors
				rank[0] = random.Uint64()
			}
			rank[0] %= p.Index.Size
			p.Index.Unrank(rank[:], s[:])
			word, bit := &layer.Words[rank[0]/64], uint64(1)<<(rank[0]%64)
			if bits.OnesCount64(s[0]) != bits.OnesCount64(p.Start) || dead != nil && dead(s[0]) || *word&bit != 0 {
				continue
			}
			*word, layer.Live[rank[0]/64/algos.BlockWords], n = *word|bit, true, n+1
			layer.Occupied[rank[0]/256/64] |= 1 << (rank[0] / 256 % 64)
			next := p.Successors(s[0], nil)
			if wantSteps += int64(len(next)); len(next) == 0 {
				wantTerminal++
			}
			p.Index.Rank(next, next)
			for _, r := range next {
				number := int(r / 64 / algos.BlockWords)
				if want[number] == nil {
					want[number] = new(block)
				}
				want[number][r/64%algos.BlockWords] |= 1 << (r % 64)
			}
		}
		if round%5 == 0 { // as in a Bitmap that a caller built
			layer.Occupied = nil
		}
		var steps, terminal int64
		for number, live := range layer.Live {
			var got block
			steps += p.Shortcuts().Bulk.Pull(layer, 0, number, got[:])
			if got != *cmp.Or(want[number], &nothing) {
				t.Fatalf("round %d: block %d differs", round, number)
			}
			if live {
				terminal += p.Shortcuts().Bulk.Terminal(layer, number)
			}
		}
		if steps != wantSteps || terminal != wantTerminal {
			t.Errorf("round %d: %d steps and %d terminal, want %d and %d", round, steps, terminal, wantSteps, wantTerminal)
		}
	}
}

// Every symmetry keeps the class of a central vacancy.
func TestCanonicalPredecessorsInBulkAreThoseOfTheSymmetry(t *testing.T) {
	random := rand.New(rand.NewPCG(19, 20))
	for b, centre := range map[*board.Board]int{board.Triangle(7): 12, board.English(): 16} {
		g := board.Game{Board: b, Pegs: slices.Repeat([]bool{true}, b.Holes()), Finish: board.AnyHole}
		g.Pegs[centre] = false
		p := Narrow(Config[uint64]{Game: g})
		bulk := p.Shortcuts().Bulk
		if bulk.Order < 6 {
			t.Fatalf("%d holes: the subgroup has only %d maps", b.Holes(), bulk.Order)
		}
		for range 1000 {
			s := []uint64{random.Uint64N(p.Index.Size)}
			p.Index.Unrank(s, s)
			want := p.Reverse.Predecessors(s[0], nil)
			for i := range want {
				want[i] = p.Symmetry.Canonical(want[i])
			}
			if got := bulk.CanonicalPredecessors(s[0], nil); !slices.Equal(got, want) {
				t.Fatalf("%#x: got %x, want %x", s[0], got, want)
			}
		}
	}
}

func TestPruningIsInBulkOnlyWhereItsTablesAreSmall(t *testing.T) {
	for b, want := range map[*board.Board]bool{
		board.English(): true, board.French(): true, board.Triangle(7): true, board.Rectangle(6, 6): true,
		board.Triangle(5): false, board.Rectangle(1, 30): false,
	} {
		for _, finish := range []int{board.AnyHole, 0} {
			g := board.Game{Board: b, Pegs: slices.Repeat([]bool{true}, b.Holes()), Finish: finish}
			g.Pegs[3] = false
			p := Narrow(Config[uint64]{Game: g, Filter: pagoda.NewFilter(g, false)})
			if got := p.Shortcuts().Bulk != nil; got != want {
				t.Errorf("%d holes, finish %d: bulk jumps are offered: %t", b.Holes(), finish, got)
			}
		}
	}
}

func TestADeadStartIsNotPrunedInBulk(t *testing.T) {
	g := board.Game{Board: board.English(), Pegs: make([]bool, 33), Finish: 16}
	g.Pegs[0], g.Pegs[1] = true, true
	p := Narrow(Config[uint64]{Game: g, Filter: pagoda.NewFilter(g, false)})
	c, err := algos.Census(t.Context(), p, algos.CensusOptions{})
	if err != nil || c.Store == algos.StoreBulk || c.States != 1 || c.Terminal != 1 {
		t.Errorf("got %+v, %v", c.CensusReport, err)
	}
}

func TestThePagodasTablesCountTowardTheMemoryLimit(t *testing.T) {
	g := wonGame(rand.New(rand.NewPCG(21, 22)), board.Triangle(7), 20)
	g.Finish = board.AnyHole
	p := Narrow(Config[uint64]{Game: g, Filter: pagoda.NewFilter(g, false)})
	bitmaps, tables := int64(p.Index.Size/4), p.Shortcuts().Bulk.TableBytes
	if tables < 600<<10 {
		t.Fatalf("the tables take %d bytes", tables)
	}
	tight := bitmaps + tables*3/4
	for _, c := range []struct {
		asked, store algos.Store
		memory       int64
		outcome      algos.Outcome
	}{
		{algos.StoreAuto, algos.StoreBulk, bitmaps + 2*tables, algos.Complete},
		{algos.StoreAuto, algos.StoreIndex, tight, algos.Complete},
		{algos.StoreBulk, algos.StoreBulk, tight, algos.MemoryLimit},
	} {
		var opt algos.CensusOptions
		opt.Store, opt.Memory, opt.Threads = c.asked, c.memory, 1
		got, err := algos.Census(t.Context(), p, opt)
		if err != nil || got.Store != c.store || got.Outcome != c.outcome {
			t.Errorf("%+v: got %+v, %v", c, got.CensusReport, err)
		}
	}
}
