package bench

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// A Catalogue gives names to puzzles and searches. Extend one by appending.
// A user's entry or option wins over a built-in one of the same name, wherever it
// stands. Of two that are both a user's, the first wins.
type Catalogue struct {
	Families []Family
	Searches []Search
}

// Effective returns the catalogue as specs see it, with one entry for each name.
func (c *Catalogue) Effective() *Catalogue {
	e := &Catalogue{
		Families: usersWin(c.Families, Family.name, func(f Family) bool { return f.Builtin() }),
		Searches: usersWin(c.Searches, Search.name, func(s Search) bool { return s.builtin() }),
	}
	for i, f := range e.Families {
		e.Families[i] = f.effective()
	}
	for i, s := range e.Searches {
		e.Searches[i].Options = effectiveOptions(s.Options)
	}
	return e
}

// usersWin returns one entry for each name: the first that is a user's, or else the first.
func usersWin[T any](entries []T, name func(T) string, builtin func(T) bool) (kept []T) {
	winners := map[string]int{}
	for i, entry := range entries {
		earlier, taken := winners[name(entry)]
		if !taken || builtin(entries[earlier]) && !builtin(entry) {
			winners[name(entry)] = i
		}
	}
	for i, entry := range entries {
		if winners[name(entry)] == i {
			kept = append(kept, entry)
		}
	}
	return kept
}

func namesOf[T any](entries []T, name func(T) string) []string {
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = name(e)
	}
	return names
}

// Open builds the instance that a puzzle spec names. If files is nil, they
// are read from the disk.
func (c *Catalogue) Open(text string, files Files) (*Instance, error) {
	return c.Reopen(text, files, nil)
}

// Reopen is Open for a spec that has been opened before. Given the Member of that
// instance, it does not read the set again, which may be large.
func (c *Catalogue) Reopen(text string, files Files, member *Member) (*Instance, error) {
	s, err := spec.Parse(text)
	if err != nil {
		return nil, err
	}
	family, err := c.family(s.Name)
	if err != nil {
		return nil, err
	}
	args, err := family.args(s, files)
	if err != nil {
		return nil, err
	}
	if family.namesSeveral(s) {
		return nil, fmt.Errorf("%s names several puzzles; name one here, or give the list to run", text)
	}
	if family.Sets != nil {
		args.member = member
		if err := family.Sets.pick(args); err != nil {
			return nil, err
		}
	}
	in, err := family.Open(args)
	if err != nil {
		if args.InSet() {
			return nil, args.member.locate(err)
		}
		if intended, ok := spec.IntendedRange(args.Word); ok {
			err = fmt.Errorf("%w; a range is written %s", err, intended)
		}
		return nil, err
	}
	if in.Check == nil {
		return nil, fmt.Errorf("puzzle %s has no Check; every solution must be replayed", family.Name)
	}
	if in.Closest != nil && in.Remainder == nil {
		return nil, fmt.Errorf("puzzle %s has Closest and no Remainder; the closest play must be replayed", family.Name)
	}
	if cost := in.SetOptimum; cost != nil && (*cost < 0 || math.IsNaN(*cost) || math.IsInf(*cost, 0)) {
		return nil, fmt.Errorf("puzzle %s has the SetOptimum %v; want a cost of 0 or more, or nil", family.Name, *cost)
	}
	if in.ParseMoves == nil {
		in.ParseMoves = withoutHoles(func(text string) (moves, notes []string, err error) {
			return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }), nil, nil
		}).parse
	}
	in.name(args)
	in.nameMember(args, s)
	in.builtin = args.builtin
	return in, nil
}

func (c *Catalogue) family(name string) (*Family, error) {
	puzzlesOnly := Catalogue{Families: c.Families}
	families := puzzlesOnly.Effective().Families
	names := namesOf(families, Family.name)
	if i := slices.Index(names, name); i >= 0 {
		return &families[i], nil
	}
	if strings.ContainsAny(name, "./@") {
		return nil, fmt.Errorf("%.60q is not a puzzle; a file follows the puzzle's name, as in peg:@board.txt", name)
	}
	return nil, spec.Unknown("puzzle", name, names)
}

// args checks a spec against the family's options.
func (f *Family) args(s spec.Spec, files Files) (*Args, error) {
	args, err := newArgs(s, f.Options)
	if err != nil {
		return nil, err
	}
	args.Word, args.builtin = s.Word, f.Builtin()
	args.files = files
	if files == nil {
		args.files = Disk(nil)
	}
	return args, nil
}
