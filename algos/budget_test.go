package algos

import (
	"math"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos/internal/memory"
)

func TestATableThatTheSystemWillNotEnlargeStaysValid(t *testing.T) {
	if !memory.CanGrow || math.MaxInt == math.MaxInt32 {
		t.Skip("needs a system that moves pages, and a size that none can grant")
	}
	var last byte
	report, err := Metered(t.Context(), Options{Limits: Limits{Memory: math.MaxInt64}}, func(m *Meter) error {
		table := allocate[byte](m, leastMapped)
		table[len(table)-1] = 7
		defer release(m, table)
		defer func() { last = table[len(table)-1] }()
		withRoom(m, table, math.MaxInt/2)
		return nil
	})
	if err != nil || report.Outcome != MemoryLimit || last != 7 {
		t.Errorf("%s, with %d in the table, error %v", report.Outcome, last, err)
	}
}
