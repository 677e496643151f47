package plots

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/puzzles/tiles"
)

func TestALongSolutionOfALargeBoardIsDrawnWithFewerBoardsAndAllItsMoves(t *testing.T) {
	p, err := tiles.New(5, 5, nil)
	if err != nil {
		t.Fatal(err)
	}
	moves := append(slices.Repeat([]string{"1", "6", "5"}, 32), "5")
	figure, err := Solution(p.Frames(moves), Options{})
	if err != nil {
		t.Fatal(err)
	}
	var svg bytes.Buffer
	if err := figure.Write(&svg, SVG); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"in 97 moves", "after every 2 moves", ">1: 1 6<", ">3: 5 1<", ">97: 5<", ">end<"} {
		if !strings.Contains(figure.Caption()+svg.String(), want) {
			t.Errorf("the figure lacks %q", want)
		}
	}
}
