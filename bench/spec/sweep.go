package spec

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// MaxSweep bounds the searches that one spec stands for.
const MaxSweep = 10_000

// Number returns the finite number that a value spells, if it spells one.
func Number(value string) (x float64, ok bool) {
	x, err := strconv.ParseFloat(value, 64)
	return x, err == nil && !math.IsInf(x, 0) && !math.IsNaN(x)
}

// Range returns the bounds of a range such as 1..10.
func Range(value string) (first, last float64, ok bool) {
	bounds := rangePattern.FindStringSubmatch(value)
	if bounds == nil {
		return 0, 0, false
	}
	first, firstOK := Number(bounds[1])
	last, lastOK := Number(bounds[2])
	return first, last, firstOK && lastOK
}

// List splits a value at each + that is not part of a number, as that of 1e+2 is.
func List(value string) (items []string) {
	if _, ok := Number(value); ok {
		return []string{value}
	}
	for part := range strings.SplitSeq(value, "+") {
		if last := len(items) - 1; last >= 0 {
			joined := items[last] + "+" + part
			if _, ok := Number(joined); ok && items[last] != "" {
				items[last] = joined
				continue
			}
		}
		items = append(items, strings.TrimSpace(part))
	}
	return items
}

// IsSweep reports whether the value is written as a list or a range.
func (s Setting) IsSweep() bool { return len(List(s.Value)) > 1 || strings.Contains(s.Value, "..") }

// Sweep returns a spec for each combination of the lists and ranges under the
// keys that numeric accepts. It returns ErrTooMany for more than [MaxSweep].
func (s Spec) Sweep(numeric func(key string) bool) ([]Spec, error) {
	specs := []Spec{s}
	for i, o := range s.Options {
		if !numeric(o.Key) || !o.IsSweep() {
			continue
		}
		values, err := o.swept(MaxSweep / len(specs))
		if err != nil {
			return nil, err
		}
		var grown []Spec
		for _, partial := range specs {
			for _, value := range values {
				grown = append(grown, partial.with(1+i, value))
			}
		}
		specs = grown
	}
	return specs, nil
}

func (s Setting) swept(most int) (values []string, err error) {
	for _, item := range List(s.Value) {
		more := []string{item}
		first, last, isRange := Range(item)
		_, isNumber := Number(item)
		switch {
		case isRange && last-first >= float64(most):
			return nil, ErrTooMany
		case isRange:
			more, err = numbers(item)
			if err != nil {
				return nil, err
			}
		case !isNumber:
			return nil, fmt.Errorf("%s is %.40q; want a number, a list such as 1+1.5+2, "+
				"or a range of whole numbers such as 1..9", s.Key, s.Value)
		}
		values = append(values, more...)
		if len(values) > most {
			return nil, ErrTooMany
		}
	}
	return values, nil
}
