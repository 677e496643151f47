package results

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// Names returns the [Series.Label] of each series, by its key.
func (s *Set) Names() map[string]string {
	names := map[string]string{}
	for _, series := range s.series {
		names[series.Key] = series.Label()
	}
	return names
}

// label gives a series its texts, without the aids named.
func (s *Set) label(series *Series, except ...string) {
	series.SearchLabel = s.labelInSweep(series)
	series.AidsLabel = s.labelAidsOf(series, except)
}

// labelAidsOf allows for a default that differs from puzzle to puzzle. The text is
// then as in "(h=jams or h=sweeps)", "(gap=0 on pancake)" or "(default aids)".
func (s *Set) labelAidsOf(series *Series, except []string) string {
	var texts, families []string
	everywhere := true
	for _, c := range series.Cells {
		text := s.labelSettings(shownAids(c, s.aidKeys).Without(except...))
		if text == "" {
			everywhere = false
			continue
		}
		texts = appendNew(texts, text)
		families = appendNew(families, c.Record.Family)
	}
	text := strings.Join(texts, " or ")
	switch {
	case texts == nil || everywhere && len(texts) == 1:
		return text
	case everywhere && len(texts) == 2:
		return "(" + text + ")"
	case len(texts) == 1 && len(families) == 1:
		return "(" + text + " on " + families[0] + ")"
	}
	return cmp.Or(s.labelSettings(series.aids), "(default aids)") // no legend has room for more
}

func (s *Set) labelSettings(settings spec.Settings) string {
	labels := make([]string, len(settings))
	for i, o := range settings {
		labels[i] = cmp.Or(s.labelOf(o.Key, o.Value), o.String())
	}
	return strings.Join(labels, ",")
}

// A PuzzleLabel is the text to show for a variant or an instance. Items is empty
// if one label stands for the whole.
type PuzzleLabel struct{ Name, Items string }

// String joins the two as a spec does.
func (l PuzzleLabel) String() string { return spec.Spec{Name: l.Name, Word: l.Items}.String() }

// VariantLabel returns the text to show for [Set.Variant].
func (s *Set) VariantLabel() string { return s.VariantLabelOf(s.Cells[0]) }

// VariantLabelOf returns the text to show for a cell's variant.
func (s *Set) VariantLabelOf(c *Cell) string { return s.LabelVariant(s.VariantOf(c)).String() }

// LabelVariant prefers a label for the variant to those for its family, its board and its rules.
func (s *Set) LabelVariant(variant spec.Spec) PuzzleLabel {
	if label := s.labelOf(variantKey, variant.String()); label != "" {
		return PuzzleLabel{Name: label}
	}
	return s.labelPuzzle(variant)
}

// LabelInstance returns the text to show for a cell's instance beside that for its variant.
func (s *Set) LabelInstance(c *Cell) string {
	own, variant := c.puzzle.instance, s.VariantOf(c)
	for _, rule := range variant.Options {
		own = own.Without(rule.Key)
	}
	if own.Name != variant.Name || own.Items() == "" {
		return cmp.Or(s.labelOf(instanceKey, c.Instance), c.Instance)
	}
	return cmp.Or(s.labelOf(instanceKey, c.Instance), s.labelPuzzle(own).Items)
}

func (s *Set) labelPuzzle(puzzle spec.Spec) PuzzleLabel {
	var items []string
	if puzzle.Word != "" {
		items = append(items, cmp.Or(s.labelOf(boardKey, puzzle.Word), puzzle.Word))
	}
	if puzzle.Options != nil {
		items = append(items, s.labelSettings(puzzle.Options))
	}
	return PuzzleLabel{cmp.Or(s.labelOf(familyKey, puzzle.Name), puzzle.Name), strings.Join(items, ",")}
}

// labelOf returns the query's label for a value of a key, or "" if it has none.
func (s *Set) labelOf(key, value string) string { return s.labels[key+"="+value] }

// aidKeysOf lists, for each family, the aids that some cell sets.
func aidKeysOf(cells []*Cell) map[string][]string {
	keys := map[string][]string{}
	for _, c := range cells {
		for _, aid := range c.puzzle.aids {
			keys[c.Record.Family] = appendNew(keys[c.Record.Family], aid.Key)
		}
	}
	for _, own := range keys {
		slices.Sort(own)
	}
	return keys
}

// shownAids returns a cell's value of each of its family's aidKeys, be that its default.
func shownAids(c *Cell, aidKeys map[string][]string) (aids spec.Settings) {
	for _, key := range aidKeys[c.Record.Family] {
		if value := c.puzzle.settings.Get(key); value != "" {
			aids = append(aids, spec.Setting{Key: key, Value: value})
		}
	}
	return aids
}

func appendNew(list []string, text string) []string {
	if slices.Contains(list, text) {
		return list
	}
	return append(list, text)
}

// CheckLabel returns an error unless some result has what a label of a [Query] is
// for. A search may be named with only some of its options, as a table or a figure
// leaves out those that it shows elsewhere.
func (s *Set) CheckLabel(of string) error {
	if key, _, isSetting := strings.Cut(of, "="); isSetting && !strings.Contains(key, ":") {
		return s.checkSettingLabel(key, of)
	}
	wanted := parseName(of)
	var searches []string
	for _, series := range s.series {
		search := series.Search
		if wanted.Word == "" {
			search.Word = ""
		}
		for _, o := range series.Search.Options {
			if !slices.Contains(wanted.Options, o) {
				search = search.Without(o.Key)
			}
		}
		if search.String() == of {
			return nil
		}
		searches = append(searches, series.Search.String())
	}
	return unknown("search", of, searches)
}

func (s *Set) checkSettingLabel(key, of string) error {
	if key == SearchKey || key == AidsKey {
		return fmt.Errorf(`%.60s is no setting; name a search or an option, `+
			`as in mine = "Mine*" or "h=travel" = "Travel"`, of)
	}
	dimensions, err := s.Dimensions(key)
	if err != nil {
		return err
	}
	var settings []string
	for _, v := range dimensions[0].Values {
		if v.Text != "" {
			settings = append(settings, key+"="+v.Text)
		}
	}
	if !slices.Contains(settings, of) {
		return unknown("setting", of, settings)
	}
	return nil
}
