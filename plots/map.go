package plots

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

const (
	// shades is the number of steps in which a map shows the order of expansions.
	shades = 12
	// maxMapCells bounds the image of a view that a caller has made.
	maxMapCells = 1 << 20
)

// cellKinds has what a cell can show: the terrains by their values, and then the
// roles of expanded states. Each has its shades, from the first expansion to the last.
var cellKinds = []chart.Entry{
	puzzles.Ground:  {Swatch: []color.Color{color.White}},
	puzzles.Blocked: {Name: "blocked", Swatch: []color.Color{color.Gray{Y: 0x40}}},
	puzzles.Swamp:   {Name: "swamp", Swatch: []color.Color{color.RGBA{R: 0xf2, G: 0xf0, B: 0xb8, A: 0xff}}},
	puzzles.Water:   {Name: "water", Swatch: []color.Color{color.RGBA{R: 0xd0, G: 0xf4, B: 0xfc, A: 0xff}}},

	terrains + forward:   shaded(forward),
	terrains + backward:  shaded(backward),
	terrains + bothSides: shaded(bothSides),
}

const terrains = role(puzzles.Water + 1)

// shaded keeps the darkest shade lighter than a blocked cell, and the lightest darker than
// any other terrain, so that a print in grey still shows what was expanded.
func shaded(r role) chart.Entry {
	darkest := 0.1
	if r == forward {
		darkest = 0.35
	}
	return chart.Entry{Name: roles[r].Name, Swatch: chart.Tints(roles[r].Style.Color, shades, darkest, 0.7)}
}

// Route draws a map with its path, as [bench.Instance.OnMap] gives them.
func Route(view *bench.MapView, opt Options) (*Figure, error) {
	var maps mapPanels
	if err := maps.add("", "", view); err != nil {
		return nil, err
	}
	moves := max(0, len(view.Path)-1)
	return maps.figure(opt.Width, english.Sprintf("A solution in %d move%s, on a map of %d by %d cells.",
		moves, when(moves != 1, "s"), view.Width, view.Height))
}

// searchOnMap is Search for a puzzle that has a map.
func searchOnMap(explorations []bench.Exploration, opt Options) (*Figure, error) {
	var (
		maps         mapPanels
		sentences    []string
		inexact, sym bool
	)
	first := explorations[0]
	for _, e := range explorations {
		if e.Map == nil || e.Record.Instance != first.Record.Instance {
			return nil, errSeveralSpaces
		}
		if err := maps.add(panelName(e.Record), ending(e.Record), e.Map); err != nil {
			return nil, err
		}
		var fromGoal int64
		for _, expansion := range e.Map.Expanded {
			if expansion.Backward {
				fromGoal++
			}
		}
		sentences = append(sentences, account(e.Record, int64(len(e.Map.Expanded))-fromGoal, fromGoal))
		name, _ := spec.Parse(e.Record.Search)
		inexact, sym = inexact || e.Record.Inexact(), sym || name.Word == spec.Sym
	}
	return maps.figure(opt.Width,
		fmt.Sprintf("The map of %s, with what each search expanded%s.", first.Record.Instance, underAids(first.Record)),
		"The earlier in its search a cell was first expanded, the darker it is.", join(sentences...),
		when(sym, "Under sym one state is expanded for its whole class, and only that one is shown."),
		when(inexact, results.InexactRemark))
}

// mapPanels collects the maps of a figure, and which kinds of cell they show.
type mapPanels struct {
	maps []chart.Map
	used map[role]bool
}

