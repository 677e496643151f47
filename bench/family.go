package bench

import "slices"

// A Family is a puzzle's entry in the catalogue.
type Family struct {
	Name string
	// Help says in a line what the puzzle is, and Examples are specs of it.
	Help     string
	Examples []string
	Options  []Option
	// Open builds the instance that a spec names.
	Open func(*Args) (*Instance, error)
	// All gives, by key, the values that key=all stands for in a list of
	// puzzles. A key that is not here has no such list.
	All map[string]func(*Args) ([]string, error)
	// Sets, if not nil, lets a file or a name stand for many positions.
	Sets *Sets

	// original is the built-in entry that this is, or was copied from.
	original *Family
}

func (f Family) name() string { return f.Name }

// effective returns the family with one option for each key. Sets bring the option
// instance, and do not work if a user's option has won over that.
func (f Family) effective() Family {
	if f.Sets == nil {
		f.Options = effectiveOptions(f.Options)
		return f
	}
	f.Options = effectiveOptions(append(slices.Clip(f.Options), instanceOption))
	if !findOption(f.Options, instanceOption.Key).builtin {
		f.Sets = nil
	}
	return f
}
