package harness

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// everySearch is the name that covers all of a plan's searches.
const everySearch = "all"

// A cellIndex lists a plan's cells under the names that tables give them.
type cellIndex struct {
	// exact has the names of searches, and of series. bare has those without their options.
	exact, bare map[string][]results.CellKey
}

// cellsOf returns the plan's cells of some searches, which are named by a spec, or
// as tables name them. A name without options covers that search under any.
func (h *Harness) cellsOf(searches []string) (map[results.CellKey]bool, error) {
	if len(searches) == 0 {
		return nil, nil
	}
	index := h.indexCells()
	cells := map[results.CellKey]bool{}
	for _, list := range searches {
		texts, err := h.Catalogue.Sweep(list)
		if index.exact[list] != nil { // the + of an aid, as in pdb=10+2, is no list
			texts = []string{list}
		} else if err != nil {
			return nil, err
		}
		for _, text := range texts {
			keys := h.find(index, text)
			if keys == nil {
				names := slices.Sorted(maps.Keys(index.exact))
				return nil, fmt.Errorf("in this experiment: %w", spec.Unknown("search", text, names))
			}
			for _, key := range keys {
				cells[key] = true
			}
		}
	}
	return cells, nil
}

func (h *Harness) find(index cellIndex, text string) []results.CellKey {
	known := index.exact
	if !strings.Contains(text, "=") {
		known = index.bare
	}
	for _, name := range []string{text, strings.ToLower(text)} {
		if known[name] != nil {
			return known[name]
		}
	}
	if a, err := h.Catalogue.Algorithm(text); err == nil {
		return known[a.Label]
	}
	return nil
}

func (h *Harness) indexCells() cellIndex {
	names := make([]results.Record, len(h.plan.Cells))
	for i, c := range h.plan.Cells {
		c.Identify(&names[i])
	}
	index := cellIndex{map[string][]results.CellKey{}, map[string][]results.CellKey{}}
	for _, r := range results.Listed(names) {
		label, _ := spec.Parse(r.Search) // which the catalogue wrote
		label.Options = nil
		for _, name := range []string{r.Search, r.Series()} {
			index.exact[name] = append(index.exact[name], r.Key())
		}
		for _, name := range []string{label.String(), everySearch} {
			index.bare[name] = append(index.bare[name], r.Key())
		}
	}
	return index
}
