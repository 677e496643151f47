package bench

// The files named builtin_*.go wire our puzzles into the catalogue. They stand
// in this package only so that Builtin can: they use nothing of it that is not
// exported, and a test compiles them in a module of their own.

// Builtin returns a new catalogue of the built-in puzzles and searches.
func Builtin() *Catalogue {
	c := &Catalogue{Families: builtinFamilies(), Searches: builtinSearches()}
	for i := range c.Families {
		c.Families[i].settleSets()
		c.Families[i].remember()
	}
	for i := range c.Searches {
		c.Searches[i].remember()
	}
	return c
}
