package bench

import (
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// procsSuffix is what benchstat would take for GOMAXPROCS.
var procsSuffix = regexp.MustCompile(`-(\d+)$`)

// BenchmarkName returns the run's name below BenchmarkSearch, such as
// puzzle=peg/size=5/algo=bfs/sym=off. Each option that is not at its default
// adds a key=value, the puzzle's before algo and the search's after sym.
func (r *Record) BenchmarkName() string {
	instance, search := ParseLabel(r.Instance), ParseLabel(r.Search)
	settings := []Setting{{"puzzle", r.Family}, {"size", strconv.Itoa(r.Size)}}
	if instance.Word != "" && instance.Word != strconv.Itoa(r.Size) {
		settings = append(settings, Setting{"board", instance.Word})
	}
	aids := ParseLabel(r.Family + ":" + r.Aids)
	sym := Setting{"sym", "off"}
	if search.Word == "sym" {
		sym.Value = "on"
	}
	settings = slices.Concat(settings, instance.Options, aids.Options, []Setting{{"algo", search.Name}, sym}, search.Options)
	parts := make([]string, len(settings))
	for i, setting := range settings {
		parts[i] = url.PathEscape(setting.String())
	}
	return procsSuffix.ReplaceAllString(strings.Join(parts, "/"), "%2D$1")
}

// BenchmarkHeader returns the lines that go with the run's result in Go's
// benchmark format; a file needs each of them once. "Unit expanded/op
// assume=exact" tells benchstat that a difference in a count is never noise.
// "Builtin algo=nbs", which benchstat passes over, stands for the record's mark
// on a name that the first release lacked, and must come before the result.
func (r *Record) BenchmarkHeader() (lines []string) {
	for _, m := range Metrics(*r) {
		_, given := m.Count(r)
		if m.BenchmarkUnit != "" && (given || !m.Optional) {
			lines = append(lines, "Unit "+m.BenchmarkUnit+" assume=exact")
		}
	}
	if r.BuiltinPuzzle && !slices.Contains(firstPuzzles, r.Family) {
		lines = append(lines, "Builtin puzzle="+r.Family)
	}
	if r.BuiltinSearch && !slices.Contains(firstSearches, r.searchName()) {
		lines = append(lines, "Builtin algo="+r.searchName())
	}
	return lines
}
