package plots

import (
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/puzzlebench/puzzlebench/bench/results"
)

// maxScopes is the most panels that a column has room for.
const maxScopes = 4

// A scope is what one panel compares: some series, on some instances.
type scope struct {
	instances []string
	series    results.Block
}

// scopeOf leaves out the series that have no reading on any of the instances.
func (s *subject) scopeOf(instances []string, series results.Block) scope {
	return scope{instances, series.That(func(own *results.Series) bool { return s.On(instances, own) != nil })}
}

func (s *subject) everything() scope { return s.scopeOf(s.set.Instances, s.Series) }

// scopes keeps a search or a heuristic that was run on fewer instances from
// looking as if it had failed on the rest, and from taking them away from the others.
func (s *subject) scopes() (scopes []scope) {
	for _, own := range s.bySearches() {
		scopes = append(scopes, s.byInstancesOfAids(own)...)
	}
	if len(scopes) > maxScopes {
		return s.byInstancesOfAids(s.everything())
	}
	return scopes
}

// bySearches puts together the instances on which the same searches have a
// reading, under any aids. A bound parts none.
func (s *subject) bySearches() (scopes []scope) {
	searches := s.Series.Ranked().BySearch()
	var presences [][]bool // of each search, for each scope
	for _, instance := range s.set.Instances {
		present := make([]bool, len(searches))
		for i, search := range searches {
			present[i] = s.On([]string{instance}, search...) != nil
		}
		if !slices.Contains(present, true) {
			continue
		}
		i := slices.IndexFunc(presences, func(other []bool) bool { return slices.Equal(other, present) })
		if i < 0 {
			i, presences, scopes = len(scopes), append(presences, present), append(scopes, scope{})
		}
		if len(scopes) > maxScopes {
			break
		}
		scopes[i].instances = append(scopes[i].instances, instance)
	}
	if len(scopes) < 2 || len(scopes) > maxScopes {
		return []scope{s.everything()}
	}
	for i, own := range scopes {
		scopes[i] = s.scopeOf(own.instances, s.Series)
	}
	return scopes
}

// byAids returns a scope for each choice of aids: its searches, on the instances
// that any of them was run on.
func (s *subject) byAids(all scope) (scopes []scope) {
	for _, series := range all.series.ByAids() {
		own := scope{series: series}
		for _, c := range s.On(all.instances, series...) {
			own.instances = append(own.instances, c.Instance)
		}
		own.instances = slices.Compact(own.instances)
		scopes = append(scopes, own)
	}
	return scopes
}

// byInstancesOfAids returns a scope for each set of instances that some aid was
// run on, with all the aids that were run on the whole of it.
func (s *subject) byInstancesOfAids(all scope) (scopes []scope) {
	byAids := s.byAids(all)
	for _, own := range byAids {
		if slices.ContainsFunc(scopes, func(other scope) bool { return slices.Equal(other.instances, own.instances) }) {
			continue
		}
		if len(scopes) == maxScopes {
			return []scope{all}
		}
		var series results.Block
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
func (s *subject) panelsRemark(reason string, panels []scope) string {
	if len(panels) < 2 {
		return ""
	}
	var subjects []string
	for _, panel := range panels {
		subjects = append(subjects, countInstances(len(panel.instances))+" of "+s.variantsOf(panel))
	}
	return reason + " In order, they show " + strings.Join(subjects, "; ") + "."
}

// variantsOf names the variants that a panel has instances of.
func (s *subject) variantsOf(panel scope) string {
	var variants []string
	for _, c := range s.On(panel.instances, panel.series...) {
		variants = append(variants, s.set.VariantLabelOf(c))
	}
	variants = slices.Compact(variants)
	if len(variants) > maxScopes {
		variants = append(variants[:maxScopes-1], "others")
	}
	return strings.Join(variants, " and ")
}

// keepSeriesOf takes out of the legend the series that no panel has.
func (s *subject) keepSeriesOf(panels []scope) {
	var shown results.Block
	for _, panel := range panels {
		shown = append(shown, panel.series...)
	}
	s.Series = slices.Compact(shown.Sorted())
}

// instancesOf returns the set of those that some panel has.
func instancesOf(panels []scope) map[string]bool {
	shown := map[string]bool{}
	for _, panel := range panels {
		for _, instance := range panel.instances {
			shown[instance] = true
		}
	}
	return shown
}

// stackedHeight lets several panels fit in a column. It is 0, for the usual height, if they do anyway.
func stackedHeight(panels int, width Width) vg.Length {
	if width == Column && panels > 3 {
		return 1.7 * vg.Inch
	}
	return 0
}
