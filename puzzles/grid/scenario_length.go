package grid

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// tolerance is the part of a length by which a scenario's may be off. Most have six digits.
const tolerance = 1e-5

// GivesOptimum reports whether the query's length can be taken for the optimum of its puzzle.
// It holds only for diagonal steps of √2. One that no shortest path on the map could have,
// such as 0 or -1 between two cells, is a placeholder.
func (q Query) GivesOptimum(p *Puzzle) bool {
	c := costsOf[Sqrt2]
	least := float64(c.octile(State(p.start), State(p.goal))) / float64(c.straight)
	most := math.Sqrt2 * float64(p.m.width*p.m.height)
	if p.start == p.goal {
		most = 0
	}
	return p.diagonal == Sqrt2 && least*(1-tolerance) <= q.Optimal && q.Optimal <= most
}

// dropCoarseLengths puts 0 for each length whose rounding may exceed the tolerance. A line
// does not show that: 746.34 may have two decimals, or six digits of which the last is 0.
// So the most decimals in the file count, unless all its lengths are whole.
func dropCoarseLengths(queries []puzzles.SetLine) {
	decimals, whole := 0, true
	for _, q := range queries {
		_, length := cutLength(q.Text)
		_, fraction, _ := strings.Cut(length, ".")
		decimals = max(decimals, len(fraction))
		whole = whole && strings.Trim(fraction, "0") == ""
	}
	if whole {
		return
	}
	shortest := math.Pow10(-decimals) / 2 / tolerance
	for i, q := range queries {
		rest, text := cutLength(q.Text)
		if length, _ := strconv.ParseFloat(text, 64); length < shortest {
			queries[i].Text = rest + "0"
		}
	}
}

// cutLength parts the last field of a query from the rest.
func cutLength(query string) (rest, length string) {
	rest = strings.TrimRightFunc(query, func(r rune) bool { return !unicode.IsSpace(r) })
	return rest, query[len(rest):]
}
