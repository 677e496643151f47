package number

import (
	"math"
	"slices"
	"strconv"
)

// A Precision is the number of decimals that are written beyond the usual ones.
type Precision int

const (
	// Usual is that of the package's functions.
	Usual Precision = 0
	// Finest is the most that [Apart] gives.
	Finest Precision = 9
)

// Apart returns the least precision at which no two of some values read the same,
// but for those within a share of each other that is only noise.
func Apart(values []float64, noise float64, write func(Precision, float64) string) Precision {
	const rounding = 1e-12
	values = slices.Sorted(slices.Values(values))
	confuses := func(p Precision) bool {
		first := 0 // of the values that read as this one does
		for i, v := range values {
			if write(p, v) != write(p, values[first]) {
				first = i
			} else if v > values[first]*(1+noise+rounding) {
				return true
			}
		}
		return false
	}
	p := Usual
	for p < Finest && confuses(p) {
		p++
	}
	return p
}

// Fixed writes a number with so many decimals, and commas between its thousands.
func Fixed(v float64, decimals int) string { return Group(strconv.FormatFloat(v, 'f', decimals, 64)) }

// Count is [Count] at this precision.
func (p Precision) Count(v float64) string {
	if p == Usual && math.Abs(v-math.Round(v)) <= 1e-9 {
		return Fixed(v, 0)
	}
	return Fixed(v, p.decimals(v))
}

// Seconds is [Seconds] at this precision.
func (p Precision) Seconds(seconds float64) string {
	return p.withUnit(seconds*1e9, 1000, "ns", "µs", "ms", "s")
}

// Bytes is [Bytes] at this precision.
func (p Precision) Bytes(bytes float64) string {
	if bytes < 999.5 {
		return Fixed(bytes, int(p)) + " B"
	}
	return p.withUnit(bytes, 1024, "B", "KiB", "MiB", "GiB", "TiB")
}

// Factor is [Factor] at this precision.
func (p Precision) Factor(ratio float64) string { return Fixed(ratio, p.decimals(ratio)) + "×" }

func (p Precision) withUnit(v, step float64, units ...string) string {
	for len(units) > 1 && v >= 999.5 {
		v, units = v/step, units[1:]
	}
	return strconv.FormatFloat(v, 'f', p.decimals(v), 64) + " " + units[0]
}

// decimals adds the precision to those that give a number three significant digits.
func (p Precision) decimals(v float64) int {
	if v == 0 {
		return 0
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'e', 2, 64), 64)
	decimals := 2 - math.Floor(math.Log10(rounded)+1e-9)
	return int(min(max(decimals, 0), 12)) + int(p)
}
