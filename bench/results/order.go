package results

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// compareInstances orders records by variant and size. A shorter name goes first,
// so that seed=9 comes before seed=10.
func compareInstances(a, b *Record) int {
	if a.Instance == b.Instance {
		return 0
	}
	return cmp.Or(
		strings.Compare(a.Variant, b.Variant),
		cmp.Compare(a.Size, b.Size),
		cmp.Compare(len(a.Instance), len(b.Instance)),
		strings.Compare(a.Instance, b.Instance),
	)
}

// compareCells orders cells by their instances.
func (v *view) compareCells(a, b *Cell) int {
	if a.Instance == b.Instance {
		return 0
	}
	return cmp.Or(strings.Compare(v.variantOf(a).text, v.variantOf(b).text), compareInstances(a.Record, b.Record))
}

// compareSeries is the one order of series. Those that a query names come as it
// names them. Otherwise the built-in searches come first, as the catalogue lists
// them, and then the others by name. Within a search, numbers rise.
func compareSeries(a, b *Series) int {
	return cmp.Or(
		cmp.Compare(a.asked, b.asked),
		cmp.Compare(a.place(), b.place()),
		strings.Compare(a.Search.Name, b.Search.Name),
		cmp.Compare(b.belowDefaults(), a.belowDefaults()),
		compareSettings(a.Search.Options, b.Search.Options),
		strings.Compare(a.Search.Word, b.Search.Word),
		compareSettings(a.aids, b.aids),
		strings.Compare(a.Key, b.Key),
	)
}

func (s *Series) place() int {
	if place := s.Cells[0].search.entry.Place; place > 0 && !s.renamed() {
		return place
	}
	return math.MaxInt - 1
}

// belowDefaults counts the options of the search that are less than their defaults.
// They go before the default, whose name leaves them out.
func (s *Series) belowDefaults() (n int) {
	for _, o := range s.Search.Options {
		value, isNumber := spec.Number(o.Value)
		usual, hasDefault := spec.Number(s.Cells[0].search.entry.Defaults.Get(o.Key))
		if isNumber && hasDefault && value < usual {
			n++
		}
	}
	return n
}

// renamed reports whether the search is ours, and has given its name up to a user's.
func (s *Series) renamed() bool {
	return s.Cells[0].Record.BuiltinSearch && strings.HasPrefix(s.Search.Name, builtinPrefix)
}

func compareSettings(a, b spec.Settings) int {
	return slices.CompareFunc(a, b, func(a, b spec.Setting) int {
		return cmp.Or(strings.Compare(a.Key, b.Key), compareValues(a.Value, b.Value))
	})
}

// compareValues puts numbers first, by their size.
func compareValues(a, b string) int {
	x, aIsNumber := spec.Number(a)
	y, bIsNumber := spec.Number(b)
	switch {
	case aIsNumber && bIsNumber:
		return cmp.Or(cmp.Compare(x, y), strings.Compare(a, b))
	case aIsNumber:
		return -1
	case bIsNumber:
		return 1
	}
	return strings.Compare(a, b)
}

// Baseline returns the series that the block's others are measured against, or
// nil if none of its searches solved anything.
//
// It is the first search that did. Papers quote it in the keys of macros, so the
// choice must never change. Among that search's series it is the first key by the
// alphabet, with numbers by their size. A series that goes by another name than its
// records comes last: ours beside a user's namesake, or a pool that lacks order 0.
func (b Block) Baseline() *Series {
	var candidates Block
	for _, s := range b.Ranked() {
		if solved, _ := s.Solved(); solved > 0 {
			candidates = append(candidates, s)
		}
	}
	if candidates == nil {
		return nil
	}
	rank := func(s *Series) int {
		if s.Key != s.Cells[0].Record.Key().Series {
			return math.MaxInt
		}
		return s.place()
	}
	first := slices.MinFunc(candidates, func(a, b *Series) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), strings.Compare(a.Key, b.Key))
	})
	return candidates[slices.IndexFunc(candidates, first.sameButForValues)]
}

func (s *Series) sameButForValues(other *Series) bool {
	sameKey := func(a, b spec.Setting) bool { return a.Key == b.Key }
	return s.Search.Name == other.Search.Name && s.Search.Word == other.Search.Word &&
		slices.EqualFunc(s.Search.Options, other.Search.Options, sameKey) && slices.EqualFunc(s.aids, other.aids, sameKey)
}
