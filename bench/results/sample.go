package results

import "slices"

// A sample is what one entrant of a comparison has on some instances.
type sample struct {
	cells     []*Cell
	estimates []Estimate
}

func (s *sample) add(c *Cell, e Estimate) {
	s.cells = append(s.cells, c)
	s.estimates = append(s.estimates, e)
}

func (s sample) medians() []float64 {
	medians := make([]float64, len(s.estimates))
	for i, e := range s.estimates {
		medians[i] = e.Median
	}
	return medians
}

// zeroAs returns what stands for 0 in the logarithms of a comparison. That is 1, or its least
// figure above 0 if that is less, as a cost or a time may be: a 0 must not pass for the greater.
func zeroAs(samples []sample) float64 {
	least := 1.0
	for _, s := range samples {
		for _, e := range s.estimates {
			if e.Median > 0 {
				least = min(least, e.Median)
			}
		}
	}
	return least
}

// raised returns the sample with another figure in the place of 0.
func (s sample) raised(zero float64) sample {
	s.estimates = slices.Clone(s.estimates)
	for i, e := range s.estimates {
		if e.Low == 0 {
			s.estimates[i].Low, s.estimates[i].Median, s.estimates[i].High = zero, max(e.Median, zero), max(e.High, zero)
		}
	}
	return s
}

func (s sample) zeros() (n int) {
	for _, e := range s.estimates {
		if e.Median == 0 {
			n++
		}
	}
	return n
}

// mean averages the estimates. A geometric mean takes 0 as zero, unless all the medians are 0.
func (s sample) mean(m Mean, zero float64) Estimate {
	if m == Geometric && s.zeros() < len(s.estimates) {
		s = s.raised(zero)
	}
	return m.over(s.estimates)
}

func (s sample) isBound() bool { return len(s.cells) > 0 && s.cells[0].Record.IsBound() }

// samplesOf gives each entrant its cells that have a figure.
func samplesOf(entrants [][]*Cell, figure func(*Cell) (Estimate, bool)) []sample {
	samples := make([]sample, len(entrants))
	for i, cells := range entrants {
		for _, c := range cells {
			if e, ok := figure(c); ok {
				samples[i].add(c, e)
			}
		}
	}
	return samples
}

// commonInstances is the rule of every comparison. It returns the instances on
// which all the searches have a figure, so that none can win by failing on the
// hard ones. A search that has no figure at all takes no part. Nor does a bound,
// unless there are only bounds.
func commonInstances(samples []sample, instance func(*Cell) string) map[string]bool {
	var searches, bounds []sample
	for _, s := range samples {
		if s.isBound() {
			bounds = append(bounds, s)
		} else if s.cells != nil {
			searches = append(searches, s)
		}
	}
	if searches == nil {
		searches = bounds
	}
	counts, common := map[string]int{}, map[string]bool{}
	for _, s := range searches {
		for _, c := range s.cells {
			name := instance(c)
			counts[name]++
			if counts[name] == len(searches) {
				common[name] = true
			}
		}
	}
	return common
}

// over returns the sample on some instances, or nothing unless it has them all.
func (s sample) over(instances map[string]bool, instance func(*Cell) string) (part sample) {
	for i, c := range s.cells {
		if instances[instance(c)] {
			part.add(c, s.estimates[i])
		}
	}
	if len(part.cells) < len(instances) {
		return sample{}
	}
	return part
}
