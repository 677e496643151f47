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

// searchesOn draws a panel for each view.
func searchesOn(t *testing.T, views ...*bench.MapView) *plots.Figure {
	t.Helper()
	var explorations []bench.Exploration
	for _, view := range views {
		explorations = append(explorations, bench.Exploration{Record: bench.Record{Search: "mm"}, Map: view})
	}
	figure, err := plots.Search(explorations, plots.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return figure
}

// cellsIn returns the image within an SVG file.
func cellsIn(t *testing.T, svg []byte) image.Image {
	t.Helper()
	encoded := regexp.MustCompile(`image/png;base64,([^"]*)`).FindSubmatch(svg)[1]
	picture, err := png.Decode(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(encoded)))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// cellColours reads the only map of an SVG file, which is so many cells wide.
func cellColours(t *testing.T, svg []byte, width int) func(x, y int) color.RGBA {
	t.Helper()
	picture := cellsIn(t, svg)
	return func(x, y int) color.RGBA {
		centre := image.Pt(2*x+1, 2*y+1).Mul(picture.Bounds().Dx()).Div(2 * width)
		return color.RGBAModel.Convert(picture.At(centre.X, centre.Y)).(color.RGBA)
	}
}

func grey(c color.Color) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }

func TestAMapShowsEachSideInItsHueAndEarlierCellsDarker(t *testing.T) {
	figure := searchesOn(t, twoRows())
	svg := mapFile(t, figure, plots.SVG)
	cell := cellColours(t, svg, 8)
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

func TestInGreyNoExpandedCellLooksLikeTerrain(t *testing.T) {
	// The top row is expanded from the two sides in turn. The other has each terrain.
	const width = 24
	view := &bench.MapView{Map: puzzles.Map{Width: width, Height: 2, Terrain: func(at puzzles.Point) puzzles.Terrain {
		return puzzles.Terrain(at.Y * at.X % 4)
	}}}
	for x := range width {
		view.Expanded = append(view.Expanded, bench.MapExpansion{Point: puzzles.Point{X: x}, Backward: x%2 == 1})
	}
	cell := cellColours(t, mapFile(t, searchesOn(t, view), plots.SVG), width)
	for x := range width {
		for terrain := range 4 {
			if gap := grey(cell(x, 0)) - grey(cell(terrain, 1)); max(gap, -gap) < 20 {
				t.Errorf("expansion %d is %d levels of grey from terrain %d", x, gap, terrain)
			}
		}
	}
}

func TestMarkersInTheCornersOfAMapAreNotCutOff(t *testing.T) {
	view := &bench.MapView{Map: puzzles.Map{Width: 512, Height: 8}, Goals: []puzzles.Point{{Y: 7}, {X: 511, Y: 7}}}
	picture, err := png.Decode(bytes.NewReader(mapFile(t, searchesOn(t, view), plots.PNG)))
	if err != nil {
		t.Fatal(err)
	}
	page := picture.Bounds()
	for y := range page.Dy() {
		for x := range page.Dx() {
			if !image.Pt(x, y).In(page.Inset(1)) && grey(picture.At(x, y)) != 0xff {
				t.Fatalf("the edge of the figure has ink at %d, %d", x, y)
			}
		}
	}
}

func TestWideMapsStandOneBelowAnother(t *testing.T) {
	height := func(views ...*bench.MapView) int {
		page, err := png.DecodeConfig(bytes.NewReader(mapFile(t, searchesOn(t, views...), plots.PNG)))
		if err != nil {
			t.Fatal(err)
		}
		return page.Height
	}
	wide := &bench.MapView{Map: puzzles.Map{Width: 400, Height: 20}}
	if three, four := height(wide, wide, wide), height(wide, wide, wide, wide); four <= three {
		t.Errorf("three maps take %d pixels and four take %d, so some share a row", three, four)
	}
}

func TestTheLargestMapsMakeSmallFiles(t *testing.T) {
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
	figure := searchesOn(t, view, &other, view)
	for _, format := range []plots.Format{plots.PDF, plots.SVG} {
		if file := mapFile(t, figure, format); len(file) > 500_000 {
			t.Errorf("the %s has %d bytes", format, len(file))
		}
	}
}

// fourSearches has a different cell of one row expanded in each view.
func fourSearches() (views []*bench.MapView) {
	for x := range 4 {
		view := &bench.MapView{Map: puzzles.Map{Width: 4, Height: 1}}
		view.Expanded = []bench.MapExpansion{{Point: puzzles.Point{X: x}}}
		views = append(views, view)
	}
	return views
}

func TestSeveralMapsGiveTheSameBytesEachTime(t *testing.T) {
	figure := searchesOn(t, fourSearches()...)
	first := mapFile(t, figure, plots.PDF)
	for range 10 {
		if !bytes.Equal(first, mapFile(t, figure, plots.PDF)) {
			t.Fatal("two PDF files of one figure differ")
		}
	}
}

func TestEachPanelShowsTheCellsOfItsOwnSearch(t *testing.T) {
	picture := cellsIn(t, mapFile(t, searchesOn(t, fourSearches()...), plots.SVG))
	last := picture.Bounds().Size().Sub(image.Pt(1, 1))
	// The first search has expanded the leftmost cell, and the last the rightmost.
	for corner, expanded := range map[image.Point]bool{{}: true, {X: last.X}: false, {Y: last.Y}: false, last: true} {
		if shaded := grey(picture.At(corner.X, corner.Y)) < 0xff; shaded != expanded {
			t.Errorf("the corner %v is shaded: %v", corner, shaded)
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
