package report

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

// A fact is a line of what was run.
type fact struct{ Name, Value string }

// setup says what was run, and on what.
func setup(all *results.Set) []fact {
	var (
		records     []*results.Record
		first, last time.Time
		puzzles     []string
	)
	for _, part := range all.ByVariant() {
		least, most := part.Cells[0].Record, part.Cells[len(part.Cells)-1].Record
		sizes := fmt.Sprintf("sizes %d to %d", least.Size, most.Size)
		if least.Size == most.Size {
			sizes = fmt.Sprintf("size %d", least.Size)
		}
		instances := number.Of(len(part.Instances), "instance")
		puzzles = append(puzzles, fmt.Sprintf("%s (%s, %s)", part.Variant(), instances, sizes))
	}
	repeats := 0
	for _, c := range all.Cells {
		records, repeats = append(records, c.Repeats...), max(repeats, len(c.Repeats))
	}
	for _, r := range records {
		if first.IsZero() || !r.Started.IsZero() && r.Started.Before(first) {
			first = r.Started
		}
		if r.Started.After(last) {
			last = r.Started
		}
	}
	values := func(of func(*results.Record) string) string {
		seen := map[string]bool{}
		for _, r := range records {
			seen[of(r)] = true
		}
		delete(seen, "")
		return strings.Join(slices.Sorted(maps.Keys(seen)), "; ")
	}
	const minute = "2006-01-02 15:04"
	facts := []fact{
		{"Puzzles", strings.Join(puzzles, "; ")},
		{"Searches", strings.Join(all.Series, "; ")},
		{"Runs", given(repeats > 0, number.Whole(len(records))+", with up to "+number.Of(repeats, "repeat")+" of each")},
		{"Limits", limitsOf(all)},
		{"Store", values(func(r *results.Record) string { return string(r.Store) })},
		{"Processor", values(func(r *results.Record) string { return r.CPU })},
		{"Host", values(func(r *results.Record) string { return r.Host })},
		{"Platform", values(func(r *results.Record) string { return strings.TrimSpace(r.Platform + " " + r.GoVersion) })},
		{"Threads", values(func(r *results.Record) string { return given(r.Threads > 0, strconv.Itoa(r.Threads)) })},
		{"Runs at once", values(func(r *results.Record) string { return given(r.Jobs > 0, strconv.Itoa(r.Jobs)) })},
		{"Revision", values(func(r *results.Record) string { return r.Revision })},
		{"Seed", values(func(r *results.Record) string { return given(r.Revision != "", strconv.FormatUint(r.Seed, 10)) })},
		{"Started", given(!first.IsZero(), first.UTC().Format(minute)+" to "+last.UTC().Format(minute)+" UTC")},
	}
	return slices.DeleteFunc(facts, func(f fact) bool { return f.Value == "" })
}

// limitsOf lists the limits of the runs. If they differ, it says which searches had
// each, and on which puzzles. It is empty if no run had any.
func limitsOf(all *results.Set) string {
	type users struct{ searches, variants []string }
	var order []experiment.Limits
	had := map[experiment.Limits]*users{}
	for _, c := range all.Cells {
		for _, r := range c.Repeats {
			limits := experiment.LimitsOf(r)
			if had[limits] == nil {
				had[limits], order = &users{}, append(order, limits)
			}
			u := had[limits]
			if !slices.Contains(u.searches, c.Series) {
				u.searches = append(u.searches, c.Series)
			}
			if !slices.Contains(u.variants, r.Variant) {
				u.variants = append(u.variants, r.Variant)
			}
		}
	}
	if len(order) == 1 {
		return given(order[0] != experiment.Limits{}, order[0].String())
	}
	var parts []string
	for _, limits := range order {
		u := had[limits]
		parts = append(parts,
			fmt.Sprintf("%v for %s on %s", limits, strings.Join(u.searches, ", "), strings.Join(u.variants, ", ")))
	}
	return strings.Join(parts, "; ")
}
