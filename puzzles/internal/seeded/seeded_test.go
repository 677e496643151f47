package seeded

import "testing"

func TestShuffleGivesEveryOrderAboutAsOften(t *testing.T) {
	counts := map[string]int{}
	for seed := range uint64(6000) {
		items := []byte("abc")
		Shuffle(items, seed)
		counts[string(items)]++
	}
	for order, count := range counts {
		if len(counts) != 6 || count < 900 || count > 1100 {
			t.Errorf("%s came %d times in 6000, among %d orders", order, count, len(counts))
		}
	}
}
