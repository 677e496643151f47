package chart

import (
	"math"

	"gonum.org/v1/plot/vg"
)

// A Unit says what an axis measures, and so whether it is logarithmic and how
// its ticks read.
type Unit uint8

// The units. The first four are logarithmic.
const (
	Count Unit = iota
	Seconds
	Bytes
	Ratio
	Integer
	Decimal
	Factor // decimals from 1
	Percent
	Category // the values 0, 1, 2… stand for the axis's Names
)

// An Axis describes one side of a panel. Its range follows from the data.
//
// A logarithmic axis has no place for 0, nor any axis for +Inf, which stands
// for a run that did not finish. Each gets a band of its own at the edge.
type Axis struct {
	Label string
	Unit  Unit
	// Beyond labels the band for +Inf, and Zero, if set, that for 0.
	Beyond, Zero string
	Names        []string
	// Holds lists values that the range includes, whatever the data.
	Holds []float64
}

// Largest is where a linear axis ends.
const Largest = 1e15

const bandDepth vg.Length = 11

// A scale is an Axis with a range and a length.
type scale struct {
	Axis
	lo, hi float64
	length vg.Length
	// zero and beyond are the depths of the bands, 0 for none.
	zero, beyond vg.Length
	// before and after keep the range clear of the ends.
	before, after vg.Length
}

func newScale(a Axis) *scale {
	s := &scale{Axis: a, lo: math.Inf(1), hi: math.Inf(-1), before: 5, after: 5}
	s.include(a.Holds...)
	if a.Unit == Factor {
		s.include(1)
	}
	return s
}

func (s *scale) logarithmic() bool { return s.Unit < Integer }

// banded reports whether a value lies in a band, off the scale proper.
func (s *scale) banded(v float64) bool { return math.IsInf(v, 1) || v <= 0 && s.logarithmic() }

// tame keeps powers and differences of a value finite.
func (s *scale) tame(v float64) float64 {
	if s.logarithmic() {
		return min(max(v, 1e-30), 1e30)
	}
	return min(max(v, -Largest), Largest)
}

func (s *scale) include(values ...float64) {
	for _, v := range values {
		switch {
		case math.IsInf(v, 1):
			s.beyond = bandDepth
		case s.banded(v):
			s.zero = bandDepth
		default:
			s.lo, s.hi = min(s.lo, s.tame(v)), max(s.hi, s.tame(v))
		}
	}
}

func (s *scale) empty() bool { return s.lo > s.hi }

// settle widens the range to round values, so that it holds two ticks or more.
func (s *scale) settle() {
	if !s.logarithmic() {
		if s.Unit == Factor {
			s.hi = max(s.hi, 1.01)
		} else if s.lo == s.hi {
			s.lo, s.hi = s.lo-0.5, s.hi+0.5
		}
		return
	}
	if s.empty() {
		return
	}
	rungs := s.ladder(s.lo/10, s.hi*10, 1, 2, 5)
	first, last := 0, len(rungs)-1
	for rungs[first+1] <= s.lo*(1+1e-9) {
		first++
	}
	for rungs[last-1] >= s.hi*(1-1e-9) {
		last--
	}
	if first == last {
		last++
		if s.lo != 1 { // no count or ratio lies just below 1
			first--
		}
	}
	s.lo, s.hi = rungs[first], rungs[last]
}

// offset returns a value's distance from the start of the axis.
func (s *scale) offset(v float64) vg.Length {
	switch {
	case math.IsInf(v, 1):
		return s.length - s.beyond/2
	case s.banded(v):
		return s.zero / 2
	}
	share := (s.tame(v) - s.lo) / (s.hi - s.lo)
	if s.logarithmic() {
		share = math.Log(s.tame(v)/s.lo) / math.Log(s.hi/s.lo)
	}
	start, end := s.zero+s.before, s.length-s.beyond-s.after
	return start + vg.Length(share)*(end-start)
}
