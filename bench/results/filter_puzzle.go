package results

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// puzzleTest reads a name of Query.Puzzles.
func (f *filter) puzzleTest(name string) (test, error) {
	if t := f.labelTest(name); t != nil {
		return t, nil
	}
	s, err := spec.Parse(name)
	if err != nil {
		return nil, f.unknownPuzzle(name)
	}
	s, aids := f.cutAids(s)
	onPuzzle := f.labelTest(s.String())
	if onPuzzle == nil {
		onPuzzle = specTest(s)
	}
	if !f.keepsSome(onPuzzle) {
		onPuzzle = f.respelledTest(s)
	}
	if !f.keepsSome(onPuzzle) { // a board, as a table's row names it
		onPuzzle = func(c *Cell) bool { return c.puzzle.onBoard.text == s.String() }
	}
	if !f.keepsSome(onPuzzle) {
		return nil, f.unknownPuzzle(name)
	}
	underAids := func(c *Cell) bool { return onPuzzle(c) && hasAll(c.puzzle.settings, aids, sameValue) }
	if !f.keepsSome(underAids) {
		return nil, unknown("aid of "+s.String(), aids.String(), f.valuesOf(aids, onPuzzle))
	}
	f.namesAid = f.namesAid || aids != nil
	return underAids, nil
}

// labelTest takes a name for a variant, or else an instance, or else a family.
// It returns nil if no record has it.
func (f *filter) labelTest(name string) test {
	for _, t := range []test{
		func(c *Cell) bool { return c.Record.Variant == name },
		func(c *Cell) bool { return c.Instance == name },
		func(c *Cell) bool { return c.Record.Family == name },
	} {
		if f.keepsSome(t) {
			return t
		}
	}
	return nil
}

func (f *filter) cutAids(s spec.Spec) (rest spec.Spec, aids spec.Settings) {
	rest = s
	for _, o := range s.Options {
		if f.keepsSome(func(c *Cell) bool { return c.Record.Family == s.Name && c.puzzle.isAid(o.Key) }) {
			aids = append(aids, o)
			rest = rest.Without(o.Key)
		}
	}
	return rest, aids
}

// specTest compares a spec's items with a cell's. They may be ranges, and may give
// defaults. Without a word the spec names a variant, and a set stands for its instances.
func specTest(s spec.Spec) test {
	same := func(text, wanted string) bool { return text == wanted || sameNumber(text, wanted) }
	return func(c *Cell) bool {
		p := c.puzzle
		if c.Record.Family != s.Name {
			return false
		}
		if s.Word == "" {
			return hasAll(p.settings, s.Options, sameValue) && namesAll(s.Options, p.variant.Options)
		}
		return same(p.instance.Word, s.Word) && hasAll(p.settings, s.Options, same) &&
			namesAll(s.Options, p.instance.Options, spec.Instance)
	}
}

// respelledTest is for a spec that only its puzzle can read, as shuttle:2x2 is shuttle:2.
func (f *filter) respelledTest(s spec.Spec) test {
	labels := map[string]bool{}
	for _, label := range f.from.catalogue.Labels(s.String()) {
		labels[label] = true
	}
	return func(c *Cell) bool { return labels[c.Instance] }
}

func (f *filter) unknownPuzzle(name string) error {
	known := f.distinct(func(c *Cell) string { return c.Record.Variant })
	for _, c := range f.cells {
		known = append(known, c.Instance)
	}
	return unknown("puzzle", name, slices.Compact(known))
}

// valuesOf lists the values that some aids have in the cells that pass a test.
func (f *filter) valuesOf(aids spec.Settings, t test) []string {
	return f.distinct(func(c *Cell) string {
		var own spec.Settings
		for _, aid := range aids {
			if value := c.puzzle.settings.Get(aid.Key); value != "" && t(c) {
				own = append(own, spec.Setting{Key: aid.Key, Value: value})
			}
		}
		return own.String()
	})
}
