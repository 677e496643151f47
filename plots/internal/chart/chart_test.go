package chart

import (
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"github.com/puzzlebench/puzzlebench/plots/internal/paper"
)

func scaleOf(unit Unit, values ...float64) *scale {
	s := newScale(Axis{Unit: unit, Beyond: "limit"})
	s.include(values...)
	s.settle()
	s.length = 120
	return s
}

func TestTicksReadAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct {
		unit   Unit
		values []float64
		want   string
	}{
		{Seconds, []float64{8e-6, 0.002}, "10 µs|100 µs|1 ms"},
		{Seconds, []float64{0.6, 17}, "500 ms|1 s|2 s|5 s|10 s|20 s"},
		{Seconds, []float64{1e-7, 1000}, "1 µs|100 µs|10 ms|1 s|100 s"},
		{Count, []float64{3, 1e6}, "10|10²|10³|10⁴|10⁵|10⁶"},
		{Count, []float64{20, 90}, "20|50|100"},
		{Count, []float64{2e6}, "10⁶|2×10⁶|5×10⁶"},
		{Count, []float64{1}, "1|2"},
		{Count, []float64{0, math.Inf(1)}, "0|limit"},
		{Bytes, []float64{600, 5000}, "512 B|1 KiB|2 KiB|4 KiB|8 KiB"},
		{Integer, []float64{4, 6}, "4|5|6"},
		{Integer, []float64{5}, "5"},
		{Integer, []float64{0, 240}, "0|50|100|150|200"},
	} {
		var labels []string
		for _, tick := range scaleOf(c.unit, c.values...).ticks(func(string) vg.Length { return paper.TextSize }) {
			if !tick.IsMinor() {
				labels = append(labels, tick.Label)
			}
		}
		if got := strings.Join(labels, "|"); got != c.want {
			t.Errorf("ticks for %v are %s, want %s", c.values, got, c.want)
		}
	}
}

func TestOnlyLinesThatCoincideAreMovedApart(t *testing.T) {
	same := Series{Points: []Point{{X: 1, Y: 10}, {X: 2, Y: 100}}}
	lines := Lines{same, {Points: []Point{{X: 1, Y: 1000}, {X: 2, Y: 10}}}, same}
	got := lines.shifts(area{x: scaleOf(Integer, 1, 2), y: scaleOf(Count, 10, 1000)})
	if got[1] != 0 || got[0] != -got[2] || got[2]-got[0] < markerRadius {
		t.Errorf("shifts = %v, want the first and the last apart, and the other unmoved", got)
	}
}

func TestALineThatCoincidesWithTwoOthersHidesNeither(t *testing.T) {
	line := func(first, second float64) Series {
		return Series{Points: []Point{{X: 1, Y: first}, {X: 2, Y: second}}}
	}
	lines := Lines{line(10, 1000), line(1000, 10), line(10, 10), line(10, 1000)}
	got := lines.shifts(area{x: scaleOf(Integer, 1, 2), y: scaleOf(Count, 10, 1000)})
	if len(slices.Compact(slices.Sorted(slices.Values(got)))) != len(lines) || got[1] == 0 {
		t.Errorf("shifts = %v, want each line moved to a place of its own", got)
	}
}

func TestMarkersInABandDoNotTouch(t *testing.T) {
	const n, abreast = 8, 3
	for i := range n {
		for j := range i {
			gap := seat(i, n, abreast, 3*markerPitch+3).Sub(seat(j, n, abreast, 3*markerPitch+3))
			if gap.Dot(gap) < 0.99*markerPitch*markerPitch {
				t.Errorf("markers %d and %d are %v apart", i, j, gap)
			}
		}
	}
}

func TestAStepRisesAtItsValueNotBefore(t *testing.T) {
	a := area{x: scaleOf(Count, 1, 100), y: scaleOf(Integer, 0, 3)}
	a.Max = vg.Point{X: 120, Y: 120}
	curve := staircase(a, []Point{{X: 2, Y: 1}, {X: 50, Y: 3}})
	for x, want := range map[float64]float64{1.9: 0, 2: 1, 49: 1, 50: 3, 100: 3} {
		if got := heightAt(curve, a.x.offset(x)); got != a.y.offset(want) {
			t.Errorf("at %v the curve is at %v pt, want the height of %v", x, got, want)
		}
	}
}
