package gobench

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
)

// maxNameBytes leaves room for the longest spec.
const maxNameBytes = 1 << 18

// fixedKeys are the parts of a name that are not options.
var fixedKeys = []string{"puzzle", "size", "board", "algo", "sym"}

// A namer turns a benchmark's name into the names that run would have recorded.
type namer struct {
	catalogue *bench.Catalogue
	// seen is keyed by a benchmark's name, and opened by a puzzle's spec; it
	// holds nil for one that the catalogue refused.
	seen   map[string]bench.Record
	opened map[string]*bench.Instance
}

// A part is one /key=value of a name.
type part struct{ key, value string }

func (p part) String() string { return p.key + "=" + p.value }

func (n namer) record(name string) (bench.Record, error) {
	r, ok := n.seen[name]
	if ok {
		return r, nil
	}
	parts, err := split(name)
	if err != nil {
		return r, err
	}
	get := func(key string) string {
		if i := slices.IndexFunc(parts, func(p part) bool { return p.key == key }); i >= 0 {
			return parts[i].value
		}
		return ""
	}
	family, search, sym := strings.ToLower(get("puzzle")), strings.ToLower(get("algo")), strings.ToLower(get("sym"))
	if r.Size, err = strconv.Atoi(get("size")); err != nil || r.Size < 0 || family == "" || search == "" || sym != "" && sym != "on" && sym != "off" {
		return r, fmt.Errorf("cannot read the name %.200q; want the form BenchmarkSearch/puzzle=peg/size=5/algo=bfs/sym=off", name)
	}

	var options []bench.Option
	if i := slices.IndexFunc(n.catalogue.Families, func(f bench.Family) bool { return f.Name == family }); i >= 0 {
		options = n.catalogue.Families[i].Options
	}
	var ofPuzzle []part
	var ofSearch []string
	if sym == "on" {
		ofSearch = []string{"sym"}
	}
	afterAlgo := false
	for _, p := range parts {
		switch {
		case p.key == "algo":
			afterAlgo = true
		case slices.Contains(fixedKeys, p.key):
		case !afterAlgo || option(options, p.key).Key != "":
			ofPuzzle = append(ofPuzzle, p)
		default:
			ofSearch = append(ofSearch, p.String())
		}
	}
	r.Family = family
	n.namePuzzle(&r, cmp.Or(get("board"), strconv.Itoa(r.Size)), ofPuzzle, options)
	r.Algorithm = spec(search, ofSearch)
	r.Search = r.Algorithm
	if a, err := n.catalogue.Algorithm(r.Algorithm); err == nil {
		r.Algorithm, r.Search = a.Spec, a.Label
	}
	n.seen[name] = r
	return r, nil
}

// namePuzzle asks the catalogue. A puzzle that it cannot open, as it is another
// program's or needs a file, is named by its options as they stand.
func (n namer) namePuzzle(r *bench.Record, word string, parts []part, options []bench.Option) {
	all, own := []string{word}, []string{word}
	var rules, aids []string
	for _, p := range parts {
		all = append(all, p.String())
		switch o := option(options, p.key); {
		case p.value == o.Default:
		case o.Role == bench.RoleAid:
			aids = append(aids, p.String())
		case o.Role == bench.RoleRule:
			rules = append(rules, p.String())
			fallthrough
		default:
			own = append(own, p.String())
		}
	}
	r.Puzzle, r.Instance, r.Variant, r.Aids = spec(r.Family, all), spec(r.Family, own), spec(r.Family, rules), strings.Join(aids, ",")
	in, ok := n.opened[r.Puzzle]
	if !ok {
		noFiles := func(string) (string, error) { return "", errors.ErrUnsupported }
		if whole, err := n.catalogue.Open(r.Puzzle, noFiles); err == nil {
			in = &bench.Instance{Spec: whole.Spec, Label: whole.Label, Variant: whole.Variant, Aids: whole.Aids} // without its tables
		}
		n.opened[r.Puzzle] = in
	}
	if in != nil {
		r.Puzzle, r.Instance, r.Variant, r.Aids = in.Spec, in.Label, in.Variant, in.Aids
	}
}

// option finds a key. One that is unknown picks an instance.
func option(options []bench.Option, key string) bench.Option {
	if i := slices.IndexFunc(options, func(o bench.Option) bool { return o.Key == key }); i >= 0 {
		return options[i]
	}
	return bench.Option{Role: bench.RolePosition}
}

func spec(name string, items []string) string {
	if len(items) == 0 {
		return name
	}
	return name + ":" + strings.Join(items, ",")
}

// cutProcs takes the -GOMAXPROCS off a name, which has none if that is 1.
func cutProcs(name string) (rest, procs string) {
	if i := strings.LastIndexByte(name, '-'); i >= 0 && isInteger(name[i+1:]) {
		return name[:i], name[i+1:]
	}
	return name, "1"
}

// split returns the parts of a name, without its -GOMAXPROCS.
func split(name string) ([]part, error) {
	if len(name) > maxNameBytes {
		return nil, fmt.Errorf("a name of %d bytes is over the limit of %d", len(name), maxNameBytes)
	}
	body, _ := cutProcs(name[len(prefix):])
	var parts []part
	seen := map[part]bool{}
	side := "puzzle" // a puzzle and a search may each have an option of one name
	for text := range strings.SplitSeq(body, "/") {
		key, value, _ := strings.Cut(text, "=")
		if key = strings.ToLower(key); key == "" || value == "" {
			return nil, fmt.Errorf("%.60q in the name %.200q is not key=value", text, name)
		}
		if seen[part{key, side}] || seen[part{key, "puzzle"}] && slices.Contains(fixedKeys, key) {
			return nil, fmt.Errorf("the name %.200q gives %.60q twice; keep one", name, key)
		}
		if seen[part{key, side}] = true; key == "algo" {
			side = "search"
		}
		if plain, err := url.PathUnescape(value); err == nil {
			value = plain
		}
		parts = append(parts, part{key, value})
	}
	return parts, nil
}
