package plots

import (
	"maps"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/puzzlebench/puzzlebench/bench"
)

// maxScopes is the most panels that a column has room for.
const maxScopes = 4

// A scope is what one panel compares: some series, on some instances.
type scope struct{ instances, series []string }

// whole leaves out the series that have no result on any of the instances.
func (s *selection) whole(part *bench.Summary) scope { return s.scopeOf(part.Instances, s.series) }

func (s *selection) scopeOf(instances, series []string) scope {
	return scope{instances, slices.DeleteFunc(slices.Clone(series), func(name string) bool {
		return !slices.ContainsFunc(instances, func(in string) bool { _, ok := s.result(in, name); return ok })
	})}
}

// scopes keeps a search or a heuristic that was run on fewer instances from
// looking as if it had failed on the rest, and from taking them away from the others.
func (s *selection) scopes() (scopes []scope) {
	for _, own := range s.bySearches() {
		scopes = append(scopes, s.byInstancesOfAids(own)...)
	}
	if len(scopes) > maxScopes {
		return s.byInstancesOfAids(s.whole(s.Summary))
	}
	return scopes
}

// bySearches puts together the instances on which the same searches have a
// result, under any aids. A bound parts none.
func (s *selection) bySearches() (scopes []scope) {
	ranked := s.ranked(s.series)
	var keys []string
	instances := map[string][]string{}
	for _, in := range s.Instances {
		var searches []string
		for _, name := range ranked {
			if _, ok := s.result(in, name); ok {
				search, _, _ := strings.Cut(name, " ")
				searches = append(searches, search)
			}
		}
		if searches == nil {
			continue
		}
		slices.Sort(searches)
		key := strings.Join(slices.Compact(searches), " ")
		if instances[key] == nil {
			keys = append(keys, key)
		}
		instances[key] = append(instances[key], in)
	}
	if len(keys) < 2 || len(keys) > maxScopes {
		return []scope{s.whole(s.Summary)}
	}
	for _, key := range keys {
		scopes = append(scopes, s.scopeOf(instances[key], s.series))
	}
	return scopes
}

// byAids returns a scope for each choice of aids: its searches, on the instances
// that any of them was run on.
func (s *selection) byAids(all scope) (scopes []scope) {
	series := map[string][]string{}
	for _, name := range all.series {
		aids := s.members[name][0].Record.Aids
		series[aids] = append(series[aids], name)
	}
	for _, aids := range slices.Sorted(maps.Keys(series)) {
		instances := slices.DeleteFunc(slices.Clone(all.instances), func(in string) bool {
			return !slices.ContainsFunc(series[aids], func(name string) bool { _, ok := s.result(in, name); return ok })
		})
		scopes = append(scopes, scope{instances, series[aids]})
	}
	return scopes
}

// byInstancesOfAids returns a scope for each set of instances that some aid was
// run on, with all the aids that were run on the whole of it.
func (s *selection) byInstancesOfAids(all scope) (scopes []scope) {
	byAids := s.byAids(all)
	for _, own := range byAids {
		if slices.ContainsFunc(scopes, func(other scope) bool { return slices.Equal(other.instances, own.instances) }) {
			continue
		}
		if len(scopes) == maxScopes {
			return []scope{all}
		}
		var series []string
		for _, other := range byAids {
			if isSubsequence(own.instances, other.instances) {
				series = append(series, other.series...)
			}
		}
		scopes = append(scopes, s.scopeOf(own.instances, series))
	}
	if len(scopes) < 2 {
		return []scope{all}
	}
	return scopes
}

func isSubsequence(part, all []string) bool {
	for _, item := range all {
		if len(part) > 0 && part[0] == item {
			part = part[1:]
		}
	}
	return len(part) == 0
}

const scopesRemark = "The lines do not all have results on the same instances, so each set of instances has a panel."

// panelsRemark says what the panels show, if there are several.
func (s *selection) panelsRemark(reason string, panels []scope) string {
	if len(panels) < 2 {
		return ""
	}
	var subjects []string
	for _, panel := range panels {
		var variants []string
		for _, c := range s.cells(panel.instances, panel.series...) {
			variants = append(variants, c.Record.Variant)
		}
		variants = slices.Compact(variants)
		if len(variants) > maxScopes {
			variants = append(variants[:maxScopes-1], "others")
		}
		subjects = append(subjects, countInstances(len(panel.instances))+" of "+strings.Join(variants, " and "))
	}
	return reason + " In order, they show " + strings.Join(subjects, "; ") + "."
}

// keepSeriesOf takes out of the legend the series that no panel has.
func (s *selection) keepSeriesOf(panels []scope) {
	s.series = slices.DeleteFunc(s.series, func(name string) bool {
		return !slices.ContainsFunc(panels, func(panel scope) bool { return slices.Contains(panel.series, name) })
	})
}

// leftOut counts the instances that no panel has.
func (s *selection) leftOut(panels []scope) int {
	shown := map[string]bool{}
	for _, panel := range panels {
		for _, in := range panel.instances {
			shown[in] = true
		}
	}
	return len(s.Instances) - len(shown)
}

// stackedHeight lets several panels fit in a column. It is 0, for the usual height, if they do anyway.
func stackedHeight(panels int, width Width) vg.Length {
	if width == Column && panels > 3 {
		return 1.7 * vg.Inch
	}
	return 0
}
