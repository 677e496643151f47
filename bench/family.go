package bench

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

	// origin is the built-in entry that this is, or was copied from.
	origin *Family
}
