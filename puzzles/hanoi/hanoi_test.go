package hanoi

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

func classic(t testing.TB, disks, pegs int) *Puzzle {
	t.Helper()
	p, err := New(disks, pegs)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func withLoadedTables(t *testing.T, p *Puzzle, largest, smallest int) algos.Problem[uint64] {
	t.Helper()
	problem, tables, err := p.ProblemWithTables(largest, smallest)
	if err != nil {
		t.Fatal(err)
	}
	opt := pdb.Options{Cache: t.TempDir()}
	for _, table := range slices.Concat(tables.ToGoal, tables.ToStart) {
		if err := table.Load(t.Context(), opt); err != nil {
			t.Fatal(err)
		}
	}
	return problem
}

func TestEveryHeuristicKeepsItsClaimsOnSmallTowers(t *testing.T) {
	for _, pegs := range []int{3, 4} {
		for disks := 1; disks <= 4; disks++ {
			p := classic(t, disks, pegs).Shuffled(uint64(disks))
			if err := algotest.TestProblem(p.Problem()); err != nil || !p.Problem().Undirected() {
				t.Errorf("%s: %v; undirected: %t", p, err, p.Problem().Undirected())
			}
			for largest := 1; largest <= disks; largest++ {
				for smallest := range disks - largest + 1 {
					if err := algotest.TestProblem(withLoadedTables(t, p, largest, smallest)); err != nil {
						t.Errorf("%s with %d+%d: %v", p, largest, smallest, err)
					}
				}
			}
		}
	}
}

func TestSuccessorsAreTheCheckersLegalMovesInOrder(t *testing.T) {
	for _, pegs := range []int{3, 4} {
		for disks := 1; disks <= maxDisks; disks++ {
			for seed := range uint64(10) {
				p := classic(t, disks, pegs).Shuffled(seed)
				var got, want []string
				for a := 1; a <= pegs; a++ {
					for b := a + 1; b <= pegs; b++ {
						for _, move := range []string{fmt.Sprint(a, "-", b), fmt.Sprint(b, "-", a)} {
							position := p.start.clone()
							if _, _, err := position.play(move); err == nil {
								want = append(want, move+": "+position.write(" "))
							}
						}
					}
				}
				problem := p.Problem()
				for _, s := range problem.Successors(problem.Start, nil) {
					got = append(got, p.Move(problem.Start, s)+": "+p.Show(s))
				}
				if !slices.Equal(got, want) {
					t.Fatalf("%s: successors %q, want %q", p, got, want)
				}
				rank, back := make([]uint64, 1), make([]uint64, 1)
				problem.Index.Rank([]uint64{problem.Start}, rank)
				problem.Index.Unrank(rank, back)
				if rank[0] >= problem.Index.Size || back[0] != problem.Start {
					t.Fatalf("%s has the rank %d of %d, which is that of %s", p, rank[0], problem.Index.Size, p.Show(back[0]))
				}
			}
		}
	}
}

// distanceAlone solves the puzzle of the disks from first to last without the others.
func distanceAlone(t *testing.T, p *Puzzle, first, last int) int {
	t.Helper()
	var pegOf []int
	for disk := first; disk <= last; disk++ {
		pegOf = append(pegOf, slices.IndexFunc(p.start, func(tower []int) bool { return slices.Contains(tower, disk) }))
	}
	result, err := algos.BFS(t.Context(), place(pegOf, p.Pegs()).Problem(), algos.Options{Limits: algos.Limits{Memory: 1 << 28}})
	if err != nil || !result.Optimal {
		t.Fatal(result.Outcome, err)
	}
	return result.Cost
}

func TestTablesAddTheDistancesOfTheLargestAndTheSmallestDisks(t *testing.T) {
	for _, c := range []struct{ disks, pegs, largest, smallest int }{{8, 4, 6, 2}, {8, 4, 4, 4}, {18, 4, 5, 3}, {31, 4, 3, 5}, {12, 3, 9, 3}} {
		for seed := range uint64(3) {
			p := classic(t, c.disks, c.pegs).Shuffled(seed)
			problem := withLoadedTables(t, p, c.largest, c.smallest)
			want := distanceAlone(t, p, c.disks-c.largest+1, c.disks) + distanceAlone(t, p, 1, c.smallest)
			if forward, backward := problem.Heuristic.Of(problem.Start), problem.Reverse.Heuristic.Of(goal); forward != want || backward != want {
				t.Errorf("%s with %+v: the estimates are %d and %d, want %d", p, c, forward, backward, want)
			}
		}
	}
}

func TestThreePegsTakeOneLessThanAPowerOfTwo(t *testing.T) {
	p := classic(t, 9, 3)
	result, err := p.Auto()(t.Context(), algos.Options{Limits: algos.Limits{Memory: 1 << 28}})
	if cost, checkErr := p.Check(result.Moves); cost != 511 || err != nil || checkErr != nil || !result.Optimal {
		t.Errorf("9 disks take %d moves: %v, %v", cost, err, checkErr)
	}
}

func TestASeedNamesTheSamePositionInEveryRelease(t *testing.T) {
	if got := classic(t, 12, 4).Shuffled(1).String(); got != "12+10+4+2/11+9/8+6+5+3+1/7" {
		t.Errorf("seed 1 gives %s", got)
	}
}

func TestTheCheckerNamesTheFirstFault(t *testing.T) {
	p := classic(t, 2, 3)
	for moves, want := range map[string]string{
		"1-2 1-3":     "unfinished: the moves end at (1) (2) 1 (3) 2",
		"1-3 1-2 3-2": "unfinished",
		"1-2 1-2":     "move 2 (1-2) is illegal: disk 2 would cover the smaller disk 1",
		"2-3":         "peg 2 is empty",
		"1-1":         "another peg",
		"1-4":         "from 1 to 3",
		"0-1":         "from 1 to 3",
		"1":           "from 1 to 3",
	} {
		if _, err := p.Check(strings.Fields(moves)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v; want %q", moves, err, want)
		}
	}
}

func TestPicturesFollowTheMovesUpToAnIllegalOne(t *testing.T) {
	p, moves := classic(t, 2, 3), []string{"1-2", "1-3", "3-2", "2-3"}
	want := []string{"(1) 2 1\n(2)\n(3)", "(1) 2\n(2) 1\n(3)", "(1)\n(2) 1\n(3) 2"}
	if got := slices.Collect(p.Boards(moves)); !slices.Equal(got, want) {
		t.Errorf("the boards are %q", got)
	}
	frames := slices.Collect(p.Frames(moves))
	if len(frames) != 3 || frames[2].Move != "" {
		t.Fatalf("the frames are %+v", frames)
	}
	small, large := frames[0].Cells[frames[0].Moving[0]], frames[1].Cells[frames[1].Moving[0]]
	from, to := frames[1].Cells[frames[1].Route[0]], frames[1].Cells[frames[1].Route[1]]
	if small.Width >= large.Width || small.Y >= large.Y || from.X != large.X || to.X <= from.X {
		t.Errorf("the disks that move are %+v and %+v, the second from %+v to %+v", small, large, from, to)
	}
}

// BenchmarkTables builds the tables toward one start of the papers' 10+2.
func BenchmarkTables(b *testing.B) {
	p := classic(b, 12, 4).Shuffled(1)
	for b.Loop() {
		_, tables, err := p.ProblemWithTables(10, 2)
		if err != nil {
			b.Fatal(err)
		}
		for _, table := range tables.ToStart {
			if err := table.Load(b.Context(), pdb.Options{Threads: 1}); err != nil {
				b.Fatal(err)
			}
		}
	}
}
