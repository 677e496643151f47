package results

import "slices"

// A Cover is what a [Bound] with both ends found on one instance.
type Cover struct {
	Instance                string
	Both, Forward, Backward int64
	// Exact says that the heuristic's value at the start is the optimum.
	Exact bool
}

// OneSided returns the bound for a search from the better end alone.
func (c Cover) OneSided() int64 { return min(c.Forward, c.Backward) }

// Pays reports whether a search from both ends could expand less than any from one.
func (c Cover) Pays() bool { return c.Both < c.OneSided() }

func coverOf(c *Cell) (cover Cover, ok bool) {
	if !c.Solved() || c.Record.Cost == nil {
		return Cover{}, false
	}
	names, counts := c.Record.Traits.Bound, c.Record.OwnCounters
	both, counted := counts[names.Counter]
	estimate, estimated := counts[names.Estimate]
	return Cover{
		Instance: c.Instance, Both: both, Forward: counts[names.Forward], Backward: counts[names.Backward],
		Exact: estimated && estimate == int64(*c.Record.Cost),
	}, counted
}

// Covers are those under one choice of aids and of sym. They bound only the
// searches that share both.
type Covers struct {
	Bound    *Series
	Searches Block
	// Known has one for each instance, as no other option changes it. Unknown is
	// the number of instances on which the bound was run and gave none.
	Known   []Cover
	Unknown int
}

// Covers returns those of each choice of aids and of sym that has some.
func (s *Set) Covers() (all []Covers) {
	type setting struct {
		aids string
		sym  bool
	}
	for _, block := range splitBy(s.series, func(own *Series) setting { return setting{own.Aids, own.Sym()} }) {
		bounds := block.That(func(own *Series) bool {
			bound := own.Traits().Bound
			return bound != nil && bound.Forward != "" && bound.Backward != ""
		})
		if bounds == nil {
			continue
		}
		covers := Covers{Bound: bounds[0], Searches: block.Ranked()}
		for _, instance := range s.Instances {
			covers.add(instance, bounds)
		}
		all = append(all, covers)
	}
	return all
}

func (c *Covers) add(instance string, bounds Block) {
	for _, bound := range bounds {
		if cover, ok := coverOf(bound.On(instance)); ok {
			c.Known = append(c.Known, cover)
			return
		}
	}
	if slices.ContainsFunc(bounds, func(bound *Series) bool { return bound.On(instance) != nil }) {
		c.Unknown++
	}
}

// Closeness returns a search's expansions below the optimum as a multiple of some
// covers. It is a ratio of sums, over the instances on which the cover is above 0
// and the search has that count, and it returns their number too.
func (s *Series) Closeness(covers ...Cover) (ratio float64, instances int) {
	var expanded, bound float64
	for _, cover := range covers {
		if e, ok := s.On(cover.Instance).Estimate(MetricExpandedBelow); ok && cover.Both > 0 {
			expanded += e.Median
			bound += float64(cover.Both)
			instances++
		}
	}
	if instances == 0 {
		return 0, 0
	}
	return expanded / bound, instances
}
