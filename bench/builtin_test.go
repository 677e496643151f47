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

func TestAUsersEntryWinsWhereverItStands(t *testing.T) {
	for _, names := range [][2]string{{"shuttle", "bfs"}, {"pancake", "nbs"}} {
		for _, prepended := range []bool{false, true} {
			catalogue := Builtin()
			families, searches := len(catalogue.Families), len(catalogue.Searches)
			familyAt, searchAt := families, searches
			if prepended {
				familyAt, searchAt = 0, 0
			}
			catalogue.Families = slices.Insert(catalogue.Families, familyAt, Family{Name: names[0], Open: openTiles})
			catalogue.Searches = slices.Insert(catalogue.Searches, searchAt, Search{Name: names[1]})
			if e := catalogue.Effective(); len(e.Families) != families || len(e.Searches) != searches {
				t.Errorf("%s: %d families and %d searches are in effect", names, len(e.Families), len(e.Searches))
			}
			in, openErr := catalogue.Open(names[0]+":2", nil)
			algorithm, err := catalogue.Algorithm(names[1])
			if err := errors.Join(openErr, err); err != nil {
				t.Fatal(err)
			}
			r := Job{Instance: in, Algorithm: algorithm}.Record(Answer{})
			if key := r.Key(); key.BuiltinPuzzle || key.BuiltinSearch {
				t.Errorf("%s, prepended %t: the record has the key %+v", names, prepended, key)
			}
			_, openErr = catalogue.Open("?", nil)
			_, err = catalogue.Algorithm("?")
			if strings.Count(openErr.Error(), names[0]) != 1 || strings.Count(err.Error(), names[1]) != 1 {
				t.Errorf("%s: the name is not listed once in: %v; %v", names, openErr, err)
			}
		}
	}
}

func TestAUsersOptionIsKeptFromTheOpenOfOurs(t *testing.T) {
	catalogue := Builtin()
	tiles := &catalogue.Families[slices.IndexFunc(catalogue.Families, func(f Family) bool { return f.Name == "tiles" })]
	tiles.Options = append(tiles.Options, Option{Key: "goal", Role: RolePosition}, Option{Key: "h", Role: RoleAid})
	ours, seen := tiles.Open, ""
	tiles.Open = func(args *Args) (*Instance, error) {
		in, err := ours(args)
		seen = args.Get("goal") + " " + args.Get("h")
		return in, err
	}
	in, err := catalogue.Open("tiles:2x2,goal=spiral,h=mine", nil)
	if err != nil {
		t.Fatal(err)
	}
	if seen != "spiral mine" || in.Label != "tiles:2x2,goal=spiral" || in.Aids != "h=mine" {
		t.Errorf("the wrapper saw %q, and the instance is %s under %s", seen, in.Label, in.Aids)
	}
}

func TestAWrappedCopyOfOursKeepsItsSets(t *testing.T) {
	catalogue := Builtin()
	mine := catalogue.Families[slices.IndexFunc(catalogue.Families, func(f Family) bool { return f.Name == "tiles" })]
	ours := mine.Open
	mine.Name = "mine"
	mine.Open = func(args *Args) (*Instance, error) { return ours(args) }
	catalogue.Families = append(catalogue.Families, mine)
	specs, err := catalogue.Expand("mine:korf100", nil)
	if err != nil || len(specs) != 100 {
		t.Fatalf("%d specs, %v", len(specs), err)
	}
	if in, err := catalogue.Open(specs[11], nil); err != nil || in.Label != "mine:korf100,instance=12" {
		t.Errorf("it opens as %+v, %v", in, err)
	}
}
