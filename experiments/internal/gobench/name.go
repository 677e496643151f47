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
	// marked holds what the lines "Builtin algo=nbs" have said.
	marked map[string]bool
	// seen is keyed by a benchmark's name, and opened by a puzzle's spec; it
	// holds nil for one that the catalogue refused.
	seen   map[string]bench.Record
	opened map[string]*bench.Record
}

func newNamer(catalogue *bench.Catalogue) *namer {
	return &namer{catalogue, map[string]bool{}, map[string]bench.Record{}, map[string]*bench.Record{}}
}

func (n *namer) mark(setting string) {
	n.marked[setting] = true
	clear(n.seen)
}

func (n *namer) forgetMarks() {
	clear(n.marked)
	clear(n.seen)
}

func (n *namer) record(name string) (bench.Record, error) {
	r, ok := n.seen[name]
	if ok {
		return r, nil
	}
	parts, err := split(name)
	if err != nil {
		return r, err
	}
	get := func(key string) string {
		if i := slices.IndexFunc(parts, func(p bench.Setting) bool { return p.Key == key }); i >= 0 {
			return parts[i].Value
		}
		return ""
	}
	puzzle := bench.Label{Name: strings.ToLower(get("puzzle"))}
	search := bench.Label{Name: strings.ToLower(get("algo"))}
	sym := strings.ToLower(get("sym"))
	r.Size, err = strconv.Atoi(get("size"))
	if err != nil || r.Size < 0 || puzzle.Name == "" || search.Name == "" || sym != "" && sym != "on" && sym != "off" {
		return r, fmt.Errorf("cannot read the name %.200q; want the form BenchmarkSearch/puzzle=peg/size=5/algo=bfs/sym=off", name)
	}
	puzzle.Word = cmp.Or(get("board"), strconv.Itoa(r.Size))
	if sym == "on" {
		search.Word = "sym"
	}
	r.Family, r.Instance = puzzle.Name, puzzle.Name // until namePuzzle knows the options
	r.BuiltinPuzzle = n.marked["puzzle="+puzzle.Name]
	r.BuiltinSearch = n.marked["algo="+search.Name]

	options := n.puzzleOptions(&r)
	afterAlgo := false
	for _, p := range parts {
		switch {
		case p.Key == "algo":
			afterAlgo = true
		case slices.Contains(fixedKeys, p.Key):
		case !afterAlgo || option(options, p.Key).Key != "":
			puzzle.Options = append(puzzle.Options, p)
		default:
			search.Options = append(search.Options, p)
		}
	}
	n.namePuzzle(&r, puzzle, options)
	n.nameSearch(&r, search)
	n.seen[name] = r
	return r, nil
}

// nameSearch asks the catalogue, unless its search only has the same name.
func (n *namer) nameSearch(r *bench.Record, search bench.Label) {
	r.Algorithm = search.String()
	r.Search = r.Algorithm
	a, err := n.catalogue.Algorithm(r.Algorithm)
	if err != nil {
		return
	}
	listed := bench.Record{Search: a.Label, BuiltinSearch: a.Builtin()}
	if listed.Key().BuiltinSearch == r.Key().BuiltinSearch {
		r.Algorithm, r.Search = a.Spec, a.Label
	}
}

// puzzleOptions returns the options of the record's family, unless the
// catalogue lacks it, or has only ours where the record's is a user's.
func (n *namer) puzzleOptions(r *bench.Record) []bench.Option {
	ours := r.Key().BuiltinPuzzle
	for _, f := range n.catalogue.Families {
		if f.Name == r.Family && (ours || !f.Builtin()) {
			return f.Options
		}
	}
	return nil
}

// namePuzzle asks the catalogue. A puzzle that it cannot open, as it is another
// program's or needs a file, is named by its options as they stand.
func (n *namer) namePuzzle(r *bench.Record, puzzle bench.Label, options []bench.Option) {
	instance := bench.Label{Name: puzzle.Name, Word: puzzle.Word}
	variant := bench.Label{Name: puzzle.Name}
	var aids bench.Label
	for _, p := range puzzle.Options {
		switch o := option(options, p.Key); {
		case p.Value == o.Default:
		case o.Role == bench.RoleAid:
			aids.Options = append(aids.Options, p)
		case o.Role == bench.RoleRule:
			variant.Options = append(variant.Options, p)
			fallthrough
		default:
			instance.Options = append(instance.Options, p)
		}
	}
	r.Puzzle, r.Instance, r.Variant, r.Aids = puzzle.String(), instance.String(), variant.String(), aids.Items()
	if listed := n.open(r.Puzzle); listed != nil && listed.Key().BuiltinPuzzle == r.Key().BuiltinPuzzle {
		r.Puzzle, r.Instance, r.Variant, r.Aids = listed.Puzzle, listed.Instance, listed.Variant, listed.Aids
	}
}

// open returns the names that the catalogue gives to a puzzle, or nil.
func (n *namer) open(spec string) *bench.Record {
	names, tried := n.opened[spec]
	if tried {
		return names
	}
	noFiles := func(string) (string, error) { return "", errors.ErrUnsupported }
	if in, err := n.catalogue.Open(spec, noFiles); err == nil {
		names = new(bench.Job{Instance: in}.Record(bench.Answer{}))
	}
	n.opened[spec] = names
	return names
}

// option finds a key. One that is unknown picks an instance.
func option(options []bench.Option, key string) bench.Option {
	if i := slices.IndexFunc(options, func(o bench.Option) bool { return o.Key == key }); i >= 0 {
		return options[i]
	}
	return bench.Option{Role: bench.RolePosition}
}

// cutProcs takes the -GOMAXPROCS off a name, which has none if that is 1.
func cutProcs(name string) (rest, procs string) {
	if i := strings.LastIndexByte(name, '-'); i >= 0 && isInteger(name[i+1:]) {
		return name[:i], name[i+1:]
	}
	return name, "1"
}

// trimOrdinal takes off the #01 that go test adds to a name that it has run before.
func trimOrdinal(name string) string {
	if i := strings.LastIndexByte(name, '#'); i >= 0 && len(name[i+1:]) >= 2 && isInteger(name[i+1:]) {
		return name[:i]
	}
	return name
}

// split returns the parts of a name, without what go test adds to it.
func split(name string) ([]bench.Setting, error) {
	if len(name) > maxNameBytes {
		return nil, fmt.Errorf("a name of %d bytes is over the limit of %d", len(name), maxNameBytes)
	}
	body, _ := cutProcs(name[len(prefix):])
	var parts []bench.Setting
	type use struct{ key, side string }
	seen := map[use]bool{}
	side := "puzzle" // a puzzle and a search may each have an option of one name
	for text := range strings.SplitSeq(trimOrdinal(body), "/") {
		key, value, _ := strings.Cut(text, "=")
		key = strings.ToLower(key)
		if key == "" || value == "" {
			return nil, fmt.Errorf("%.60q in the name %.200q is not key=value", text, name)
		}
		if seen[use{key, side}] || seen[use{key, "puzzle"}] && slices.Contains(fixedKeys, key) {
			return nil, fmt.Errorf("the name %.200q gives %.60q twice; keep one", name, key)
		}
		seen[use{key, side}] = true
		if key == "algo" {
			side = "search"
		}
		if plain, err := url.PathUnescape(value); err == nil {
			value = plain
		}
		parts = append(parts, bench.Setting{Key: key, Value: value})
	}
	return parts, nil
}
