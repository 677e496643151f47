package bench

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzlebench/puzzlebench/bench/internal/spec"
)

// A Catalogue gives names to puzzles and searches. Extend one by appending;
// [Catalogue.Effective] says which of two entries with one name is used.
type Catalogue struct {
	Families []Family
	Searches []Search
}

// Open builds the instance that a puzzle spec names. If files is nil, they
// are read from the disk.
func (c *Catalogue) Open(text string, files Files) (*Instance, error) {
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
		if err := family.Sets.pick(args); err != nil {
			return nil, err
		}
	}
	in, err := family.Open(args)
	if err != nil {
		if m := args.member; m != nil && m.place > 0 {
			return nil, fmt.Errorf("instance %d of %s: %w", m.place, m.set, err)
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
	if in.ParseMoves == nil {
		in.ParseMoves = withoutHoles(func(text string) (moves, notes []string, err error) {
			return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }), nil, nil
		}).parse
	}
	in.name(args)
	in.nameMember(args, s)
	in.builtin = family.Builtin()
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
	return nil, Unknown("puzzle", name, names)
}

// args checks a spec against the family's options.
func (f *Family) args(s spec.Spec, files Files) (*Args, error) {
	if len(s.Words) > 1 {
		if path, isFile := strings.CutPrefix(s.Words[0], "@"); isFile {
			return nil, fmt.Errorf("%q follows the file %s; a path may not hold a comma, and options are key=value", s.Words[1], path)
		}
		return nil, fmt.Errorf("%s takes one bare word, and %.40q is a second; write an option as key=value, and join a list with +", s.Name, s.Words[1])
	}
	args, err := newArgs(s, f.Options)
	if err != nil {
		return nil, err
	}
	if len(s.Words) == 1 {
		args.Word = s.Words[0]
	}
	args.files = files
	if files == nil {
		args.files = Disk(nil)
	}
	return args, nil
}
