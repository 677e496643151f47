package plots

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// maxFrames is more boards than fit on a page.
const maxFrames = 2000

// Solution draws the boards of a solution, as [bench.Instance].Frames gives
// them, each with an arrow for the move made from it.
func Solution(frames iter.Seq[puzzles.Frame], opt Options) (*Figure, error) {
	var boards []puzzles.Frame
	for f := range frames {
		if len(boards) == maxFrames {
			return nil, fmt.Errorf("more than %d boards do not fit on a page; draw a smaller puzzle", maxFrames)
		}
		if len(f.Cells) == 0 ||
			slices.ContainsFunc(f.Cells, func(c puzzles.Cell) bool { return !(math.Abs(c.X)+math.Abs(c.Y) < 1e6) }) ||
			slices.ContainsFunc(f.Route, func(cell int) bool { return cell < 0 || cell >= len(f.Cells) }) {
			return nil, fmt.Errorf("board %d is malformed; it needs cells at finite places, and a route through them", len(boards)+1)
		}
		f.Cells, f.Route = slices.Clone(f.Cells), slices.Clone(f.Route) // the sequence may reuse them
		boards = append(boards, f)
	}
	if boards == nil {
		return nil, errors.New("there are no boards to draw")
	}
	width, err := opt.Width.length(false)
	if err != nil {
		return nil, err
	}
	drawing, err := chart.Strip(boards, width)
	if opt.Width == "" && (err != nil || drawing.Height > chart.ColumnWidth*4/3) {
		width = chart.FullWidth
		drawing, err = chart.Strip(boards, width)
	}
	if err != nil {
		return nil, fmt.Errorf("%w; %s", err, remedy("choose a smaller puzzle", width))
	}
	moves := len(boards) - 1
	return &Figure{drawing, fmt.Sprintf("A solution in %d move%s. An arrow shows the move made from each position.", moves, when(moves != 1, "s"))}, nil
}
