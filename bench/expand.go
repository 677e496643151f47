package bench

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// maxExpansion bounds the puzzles that one spec stands for.
const maxExpansion = 1_000_000

var (
	rangePattern = regexp.MustCompile(`^\s*(\d+)\.\.(\d+)\s*$`)
	dashedRange  = regexp.MustCompile(`^\s*(\d+)(?:-|:|\.\.\.)(\d+)\s*$`)
)

// several reports whether a spec holds a range, or vacancy=all.
func several(s spec) bool {
	return slices.ContainsFunc(s.words, rangePattern.MatchString) ||
		slices.ContainsFunc(s.pairs, func(p pair) bool {
			return rangePattern.MatchString(p.value) || p.key == "vacancy" && strings.EqualFold(p.value, "all")
		})
}

// Expand returns the specs that one spec stands for in a list of puzzles. Its
// word, and any value, may be a range such as 1..10; a peg's vacancy may be
// "all". It refuses more than a million.
func (c *Catalogue) Expand(text string, files Files) ([]string, error) {
	s, err := parseSpec(text)
	if err != nil {
		return nil, err
	}
	if _, _, err := c.family(s, files); err != nil {
		return nil, err
	}
	tooMany := fmt.Errorf("%.80s stands for more than the limit of %d puzzles; narrow its ranges", text, maxExpansion)

	// An item's place is its index in s.pairs, or -1 for the word.
	choices, product := map[int][]string{}, 1
	for place := -len(s.words); place < len(s.pairs); place++ {
		bounds := rangePattern.FindStringSubmatch(*s.item(place))
		if bounds == nil {
			continue
		}
		first, firstErr := strconv.Atoi(bounds[1])
		last, lastErr := strconv.Atoi(bounds[2])
		if firstErr != nil || lastErr != nil || last-first >= maxExpansion/product {
			return nil, tooMany
		}
		if first > last {
			return nil, fmt.Errorf("the range %s is empty; write the smaller number first", bounds[0])
		}
		product *= last - first + 1
		for i := range last - first + 1 {
			choices[place] = append(choices[place], strconv.Itoa(first+i))
		}
	}

	specs := []spec{s}
	for place := -len(s.words); place < len(s.pairs); place++ {
		var grown []spec
		for _, s := range specs {
			values := choices[place]
			if place >= 0 && strings.EqualFold(*s.item(place), "all") {
				if values, err = c.all(s, s.pairs[place].key, files); err != nil {
					return nil, err
				}
			}
			if values == nil {
				values = []string{*s.item(place)}
			}
			if len(grown)+len(values) > maxExpansion {
				return nil, tooMany
			}
			for _, value := range values {
				one := spec{s.name, slices.Clone(s.words), slices.Clone(s.pairs)}
				*one.item(place) = value
				grown = append(grown, one)
			}
		}
		specs = grown
	}
	return namesOf(specs, spec.String), nil
}

func (s spec) item(place int) *string {
	if place < 0 {
		return &s.words[0]
	}
	return &s.pairs[place].value
}

func (c *Catalogue) all(s spec, key string, files Files) ([]string, error) {
	family, args, err := c.family(s, files)
	if err != nil || family.all == nil {
		return nil, err
	}
	return family.all(key, args)
}
