package chart

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
)

// ticks returns the densest round ticks whose labels do not crowd, with values
// as shares of the axis's length. size measures a label along the axis.
func (s *scale) ticks(size func(label string) vg.Length) plot.ConstantTicks {
	var ticks plot.ConstantTicks
	add := func(v float64, label string) {
		ticks = append(ticks, plot.Tick{Value: float64(s.offset(v) / s.length), Label: label})
	}
	if s.zero > 0 {
		add(0, cmp.Or(s.Zero, "0"))
	}
	if s.beyond > 0 {
		add(math.Inf(1), s.Beyond)
	}
	if s.empty() {
		return ticks
	}
	major := s.major(size)
	for _, v := range major {
		// A label that would run into a band's gives way.
		gap := s.offset(math.Inf(1)) - s.offset(v) - (size(s.label(v))+size(s.Beyond))/2
		if s.beyond > 0 && gap < 1 {
			add(v, "")
		} else {
			add(v, s.label(v))
		}
	}
	for _, v := range s.minor() {
		if !slices.Contains(major, v) {
			add(v, "")
		}
	}
	return ticks
}

func (s *scale) major(size func(string) vg.Length) []float64 {
	const gap = 5
	var values []float64
	for _, values = range s.candidates() {
		crowded := false
		for i := 1; i < len(values) && !crowded; i++ {
			a, b := values[i-1], values[i]
			crowded = s.offset(b)-s.offset(a) < (size(s.label(a))+size(s.label(b)))/2+gap
		}
		if !crowded {
			break
		}
	}
	return values
}

// candidates lists sets of ticks, from dense to sparse.
func (s *scale) candidates() (sets [][]float64) {
	switch s.Unit {
	case Category:
		return [][]float64{multiples(0, float64(len(s.Names)-1), 1)}
	case Percent:
		return [][]float64{multiples(0, 100, 20), multiples(0, 100, 50)}
	case Integer, Decimal, Factor:
		finest, most := 1.0, 12.0
		if s.Unit != Integer {
			finest, most = math.Pow10(int(math.Floor(math.Log10(s.hi-s.lo)))-1), 8
		}
		for decade := finest; decade <= 10*max(s.hi-s.lo, finest); decade *= 10 {
			for _, step := range []float64{decade, 2 * decade, 5 * decade} {
				if (s.hi-s.lo)/step <= most {
					sets = append(sets, multiples(s.lo, s.hi, step))
				}
			}
		}
		return sets
	}
	base, strides := 10.0, []int{1, 2, 3, 6, 12, 24}
	if s.Unit == Bytes {
		base, strides = 2, []int{1, 2, 5, 10, 20, 40, 80}
	} else if s.narrow() {
		sets = append(sets, s.ladder(s.lo, s.hi, 1, 2, 5))
	}
	for _, stride := range strides {
		set := slices.DeleteFunc(s.ladder(s.lo, s.hi, 1), func(v float64) bool {
			return int(math.Round(math.Log(v)/math.Log(base)))%stride != 0
		})
		if len(set) >= 2 {
			sets = append(sets, set)
		}
	}
	return append(sets, []float64{s.lo, s.hi})
}

// narrow reports whether the decades alone might leave only one tick.
func (s *scale) narrow() bool { return s.hi/s.lo < 99 }

func (s *scale) minor() []float64 {
	switch {
	case !s.logarithmic() || s.Unit == Bytes:
		return nil
	case s.offset(s.lo*10)-s.offset(s.lo) < 24:
		return s.ladder(s.lo, s.hi, 1)
	}
	return s.ladder(s.lo, s.hi, 1, 2, 3, 4, 5, 6, 7, 8, 9)
}

// ladder lists the values from lo to hi that are a mantissa times a power of
// ten; for bytes, the powers of two.
func (s *scale) ladder(lo, hi float64, mantissas ...float64) (rungs []float64) {
	base := 10.0
	if s.Unit == Bytes {
		base, mantissas = 2, []float64{1}
	}
	for e := math.Floor(math.Log(lo)/math.Log(base)) - 1; math.Pow(base, e) <= hi*base; e++ {
		for _, m := range mantissas {
			if v := m * math.Pow(base, e); v >= lo*(1-1e-9) && v <= hi*(1+1e-9) {
				rungs = append(rungs, v)
			}
		}
	}
	return rungs
}

func multiples(lo, hi, step float64) (values []float64) {
	const rounding = 1e-9
	for k := int64(math.Ceil(lo/step - rounding)); float64(k) <= hi/step+rounding; k++ {
		values = append(values, float64(k)*step)
	}
	return values
}

// label names a tick.
func (s *scale) label(v float64) string {
	switch s.Unit {
	case Category:
		return s.Names[int(v)]
	case Integer:
		return strconv.FormatInt(int64(v), 10)
	case Decimal, Factor:
		return strconv.FormatFloat(v, 'g', 12, 64)
	case Percent:
		return plain(v) + "%"
	case Seconds:
		if v < 0.99e-9 || v > 9999 {
			return power(v) + " s"
		}
		return scaled(v*1e9, 1000, "ns", "µs", "ms", "s")
	case Bytes:
		return scaled(v, 1024, "B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB")
	}
	// One form for the whole axis: plain numbers only if all are short.
	if v >= 0.01 && (v < 99 || s.hi < 9999 || s.narrow() && s.hi < 1e6) {
		return plain(v)
	}
	return power(v)
}

func scaled(v, step float64, units ...string) string {
	for len(units) > 1 && v >= step*(1-1e-9) {
		v, units = v/step, units[1:]
	}
	return plain(v) + " " + units[0]
}

func plain(v float64) string { return strconv.FormatFloat(v, 'g', 6, 64) }

var superscripts = strings.NewReplacer(
	"-", "⁻", "0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")

// power writes a round value as 10⁶ or 2×10⁶.
func power(v float64) string {
	exponent := int(math.Floor(math.Log10(v) + 1e-9))
	text := "10" + superscripts.Replace(strconv.Itoa(exponent))
	if mantissa := plain(v / math.Pow10(exponent)); mantissa != "1" {
		return mantissa + "×" + text
	}
	return text
}
