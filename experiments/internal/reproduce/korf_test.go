package reproduce

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/puzzles/tiles"
)

func TestOnlyTheCorrectedCountIsAMisprint(t *testing.T) {
	cases := []struct {
		instance int
		nodes    int64
		want     Status
	}{
		{12, 546_344, Reproduced},
		{12, 546_345, Mismatch},
		{22, 750_745_755, Misprint},
		{88, 6_320_047_980, Misprint},
		{89, 166_571_021, Misprint},
		{89, 166_571_022, Mismatch},
	}
	for _, c := range cases {
		length := tiles.Korf100Optima(tiles.Unit)[c.instance-1]
		var m bench.Measurement
		m.Outcome = algos.Solved
		m.Cost = &length
		m.LowerBound = &length
		m.Generated = c.nodes - 1
		var r run
		r.korfInstance(c.instance, m)
		if r.claims[0].Status != Reproduced || r.claims[1].Status != c.want {
			t.Errorf("instance %d with %d nodes: %+v, want %s", c.instance, c.nodes, r.claims, c.want)
		}
	}
}

func TestTheFigureKeepsAnInstanceThatMetALimit(t *testing.T) {
	t.Parallel()
	figure := func(numbers ...int) []byte {
		opt := Options{Dir: t.TempDir(), Full: true, Limits: algos.Limits{Nodes: 300_000}} // enough for 12 alone
		mustRun(t.Context(), t, func(r *run) { r.korf(numbers) }, opt)
		image, err := os.ReadFile(filepath.Join(opt.Dir, "generated.png"))
		if err != nil {
			t.Fatal(err)
		}
		return image
	}
	if bytes.Equal(figure(12), figure(1, 12)) {
		t.Error("one solved instance of two is drawn as one of one")
	}
}
