package tiles

import (
	"context"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// mostCellsForAStar is the largest board on which A*'s tables stay small. On a
// larger one they can fill any memory, and IDA* needs none.
const mostCellsForAStar = 12

// Auto returns the fastest sound way to an answer: the parity test if there is
// no solution, and IDA* on a large board. Otherwise it returns nil, as plain A*
// is the best choice. So it is under inverse costs, where few states share an f,
// and each iteration of IDA* would add only those.
func (p *Puzzle) Auto() puzzles.Method {
	switch {
	case !p.Solvable():
		return p.refuteByParity
	case len(p.start) <= mostCellsForAStar || p.cost == Inverse:
		return nil
	case p.IsLarge():
		return puzzles.SearchMethod("idastar", algos.IDAStar, p.LargeProblem(), p.LargeMove)
	}
	return puzzles.SearchMethod("idastar", algos.IDAStar, p.Problem(), p.Move)
}

func (p *Puzzle) refuteByParity(context.Context, algos.Options) (puzzles.Finding, error) {
	return puzzles.Finding{
		Report: algos.Report{Outcome: algos.Unsolvable},
		Method: "the parity test",
		Reason: "the start and the goal, " + p.oneLine(p.target()) + ", differ in parity, which no move changes",
	}, nil
}
