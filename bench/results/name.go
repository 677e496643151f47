package results

import (
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// A Catalogue knows what records leave out. bench.Catalogue.Entries supplies one.
type Catalogue interface {
	// Puzzle and Search return the entry of a name: ours, or else a user's.
	Puzzle(name string, builtin bool) Entry
	Search(name string, builtin bool) Entry
	// FirstIsUsers says whether the first search, and the first puzzle, of a name is a user's.
	FirstIsUsers(search, puzzle string) (bool, bool)
	// SetOptimum returns the optimum that a set which comes with a built-in puzzle gives
	// for the instance of a label, or nil. It is asked about most records, so it must be quick.
	SetOptimum(instance string) *float64
	// Labels returns the labels of the instances that a spec stands for. A filter
	// asks only about a spec that is not spelled as any record is.
	Labels(puzzles string) []string
}

// An Entry is what a Catalogue knows of a puzzle or a search. It is zero for an unknown one.
type Entry struct {
	// Defaults stand for the options that a record's specs leave out.
	Defaults spec.Settings
	// Aids are the keys of a puzzle's aids, Board those that name its board together
	// with the word, and Positions those that pick an instance on that board.
	Aids, Board, Positions []string
	// Place is a built-in search's place in the order of series, and Look that
	// of its colour and marker. Both count from 1.
	Place, Look int
}

// puzzleNames are the parsed names of one instance under one choice of aids.
type puzzleNames struct {
	instance, board spec.Spec
	// variant is as the records have it, and onBoard adds the board to that.
	variant, onBoard variantName
	// scales is complete once all the records are parsed.
	scales *scales
	// aids has those that differ from their defaults, and settings has every option.
	aids, settings spec.Settings
	entry          Entry
}

// isAid asks the record too, as its puzzle may be another program's.
func (p *puzzleNames) isAid(key string) bool {
	return p.aids.Has(key) || slices.Contains(p.entry.Aids, key)
}

// searchNames are the parsed names of one search with its options.
type searchNames struct {
	label spec.Spec
	// settings has every option, with sym as on or off. An outside solver has none.
	settings spec.Settings
	entry    Entry
}

// A parser parses each distinct name once.
type parser struct {
	catalogue Catalogue
	puzzles   map[puzzleTexts]*puzzleNames
	searches  map[searchTexts]*searchNames
	families  map[family]Entry
	variants  map[string]*scales
}

type puzzleTexts struct {
	spec, instance, variant, aids string
	builtin                       bool
}

type searchTexts struct {
	spec, label     string
	builtin, solver bool
}

type family struct {
	name    string
	builtin bool
}

func newParser(c Catalogue) *parser {
	return &parser{
		catalogue: c, puzzles: map[puzzleTexts]*puzzleNames{}, searches: map[searchTexts]*searchNames{},
		families: map[family]Entry{}, variants: map[string]*scales{},
	}
}

func (p *parser) puzzle(r *Record) *puzzleNames {
	texts := puzzleTexts{r.Puzzle, r.Instance, r.Variant, r.Aids, r.BuiltinPuzzle}
	if known := p.puzzles[texts]; known != nil {
		return known
	}
	f := family{strings.TrimPrefix(r.puzzleName(), builtinPrefix), r.BuiltinPuzzle}
	if _, known := p.families[f]; !known {
		p.families[f] = p.catalogue.Puzzle(f.name, f.builtin)
	}
	if p.variants[r.Variant] == nil {
		p.variants[r.Variant] = new(scales)
	}
	n := &puzzleNames{
		instance: parseName(r.Instance), variant: variantName{parseName(r.Variant), r.Variant},
		aids: parseAids(r.Aids), entry: p.families[f], scales: p.variants[r.Variant],
	}
	full := parseName(r.Puzzle)
	n.settings = slices.Concat(n.instance.Options, n.aids, full.Options, n.entry.Defaults)
	n.board = boardOf(n.instance, full, n.entry)
	n.onBoard = withBoard(n.variant.Spec, n.board)
	n.scales.add(r.Size, n.board)
	p.puzzles[texts] = n
	return n
}

func (p *parser) search(r *Record) *searchNames {
	texts := searchTexts{r.Algorithm, r.Search, r.BuiltinSearch, r.fromSolver()}
	if known := p.searches[texts]; known != nil {
		return known
	}
	n := &searchNames{label: parseName(r.Search)}
	if !r.fromSolver() {
		n.entry = p.catalogue.Search(strings.TrimPrefix(n.label.Name, builtinPrefix), r.BuiltinSearch)
		common := spec.Settings{symSetting(n.label), {Key: spec.Order, Value: "0"}}
		n.settings = slices.Concat(n.label.Options, parseName(r.Algorithm).Options, n.entry.Defaults, common)
	}
	p.searches[texts] = n
	return n
}

func symSetting(search spec.Spec) spec.Setting {
	if search.Word == spec.Sym {
		return spec.Setting{Key: spec.Sym, Value: "on"}
	}
	return spec.Setting{Key: spec.Sym, Value: "off"}
}

// parseName takes a record's name apart. A program may put any text in a record,
// so items that are not as a catalogue writes them are kept whole, as the word.
func parseName(text string) spec.Spec {
	name, items, _ := strings.Cut(text, ":")
	parsed, err := spec.Parse("name:" + items)
	if err != nil || parsed.Items() != items {
		return spec.Spec{Name: name, Word: items}
	}
	parsed.Name = name
	return parsed
}

func parseAids(aids string) spec.Settings { return parseName(":" + aids).Options }
