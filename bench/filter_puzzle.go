package bench

import (
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/internal/spec"
)

// puzzleTest reads a name of Query.Puzzles.
func (f *filter) puzzleTest(name string) (test, error) {
	if t := f.labelTest(name); t != nil {
		return t, nil
	}
	unknown := func() error {
		variants := f.distinct(func(r *Record) string { return r.Variant })
		return unknownInRecords("puzzle", name, append(variants, summarize(f.records).Instances...))
	}
	s, err := spec.Parse(name)
	if err != nil {
		return nil, unknown()
	}
	s, aids := f.cutAids(s)
	onPuzzle := f.labelTest(s.String())
	if onPuzzle == nil {
		onPuzzle = f.specTest(s)
	}
	if !f.keepsSome(onPuzzle) {
		return nil, unknown()
	}
	underAids := f.aidsTest(aids)
	both := func(r *Record) bool { return onPuzzle(r) && underAids(r) }
	if !f.keepsSome(both) {
		return nil, unknownInRecords("aid of "+s.String(), Label{Options: aids}.Items(), f.distinct(func(r *Record) string {
			var own Label
			for _, aid := range aids {
				if value := valueOf(f.settings.ofPuzzle(r), aid.Key); value != "" && onPuzzle(r) {
					own.Options = append(own.Options, Setting{aid.Key, value})
				}
			}
			return own.Items()
		}))
	}
	f.namesAid = f.namesAid || aids != nil
	return both, nil
}

// labelTest takes a name for a variant, or else an instance, or else a family.
// It returns nil if no record has it.
func (f *filter) labelTest(name string) test {
	for _, t := range []test{
		func(r *Record) bool { return r.Variant == name },
		func(r *Record) bool { return r.Instance == name },
		func(r *Record) bool { return r.Family == name },
	} {
		if f.keepsSome(t) {
			return t
		}
	}
	return nil
}

func (f *filter) cutAids(s spec.Spec) (rest spec.Spec, aids []Setting) {
	rest = spec.Spec{Name: s.Name, Words: s.Words}
	for _, p := range s.Pairs {
		if f.keepsSome(func(r *Record) bool { return r.Family == s.Name && f.settings.isAid(r, p.Key) }) {
			aids = append(aids, Setting(p))
		} else {
			rest.Pairs = append(rest.Pairs, p)
		}
	}
	return rest, aids
}

// specTest takes a spec in any spelling: a variant with its defaults written
// out, or a list of instances.
func (f *filter) specTest(s spec.Spec) test {
	if onVariant := f.variantTest(s); len(s.Words) == 0 && f.keepsSome(onVariant) {
		return onVariant
	}
	recorded := map[string]bool{}
	for _, r := range f.records {
		recorded[r.Instance] = true
	}
	files := Disk(nil)
	texts, err := f.settings.catalogue.Expand(s.String(), files)
	if err != nil { // it may be another program's puzzle, or its file may be gone
		specs, _ := s.Expand(func(spec.Spec, string) ([]string, error) { return nil, nil })
		texts = namesOf(specs, spec.Spec.String)
	}
	labels := map[string]bool{}
	for _, text := range texts {
		if !recorded[text] {
			if in, err := f.settings.catalogue.Open(text, files); err == nil {
				text = in.Label
			}
		}
		labels[text] = true
	}
	return func(r *Record) bool {
		inSet := strings.Contains(r.Instance, instanceOption+"=") && labels[withoutOptions(r.Instance, instanceOption)]
		return inSet || labels[r.Instance]
	}
}

// variantTest wants the spec to give all the variant's rules, and nothing but rules.
func (f *filter) variantTest(s spec.Spec) test {
	verdicts := map[string]bool{}
	return func(r *Record) bool {
		keep, tried := verdicts[r.Variant]
		if tried {
			return keep
		}
		changed := ParseLabel(r.Variant).Options
		rules := slices.Clone(changed)
		for _, o := range f.settings.puzzleOptions(r) {
			if o.Role == RoleRule {
				rules = append(rules, Setting{o.Key, o.Default})
			}
		}
		rule := &field{}
		keep = r.Family == s.Name &&
			!slices.ContainsFunc(changed, func(o Setting) bool { return !s.Has(o.Key) }) &&
			!slices.ContainsFunc(s.Pairs, func(p spec.Pair) bool { return !rule.matches(valueOf(rules, p.Key), p.Value) })
		verdicts[r.Variant] = keep
		return keep
	}
}
