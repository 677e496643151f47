package experiment

import (
	"fmt"
	"maps"
	"slices"
)

// Merge returns the experiment that covers e, which has records, and next. It
// refuses if their records would not be comparable. A solver may change only
// while answered, given its name, reports false.
func (e *Experiment) Merge(next *Experiment, answered func(solver string) bool) (*Experiment, error) {
	for _, s := range []struct{ name, was, is string }{
		{"time limit", limitText(e.TimeLimit, ""), limitText(next.TimeLimit, "")},
		{"memory limit", limitText(e.MemoryLimit, " bytes"), limitText(next.MemoryLimit, " bytes")},
		{"node limit", limitText(e.NodeLimit, ""), limitText(next.NodeLimit, "")},
		{"minimum time", e.MinTime.String(), next.MinTime.String()},
		{"seed", fmt.Sprint(e.Seed), fmt.Sprint(next.Seed)},
	} {
		if s.was != s.is {
			return nil, fmt.Errorf("its %s is %s, not %s", s.name, s.was, s.is)
		}
	}
	for _, path := range slices.Sorted(maps.Keys(next.Files)) {
		if old, ok := e.Files[path]; ok && old != next.Files[path] {
			return nil, fmt.Errorf("the file %s has changed since its runs were made", path)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(next.Solvers)) {
		old, now := e.Solvers[name], next.Solvers[name]
		if (!slices.Equal(old.Command, now.Command) || old.Trust != now.Trust) && answered(name) {
			return nil, fmt.Errorf("its runs of %s were made under another definition of that name", name)
		}
	}
	merged := *e
	if next.Name == e.Name {
		merged.Description = next.Description
	}
	merged.Files, merged.Solvers = union(e.Files, next.Files), union(e.Solvers, next.Solvers)
	for _, g := range next.Groups {
		merged.Groups = mergeGroups(merged.Groups, g)
	}
	return &merged, nil
}

func limitText[T ~int64](limit T, unit string) string {
	if limit == 0 {
		return "none"
	}
	return fmt.Sprint(limit) + unit
}

func union[V any](a, b map[string]V) map[string]V {
	all := map[string]V{}
	maps.Copy(all, a)
	maps.Copy(all, b)
	return all
}

// mergeGroups adds a group, and leaves none that another covers.
func mergeGroups(groups []Group, g Group) []Group {
	if slices.ContainsFunc(groups, func(old Group) bool { return old.covers(g) }) {
		return groups
	}
	return append(slices.DeleteFunc(slices.Clone(groups), g.covers), g)
}

func (g Group) covers(other Group) bool {
	return g.Repeats >= other.Repeats && subset(other.Algorithms, g.Algorithms) && subset(other.Puzzles, g.Puzzles)
}

func subset(part, all []string) bool {
	known := make(map[string]bool, len(all))
	for _, s := range all {
		known[s] = true
	}
	return !slices.ContainsFunc(part, func(s string) bool { return !known[s] })
}
