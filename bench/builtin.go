package bench

import (
	"reflect"
	"slices"
)

// The files named builtin_*.go wire our puzzles into the catalogue. They stand
// in this package only so that Builtin can: they use nothing of it that is not
// exported, and a test compiles them in a module of their own.

// Builtin returns a new catalogue of the built-in puzzles and searches.
func Builtin() *Catalogue {
	c := new(Catalogue)
	for _, f := range builtinFamilies() {
		open := f.Open
		f.Open = func(args *Args) (*Instance, error) {
			in, err := args.withoutUsersOptions(open)
			if err == nil && !args.builtin {
				in.SetOptimum = nil // a user's copy may go on to change the rules
			}
			return in, err
		}
		f.Options = markBuiltin(f.Options)
		f = f.effective()
		f.original = new(f)
		f.Options = slices.Clone(f.Options)
		c.Families = append(c.Families, f)
	}
	for i, s := range builtinSearches() {
		s.place = i + 1
		s.original = new(s)
		s.Options = markBuiltin(s.Options)
		c.Searches = append(c.Searches, s)
	}
	return c
}

func markBuiltin(options []Option) []Option {
	options = slices.Clone(options)
	for i := range options {
		options[i].builtin = true
	}
	return options
}

// Builtin reports whether the family is one of ours. A copy of ours under another
// name, with another Open, or with other options or defaults is a user's.
func (f *Family) Builtin() bool {
	ours := f.original
	return ours != nil && f.Name == ours.Name && sameMeaning(f.Options, ours.Options) &&
		reflect.ValueOf(f.Open).Pointer() == reflect.ValueOf(ours.Open).Pointer()
}

// Builtin reports whether the instance's family is one of ours.
func (in *Instance) Builtin() bool { return in.builtin }

// Builtin reports whether the algorithm's search is one of ours. A copy of ours
// under another name, with Runners, or with other options, defaults or effects is a user's.
func (a *Algorithm) Builtin() bool { return a.search.builtin() }

func (s *Search) builtin() bool {
	ours := s.original
	return ours != nil && s.Name == ours.Name && sameMeaning(s.Options, ours.Options) && len(s.Runners) == 0
}

// sameMeaning reports whether a label means the same under both lists.
func sameMeaning(a, b []Option) bool {
	return slices.EqualFunc(a, b, func(a, b Option) bool {
		return a.Key == b.Key && a.Default == b.Default && sameEffect(a.Effect, b.Effect)
	})
}

// sameEffect compares an effect with one of ours, which is nil or a function.
func sameEffect(e, ours Effect) bool {
	f, isFunc := e.(EffectFunc)
	if ours == nil || !isFunc {
		return e == nil && ours == nil
	}
	return reflect.ValueOf(f).Pointer() == reflect.ValueOf(ours).Pointer()
}