func (p *mapPanels) add(title, result string, view *bench.MapView) error {
	if err := checkView(view); err != nil {
		return err
	}
	m := chart.Map{Title: title, Result: result}
	m.Start, m.Goals, m.Path = image.Point(view.Start), pixels(view.Goals), pixels(view.Path)
	var palette color.Palette
	var firstShade []int
	for _, kind := range cellKinds {
		firstShade, palette = append(firstShade, len(palette)), append(palette, kind.Swatch...)
	}
	m.Cells = image.NewPaletted(image.Rect(0, 0, view.Width, view.Height), palette)
	if len(p.maps) > 0 && p.maps[0].Cells.Rect != m.Cells.Rect {
		return errSeveralSpaces
	}
	cells, err := cellsOf(view)
	if err != nil {
		return err
	}
	if p.used == nil {
		p.used = map[role]bool{}
	}
	for i, cell := range cells {
		m.Cells.Pix[i] = uint8(firstShade[cell.kind] + cell.shade)
		p.used[cell.kind] = true
	}
	p.maps = append(p.maps, m)
	return nil
}

func checkView(view *bench.MapView) error {
	if view == nil || view.Width < 1 || view.Height < 1 || view.Width > maxMapCells/view.Height {
		return fmt.Errorf("the map is malformed; it needs from 1 to %d cells", maxMapCells)
	}
	places := slices.Concat(view.Goals, view.Path, []puzzles.Point{view.Start})
	for _, e := range view.Expanded {
		places = append(places, e.Point)
	}
	return checkPlaces(view.Map, places...)
}

func checkPlaces(m puzzles.Map, places ...puzzles.Point) error {
	for _, at := range places {
		if !m.Contains(at) {
			return fmt.Errorf("a state's place is %d/%d, outside the map of %dx%d", at.X, at.Y, m.Width, m.Height)
		}
	}
	return nil
}

// A mapCell is a place in cellKinds, and one in that kind's swatch.
type mapCell struct {
	kind  role
	shade int
}

// cellsOf returns what each cell shows, row by row.
func cellsOf(view *bench.MapView) ([]mapCell, error) {
	cells := make([]mapCell, view.Width*view.Height)
	for i := 0; i < len(cells) && view.Terrain != nil; i++ {
		cells[i].kind = role(view.Terrain(puzzles.Point{X: i % view.Width, Y: i / view.Width}))
		if cells[i].kind >= terrains {
			return nil, errors.New("the map has a terrain that is none of package puzzles")
		}
	}
	for i, e := range view.Expanded {
		side := terrains + forward
		if e.Backward {
			side = terrains + backward
		}
		if cell := &cells[e.Y*view.Width+e.X]; cell.kind < terrains {
			*cell = mapCell{side, i * shades / len(view.Expanded)}
		} else if cell.kind != side {
			cell.kind = terrains + bothSides
		}
	}
	return cells, nil
}

func pixels(points []puzzles.Point) []image.Point {
	converted := make([]image.Point, len(points))
	for i, p := range points {
		converted[i] = image.Point(p)
	}
	return converted
}

func (p *mapPanels) figure(width Width, sentences ...string) (*Figure, error) {
	var legend chart.Legend
	for _, kind := range []role{
		terrains + forward, terrains + backward, terrains + bothSides,
		role(puzzles.Blocked), role(puzzles.Swamp), role(puzzles.Water),
	} {
		if p.used[kind] {
			legend.Entries = append(legend.Entries, cellKinds[kind])
		}
	}
	legend.Entries = append(legend.Entries, chart.Entry{Name: "start", Style: chart.StartMark})
	if slices.ContainsFunc(p.maps, func(m chart.Map) bool { return len(m.Goals) > 0 }) {
		legend.Entries = append(legend.Entries, chart.Entry{Name: "goal", Style: chart.GoalMark})
	}
	if slices.ContainsFunc(p.maps, func(m chart.Map) bool { return len(m.Path) > 1 }) {
		legend.Entries = append(legend.Entries, chart.Entry{Name: "path found", Style: chart.PathLine})
	}
	length, err := width.length(len(p.maps) > 1)
	if err != nil {
		return nil, err
	}
	drawing, err := chart.Maps(p.maps, legend, length)
	if err != nil {
		return nil, fmt.Errorf("%w; %s", err, remedy("choose fewer searches", length))
	}
	return &Figure{drawing: drawing, caption: join(sentences...)}, nil
}
