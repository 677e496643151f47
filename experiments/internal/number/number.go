// Package number reads and writes numbers as people do, alike in flags,
// experiment files, the command's text and the report.
package number

import (
	"fmt"
	"math"
	"strconv"
)

// Whole writes n with commas between its thousands.
func Whole[T int | int64](n T) string { return Group(strconv.FormatInt(int64(n), 10)) }

// Group puts commas between the thousands of a whole number of any length.
func Group(digits string) string {
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Of writes a number of things, whose plural adds an s: "1 run", "1,200 runs".
func Of(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Whole(n) + " " + noun
}

// Count writes a whole number in full, and a small mean to three digits.
func Count(v float64) string {
	if v < 100 && math.Abs(v-math.Round(v)) > 1e-9 {
		return threeDigits(v)
	}
	return Group(strconv.FormatFloat(v, 'f', 0, 64))
}

// Seconds writes a time to three digits, with its unit.
func Seconds(seconds float64) string { return withUnit(seconds*1e9, 1000, "ns", "µs", "ms", "s") }

// Bytes writes an amount of memory to three digits, with its unit.
func Bytes(bytes float64) string {
	if bytes < 999.5 {
		return fmt.Sprintf("%.0f B", bytes)
	}
	return withUnit(bytes, 1024, "B", "KiB", "MiB", "GiB", "TiB")
}

// Factor writes a ratio, as 2.50×.
func Factor(ratio float64) string {
	if ratio >= 999.5 {
		return Count(math.Round(ratio)) + "×"
	}
	return threeDigits(ratio) + "×"
}

func withUnit(v, step float64, units ...string) string {
	for len(units) > 1 && v >= 999.5 {
		v, units = v/step, units[1:]
	}
	return threeDigits(v) + " " + units[0]
}

// threeDigits keeps three significant digits, and all those before the point.
func threeDigits(v float64) string {
	if v == 0 {
		return "0"
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'e', 2, 64), 64)
	decimals := 2 - math.Floor(math.Log10(rounded)+1e-9)
	return strconv.FormatFloat(v, 'f', int(min(max(decimals, 0), 12)), 64)
}
