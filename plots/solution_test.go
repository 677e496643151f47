package plots

import (
	"bytes"
	"iter"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/hanoi"
	"github.com/puzzlebench/puzzlebench/puzzles/pancake"
	"github.com/puzzlebench/puzzlebench/puzzles/tiles"
)

func TestASolutionShowsItsLabelsAndShadesWhatMoves(t *testing.T) {
	board, _, _ := tiles.Read("1 3 / 2 0", 0, 0)
	stack, _, _ := pancake.Read("2 0 1")
	tower, _ := hanoi.New(2, 3)
	mixed := puzzles.Frame{Cells: []puzzles.Cell{{Piece: puzzles.Black, Label: "<&>"}, {X: 1}, {X: 2, Width: 1, Height: 0.2}}}
	for name, c := range map[string]struct {
		frames iter.Seq[puzzles.Frame]
		texts  []string
		shaded int
		arrows bool
	}{
		"tiles":    {board.Frames([]string{"3", "1"}), []string{">1: 3<", ">2: 1<", ">2<", ">end<"}, 2, true},
		"pancakes": {stack.Frames([]string{"3", "2"}), []string{">1: 3<", ">2: 2<"}, 3 + 2, false},
		"hanoi":    {tower.Frames([]string{"1-2", "1-3", "2-3"}), []string{">3: 2-3<"}, 3, true},
		"a user's": {slices.Values([]puzzles.Frame{mixed}), []string{">&lt;&amp;&gt;<"}, 0, false},
	} {
		f, err := Solution(c.frames, Options{})
		if err != nil {
			t.Fatal(name, err)
		}
		var svg bytes.Buffer
		if err := f.Write(&svg, SVG); err != nil {
			t.Fatal(name, err)
		}
		for _, text := range c.texts {
			if !strings.Contains(svg.String(), text) {
				t.Errorf("%s: the figure lacks %s", name, text)
			}
		}
		if shaded := strings.Count(svg.String(), "fill:#F0A878"); shaded != c.shaded {
			t.Errorf("%s: %d pieces are shaded, want %d", name, shaded, c.shaded)
		}
		if strings.Contains(f.Caption(), "arrow") != c.arrows || strings.Contains(f.Caption(), "shaded") != (c.shaded > 0) {
			t.Errorf("%s: the caption is %q", name, f.Caption())
		}
	}
}

func TestALongMoveIsWrappedAndLosesNoHole(t *testing.T) {
	var triangle []puzzles.Cell
	for row := range 12 {
		for column := range row + 1 {
			triangle = append(triangle, puzzles.Cell{X: float64(column) - float64(row)/2, Y: float64(row)})
		}
	}
	boards := slices.Repeat([]puzzles.Frame{{Cells: triangle, Move: "a1-a3"}}, 26)
	boards[24].Move = strings.Repeat("k11-", 19) + "k11"
	f, err := Solution(slices.Values(boards), Options{})
	if err != nil {
		t.Fatal(err)
	}
	var svg bytes.Buffer
	if err := f.Write(&svg, SVG); err != nil {
		t.Fatal(err)
	}
	if holes := strings.Count(svg.String(), "k11"); holes != 20 {
		t.Errorf("the figure names %d of the move's 20 holes", holes)
	}
}

func TestAMoveTooLongToWrapIsShortened(t *testing.T) {
	boards := slices.Repeat([]puzzles.Frame{{Cells: []puzzles.Cell{{}, {Y: 4}}, Move: "a1-a3"}}, 14)
	boards[3].Move = strings.Repeat("k11-", 200)
	f, err := Solution(slices.Values(boards), Options{})
	if err != nil {
		t.Fatal(err)
	}
	var svg bytes.Buffer
	if err := f.Write(&svg, SVG); err != nil || !strings.Contains(svg.String(), "…") {
		t.Errorf("the label has no ellipsis; %v", err)
	}
}

func TestLargeBoardsAreRefusedBeforeManyAreCollected(t *testing.T) {
	board := puzzles.Frame{Cells: make([]puzzles.Cell, 45_150)}
	asked := 0
	endless := func(yield func(puzzles.Frame) bool) {
		for asked < 100 && yield(board) {
			asked++
		}
	}
	if _, err := Solution(endless, Options{}); err == nil || asked > 20 {
		t.Errorf("after %d boards: %v", asked, err)
	}
}

func TestMalformedRectanglesAreRefused(t *testing.T) {
	for _, board := range []puzzles.Frame{
		{Cells: []puzzles.Cell{{Width: 1}}},
		{Cells: []puzzles.Cell{{Width: -1, Height: -1}}},
		{Cells: []puzzles.Cell{{Width: math.Inf(1), Height: 1}}},
		{Cells: []puzzles.Cell{{Width: 1, Height: math.NaN()}}},
		{Cells: []puzzles.Cell{{Width: 1e-320, Height: 1e-320, Label: "tiny"}}},
		{Cells: []puzzles.Cell{{Width: 1, Height: 1}}, Moving: []int{1}},
	} {
		if _, err := Solution(slices.Values([]puzzles.Frame{board}), Options{}); err == nil {
			t.Errorf("%+v was drawn", board)
		}
	}
}
