package table

import (
	"math"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
)

// Absent stands in a cell that has no figure.
const Absent = "–"

// Blank returns a cell without a number. It sorts last, and is never the best.
func Blank(text string) Cell { return Cell{Text: text, Value: math.Inf(1)} }

// Cells writes the averages of one comparison. One that reads the same as the
// best ties with it.
func Cells(averages []results.Average, format func(float64) string) []Cell {
	cells := make([]Cell, len(averages))
	var bestTexts []string
	for i, a := range averages {
		cells[i] = Blank(Absent)
		if a.Given {
			cells[i] = Cell{Text: format(a.Value) + a.Mark, Value: a.Value}
		}
		if a.Best {
			bestTexts = append(bestTexts, cells[i].Text)
		}
	}
	for i, a := range averages {
		cells[i].Best = a.Given && !a.Unranked && slices.Contains(bestTexts, cells[i].Text)
	}
	return cells
}
