//go:build long

package bench_test

import (
	"fmt"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// korfsLengths are from R. E. Korf, Depth-First Iterative-Deepening, Artificial
// Intelligence 27 (1985), Table 1.
var korfsLengths = [100]int{
	57, 55, 59, 56, 56, 52, 52, 50, 46, 59, 57, 45, 46, 59, 62, 42, 66, 55, 46, 52,
	54, 59, 49, 54, 52, 58, 53, 52, 54, 47, 50, 59, 60, 52, 55, 52, 58, 53, 49, 54,
	54, 42, 64, 50, 51, 49, 47, 49, 59, 53, 56, 56, 64, 56, 41, 55, 50, 51, 57, 66,
	45, 57, 56, 51, 47, 61, 50, 51, 53, 52, 44, 56, 49, 56, 48, 57, 54, 53, 42, 57,
	53, 62, 49, 55, 44, 45, 52, 65, 54, 50, 57, 57, 46, 53, 50, 49, 44, 54, 57, 54,
}

// solveKorfs100 uses the user's cache, where pdb78 takes 577 MB.
func solveKorfs100(t testing.TB, heuristic string) (moves int, generated int64, seconds float64) {
	catalogue := bench.Builtin()
	algorithm, err := catalogue.Algorithm("idastar")
	if err != nil {
		t.Fatal(err)
	}
	for i, length := range korfsLengths {
		in, err := catalogue.Open(fmt.Sprintf("tiles:korf100,instance=%d,h=%s", i+1, heuristic), nil)
		if err != nil {
			t.Fatal(err)
		}
		a, err := bench.Job{Instance: in, Algorithm: algorithm, Limits: algos.Limits{Memory: 2 << 30}}.Solve(t.Context())
		if err != nil || a.Outcome != algos.Solved || !a.Optimal || *a.Cost != length {
			t.Fatalf("instance %d: %s %s in %d moves, %v; want %d, proved optimal", i+1, a.Outcome, a.Reason, len(a.Moves), err, length)
		}
		moves += len(a.Moves)
		generated += a.Generated
		seconds += a.Seconds
	}
	return moves, generated, seconds
}

func TestPatternDatabasesSolveKorfs100(t *testing.T) {
	for _, heuristic := range []string{"pdb663", "pdb78"} {
		if moves, _, _ := solveKorfs100(t, heuristic); moves != 5305 {
			t.Errorf("%s: %d moves in all; want 5305", heuristic, moves)
		}
	}
}

// search-s/op is the time of the 100 searches, without loading the tables.
func BenchmarkKorf100(b *testing.B) {
	for _, heuristic := range []string{"pdb663", "pdb78"} {
		b.Run("h="+heuristic, func(b *testing.B) {
			var total float64
			for b.Loop() {
				_, generated, seconds := solveKorfs100(b, heuristic)
				total += seconds
				b.ReportMetric(float64(generated), "generated/op")
			}
			b.ReportMetric(total/float64(b.N), "search-s/op")
			b.ReportMetric(0, "ns/op")
		})
	}
}

func TestAStarGivesTenPublishedOptimaOfHeavyTiles(t *testing.T) {
	expectHeavyOptima(t, len(heavyOptima))
}
