package bench

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// Sets lets a family's word stand for many positions: a file with one on each
// line, or the name of a set that comes with the family. The family gains the option
// instance, which picks one by its place.
// In its Open, [ParseWord] and [Args.File] give that position alone.
//
// The instance's Label names the set and the place. Its Spec is what Open leaves,
// so it holds the position if Open writes that out.
type Sets struct {
	// read returns no positions for a file that is no set.
	read  func(text string) (positions []puzzles.SetLine, notes []string, err error)
	named map[string]string
	// last saves splitting a set again for each of its instances.
	last atomic.Pointer[splitSet]
}

type splitSet struct {
	text      string
	positions []puzzles.SetLine
	notes     []string
}

// NewSets returns the Sets of a family whose positions parse reads, in files that
// [puzzles.SplitSet] splits. named holds the text of each set that comes with the
// family, by a name in lower case, and may be nil.
func NewSets[T any](parse func(position string) (T, error), named map[string]string) *Sets {
	check := func(position string) error {
		_, err := parse(position)
		return err
	}
	read := func(text string) ([]puzzles.SetLine, []string, error) {
		texts, notes, err := puzzles.SplitSet(text, check)
		positions := make([]puzzles.SetLine, len(texts))
		for i, text := range texts {
			positions[i].Text = text
		}
		return positions, notes, err
	}
	return &Sets{read: read, named: named}
}

// NewSplitSets returns the Sets of a family whose sets have a format of their own. split
// returns the positions in a file, or none if it is no set; [Args.InSet] tells Open which
// it was. An error of Open then begins with the set's file and the position's line.
//
// A position may name other files, which Open reads with [Args.File]. Each run is given those.
func NewSplitSets(split func(text string) ([]puzzles.SetLine, error)) *Sets {
	return &Sets{read: func(text string) ([]puzzles.SetLine, []string, error) {
		positions, err := split(text)
		return positions, nil, err
	}}
}

// InSet reports whether the spec picks a position from a set.
func (a *Args) InSet() bool { return a.Place() > 0 }

// Place returns the place, from 1, of the position that the spec picks from a set, or else 0.
func (a *Args) Place() int {
	if a.member == nil {
		return 0
	}
	return a.member.Place
}

var instanceOption = Option{
	Key: spec.Instance, Role: RolePosition, OmitDefault: true, builtin: true,
	Help: "picks from a set, or a file with a position on each line, by its place from 1; without it, run takes them all",
}

// open returns what the spec's word stands for, or nil if that has no positions.
func (s *Sets) open(args *Args) (*splitSet, error) {
	if strings.HasPrefix(args.Word, "@") {
		if set, err := ParseFile(args, args.Word, s.split); err != nil || len(set.positions) > 0 {
			return set, err
		}
	}
	name := strings.ToLower(strings.TrimSpace(args.Word))
	if text, ok := s.named[name]; ok {
		args.Word = name
		return s.split(text)
	}
	if args.Has(spec.Instance) {
		return nil, fmt.Errorf("instance picks from a set, and %.40q is none; name one, as in %s:@FILE,instance=1",
			args.Word, args.name)
	}
	return nil, nil
}

func (s *Sets) split(text string) (*splitSet, error) {
	if last := s.last.Load(); last != nil && last.text == text {
		return last, nil
	}
	positions, notes, err := s.read(text)
	if err != nil {
		return nil, err
	}
	set := &splitSet{text, positions, notes}
	s.last.Store(set)
	return set, nil
}

// A Member is the position that a spec picks from a set or a file.
type Member struct {
	// Set is the spec's word.
	Set, Position string
	// Place counts from 1, and is 0 for a file's only position.
	Place int
	// Line is the position's line in the set's file, or 0 if that is not known.
	Line int `json:",omitempty"`
	// notes name the lines of the set that are no positions.
	notes []string
}

// locate says where in its set the member is that an error is about.
func (m *Member) locate(err error) error {
	if m.Line > 0 {
		return namingFile(m.Set, fmt.Errorf("line %d: %w", m.Line, err))
	}
	return fmt.Errorf("instance %d of %s: %w", m.Place, m.Set, err)
}

// pick sets the member that args name, if they name a set or a file.
func (s *Sets) pick(args *Args) error {
	if args.member != nil {
		args.Word = args.member.Set
		return nil
	}
	set, err := s.open(args)
	if err != nil || set == nil {
		return err
	}
	positions := set.positions
	if len(positions) > 1 && !args.Has(spec.Instance) {
		return fmt.Errorf("%s:%s is a set of %d instances; pick one by its place, "+
			"as in %[1]s:%[2]s,instance=1, or give the whole set to run", args.name, args.Word, len(positions))
	}
	place := 1
	if args.Has(spec.Instance) {
		place, err = args.Int(spec.Instance, 1, len(positions))
		if intended, ok := spec.IntendedRange(args.Get(spec.Instance)); ok {
			return fmt.Errorf("%w; a range is written %s", err, intended)
		}
		if err != nil {
			return fmt.Errorf("%w, which is the size of %s", err, args.Word)
		}
	}
	picked := positions[place-1]
	args.member = &Member{Set: args.Word, Position: picked.Text, Place: place, Line: picked.Number, notes: set.notes}
	args.Set(spec.Instance, strconv.Itoa(place))
	if len(positions) == 1 && picked.Number == 0 && strings.HasPrefix(args.Word, "@") {
		args.member.Place = 0
		args.Set(spec.Instance, "")
	}
	return nil
}

// spread makes a spec that names a whole set say so, as a range.
func (s *Sets) spread(whole spec.Spec, args *Args) (spec.Spec, error) {
	if args.Has(spec.Instance) && !strings.EqualFold(args.Get(spec.Instance), "all") {
		return whole, nil
	}
	set, err := s.open(args)
	if err != nil || set == nil || len(set.positions) == 1 && !args.Has(spec.Instance) {
		return whole, err
	}
	all := spec.Setting{Key: spec.Instance, Value: "1.." + strconv.Itoa(len(set.positions))}
	whole.Options = append(whole.Options.Without(spec.Instance), all)
	return whole, nil
}

// nameMember labels an instance by its set and its place, so that a position
// that a set holds twice counts twice, and gives it the set's notes. written is
// the spec before Open.
func (in *Instance) nameMember(a *Args, written spec.Spec) {
	if a.member == nil {
		return
	}
	in.Notes = slices.Concat(a.member.notes, in.Notes)
	if a.member.Place == 0 {
		return
	}
	in.Member = a.member
	in.Label = a.spec(a.member.Set, func(o Option) bool {
		chosen := o.Role == RoleRule || o.Role == RolePosition && written.Options.Has(o.Key)
		return o.Key == spec.Instance || chosen && a.changed(o)
	}).String()
	if a.Word != a.member.Set { // Open has written the position out
		in.Spec = a.spec(a.Word, func(o Option) bool { return o.Key != spec.Instance && a.inFullSpec(o) }).String()
	}
}
