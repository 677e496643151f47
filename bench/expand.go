package bench

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// Expand returns the specs that one spec stands for in a list of puzzles. Its
// word, and any value, may be a range such as 1..10, and the value of a key in
// Family.All may be "all". A set stands for all its instances, unless the spec
// picks some. It refuses more than a million.
func (c *Catalogue) Expand(text string, files Files) ([]string, error) {
	s, err := spec.Parse(text)
	if err != nil {
		return nil, err
	}
	family, err := c.family(s.Name)
	if err != nil {
		return nil, err
	}
	args, err := family.args(s, files)
	if err != nil {
		return nil, err
	}
	if family.Sets != nil {
		s, err = family.Sets.spread(s, args)
		if err != nil {
			return nil, err
		}
	}
	specs, err := s.Expand(func(partial spec.Spec, key string) ([]string, error) {
		all := family.All[key]
		if all == nil {
			return nil, nil
		}
		args, err := family.args(partial, files)
		if err != nil {
			return nil, err
		}
		values, err := all(args)
		if err == nil && len(values) == 0 {
			err = fmt.Errorf("%s=all stands for no value in %.80s", key, partial)
		}
		return values, err
	})
	if errors.Is(err, spec.ErrTooMany) {
		return nil, fmt.Errorf("%.80s stands for more than the limit of %d puzzles; narrow its ranges",
			text, spec.MaxExpansion)
	}
	if err != nil {
		return nil, err
	}
	return namesOf(specs, spec.Spec.String), nil
}

// CountRanges returns the number of specs that a spec's ranges stand for, far
// faster than [Catalogue.Expand] lists them. It may pass any integer.
func CountRanges(text string) (float64, error) {
	s, err := spec.Parse(text)
	return s.Count(), err
}

// namesSeveral reports whether Expand has anything to do with a spec.
func (f *Family) namesSeveral(s spec.Spec) bool {
	return s.HasRange() || slices.ContainsFunc(s.Options, func(p spec.Setting) bool {
		return p.IsAll() && (f.All[p.Key] != nil || f.Sets != nil && p.Key == spec.Instance)
	})
}
