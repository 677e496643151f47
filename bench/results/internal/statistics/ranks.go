package statistics

import (
	"cmp"
	"math"
	"slices"
)

// The largest samples whose p-values are counted exactly. Past them the normal
// approximation is used, with corrections for ties and continuity.
const (
	maxExactPairs  = 200
	maxExactPooled = 50
)

// SignedRank returns the two-sided p-value of Wilcoxon's signed-rank test that
// the differences are symmetric about zero. Zeros are dropped.
func SignedRank(differences []float64) float64 {
	differences = slices.DeleteFunc(slices.Clone(differences), func(d float64) bool { return d == 0 })
	sizes := make([]float64, len(differences))
	for i, d := range differences {
		sizes[i] = math.Abs(d)
	}
	ranks := doubledRanks(sizes)
	positive, total, squares := 0, 0, 0.0
	for i, r := range ranks {
		total += r
		squares += float64(r) * float64(r)
		if differences[i] > 0 {
			positive += r
		}
	}
	if len(ranks) > maxExactPairs {
		return normalTails(float64(positive)-float64(total)/2, squares/4)
	}
	ways := make([]float64, total+1) // by the sum of the positive ranks
	ways[0] = 1
	for _, r := range ranks {
		for sum := total; sum >= r; sum-- {
			ways[sum] += ways[sum-r]
		}
	}
	return exactTails(ways, positive)
}

// RankSum returns the two-sided p-value of the Mann-Whitney test that a and b
// come from one distribution.
func RankSum(a, b []float64) float64 {
	if len(a) == 0 || len(b) == 0 {
		return 1
	}
	ranks := doubledRanks(slices.Concat(a, b))
	n, observed := len(ranks), 0
	for _, r := range ranks[:len(a)] {
		observed += r
	}
	if n > maxExactPooled {
		spread := 0.0
		for _, r := range ranks {
			spread += float64(r-n-1) * float64(r-n-1)
		}
		variance := spread * float64(len(a)) * float64(len(b)) / float64(n) / float64(n-1)
		return normalTails(float64(observed-len(a)*(n+1)), variance)
	}
	ways := make([][]float64, len(a)+1) // by the number of ranks chosen, and their sum
	for k := range ways {
		ways[k] = make([]float64, n*(n+1)+1)
	}
	ways[0][0] = 1
	for _, r := range ranks {
		for k := len(a); k > 0; k-- {
			for sum := r; sum < len(ways[k]); sum++ {
				ways[k][sum] += ways[k-1][sum-r]
			}
		}
	}
	return exactTails(ways[len(a)], observed)
}

// doubledRanks gives tied values the mean of their ranks, and doubles all
// ranks so that they stay whole.
func doubledRanks(values []float64) []int {
	sorted := slices.Sorted(slices.Values(values))
	ranks := make([]int, len(values))
	for i, v := range values {
		below, _ := slices.BinarySearch(sorted, v)
		through, _ := slices.BinarySearchFunc(sorted, v, func(x, v float64) int { return cmp.Or(cmp.Compare(x, v), -1) })
		ranks[i] = below + 1 + through
	}
	return ranks
}

// exactTails doubles the smaller tail of a distribution given as counts.
func exactTails(ways []float64, observed int) float64 {
	var lower, upper, all float64
	for sum, w := range ways {
		all += w
		if sum <= observed {
			lower += w
		}
		if sum >= observed {
			upper += w
		}
	}
	return min(1, 2*min(lower, upper)/all)
}

// normalTails takes the distance of a sum of doubled ranks from its mean.
func normalTails(distance, variance float64) float64 {
	if variance == 0 {
		return 1
	}
	return math.Erfc(max(0, math.Abs(distance)-1) / math.Sqrt(2*variance))
}
