package statistics

import (
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

// tied draws from so few values that most samples have ties.
func tied(random *rand.Rand, n int) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = float64(random.IntN(7) - 3)
	}
	return values
}

// enumerate doubles the smaller tail of a statistic over the accepted subsets.
func enumerate(n int, observed uint, accept func(uint) bool, statistic func(uint) float64) float64 {
	var lower, upper, all float64
	seen := statistic(observed)
	for subset := range uint(1) << n {
		if !accept(subset) {
			continue
		}
		s := statistic(subset)
		all++
		if s <= seen {
			lower++
		}
		if s >= seen {
			upper++
		}
	}
	return min(1, 2*min(lower, upper)/all)
}

// win scores a comparison, with a half for a tie. The oracles count wins, and
// so rank nothing.
func win(a, b float64) float64 {
	if a == b {
		return 0.5
	} else if a > b {
		return 1
	}
	return 0
}

func TestRankSumMatchesEnumeration(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		a, b := tied(random, 1+random.IntN(6)), tied(random, 1+random.IntN(6))
		pooled := slices.Concat(a, b)
		want := enumerate(len(pooled), 1<<len(a)-1, func(s uint) bool { return bits.OnesCount(s) == len(a) }, func(s uint) (u float64) {
			for i, x := range pooled {
				for j, y := range pooled {
					if s>>i&1 == 1 && s>>j&1 == 0 {
						u += win(x, y)
					}
				}
			}
			return u
		})
		if got := RankSum(a, b); math.Abs(got-want) > 1e-12 {
			t.Fatalf("RankSum(%v, %v) = %g, want %g", a, b, got, want)
		}
	}
}

func TestRankSumWithTiesAndUnequalSizes(t *testing.T) {
	// All five of a are ones in C(9,5) of the C(12,5) deals, and the tail is doubled.
	if got, want := RankSum([]float64{1, 1, 1, 1, 1}, []float64{0, 0, 0, 1, 1, 1, 1}), 2*126.0/792; math.Abs(got-want) > 1e-12 {
		t.Errorf("p = %g, want %g", got, want)
	}
	if got, want := RankSum([]float64{1, 1, 1, 1, 1}, []float64{0, 0, 0, 0, 1, 1, 1}), 2*56.0/792; math.Abs(got-want) > 1e-12 {
		t.Errorf("with one more zero, p = %g, want %g", got, want)
	}
}

func TestSignedRankMatchesEnumeration(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		all := tied(random, random.IntN(11))
		d := slices.DeleteFunc(slices.Clone(all), func(x float64) bool { return x == 0 })
		var positive uint
		for i, x := range d {
			if x > 0 {
				positive |= 1 << i
			}
		}
		want := enumerate(len(d), positive, func(uint) bool { return true }, func(s uint) (w float64) {
			signed := func(i int) float64 { return math.Copysign(d[i], float64(s>>i&1)-0.5) }
			for i := range d {
				for j := i; j < len(d); j++ {
					w += win(signed(i)+signed(j), 0)
				}
			}
			return w
		})
		if got := SignedRank(all); math.Abs(got-want) > 1e-12 {
			t.Fatalf("SignedRank(%v) = %g, want %g", all, got, want)
		}
	}
}

// A value in the middle of a sample hardly changes p, so the approximation
// must continue the exact count.
func TestApproximationsContinueTheExactTests(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	normal := func(n int, mean float64) []float64 {
		values := make([]float64, n)
		for i := range values {
			values[i] = mean + random.NormFloat64()
		}
		return values
	}
	for range 5 {
		d := normal(maxExactPairs, 0.12)
		if exact, near := SignedRank(d), SignedRank(append(d, 1e-9)); math.Abs(exact-near) > 0.01 {
			t.Errorf("SignedRank goes from %g to %g", exact, near)
		}
		a, b := normal(maxExactPooled/2, 0), normal(maxExactPooled/2, 0.6)
		if exact, near := RankSum(a, b), RankSum(append(a, 0), b); math.Abs(exact-near) > 0.002+exact/4 {
			t.Errorf("RankSum goes from %g to %g", exact, near)
		}
	}
	if p := RankSum(make([]float64, 40), make([]float64, 40)); p != 1 {
		t.Errorf("p of equal values = %g, want 1", p)
	}
}

func TestMedianIntervalIsTheNarrowestThatCovers(t *testing.T) {
	for _, n := range []int64{0, 1, 2, 5, 6, 7, 8, 9, 10, 17, 30, 100, 1200} {
		want, missed := 0, new(big.Int)
		for ; ; want++ {
			missed.Add(missed, new(big.Int).Binomial(n, int64(want)))
			if new(big.Int).Mul(missed, big.NewInt(40)).Cmp(new(big.Int).Lsh(big.NewInt(1), uint(n))) > 0 {
				break
			}
		}
		if got := medianInterval(int(n)); got != want {
			t.Errorf("MedianInterval(%d) = %d, want %d", n, got, want)
		}
	}
}
