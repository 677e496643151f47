//go:build long

package bench_test

import (
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

func takeCensus(t *testing.T, spec string, opt algos.CensusOptions) bench.Census {
	t.Helper()
	in, err := bench.Builtin().Open(spec, nil)
	if err != nil {
		t.Fatal(err)
	}
	opt.Threads = 2
	c, err := in.Census(t.Context(), opt)
	if err != nil || c.Outcome != algos.Complete {
		t.Fatal(c.Outcome, err)
	}
	return c
}

// The values are OEIS A335656, A112737 and A112738, and the number of solutions
// that goes with them.
func TestTheCrossMatchesThePublishedCensus(t *testing.T) {
	const cross = "peg:english,finish=d4"
	classes := []int64{
		1, 1, 2, 8, 39, 171, 719, 2757, 9751, 31312, 89927, 229614, 517854, 1022224, 1753737, 2598215,
		3312423, 3626632, 3413313, 2765623, 1930324, 1160977, 600372, 265865, 100565, 32250, 8688, 1917, 348, 50, 7, 2,
	}
	for _, store := range []algos.Store{algos.StoreBulk, algos.StoreIndex} {
		c := takeCensus(t, cross, algos.CensusOptions{Options: algos.Options{Sym: true, Store: store}, Solutions: true})
		if !slices.Equal(c.Layers, classes) || c.States != 23_475_688 || c.Winning != 1_679_072 || c.Solutions.String() != "40861647040079968" {
			t.Errorf("%s: %+v", store, c)
		}
	}
	if c := takeCensus(t, cross, algos.CensusOptions{}); c.States != 187_636_299 {
		t.Errorf("%d positions", c.States)
	}
}

// Nothing is published for side 8. The values are those of store=index, which
// expands one canonical form at a time and is too slow to repeat here.
func TestSideEightInBulkMatchesTheCensusOfCanonicalForms(t *testing.T) {
	c := takeCensus(t, "peg:8,vacancy=a1", algos.CensusOptions{Options: algos.Options{Sym: true}})
	if c.States != 6_520_086_657 || c.Edges != 96_472_088_995 || c.Terminal != 154_989 {
		t.Errorf("%+v", c)
	}
}

// These spaces are large enough for a bucket to take many blocks.
func TestALargeCensusOnDiskAgreesWithOneInMemory(t *testing.T) {
	for spec, store := range map[string]algos.Store{"tiles:3x4": algos.StoreIndex, "pancake:11": algos.StoreHash} {
		want := takeCensus(t, spec, algos.CensusOptions{})
		got := takeCensus(t, spec, algos.CensusOptions{
			Options: algos.Options{Store: store, Limits: algos.Limits{Memory: 24 << 20}},
			Spill:   &algos.Spill{Dir: t.TempDir()},
		})
		if !slices.Equal(got.Layers, want.Layers) || got.Edges != want.Edges {
			t.Errorf("%s: %+v on disk, %+v in memory", spec, got, want)
		}
	}
}
