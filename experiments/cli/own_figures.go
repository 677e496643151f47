package cli

import (
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

// ownFigures gives a puzzle's figures as text: the numbers and then the lists
// that are not empty, each in the order of their names.
func ownFigures(f bench.Figures) iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for _, name := range slices.Sorted(maps.Keys(f.Numbers)) {
			if !yield(strings.ReplaceAll(name, "_", " "), number.Whole(f.Numbers[name])) {
				return
			}
		}
		for _, name := range slices.Sorted(maps.Keys(f.Lists)) {
			list := f.Lists[name]
			if len(list) > 0 && !yield(strings.ReplaceAll(name, "_", " "), strings.Join(list, " ")) {
				return
			}
		}
	}
}

// writeRemainder writes what the moves of --closest leave, as in "Pegs left: 2".
func writeRemainder(w io.Writer, f bench.Figures) {
	for name, value := range ownFigures(f) {
		initial, size := utf8.DecodeRuneInString(name)
		fmt.Fprintf(w, "%-10s %s\n", string(unicode.ToUpper(initial))+name[size:]+":", value)
	}
	if f.Note != "" {
		fmt.Fprintf(w, "%-11s%s\n", "Note:", f.Note)
	}
}
