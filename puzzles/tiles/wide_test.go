package tiles

import (
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// variants returns a puzzle under each cost and heuristic. Its groups have so many tiles.
func variants(t testing.TB, p *Puzzle, groupSize int) map[string]*Puzzle {
	t.Helper()
	all := map[string]*Puzzle{
		"unit": p, "heavy": withCost(t, p, Heavy), "inverse": withCost(t, p, Inverse), "conflicts": mustConflict(t, p),
	}
	if p.toCorner() != nil {
		all["patterns"] = withPatterns(t, p, slices.Collect(slices.Chunk(goalTiles(len(p.start))[1:], groupSize))...)
	}
	return all
}

func TestLargeProblemsKeepTheirContract(t *testing.T) {
	for _, board := range []*Puzzle{
		mustNew(t, 2, 2, nil).Shuffled(1), mustNew(t, 2, 3, []int{0, 1, 2, 3, 5, 4}), atGoal(t, 3, 2, 5).Shuffled(1),
		atGoal(t, 2, 3, 1).Shuffled(1),
	} {
		for name, p := range variants(t, board, 2) {
			if err := algotest.TestProblem(p.LargeProblem()); err != nil {
				t.Errorf("%s, %s: %v", name, p, err)
			}
		}
	}
}

func TestEverySearchRefusesALargeBoardInOneWord(t *testing.T) {
	type S = uint64
	problem := mustNew(t, 2, 9, nil).Problem()
	opt := algos.Options{Limits: algos.Limits{Memory: 1 << 26}}
	_, err := algos.Census(t.Context(), problem, algos.CensusOptions{Options: opt})
	errs := []error{err}
	for _, search := range []algos.Search[S]{
		algos.BFS[S], algos.DFS[S], algos.IDDFS[S], algos.Bidir[S], algos.UCS[S], algos.AStar[S], algos.IDAStar[S],
		algos.BFIDA[S], algos.Beam[S], algos.AWAStar[S], algos.Focal[S], algos.EES[S],
		algos.MM[S], algos.NBS[S], algos.BAE[S], algos.Cover[S],
	} {
		_, err := search(t.Context(), problem, opt)
		errs = append(errs, err)
	}
	for i, err := range errs {
		if !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), "use LargeProblem") {
			t.Errorf("search %d: got %v; want a refusal that names LargeProblem", i, err)
		}
	}
}

func TestWideAndNarrowStatesGiveOneSearch(t *testing.T) {
	easy := mustNew(t, 4, 4, []int{0, 1, 9, 7, 11, 13, 5, 3, 14, 12, 4, 2, 8, 6, 10, 15})
	opt := algos.Options{Limits: algos.Limits{Nodes: 30_000, Memory: 1 << 28}}
	twins := []algos.Search[puzzles.Wide]{algos.AStar[puzzles.Wide], algos.IDAStar[puzzles.Wide], algos.MM[puzzles.Wide]}
	for _, board := range []*Puzzle{mustNew(t, 3, 3, nil).Shuffled(1), easy} {
		for name, p := range variants(t, board, 3) {
			for i, search := range []algos.Search[uint64]{algos.AStar[uint64], algos.IDAStar[uint64], algos.MM[uint64]} {
				narrow, err := search(t.Context(), p.Problem(), opt)
				wide, wideErr := twins[i](t.Context(), p.LargeProblem(), opt)
				if err != nil || wideErr != nil || narrow.Generated != wide.Generated || narrow.Cost != wide.Cost ||
					!slices.Equal(puzzles.FindingOf(narrow, p.Move).Moves, puzzles.FindingOf(wide, p.LargeMove).Moves) {
					t.Errorf("%s, search %d: narrow %+v, %v; wide %+v, %v", name, i, narrow.Report, err, wide.Report, wideErr)
				}
			}
		}
	}
}

func TestStepsOnLargeBoardsAreTheCheckersLegalMovesInOrder(t *testing.T) {
	for _, shape := range [][2]int{{5, 5}, {4, 6}, {3, 8}, {12, 2}, {2, 9}} {
		board := atGoal(t, shape[0], shape[1], shape[1]-1)
		for name, variant := range variants(t, board, 2) {
			for seed := range uint64(60) {
				p := variant.Shuffled(seed)
				checkWideSteps(t, name, p)
			}
		}
	}
}

func checkWideSteps(t *testing.T, name string, p *Puzzle) {
	t.Helper()
	var got, want []string
	for _, tile := range p.start {
		if tiles := slices.Clone(p.start); p.play(tiles, strconv.Itoa(tile)) == nil {
			want = append(want, strconv.Itoa(tile)+": "+p.oneLine(tiles))
		}
	}
	problem := p.LargeProblem()
	start, estimate := problem.Start, problem.Heuristic.Estimate
	var steps []wideStep
	for _, s := range problem.Successors(start, nil) {
		got = append(got, p.LargeMove(start, s)+": "+p.LargeShow(s))
		step := wideStep{To: s, Cost: 1, Estimate: estimate(s)}
		if problem.Cost != nil {
			step.Cost = problem.Cost(start, s)
		}
		steps = append(steps, step)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("%s, %s: successors %q, want %q", name, p, got, want)
	}
	if fuse := problem.Shortcuts().Steps; fuse != nil { // pattern databases have a test of their own
		if fused := fuse(start, estimate(start), nil); !slices.Equal(fused, steps) {
			t.Fatalf("%s, %s: steps %v, want %v", name, p, fused, steps)
		}
	}
	if sym := problem.Symmetry; sym != nil {
		image := sym.Images(start, nil)[1]
		if estimate(image) != estimate(start) || sym.Canonical(image) != sym.Canonical(start) {
			t.Fatalf("%s, %s: its image has another estimate or another canonical form", name, p)
		}
	}
}

