package pagoda

import (
	"math"

	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

// Refute returns a pagoda function under which the pegs weigh less than a lone
// peg on finish, or nil if it finds none.
//
// A solution makes each jump some number of times, and together they turn the
// start into the finish. By Farkas's lemma, either that linear system has a
// solution in numbers that are not negative, or such a function exists. The
// floating point only suggests one: it is checked in whole numbers.
func Refute(jumps []board.Jump, pegs []bool, finish int) Function {
	weights := newTableau(jumps, pegs, finish).certificate()
	if weights == nil {
		return nil
	}
	f := make(Function, len(pegs))
	proves := func(scale float64, slack int) bool {
		for hole, w := range weights {
			f[hole] = int(math.Round(scale*w)) + slack
		}
		return f.holds(jumps) && f.Weigh(pegs) < f[finish]
	}
	for scale := 1.0; scale <= 100; scale++ { // small weights can be checked by hand
		if proves(scale, 0) {
			return f
		}
	}
	// Adding 2 to every weight gives each jump more room than rounding takes.
	if proves(1e6, 2) {
		return f
	}
	return nil
}

// A tableau is the first phase of the simplex method. It has a row for each
// hole, and a column for each jump, for each row's artificial variable, and for
// the right-hand side.
type tableau struct {
	rows  [][]float64
	costs []float64 // reduced costs; the last is the objective, negated
	signs []float64 // what each row was multiplied by to make its right side positive
	jumps int
}

const tolerance = 1e-9

func newTableau(jumps []board.Jump, pegs []bool, finish int) *tableau {
	last := len(jumps) + len(pegs)
	t := &tableau{costs: make([]float64, last+1), jumps: len(jumps)}
	for hole, peg := range pegs {
		row, sign := make([]float64, last+1), 1.0
		switch {
		case peg && hole != finish:
			row[last] = 1
		case !peg && hole == finish:
			row[last], sign = 1, -1
		}
		t.rows, t.signs = append(t.rows, row), append(t.signs, sign)
	}
	for i, j := range jumps {
		t.rows[j.From][i], t.rows[j.Over][i], t.rows[j.To][i] = t.signs[j.From], t.signs[j.Over], -t.signs[j.To]
	}
	for hole, row := range t.rows {
		subtract(t.costs, row, 1)
		row[t.jumps+hole] = 1
	}
	return t
}

// certificate returns the dual solution if the system has no solution.
func (t *tableau) certificate() []float64 {
	last := len(t.costs) - 1
	for range 50 * len(t.rows) { // degenerate pivots can cycle
		if -t.costs[last] < tolerance {
			return nil
		}
		column := 0
		for i, cost := range t.costs[:last] {
			if cost < t.costs[column] {
				column = i
			}
		}
		if t.costs[column] > -tolerance {
			weights := make([]float64, len(t.rows))
			for hole, sign := range t.signs {
				weights[hole] = sign * (t.costs[t.jumps+hole] - 1)
			}
			return weights
		}
		if !t.pivot(column) {
			break
		}
	}
	return nil
}

// pivot brings a column into the basis, if it can.
func (t *tableau) pivot(column int) bool {
	var pivot []float64
	leaving, least := -1, math.Inf(1)
	for i, row := range t.rows {
		if row[column] <= tolerance {
			continue
		}
		// Among ties the largest entry loses the least precision.
		if ratio := row[len(row)-1] / row[column]; ratio < least-tolerance || ratio < least+tolerance && row[column] > pivot[column] {
			pivot, leaving, least = row, i, ratio
		}
	}
	if pivot == nil {
		return false
	}
	entry := pivot[column]
	for i := range pivot {
		pivot[i] /= entry
	}
	for i, row := range t.rows {
		if i != leaving && row[column] != 0 {
			subtract(row, pivot, row[column])
		}
	}
	subtract(t.costs, pivot, t.costs[column])
	return true
}

func subtract(row, other []float64, times float64) {
	for i, x := range other {
		row[i] -= float64(times * x) // the conversion forbids fusing, which only some processors do
	}
}
