package bench

import "slices"

// Effective returns the catalogue as specs see it, with one entry for each name.
// Of two entries with one name the first wins, except that a built-in one that
// is newer than the first release yields to a user's, wherever that stands. An
// added option yields in the same way.
func (c *Catalogue) Effective() *Catalogue {
	e := &Catalogue{
		Families: withoutYielding(c.Families, Family.name, Family.yields),
		Searches: withoutYielding(c.Searches, Search.name, Search.Yields),
	}
	e.Families = firstOfEach(e.Families, Family.name)
	e.Searches = firstOfEach(e.Searches, Search.name)
	for i := range e.Families {
		e.Families[i].settleSets()
		e.Families[i].Options = effectiveOptions(e.Families[i].Options)
	}
	for i := range e.Searches {
		e.Searches[i].Options = effectiveOptions(e.Searches[i].Options)
	}
	return e
}

// Yields reports whether the search gives up its name to a user's search or
// outside solver: it is built in, and newer than the first release.
func (s Search) Yields() bool {
	return s.origin != nil && s.Name == s.origin.Name && !slices.Contains(firstSearches, s.Name)
}

func (f Family) yields() bool {
	return f.origin != nil && f.Name == f.origin.Name && !slices.Contains(firstPuzzles, f.Name)
}

func (s Search) name() string { return s.Name }
func (f Family) name() string { return f.Name }
func (o Option) key() string  { return o.Key }

func effectiveOptions(options []Option) []Option {
	return withoutYielding(options, Option.key, func(o Option) bool { return o.Added })
}

// withoutYielding leaves out each entry that yields to another of its name. If
// all of one name yield, the last stays, as catalogues grow by appending.
func withoutYielding[T any](entries []T, name func(T) string, yields func(T) bool) []T {
	kept := make([]T, 0, len(entries))
	for i, entry := range entries {
		rival := func(other T) bool { return name(other) == name(entry) }
		if yields(entry) && (slices.ContainsFunc(kept, rival) || slices.ContainsFunc(entries[i+1:], rival)) {
			continue
		}
		kept = append(kept, entry)
	}
	return kept
}

func firstOfEach[T any](entries []T, name func(T) string) []T {
	seen := map[string]bool{}
	return slices.DeleteFunc(entries, func(entry T) bool {
		repeated := seen[name(entry)]
		seen[name(entry)] = true
		return repeated
	})
}

func namesOf[T any](entries []T, name func(T) string) []string {
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = name(e)
	}
	return names
}
