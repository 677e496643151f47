package puzzles_test

import (
	"math"
	"testing"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

func TestACostIsExactWithinNineDecimalsAndOtherwiseRoundedToEight(t *testing.T) {
	for _, c := range []struct {
		scale puzzles.CostScale
		units int
		want  string
	}{
		{0, 1234, "1234"},
		{1, math.MaxInt, "9223372036854775807"},
		{1000, 10_000, "10"},
		{1000, 10_500, "10.5"},
		{1000, -1500, "-1.5"},
		{1e9, 1, "0.000000001"},
		{1e9, math.MaxInt, "9223372036.854775807"},
		{512, 1, "0.001953125"},
		{1024, 1, "0.00097656"},
		{3, 2, "0.66666667"},
		{93222358, 2*93222358 + 4*131836323, "7.65685425"},
		{5354228880, 5354228880 * 3 / 8, "0.375"},
		{5354228880, 5354228880 - 1, "1.00000000"},
	} {
		if got := c.scale.Format(c.units); got != c.want {
			t.Errorf("%d units of 1/%d are written as %s, want %s", c.units, c.scale, got, c.want)
		}
	}
}
