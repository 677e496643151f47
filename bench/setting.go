package bench

import (
	"slices"
	"strings"
)

// A settingsReader gives the value of each option of a record, those that its
// specs leave out too. It parses each distinct spec once.
type settingsReader struct {
	catalogue *Catalogue
	builtin   *Catalogue
	puzzles   map[puzzleNames][]Setting
	searches  map[searchNames][]Setting
	families  map[entryName][]Option
}

type puzzleNames struct {
	spec, instance, aids string
	builtin              bool
}

type searchNames struct {
	spec, label string
	builtin     bool
}

type entryName struct {
	name    string
	builtin bool
}

func newSettingsReader(c *Catalogue) *settingsReader {
	builtin := Builtin()
	if c == nil {
		c = builtin
	}
	return &settingsReader{
		catalogue: c, builtin: builtin,
		puzzles: map[puzzleNames][]Setting{}, searches: map[searchNames][]Setting{}, families: map[entryName][]Option{},
	}
}

// ofPuzzle returns the options of the record's puzzle, with its aids. The full
// spec has every default but those of Added options.
func (s *settingsReader) ofPuzzle(r *Record) []Setting {
	names := puzzleNames{r.Puzzle, r.Instance, r.Aids, r.BuiltinPuzzle}
	settings, known := s.puzzles[names]
	if known {
		return settings
	}
	settings = slices.Concat(ParseLabel(r.Instance).Options, parseAids(r.Aids), ParseLabel(r.Puzzle).Options)
	for _, o := range s.puzzleOptions(r) {
		if o.Added && o.Default != "" {
			settings = append(settings, Setting{o.Key, o.Default})
		}
	}
	settings = firstOfEach(settings, Setting.key)
	s.puzzles[names] = settings
	return settings
}

// ofSearch returns the options of the record's search, with sym as on or off.
// An outside solver has none.
func (s *settingsReader) ofSearch(r *Record) []Setting {
	if r.fromSolver() {
		return nil
	}
	names := searchNames{r.Algorithm, r.Search, r.BuiltinSearch}
	settings, known := s.searches[names]
	if known {
		return settings
	}
	label := ParseLabel(r.Search)
	sym := Setting{symOption.Key, "off"}
	if label.Word == symOption.Key {
		sym.Value = "on"
	}
	settings = slices.Concat([]Setting{sym}, label.Options, ParseLabel(r.Algorithm).Options)
	for _, o := range s.searchOptions(r) {
		if o.Default != "" {
			settings = append(settings, Setting{o.Key, o.Default})
		}
	}
	settings = firstOfEach(settings, Setting.key)
	s.searches[names] = settings
	return settings
}

// catalogueOf returns the catalogue that has the entry of a name in a record,
// and whether that must be a user's. A namesake's defaults say nothing of it.
func (s *settingsReader) catalogueOf(entry entryName, firstNames []string) (c *Catalogue, usersOnly bool) {
	if entry.builtin {
		return s.builtin, false
	}
	return s.catalogue, !slices.Contains(firstNames, entry.name)
}

func (s *settingsReader) puzzleOptions(r *Record) []Option {
	entry := entryName{strings.TrimPrefix(r.puzzleName(), builtinPrefix), r.BuiltinPuzzle}
	options, known := s.families[entry]
	if known {
		return options
	}
	c, usersOnly := s.catalogueOf(entry, firstPuzzles)
	if f, err := c.family(entry.name); err == nil && !(usersOnly && f.Builtin()) {
		options = f.Options
	}
	s.families[entry] = options
	return options
}

func (s *settingsReader) searchOptions(r *Record) []Option {
	entry := entryName{strings.TrimPrefix(r.searchName(), builtinPrefix), r.BuiltinSearch}
	c, usersOnly := s.catalogueOf(entry, firstSearches)
	search, err := c.search(entry.name)
	if err != nil || usersOnly && search.builtin() {
		return []Option{orderOption}
	}
	return search.allOptions()
}

func parseAids(aids string) []Setting {
	if aids == "" {
		return nil
	}
	return ParseLabel(":" + aids).Options
}

func valueOf(settings []Setting, key string) string {
	for _, s := range settings {
		if s.Key == key {
			return s.Value
		}
	}
	return ""
}
