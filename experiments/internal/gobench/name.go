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
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// maxNameBytes leaves room for the longest spec.
const maxNameBytes = 1 << 18

// fixedKeys are the parts of a name that are not options.
var fixedKeys = []string{"puzzle", "size", "board", "algo", "sym"}

// A namer turns a benchmark's name into the names that run would have recorded.
type namer struct {
	catalogue, builtin *bench.Catalogue
	entries            results.Catalogue
	// marked holds what the lines "Builtin algo=nbs" and "User algo=bfs" have said.
	marked map[string]bool
	// seen is keyed by a benchmark's name, and opened by a puzzle's spec; it
	// holds nil for one that the catalogue refused.
	seen   map[string]bench.Record
	opened map[string]*bench.Record
}

func newNamer(catalogue *bench.Catalogue) *namer {
	return &namer{
		catalogue: catalogue.Effective(), builtin: bench.Builtin(), entries: catalogue.Entries(),
		marked: map[string]bool{}, seen: map[string]bench.Record{}, opened: map[string]*bench.Record{},
	}
}

func (n *namer) mark(setting string, builtin bool) {
	n.marked[setting] = builtin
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
	puzzle := spec.Spec{Name: strings.ToLower(parts.Get("puzzle"))}
	search := spec.Spec{Name: strings.ToLower(parts.Get("algo"))}
	sym := strings.ToLower(parts.Get("sym"))
	r.Size, err = strconv.Atoi(parts.Get("size"))
	if err != nil || r.Size < 0 || puzzle.Name == "" || search.Name == "" || sym != "" && sym != "on" && sym != "off" {
		return r, fmt.Errorf("cannot read the name %.200q; want the form BenchmarkSearch/puzzle=peg/size=5/algo=bfs/sym=off", name)
	}
	puzzle.Word = cmp.Or(parts.Get("board"), strconv.Itoa(r.Size))
	if sym == "on" {
		search.Word = "sym"
	}
	r.Family, r.Instance = puzzle.Name, puzzle.Name // until namePuzzle knows the options
	r.Search, r.Benchmark = search.Name, true
	presumed := r.Attributed(n.entries).Key()
	r.BuiltinPuzzle = n.isBuiltin("puzzle="+puzzle.Name, presumed.BuiltinPuzzle)
	r.BuiltinSearch = n.isBuiltin("algo="+search.Name, presumed.BuiltinSearch)
	r.Traits = new(bench.Traits)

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

func (n *namer) isBuiltin(setting string, presumed bool) bool {
	if builtin, marked := n.marked[setting]; marked {
		return builtin
	}
	return presumed
}

// nameSearch asks the catalogue, unless its search only has the same name.
func (n *namer) nameSearch(r *bench.Record, search spec.Spec) {
	r.Algorithm = search.String()
	r.Search = r.Algorithm
	catalogue := n.catalogueOf(r.BuiltinSearch)
	if a, err := catalogue.Algorithm(r.Algorithm); err == nil && a.Builtin() == r.BuiltinSearch {
		r.Algorithm, r.Search, r.Traits = a.Spec, a.Label, &a.Traits
	}
}

// catalogueOf looks one of ours up among ours, even if a user's entry has its name.
func (n *namer) catalogueOf(builtin bool) *bench.Catalogue {
	if builtin {
		return n.builtin
	}
	return n.catalogue
}

// puzzleOptions returns the options of the record's family, unless the
// catalogue lacks it, or has only ours where the record's is a user's.
func (n *namer) puzzleOptions(r *bench.Record) []bench.Option {
	for _, f := range n.catalogueOf(r.BuiltinPuzzle).Families {
		if f.Name == r.Family && f.Builtin() == r.BuiltinPuzzle {
			return f.Options
		}
	}
	return nil
}

// namePuzzle asks the catalogue. A puzzle that it cannot open, as it is another
// program's or needs a file, is named by its options as they stand.
func (n *namer) namePuzzle(r *bench.Record, puzzle spec.Spec, options []bench.Option) {
	instance := spec.Spec{Name: puzzle.Name, Word: puzzle.Word}
	variant := spec.Spec{Name: puzzle.Name}
	var aids spec.Spec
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
	listed := n.open(r.Puzzle)
	if listed == nil {
		return
	}
	r.CostScale = listed.CostScale // even if the lines that say whose the puzzle is were cut out
	if listed.BuiltinPuzzle == r.BuiltinPuzzle {
		r.Puzzle, r.Instance, r.Variant, r.Aids = listed.Puzzle, listed.Instance, listed.Variant, listed.Aids
	}
}

// open returns the names that the catalogue gives to a puzzle, or nil.
func (n *namer) open(text string) *bench.Record {
	names, tried := n.opened[text]
	if tried {
		return names
	}
	noFiles := func(string) (string, error) { return "", errors.ErrUnsupported }
	if in, err := n.catalogue.Open(text, noFiles); err == nil {
		names = new(bench.Job{Instance: in}.Record(bench.Answer{}))
	}
	n.opened[text] = names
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
func split(name string) (spec.Settings, error) {
	if len(name) > maxNameBytes {
		return nil, fmt.Errorf("a name of %d bytes is over the limit of %d", len(name), maxNameBytes)
	}
	body, _ := cutProcs(name[len(benchmark):])
	var parts spec.Settings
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
		parts = append(parts, spec.Setting{Key: key, Value: value})
	}
	return parts, nil
}
