package results

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// builtinPrefix goes before the name of a built-in search or puzzle where the
// records also hold a user's of that name.
const builtinPrefix = "builtin."

// SearchName returns the name of the run's search, without its options.
func (r *Record) SearchName() string {
	name, _, _ := strings.Cut(r.Search, ":")
	return name
}

// puzzleName asks the Instance, as Family is no part of what identifies a run.
func (r *Record) puzzleName() string {
	name, _, _ := strings.Cut(r.Instance, ":")
	return name
}

// takenNames are those of a user's own searches and puzzles.
type takenNames struct{ searches, puzzles map[string]bool }

func namesTakenIn(records []*Record) takenNames {
	taken := takenNames{map[string]bool{}, map[string]bool{}}
	for _, r := range records {
		builtinSearch, builtinPuzzle := r.marks()
		if !builtinSearch {
			taken.searches[r.SearchName()] = true
		}
		if !builtinPuzzle {
			taken.puzzles[r.puzzleName()] = true
		}
	}
	return taken
}

// rename returns r itself, or a copy in which ours gives up a name that is taken.
func (taken takenNames) rename(r *Record) *Record {
	builtinSearch, builtinPuzzle := r.marks()
	search := builtinSearch && taken.searches[r.SearchName()]
	puzzle := builtinPuzzle && taken.puzzles[r.puzzleName()]
	if !search && !puzzle {
		return r
	}
	renamed := *r
	renamed.BuiltinSearch, renamed.BuiltinPuzzle = builtinSearch, builtinPuzzle
	if search {
		renamed.Search = builtinPrefix + r.Search
	}
	if puzzle {
		renamed.Family = builtinPrefix + r.Family
		renamed.Variant = builtinPrefix + r.Variant
		renamed.Instance = builtinPrefix + r.Instance
	}
	return &renamed
}

// namesakeNotes tell the reader which of ours give up their names among some records.
func namesakeNotes(records []*Record) (notes []string) {
	taken := namesTakenIn(records)
	searches, puzzles := map[string]bool{}, map[string]bool{}
	for _, r := range records {
		r = taken.rename(r)
		if name, renamed := strings.CutPrefix(r.SearchName(), builtinPrefix); renamed && r.BuiltinSearch {
			searches[name] = true
		}
		if name, renamed := strings.CutPrefix(r.puzzleName(), builtinPrefix); renamed && r.BuiltinPuzzle {
			puzzles[name] = true
		}
	}
	const note = "two %s are called %s, and are kept apart: %[2]s is the user's, and %[3]s%[2]s is the built-in one"
	for _, name := range slices.Sorted(maps.Keys(searches)) {
		notes = append(notes, fmt.Sprintf(note, "searches", name, builtinPrefix))
	}
	for _, name := range slices.Sorted(maps.Keys(puzzles)) {
		notes = append(notes, fmt.Sprintf(note, "puzzles", name, builtinPrefix))
	}
	return notes
}
