package number

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var quantity = regexp.MustCompile(`^(\d+(?:\.\d+)?(?:e\+?\d+)?) *([a-z]*)$`)

var byteUnits = map[string]float64{
	"b":  1,
	"kb": 1e3, "mb": 1e6, "gb": 1e9, "tb": 1e12,
	"kib": 1 << 10, "mib": 1 << 20, "gib": 1 << 30, "tib": 1 << 40,
	"k": 1 << 10, "m": 1 << 20, "g": 1 << 30, "t": 1 << 40,
}

// ParseBytes reads a memory limit such as 2GiB or 500MB. A bare K, M, G or T
// is binary, as it is for Slurm. A number with no unit is refused, except 0.
func ParseBytes(text string) (int64, error) {
	if n, ok := parseQuantity(text, byteUnits); ok && (n == 0 || n >= 1) {
		return int64(n), nil
	}
	return 0, fmt.Errorf("%.40q is not an amount of memory; want a number with a unit, such as 2GiB or 500MB", text)
}

// ParseCount reads a node limit such as 1000000, 1_000_000 or 1e6.
func ParseCount(text string) (int64, error) {
	digits := strings.ReplaceAll(strings.TrimSpace(text), "_", "")
	if n, err := strconv.ParseInt(digits, 10, 64); err == nil && n >= 0 {
		return n, nil
	}
	if n, ok := parseQuantity(digits, map[string]float64{"": 1}); ok && n == math.Trunc(n) {
		return int64(n), nil
	}
	return 0, fmt.Errorf("%.40q is not a count; want a whole number, such as 1000000 or 1e6", text)
}

func parseQuantity(text string, units map[string]float64) (float64, bool) {
	m := quantity.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if m == nil {
		return 0, false
	}
	n, err := strconv.ParseFloat(m[1], 64)
	unit, known := units[m[2]]
	return n * unit, err == nil && (known || n == 0 && m[2] == "") && n*unit < math.MaxInt64
}

// ParseDuration reads a time limit such as 10s or 1h30m. A number with no unit
// is refused, except 0.
func ParseDuration(text string) (time.Duration, error) {
	d, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(text, " ", "")))
	if err != nil || d < 0 {
		return 0, fmt.Errorf("%.40q is not a time; want a number with a unit, such as 500ms, 10s or 2m", text)
	}
	return d, nil
}
