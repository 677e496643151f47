package bench

import (
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

// procsSuffix is what benchstat would take for GOMAXPROCS.
var procsSuffix = regexp.MustCompile(`-(\d+)$`)

// BenchmarkName returns the run's name below BenchmarkSearch, such as
// puzzle=peg/size=5/algo=bfs/sym=off. Each option that is not at its default
// adds a key=value, the puzzle's before algo and the search's after sym.
func (r *Record) BenchmarkName() string {
	parts := []string{"puzzle=" + r.Family, "size=" + strconv.Itoa(r.Size)}
	_, word, options := splitSpec(r.Instance)
	if word != "" && word != strconv.Itoa(r.Size) {
		parts = append(parts, "board="+word)
	}
	_, _, aids := splitSpec(":" + r.Aids)
	parts = append(append(parts, options...), aids...)

	search, word, options := splitSpec(r.Search)
	sym := "sym=off"
	if word == "sym" {
		sym = "sym=on"
	}
	parts = append(append(parts, "algo="+search, sym), options...)
	for i, part := range parts {
		parts[i] = url.PathEscape(part)
	}
	return procsSuffix.ReplaceAllString(strings.Join(parts, "/"), "%2D$1")
}

// splitSpec takes a label apart. A label's word, if it has one, comes first.
func splitSpec(label string) (name, word string, options []string) {
	name, items, _ := strings.Cut(label, ":")
	if items == "" {
		return name, "", nil
	}
	options = strings.Split(items, ",")
	if first := options[0]; strings.HasPrefix(first, "@") || !strings.Contains(first, "=") {
		return name, first, options[1:]
	}
	return name, "", options
}