// The entries of 8 tiles among 25 cells would not fit in 32 bits.
func TestALargeBoardRefusesAGroupOfEight(t *testing.T) {
	_, err := mustNew(t, 5, 5, nil).WithPatterns(slices.Collect(slices.Chunk(goalTiles(25)[1:], 8))...)
	if err == nil || !strings.Contains(err.Error(), "want 1 to 7") {
		t.Errorf("got %v; want a refusal", err)
	}
}

func TestAutoLeavesOnlyInverseCostsOnALargeBoardToAStar(t *testing.T) {
	for name, p := range variants(t, mustNew(t, 5, 5, nil), 1) {
		if byAStar := p.Auto() == nil; byAStar != (name == "inverse") {
			t.Errorf("%s: left to A*: %t", name, byAStar)
		}
	}
}

func TestAWideStateHasFiveBitsForEachCell(t *testing.T) {
	for seed := range uint64(20) {
		p := mustNew(t, 5, 5, nil).Shuffled(seed)
		s := p.LargeProblem().Start
		number := new(big.Int).SetUint64(s.Hi)
		number.Lsh(number, 64).Or(number, new(big.Int).SetUint64(s.Lo))
		for cell, tile := range p.start {
			if got := new(big.Int).Rsh(number, uint(5*cell)).Uint64() % 32; got != uint64(tile) {
				t.Fatalf("%s: cell %d has %d", p, cell, got)
			}
		}
	}
}

func TestInverseCostsAreWholeOnTheLargestBoard(t *testing.T) {
	if scale := withCost(t, mustNew(t, 5, 5, nil), Inverse).LargeProblem().CostScale; int64(scale) != 5_354_228_880 {
		t.Errorf("the scale is %d", scale)
	}
}

func TestGroupsThatAreMirrorImagesShareATable(t *testing.T) {
	p, err := mustNew(t, 5, 5, nil).WithPatterns(
		[]int{1, 2, 5, 6, 7, 12}, []int{3, 4, 8, 9, 13, 14}, []int{10, 11, 15, 16, 20, 21}, []int{17, 18, 19, 22, 23, 24},
	)
	if err != nil || len(p.Tables()) != 2 || p.Tables()[0].Bytes() != 25*25*25*25*25*25 {
		t.Errorf("got %d tables, %v; want 2", len(p.Tables()), err)
	}

	// The tiles 1 and 3 shut the blank in at its goal, and their images 5 and 7 do not.
	groups := [][]int{{1, 3}, {5, 7}, {2}, {6}, {8}, {4}}
	p = withPatterns(t, mustNew(t, 3, 3, nil), groups...)
	apart := *p
	apart.groups = nil
	for _, tiles := range groups {
		pattern := p.patternOf(tiles)
		if err := pattern.table.Load(t.Context(), pdb.Options{}); err != nil {
			t.Fatal(err)
		}
		apart.groups = append(apart.groups, group{pattern, unmoved})
	}
	if len(p.Tables()) != 4 {
		t.Errorf("got %d tables; want 4", len(p.Tables()))
	}
	estimate, want := p.Problem().Heuristic.Estimate, apart.Problem().Heuristic.Estimate
	for seed := range uint64(500) {
		if s := encode(p.Shuffled(seed).start); estimate(s) != want(s) {
			t.Fatalf("%s: the estimate is %d, and %d with a table for each group", p.Show(s), estimate(s), want(s))
		}
	}
}

func TestSetsAreNumberedInAscendingOrder(t *testing.T) {
	for _, size := range []int{1, 3, 6} {
		n, sets, want := newSetNumbering(size), allSets(maxCells, size), uint32(0)
		for set := range cellSet(1) << maxCells {
			if set.size() != size {
				continue
			}
			if n.number(set) != want || sets[want] != set {
				t.Fatalf("the set %b has the number %d; want %d, whose set is %b", set, n.number(set), want, sets[want])
			}
			want++
		}
	}
}

// Saved results name these positions by their seeds.
func TestSeededStartsOnLargeBoardsNeverChange(t *testing.T) {
	const want = "19+8+6+17+4+21+22+3+20+18+9+13+12+2+7+23+5+10+15+11+24+0+16+1+14"
	if got := mustNew(t, 5, 5, nil).Shuffled(1).String(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func BenchmarkIDAStar(b *testing.B) {
	opt := algos.Options{Limits: algos.Limits{Nodes: 1_000_000, Memory: 1 << 28}}
	for _, name := range []string{"unit", "heavy", "conflicts", "patterns"} {
		small := variants(b, mustNew(b, 4, 4, nil).Shuffled(1), 3)[name].Problem()
		large := variants(b, mustNew(b, 5, 5, nil).Shuffled(1), 3)[name].LargeProblem()
		b.Run("4x4/"+name, func(b *testing.B) { benchmarkIDAStar(b, small, opt) })
		b.Run("5x5/"+name, func(b *testing.B) { benchmarkIDAStar(b, large, opt) })
	}
}

func benchmarkIDAStar[S comparable](b *testing.B, problem algos.Problem[S], opt algos.Options) {
	var generated int64
	for b.Loop() {
		result, err := algos.IDAStar(b.Context(), problem, opt)
		if err != nil {
			b.Fatal(err)
		}
		generated += result.Generated
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(generated), "ns/generated")
}
