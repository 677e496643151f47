package bench

import "github.com/puzzlebench/puzzlebench/algos"

// An Option is a key that a spec may set.
type Option struct {
	Key string
	// Default is the value of an absent key. It must never change, because
	// saved results leave it out. An option without one appears in a spec's
	// full form only when it is set.
	Default string
	// Values lists what is allowed. If nil, the Effect or the entry checks the value.
	Values []string
	Help   string
	// Role concerns a puzzle's options only.
	Role Role
	// OfBoard says that an option of RolePosition names the board together with the
	// spec's word, as a peg board's lattice does. Different boards are not averaged.
	OfBoard bool `json:",omitempty"`
	// Effect concerns a search's options only, and may be nil. It goes with a
	// copy of the option, so a built-in one works in any search that lists it.
	Effect Effect `json:"-"`
	// OmitDefault leaves the option out of a spec's full form too, unless it differs
	// from its default. Set it on an option that you add to an entry which is in use,
	// so that the specs in its output keep their text.
	OmitDefault bool `json:",omitempty"`
	// Numeric declares a search's option to be a number. In a list of searches it
	// then takes a range or a list; see [Catalogue.Sweep]. Otherwise + and ..
	// reach the search as text.
	Numeric bool `json:",omitempty"`

	builtin bool
	// displaced is the built-in option of the same key that this one has won over.
	displaced *Option
}

func (o Option) key() string { return o.Key }

// effectiveOptions returns one option for each key.
func effectiveOptions(options []Option) []Option {
	kept := usersWin(options, Option.key, func(o Option) bool { return o.builtin })
	for _, ours := range options {
		if winner := findOption(kept, ours.Key); ours.builtin && !winner.builtin {
			winner.displaced = &ours
		}
	}
	return kept
}

func findOption(options []Option, key string) *Option {
	for i := range options {
		if options[i].Key == key {
			return &options[i]
		}
	}
	return nil
}

// An Effect is what an option does to a search.
type Effect interface {
	// Apply checks a value and sets it in opt. It is called when a spec is
	// parsed, before any run, and with the default if the spec has no value.
	Apply(value string, opt *algos.Options) error
}

// An EffectFunc is a function that serves as an Effect.
type EffectFunc func(value string, opt *algos.Options) error

// Apply calls the function.
func (f EffectFunc) Apply(value string, opt *algos.Options) error { return f(value, opt) }

// A Role says what a puzzle's option changes, and so which runs are compared.
type Role uint8

// The roles.
const (
	// RoleRule changes the game, as rules=free does: it gets figures of its own.
	RoleRule Role = iota
	// RolePosition picks one of the instances of a size, as vacancy=a2 does.
	RolePosition
	// RoleAid helps the search and changes no answer, as prune=class does: runs
	// that differ in it are compared like different searches.
	RoleAid
)
