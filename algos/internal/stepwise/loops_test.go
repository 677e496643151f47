package stepwise

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

func TestTheLoopsAgreeWithTheirPlainTwins(t *testing.T) {
	const size, parents = 1000, 255
	random := rand.New(rand.NewPCG(1, 2))
	var all tables
	for i := range all {
		for range size {
			all[i] = append(all[i], uint8(random.IntN(12)*23)) // with dead ends, and distances past 127
		}
	}
	effects := make([]engine.Effect, 500)
	for i := range effects {
		effects[i] = engine.Effect{Lookup: random.Uint32N(engine.MaxLookups), Offset: uint32(random.IntN(601) - 300)}
	}
	for _, count := range []int{0, 1, 2, 300, StackNodes} {
		tuned := new(stackedSum)
		for i := range parents {
			r := &tuned.batch[i]
			for n := range r.entries {
				r.entries[n], r.stored[n] = 300+random.Uint32N(400), uint8(1+random.IntN(255))
			}
			r.total = int16(1 - random.IntN(100))
		}
		plain := *tuned
		got := make([]engine.Child, count)
		for i := range got {
			got[i] = engine.Child{Move: engine.Move(random.IntN(len(effects))), Parent: uint16(random.IntN(parents))}
		}
		want := slices.Clone(got)

		all.addOffsets(effects, tuned.batch[:parents], got, tuned.changes[:])
		all.addOffsetsPlain(effects, plain.batch[:parents], want, plain.changes[:])
		kept, leastOver := tuned.keep(got)
		wantKept, wantLeastOver := plain.keepPlain(want)
		if kept != wantKept || leastOver != wantLeastOver || count >= 300 && (kept == 0 || int(kept) == count) {
			t.Fatalf("of %d children, %d are kept and the least is over by %d; want %d and %d",
				count, kept, leastOver, wantKept, wantLeastOver)
		}
		var places []uint16
		for place := uint(0); place < kept; place += 1 + random.UintN(2) {
			places = append(places, uint16(place))
		}
		wantPlaces := slices.Clone(places)
		tuned.push(tuned.rows[3:], got[:len(places)], places)
		plain.pushPlain(plain.rows[3:], want[:len(places)], wantPlaces)
		if *tuned != plain || !slices.Equal(got, want) || !slices.Equal(places, wantPlaces) {
			t.Errorf("the twins differ on %d children", count)
		}
	}
}
