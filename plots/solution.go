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

// More boards, and more of their cells, than fit on a page.
const (
	maxFrames = 2000
	maxCells  = 500_000
)

// maxMovesPerBoard is as many moves as a reader can follow from one board to the next.
const maxMovesPerBoard = 5

// Solution draws the boards of a solution, as [bench.Instance].Frames gives
// them, each with the move made from it.
func Solution(frames iter.Seq[puzzles.Frame], opt Options) (*Figure, error) {
	boards, err := collectBoards(frames)
	if err != nil {
		return nil, err
	}
	width, err := opt.Width.length(false)
	if err != nil {
		return nil, err
	}
	layOut := chart.Strip
	if slices.ContainsFunc(boards, needsBlocks) {
		layOut = chart.Blocks
	}
	drawing, err := layOut(boards, width)
	if opt.Width == "" && (err != nil || drawing.Height > chart.ColumnWidth*4/3) {
		width = chart.FullWidth
		drawing, err = layOut(boards, width)
	}
	caption := solutionCaption(boards)
	for moves := 2; err != nil && moves <= maxMovesPerBoard && slices.ContainsFunc(boards, needsBlocks); moves++ {
		if drawing, err = chart.BlocksEvery(moves, boards, width); err == nil {
			caption += fmt.Sprintf(" A position is drawn after every %d moves, with the moves that follow under it.", moves)
		}
	}
	if err != nil && len(boards) == 1 {
		err = errors.New("boards of this size do not fit on a page")
	}
	if err != nil {
		return nil, fmt.Errorf("%w; %s", err, remedy("choose a smaller puzzle", width))
	}
	return &Figure{drawing: drawing, caption: caption}, nil
}

// collectBoards copies the frames, as the sequence may reuse their slices.
func collectBoards(frames iter.Seq[puzzles.Frame]) (boards []puzzles.Frame, err error) {
	cells := 0
	for f := range frames {
		cells += len(f.Cells)
		if len(boards) == maxFrames {
			return nil, fmt.Errorf("more than %d boards do not fit on a page; draw a smaller puzzle", maxFrames)
		}
		if cells > maxCells {
			return nil, fmt.Errorf("boards with more than %d cells in all do not fit on a page; draw a smaller puzzle", maxCells)
		}
		outside := func(cell int) bool { return cell < 0 || cell >= len(f.Cells) }
		if len(f.Cells) == 0 || slices.ContainsFunc(f.Cells, isMalformed) || slices.ContainsFunc(slices.Concat(f.Route, f.Moving), outside) {
			return nil, fmt.Errorf("board %d is malformed; it needs cells at finite places, each with a width and a height or with neither, and a move among them", len(boards)+1)
		}
		f.Cells, f.Route, f.Moving = slices.Clone(f.Cells), slices.Clone(f.Route), slices.Clone(f.Moving)
		boards = append(boards, f)
	}
	if boards == nil {
		return nil, errors.New("there are no boards to draw")
	}
	return boards, nil
}

func isMalformed(c puzzles.Cell) bool {
	finite := math.Abs(c.X)+math.Abs(c.Y)+c.Width+c.Height < 1e6
	return !finite || !(c.Width > 0 && c.Height > 0 || c.Width == 0 && c.Height == 0)
}

// needsBlocks reports whether a board has more to it than holes and a route.
func needsBlocks(f puzzles.Frame) bool {
	return len(f.Moving) > 0 || slices.ContainsFunc(f.Cells, func(c puzzles.Cell) bool { return c.Width > 0 || c.Label != "" })
}

func solutionCaption(boards []puzzles.Frame) string {
	moves := len(boards) - 1
	arrows := slices.ContainsFunc(boards, func(f puzzles.Frame) bool { return len(f.Route) > 0 })
	shaded := slices.ContainsFunc(boards, func(f puzzles.Frame) bool { return len(f.Moving) > 0 })
	return fmt.Sprintf("A solution in %d move%s.", moves, when(moves != 1, "s")) +
		when(arrows, " An arrow shows the move made from each position.") +
		when(shaded, " What moves next is shaded.")
}
