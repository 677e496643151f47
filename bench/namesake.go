package bench

import (
	"fmt"
	"slices"
	"strings"
)

// builtinPrefix goes before the name of a built-in search or puzzle where the
// records also hold a user's of that name.
const builtinPrefix = "builtin."

// The first release marked no record as built in, so its names are ours with a
// mark or without. These lists never grow.
var (
	firstSearches = []string{"bfs", "dfs", "astar", "bidir", "ucs", "idastar", "greedy", "mm", "bfida", "bae", "iddfs", "beam", "construct", "auto"}
	firstPuzzles  = []string{"shuttle", "peg", "tiles", "graph"}
)

// A CellKey is equal for the repeats of one search on one instance, and for no
// other records. It is made of labels, which leave defaults out, so old records
// still match after an option is added.
type CellKey struct {
	Instance, Series string
	// BuiltinSearch and BuiltinPuzzle are true for the names of the first
	// release too, whose records have no marks.
	BuiltinSearch, BuiltinPuzzle bool
}

// Key returns the key of the record's cell. [KeepApart] does not change it.
func (r *Record) Key() CellKey {
	key := CellKey{
		Instance:      r.Instance,
		Series:        r.Series(),
		BuiltinSearch: r.BuiltinSearch || slices.Contains(firstSearches, r.searchName()),
		BuiltinPuzzle: r.BuiltinPuzzle || slices.Contains(firstPuzzles, r.puzzleName()),
	}
	if r.BuiltinSearch {
		key.Series = strings.TrimPrefix(key.Series, builtinPrefix)
	}
	if r.BuiltinPuzzle {
		key.Instance = strings.TrimPrefix(key.Instance, builtinPrefix)
	}
	return key
}

// searchName is the Name of the Search's label. It is asked of every record,
// which is too often to parse the options.
func (r *Record) searchName() string {
	name, _, _ := strings.Cut(r.Search, ":")
	return name
}

// puzzleName is the Name of the Instance's label, as Family is no part of what
// identifies a run.
func (r *Record) puzzleName() string {
	name, _, _ := strings.Cut(r.Instance, ":")
	return name
}

// KeepApart gives built-in searches and puzzles names of their own where the
// records also hold a user's of the same name: the user's nbs stays nbs, and
// ours becomes builtin.nbs. It copies the records if it renames any. The notes
// tell the reader. [Summarize] does this itself.
func KeepApart(records []Record) (apart []Record, notes []string) {
	names := newNamesakes()
	for i := range records {
		names.add(&records[i])
	}
	return names.rename(records), names.notes()
}

// namesakes collects who has used each name that the first release lacked.
type namesakes struct{ searches, puzzles owners }

type owners map[string]owner

// An owner is a set of bits.
type owner uint8

const (
	ownedByUs owner = 1 << iota
	ownedByUser
	ownedByBoth = ownedByUs | ownedByUser
)

func newNamesakes() namesakes { return namesakes{owners{}, owners{}} }

// namesakesIn collects the names of the summaries' records.
func namesakesIn(summaries ...*Summary) namesakes {
	names := newNamesakes()
	for _, s := range summaries {
		for _, c := range s.Cells {
			names.add(c.Record)
		}
	}
	return names
}

func (n namesakes) add(r *Record) {
	if search := r.searchName(); !slices.Contains(firstSearches, search) {
		n.searches.add(search, r.BuiltinSearch)
	}
	if !slices.Contains(firstPuzzles, r.puzzleName()) {
		n.puzzles.add(r.puzzleName(), r.BuiltinPuzzle)
	}
}

func (o owners) add(name string, builtin bool) {
	plain, renamed := strings.CutPrefix(name, builtinPrefix)
	switch {
	case !builtin:
		o[name] |= ownedByUser
	case renamed: // beside a user's, which may since have been filtered out
		o[plain] = ownedByBoth
	default:
		o[name] |= ownedByUs
	}
}

// shared lists the names that both have used, in order.
func (o owners) shared() (names []string) {
	for name, owner := range o {
		if owner == ownedByBoth {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (n namesakes) clash() bool { return n.searches.shared() != nil || n.puzzles.shared() != nil }

func (n namesakes) rename(records []Record) []Record {
	if !n.clash() {
		return records
	}
	records = slices.Clone(records)
	for i := range records {
		r := &records[i]
		if r.BuiltinSearch && n.searches[r.searchName()] == ownedByBoth {
			r.Search = builtinPrefix + r.Search
		}
		if r.BuiltinPuzzle && n.puzzles[r.puzzleName()] == ownedByBoth {
			r.Family = builtinPrefix + r.Family
			r.Variant = builtinPrefix + r.Variant
			r.Instance = builtinPrefix + r.Instance
		}
	}
	return records
}

// resummarize returns the summary under the names that keep namesakes apart.
func (n namesakes) resummarize(s *Summary) *Summary {
	if !n.clash() {
		return s
	}
	var records []Record
	for _, c := range s.Cells {
		for _, r := range c.Repeats {
			records = append(records, *r)
		}
	}
	return Summarize(n.rename(records))
}

func (n namesakes) notes() (notes []string) {
	note := func(kind, name string) {
		notes = append(notes, fmt.Sprintf("two %s are called %s, and are kept apart: %[2]s is the user's, and %[3]s%[2]s is the built-in one", kind, name, builtinPrefix))
	}
	for _, name := range n.searches.shared() {
		note("searches", name)
	}
	for _, name := range n.puzzles.shared() {
		note("puzzles", name)
	}
	return notes
}
