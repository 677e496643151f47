package plots_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

func mapFile(t *testing.T, figure *plots.Figure, format plots.Format) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := figure.Write(&file, format); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// twoRows has a blocked cell at the bottom left, and expansions along the top.
func twoRows() *bench.MapView {
	view := &bench.MapView{Map: puzzles.Map{Width: 8, Height: 2, Terrain: func(at puzzles.Point) puzzles.Terrain {
		if at == (puzzles.Point{Y: 1}) {
			return puzzles.Blocked
		}
		return puzzles.Ground
	}}}
	for i, x := range []int{0, 7, 1, 6, 2, 5, 3, 3} {
		view.Expanded = append(view.Expanded, bench.MapExpansion{Point: puzzles.Point{X: x}, Backward: i%2 == 1})
	}
	return view
}

func TestAMapShowsEachSideInItsHueAndEarlierCellsDarker(t *testing.T) {
	figure, err := plots.Search([]bench.Exploration{{Record: bench.Record{Search: "mm"}, Map: twoRows()}}, plots.Options{})
	if err != nil {
		t.Fatal(err)
	}
	svg := mapFile(t, figure, plots.SVG)
	data, _ := base64.StdEncoding.DecodeString(string(regexp.MustCompile(`image/png;base64,([^"]*)`).FindSubmatch(svg)[1]))
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	cell := func(x, y int) color.RGBA {
		centre := image.Pt(2*x+1, 2*y+1).Mul(picture.Bounds().Dx()).Div(16)
		return color.RGBAModel.Convert(picture.At(centre.X, centre.Y)).(color.RGBA)
	}
	start, goal, both := cell(0, 0), cell(7, 0), cell(3, 0)
	for what, holds := range map[string]bool{
		"the start's side is blue":  start.B > start.R && start.B > start.G,
		"the goal's side is orange": goal.R > goal.G && goal.G > goal.B,
		"where they meet is green":  both.G > both.R && both.G > both.B,
		"later cells are lighter":   start.G < cell(1, 0).G && cell(1, 0).G < cell(2, 0).G && goal.G < cell(6, 0).G,
		"the rest is terrain":       cell(4, 0).G == 0xff && cell(1, 1).G == 0xff && cell(0, 1).G < start.G,
		"the legend has what shows": bytes.Contains(svg, []byte(">expanded from both<")) && !bytes.Contains(svg, []byte(">water<")),
		"the caption counts sides":  strings.Contains(figure.Caption(), "mm expanded 4 from the start and 4 from the goal"),
	} {
		if !holds {
			t.Error("not so:", what)
		}
	}
}

func TestTheLargestMapsMakeSmallFilesOfTheSameBytes(t *testing.T) {
	catalogue := bench.Builtin()
	in, err := catalogue.Open("grid:512x512,blocked=30", nil)
	if err != nil {
		t.Fatal(err)
	}
	view, err := in.OnMap(nil)
	if err != nil {
		t.Fatal(err)
	}
	other := *view
	other.Expanded = []bench.MapExpansion{{Point: view.Start}}
	figure, err := plots.Search([]bench.Exploration{{Map: view}, {Map: &other}, {Map: view}}, plots.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, format := range []plots.Format{plots.PDF, plots.SVG} {
		file := mapFile(t, figure, format)
		if same := bytes.Equal(file, mapFile(t, figure, format)); len(file) > 500_000 || !same {
			t.Errorf("the %s has %d bytes; the same again: %v", format, len(file), same)
		}
	}
}

func TestAPlaceOutsideTheMapIsRefused(t *testing.T) {
	view := twoRows()
	view.Path = []puzzles.Point{{}, {X: 8}}
	if _, err := plots.Route(view, plots.Options{}); err == nil || !strings.Contains(err.Error(), "8/0, outside the map") {
		t.Error(err)
	}
	if _, err := plots.Route(&bench.MapView{}, plots.Options{}); err == nil {
		t.Error("a map without cells is drawn")
	}
}
