package bench

import (
	"reflect"
	"slices"
)

// Builtin reports whether the algorithm's search is one of ours. A copy of ours
// under another name, with Runners, or with other options or defaults is not.
func (a *Algorithm) Builtin() bool { return a.search.builtin() }

// Builtin reports whether the instance's family is one of ours. A copy of ours
// under another name, with another Open, or with other options or defaults is not.
func (in *Instance) Builtin() bool { return in.builtin }

func (s *Search) builtin() bool {
	return s.origin != nil && s.Name == s.origin.Name && len(s.Runners) == 0 &&
		sameDefaults(s.Options, s.origin.Options)
}

// Builtin reports whether the family is one of ours, as for an Instance.
func (f *Family) Builtin() bool {
	return f.origin != nil && f.Name == f.origin.Name &&
		reflect.ValueOf(f.Open).Pointer() == reflect.ValueOf(f.origin.Open).Pointer() &&
		sameDefaults(f.Options, f.origin.Options)
}

// sameDefaults reports whether a label means the same under both lists.
func sameDefaults(a, b []Option) bool {
	return slices.EqualFunc(a, b, func(a, b Option) bool { return a.Key == b.Key && a.Default == b.Default })
}

// remember keeps a copy of a built-in entry, with which to tell later whether
// a program has changed it.
func (s *Search) remember() {
	origin := *s
	origin.Options = slices.Clone(s.Options)
	s.origin = &origin
}

func (f *Family) remember() {
	origin := *f
	origin.Options = slices.Clone(f.Options)
	f.origin = &origin
}
