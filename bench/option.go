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
	// Effect concerns a search's options only, and may be nil. It goes with a
	// copy of the option, so a built-in one works in any search that lists it.
	Effect Effect `json:"-"`
	// Added marks an option that came after its entry had been used. It appears
	// in a spec only where it differs from its default, so that older specs keep
	// their text, and it yields to another option with the same key.
	Added bool `json:",omitempty"`
	// Numeric declares a search's option to be a number. In a list of searches it
	// then takes a range or a list; see [Catalogue.Sweep]. Otherwise + and ..
	// reach the search as text.
	Numeric bool `json:",omitempty"`
}

// An Effect is what an option does to a search.
type Effect interface {
	// Apply checks a value and sets it in opt. It is called when a spec is
	// parsed, before any run, and with the default if the spec has no value.
	Apply(value string, opt *algos.Options) error
}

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
