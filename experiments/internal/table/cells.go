package table

import (
	"math"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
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
			cells[i] = Cell{Text: boundSign(a) + format(a.Value) + a.Mark, Value: a.Value}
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

// boundSign stands before an average in which a failure counts at its limit.
func boundSign(a results.Average) string {
	switch {
	case a.AtLeast && a.AtMost:
		return "≈"
	case a.AtLeast:
		return "≥"
	case a.AtMost:
		return "≤"
	}
	return ""
}

// PValue writes that of a test.
func PValue(p float64) string {
	if p < 0.001 {
		return "<0.001"
	}
	return number.Fixed(p, 3)
}

// testCell gives the p-value of a ratio.
func testCell(a results.Average) Cell {
	if a.Test.Pairs == 0 {
		return Blank(Absent)
	}
	return Cell{Text: PValue(a.Test.P), Value: a.Test.P}
}
