package bench

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

func TestOnlyAnUnchangedEntryIsMarkedAsBuiltin(t *testing.T) {
	for change, c := range map[string]struct {
		edit func(*Family, *Search)
		want bool
	}{
		"none": {func(*Family, *Search) {}, true},
		"help": {func(f *Family, s *Search) { f.Help, s.Help = "", "" }, true},
		"name": {func(f *Family, s *Search) { f.Name, s.Name = "mine", "mine" }, false},
		"default": {func(f *Family, s *Search) {
			f.Options[0].Default = "free"
			s.Options[0].Default = "hash"
		}, false},
		"code": {func(f *Family, s *Search) {
			f.Open = func(args *Args) (*Instance, error) { return openShuttle(args) }
			s.Runners = []Runner{For(algos.DFS[uint64])}
		}, false},
	} {
		catalogue := Builtin()
		family, search := &catalogue.Families[0], &catalogue.Searches[0]
		c.edit(family, search)
		in, openErr := catalogue.Open(family.Name+":2", nil)
		algorithm, err := catalogue.Algorithm(search.Name)
		if err := errors.Join(openErr, err); err != nil {
			t.Fatal(err)
		}
		r := Job{Instance: in, Algorithm: algorithm}.Record(Answer{})
		if r.BuiltinPuzzle != c.want || r.BuiltinSearch != c.want {
			t.Errorf("with the change %q, the puzzle is marked %t and the search %t", change, r.BuiltinPuzzle, r.BuiltinSearch)
		}
	}
}

// newerCatalogue has a family and a search that the first release lacked.
func newerCatalogue() *Catalogue {
	family, search := shuttleFamily(), builtinSearches()[0]
	family.Name, search.Name = "newer", "newer"
	family.remember()
	search.remember()
	c := Builtin()
	c.Families = append(c.Families, family)
	c.Searches = append(c.Searches, search)
	return c
}

func TestAUsersEntryWinsUnlessOursCameFirstInTheFirstRelease(t *testing.T) {
	for _, c := range []struct {
		family, search      string
		prepended, wantOurs bool
	}{
		{"newer", "newer", false, false},
		{"newer", "newer", true, false},
		{"shuttle", "bfs", false, true},
		{"shuttle", "bfs", true, false},
	} {
		catalogue := newerCatalogue()
		families, searches := len(catalogue.Families), len(catalogue.Searches)
		familyAt, searchAt := families, searches
		if c.prepended {
			familyAt, searchAt = 0, 0
		}
		catalogue.Families = slices.Insert(catalogue.Families, familyAt, Family{Name: c.family, Open: openTiles})
		catalogue.Searches = slices.Insert(catalogue.Searches, searchAt, Search{Name: c.search})

		in, openErr := catalogue.Open(c.family+":2", nil)
		algorithm, err := catalogue.Algorithm(c.search)
		if err := errors.Join(openErr, err); err != nil {
			t.Fatal(err)
		}
		if in.Builtin() != c.wantOurs || algorithm.Builtin() != c.wantOurs {
			t.Errorf("%+v: got %s and %s", c, in.Spec, algorithm.Spec)
		}
		if e := catalogue.Effective(); len(e.Families) != families || len(e.Searches) != searches {
			t.Errorf("%+v: %d families and %d searches are in effect; want %d and %d", c, len(e.Families), len(e.Searches), families, searches)
		}
		_, openErr = catalogue.Open("?", nil)
		_, err = catalogue.Algorithm("?")
		if strings.Count(openErr.Error(), c.family) != 1 || strings.Count(err.Error(), c.search) != 1 {
			t.Errorf("%+v: the name is not listed once in: %v; %v", c, openErr, err)
		}
	}
}
