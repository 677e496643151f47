package bench

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// Sweep returns the specs that one spec stands for in a list of searches. The
// value of a Numeric option may be a range, as in dfs:order=1..9, or a list, as
// in astar:weight=1+1.5+2. Several give every combination, up to 10,000.
//
// Any other text is returned as it is, since it may name an outside solver.
// [Catalogue.Algorithm] checks each spec.
func (c *Catalogue) Sweep(text string) ([]string, error) {
	s, err := spec.Parse(text)
	if err != nil || !slices.ContainsFunc(s.Options, spec.Setting.IsSweep) {
		return []string{text}, nil
	}
	search, err := c.search(s.Name)
	if err != nil {
		return []string{text}, nil
	}
	options := search.allOptions()
	specs, err := s.Sweep(func(key string) bool { return isNumeric(options, key) })
	if errors.Is(err, spec.ErrTooMany) {
		return nil, fmt.Errorf("%.80s stands for more than the limit of %d searches; narrow its ranges",
			text, spec.MaxSweep)
	}
	if err != nil {
		return nil, err
	}
	return namesOf(specs, spec.Spec.String), nil
}

func isNumeric(options []Option, key string) bool {
	o := findOption(options, key)
	return o != nil && o.Numeric
}

// refuseSweeps is for where one search is taken.
func refuseSweeps(s spec.Spec, options []Option) error {
	specs, err := s.Sweep(func(key string) bool { return isNumeric(options, key) })
	if errors.Is(err, spec.ErrTooMany) || err == nil && specs[0].String() != s.String() {
		return fmt.Errorf("%.80s names several searches; name one here, or give the list to run", s)
	}
	return err
}
