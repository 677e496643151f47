package results

import (
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// procsSuffix is what benchstat would take for GOMAXPROCS.
var procsSuffix = regexp.MustCompile(`-(\d+)$`)

// BenchmarkName returns the run's name below BenchmarkSearch, such as
// puzzle=peg/size=5/algo=bfs/sym=off. Each option that is not at its default
// adds a key=value, the puzzle's before algo and the search's after sym.
func (r *Record) BenchmarkName() string {
	instance, search := parseName(r.Instance), parseName(r.Search)
	size := strconv.Itoa(r.Size)
	settings := spec.Settings{{Key: "puzzle", Value: r.Family}, {Key: "size", Value: size}}
	if instance.Word != "" && instance.Word != size {
		settings = append(settings, spec.Setting{Key: "board", Value: instance.Word})
	}
	algo := spec.Settings{{Key: "algo", Value: search.Name}, symSetting(search)}
	settings = slices.Concat(settings, instance.Options, parseAids(r.Aids), algo, search.Options)
	parts := make([]string, len(settings))
	for i, setting := range settings {
		parts[i] = url.PathEscape(setting.String())
	}
	return procsSuffix.ReplaceAllString(strings.Join(parts, "/"), "%2D$1")
}

// BenchmarkHeader returns the lines that go with the run's result in Go's
// benchmark format; a file needs each of them once. "Unit expanded/op
// assume=exact" tells benchstat that a difference in a count is never noise.
// "Builtin algo=nbs" or "User algo=bfs", which benchstat passes over, says whose a
// name is, and must come before the result.
func (r *Record) BenchmarkHeader() (lines []string) {
	for _, m := range Metrics(*r) {
		_, given := m.BenchmarkCount(r)
		if m.BenchmarkUnit != "" && (given || !m.Optional) {
			lines = append(lines, "Unit "+m.BenchmarkUnit+" assume=exact")
		}
	}
	lines = append(lines, "Unit "+CostUnit+" assume=exact")
	mark := func(setting string, builtin, presumed bool) {
		switch {
		case builtin && (!presumed || r.Traits != nil):
			lines = append(lines, "Builtin "+setting)
		case !builtin && presumed:
			lines = append(lines, "User "+setting)
		}
	}
	search, puzzle := r.marks()
	presumedSearch, presumedPuzzle := (&Record{Search: r.Search, Instance: r.Instance}).marks()
	mark("puzzle="+r.Family, puzzle, presumedPuzzle)
	mark("algo="+r.SearchName(), search, presumedSearch)
	return lines
}
