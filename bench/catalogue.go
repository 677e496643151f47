package bench

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A Catalogue gives names to puzzles and searches. Extend one by appending.
type Catalogue struct {
	Families []Family
	Searches []Search
}

// Builtin returns a new catalogue of the built-in puzzles and searches.
func Builtin() *Catalogue {
	return &Catalogue{
		Families: []Family{shuttleFamily(), pegFamily(), tilesFamily(), graphFamily()},
		Searches: builtinSearches(),
	}
}

// Open builds the instance that a puzzle spec names. If files is nil, they
// are read from the disk.
func (c *Catalogue) Open(text string, files Files) (*Instance, error) {
	s, err := parseSpec(text)
	if err != nil {
		return nil, err
	}
	family, args, err := c.family(s, files)
	if err != nil {
		return nil, err
	}
	if several(s) {
		return nil, fmt.Errorf("%s names several puzzles; name one here, or give the list to run", text)
	}
	in, err := family.Open(args)
	if err != nil {
		if m := dashedRange.FindStringSubmatch(args.Word); m != nil {
			err = fmt.Errorf("%w; a range is written %s..%s", err, m[1], m[2])
		}
		return nil, err
	}
	if in.Check == nil {
		return nil, fmt.Errorf("puzzle %s has no Check; every solution must be replayed", family.Name)
	}
	if in.ParseMoves == nil {
		in.ParseMoves = withoutHoles(func(text string) ([]string, error) {
			return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }), nil
		})
	}
	in.name(args)
	return in, nil
}

func (c *Catalogue) family(s spec, files Files) (*Family, *Args, error) {
	names := namesOf(c.Families, func(f Family) string { return f.Name })
	i := slices.Index(names, s.name)
	if i < 0 && strings.ContainsAny(s.name, "./@") {
		return nil, nil, fmt.Errorf("%.60q is not a puzzle; a file follows the puzzle's name, as in peg:@board.txt", s.name)
	} else if i < 0 {
		return nil, nil, Unknown("puzzle", s.name, names)
	}
	family := &c.Families[i]
	if len(s.words) > 1 {
		if strings.HasPrefix(s.words[0], "@") {
			return nil, nil, fmt.Errorf("%q follows the file %s; a path may not hold a comma, and options are key=value", s.words[1], s.words[0][1:])
		}
		return nil, nil, fmt.Errorf("%s takes one bare word, and %.40q is a second; write an option as key=value, and join a list with +", s.name, s.words[1])
	}
	args, err := newArgs(s, family.Options)
	if err != nil {
		return nil, nil, err
	}
	if len(s.words) == 1 {
		args.Word = s.words[0]
	}
	if args.files = files; files == nil {
		args.files = Disk(nil)
	}
	return family, args, nil
}
