// Package number reads and writes numbers as people do, alike in flags,
// experiment files, the command's text and the report.
package number

import (
	"strconv"
	"strings"
)

// Whole writes n with commas between its thousands.
func Whole[T int | int64](n T) string { return Group(strconv.FormatInt(int64(n), 10)) }

// Group puts commas between the thousands of a number of any length.
func Group(digits string) string {
	whole, _, _ := strings.Cut(digits, ".")
	for i := len(whole) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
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
func Count(v float64) string { return Usual.Count(v) }

// Seconds writes a time to three digits, with its unit.
func Seconds(seconds float64) string { return Usual.Seconds(seconds) }

// Bytes writes an amount of memory to three digits, with its unit.
func Bytes(bytes float64) string { return Usual.Bytes(bytes) }

// Factor writes a ratio, as 2.50×.
func Factor(ratio float64) string { return Usual.Factor(ratio) }
