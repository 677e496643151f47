package chart

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/puzzlebench/puzzlebench/plots/internal/paper"
)

func TestCrowdedNotesCoverNeitherEachOtherNorAMarker(t *testing.T) {
	a := area{Canvas: draw.NewCanvas(new(recorder.Canvas), 190, 110), t: paper.Ruler()}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5 {
		var layout notes
		for i := range 20 {
			at := vg.Point{X: vg.Length(9 + 50*random.Float64()), Y: vg.Length(9 + 50*random.Float64())}
			layout.addPoint(a, Series{Key: fmt.Sprint(i)}, Point{Note: "1.25"}, at)
		}
		layout.arrange(a)
		for i, n := range layout.notes {
			if n.chosen == nil || !a.Contains(n.chosen.box.Min) || !a.Contains(n.chosen.box.Max) {
				t.Fatalf("the note at %v has the place %v", n.at, n.chosen)
			}
			for k, other := range layout.notes {
				if distance(n.chosen.box, other.at) < markerRadius || k < i && overlap(n.chosen.box, other.chosen.box) {
					t.Errorf("the note of the point at %v covers that at %v, or its note", n.at, other.at)
				}
			}
		}
	}
}
