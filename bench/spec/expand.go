package spec

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// MaxExpansion bounds the specs that one spec stands for.
const MaxExpansion = 1_000_000

// ErrTooMany says that a spec stands for more than [MaxExpansion].
var ErrTooMany = errors.New("the spec stands for too many")

var (
	rangePattern    = regexp.MustCompile(`^\s*(\d+)\.\.(\d+)\s*$`)
	misspelledRange = regexp.MustCompile(`^\s*(\d+)(?:-|:|\.\.\.)(\d+)\s*$`)
)

// IntendedRange returns the range that a word such as 1-10 was meant to be.
func IntendedRange(word string) (text string, ok bool) {
	bounds := misspelledRange.FindStringSubmatch(word)
	if bounds == nil {
		return "", false
	}
	return bounds[1] + ".." + bounds[2], true
}

// IsAll reports whether the setting is key=all.
func (s Setting) IsAll() bool { return strings.EqualFold(s.Value, "all") }

// values returns the word, and then the value of each option.
func (s Spec) values() []string {
	values := []string{s.Word}
	for _, o := range s.Options {
		values = append(values, o.Value)
	}
	return values
}

// with returns a copy in which the value at a place among values is replaced.
func (s Spec) with(place int, value string) Spec {
	if place == 0 {
		s.Word = value
		return s
	}
	s.Options = slices.Clone(s.Options)
	s.Options[place-1].Value = value
	return s
}

// HasRange reports whether the word or a value is a range, such as 1..10.
func (s Spec) HasRange() bool { return slices.ContainsFunc(s.values(), rangePattern.MatchString) }

// Count returns the product of the lengths of the spec's ranges. It passes over
// an empty one, which Expand refuses.
func (s Spec) Count() float64 {
	product := 1.0
	for _, value := range s.values() {
		if bounds := rangePattern.FindStringSubmatch(value); bounds != nil {
			product *= rangeLength(bounds[1], bounds[2])
		}
	}
	return product
}

func rangeLength(from, to string) float64 {
	first, firstErr := strconv.Atoi(from)
	last, lastErr := strconv.Atoi(to)
	if firstErr != nil || lastErr != nil || first > last {
		return 1
	}
	return float64(last-first) + 1
}

// Expand returns a spec for each combination of the numbers in its ranges. For
// an option key=all it asks all for the values, given a spec whose earlier items
// are expanded already. If all returns nil, the option stays as it is.
func (s Spec) Expand(all func(s Spec, key string) ([]string, error)) ([]Spec, error) {
	if s.Count() > MaxExpansion {
		return nil, ErrTooMany
	}
	specs := []Spec{s}
	for place, value := range s.values() {
		choices, err := numbers(value)
		if err != nil {
			return nil, err
		}
		var grown []Spec
		for _, partial := range specs {
			if place > 0 && s.Options[place-1].IsAll() {
				choices, err = all(partial, s.Options[place-1].Key)
				if err != nil {
					return nil, err
				}
			}
			if choices == nil {
				choices = []string{value}
			}
			if len(grown)+len(choices) > MaxExpansion {
				return nil, ErrTooMany
			}
			for _, choice := range choices {
				grown = append(grown, partial.with(place, choice))
			}
		}
		specs = grown
	}
	return specs, nil
}

// numbers lists the numbers in a range, or nothing if the value is no range.
func numbers(value string) ([]string, error) {
	bounds := rangePattern.FindStringSubmatch(value)
	if bounds == nil {
		return nil, nil
	}
	first, firstErr := strconv.Atoi(bounds[1])
	last, lastErr := strconv.Atoi(bounds[2])
	if firstErr != nil || lastErr != nil {
		return nil, ErrTooMany
	}
	if first > last {
		return nil, fmt.Errorf("the range %s is empty; write the smaller number first", bounds[0])
	}
	list := make([]string, last-first+1)
	for i := range list {
		list[i] = strconv.Itoa(first + i)
	}
	return list, nil
}
