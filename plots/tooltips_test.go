package plots

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
)

var plainNumbers = Numbers{
	Measure: func(v float64, _ results.MetricInfo) string { return fmt.Sprintf("%.6g", v) },
	Factor:  func(v float64) string { return fmt.Sprintf("%.6g×", v) },
}

// A screen is a figure as a browser has it. It is read from the SVG alone, with y going down.
type screen struct {
	// markers are the middles of those that are drawn outside the legend.
	markers []drawnMarker
	shapes  []shape
}

type drawnMarker struct {
	// entry is the place of its style in the legend.
	entry int
	x, y  float64
}

type shape struct {
	XMLName xml.Name
	CX      float64 `xml:"cx,attr"`
	CY      float64 `xml:"cy,attr"`
	R       float64 `xml:"r,attr"`
	X       float64 `xml:"x,attr"`
	Y       float64 `xml:"y,attr"`
	Width   float64 `xml:"width,attr"`
	Height  float64 `xml:"height,attr"`
	Title   string  `xml:"title"`
}

var (
	// Only the outlines of markers have these widths.
	markerPath = regexp.MustCompile(`<path d="([^"]*)" style="[^"]*stroke:(#\w+);stroke-width:0\.(?:65|7)"`)
	pathPoint  = regexp.MustCompile(`([\d.]+),([\d.]+)`)
)

func screenOf(t *testing.T, req Request, records ...[]bench.Record) (s screen) {
	t.Helper()
	f, err := req.Draw(bench.Summarize(slices.Concat(records...)))
	if err != nil {
		t.Fatal(err)
	}
	svg, err := f.InlineSVG(plainNumbers)
	if err != nil {
		t.Fatal(err)
	}
	var parsed struct {
		Groups []struct {
			Events string  `xml:"pointer-events,attr"`
			Shapes []shape `xml:",any"`
		} `xml:"g"`
	}
	if err := xml.Unmarshal(svg, &parsed); err != nil {
		t.Fatal(err)
	}
	if top := parsed.Groups[len(parsed.Groups)-1]; top.Events == "all" {
		s.shapes = top.Shapes
	}
	var legend []string
	for _, entry := range f.chart.Legend.Entries {
		if c := entry.Style.Color; !entry.Style.Reference {
			legend = append(legend, fmt.Sprintf("#%02X%02X%02X", c.R, c.G, c.B))
		}
	}
	for _, path := range markerPath.FindAllStringSubmatch(string(svg), -1)[len(legend):] {
		var xs, ys []float64
		for _, m := range pathPoint.FindAllStringSubmatch(path[1], -1) {
			x, _ := strconv.ParseFloat(m[1], 64)
			y, _ := strconv.ParseFloat(m[2], 64)
			xs, ys = append(xs, x), append(ys, f.drawing.Height.Points()-y)
		}
		x, y := (slices.Min(xs)+slices.Max(xs))/2, (slices.Min(ys)+slices.Max(ys))/2
		s.markers = append(s.markers, drawnMarker{slices.Index(legend, path[2]), x, y})
	}
	slices.SortFunc(s.markers, func(a, b drawnMarker) int {
		across := cmp.Compare(math.Round(a.x), math.Round(b.x))
		return cmp.Or(cmp.Compare(a.entry, b.entry), across, cmp.Compare(b.y, a.y))
	})
	return s
}

// at returns the title of the topmost shape at a place.
func (s screen) at(x, y float64) string {
	for _, h := range slices.Backward(s.shapes) {
		inCircle := h.XMLName.Local == "circle" && math.Hypot(x-h.CX, y-h.CY) <= h.R
		inRect := h.XMLName.Local == "rect" && x >= h.X && x <= h.X+h.Width && y >= h.Y && y <= h.Y+h.Height
		if inCircle || inRect {
			return h.Title
		}
	}
	return ""
}

// check points at the markers of each colour from left to right, and upward.
// It counts a title once if it is that of the last marker too.
func (s screen) check(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	for _, m := range s.markers {
		got = append(got, s.at(m.x, m.y))
	}
	if diff := gocmp.Diff(want, slices.Compact(got)); diff != "" {
		t.Error(diff)
	}
}

func ofNodes(kind string) Request { return Request{Kind: kind, Metric: bench.MetricExpanded} }

func TestAMarkOfOneRunShowsItsSearchInstanceAndValue(t *testing.T) {
	for _, kind := range []string{"scaling", "bars"} {
		screenOf(t, ofNodes(kind), runs("bfs", 0, 800, timeout), runs("bidir", 20, 40, 5000)).check(t,
			"bfs · peg:1 · Nodes expanded: 0",
			"bfs · peg:2 · Nodes expanded: 800",
			"bfs · peg:3 · Nodes expanded: at least 3 (time-limit)",
			"bidir · peg:1 · Nodes expanded: 20",
			"bidir · peg:2 · Nodes expanded: 40",
			"bidir · peg:3 · Nodes expanded: 5000")
	}
}

func TestOnlyALimitOnEffortGivesALowerBound(t *testing.T) {
	records := stacks("bfs", 0, 7, timeout, timeout)
	records[1].TimeLimitSeconds, records[2].Outcome = 60, algos.GaveUp
	screenOf(t, Request{Kind: "bars"}, records).check(t,
		"bfs · pancake:9,seed=1 · Time: 7e-06",
		"bfs · pancake:9,seed=2 · Time: at least 60 (time-limit)",
		"bfs · pancake:9,seed=3 · Time: none (gave-up)")
	screenOf(t, Request{Kind: "bars", Metric: bench.MetricCost}, records[:2]).check(t,
		"bfs · pancake:9,seed=1 · Solution cost: 10",
		"bfs · pancake:9,seed=2 · Solution cost: none (time-limit)")
}

func TestAWholeBarShowsItsValueAndTheBoundAcrossIt(t *testing.T) {
	s := screenOf(t, ofNodes("bars"), stacks("bfs", 0, 900), stacks("cover", 0, 30))
	const want = "bfs · pancake:9,seed=1 · Nodes expanded: 900\n" +
		"cover (bound) · pancake:9,seed=1 · Nodes expanded: 30"
	if got := s.at(s.markers[0].x, s.markers[0].y+50); got != want {
		t.Errorf("the middle of the bar shows %q", got)
	}
}

func TestAMeanSaysWhatItIsOver(t *testing.T) {
	bfs, bidir := stacks("bfs", 0, 200, 800, timeout), stacks("bidir", 0, 2, 8, 32)
	const unsolved = " · unsolved: pancake:9,seed=3 (time-limit)"
	req := ofNodes("scaling")
	screenOf(t, req, bfs, bidir).check(t,
		"bfs · pancake at size 9 · Nodes expanded: 400 (geometric mean over 2 of 3 instances)"+unsolved,
		"bidir · pancake at size 9 · Nodes expanded: 4 (geometric mean over 2 of 3 instances)")
	screenOf(t, req, bfs[1:]).check(t,
		"bfs · pancake at size 9 · Nodes expanded: 800 (on pancake:9,seed=2 alone, of 2 instances)"+unsolved)
	req.Unsolved = results.UnsolvedAtLimit
	screenOf(t, req, stacks("bfs", 0, 9, 1, timeout)).check(t,
		"bfs · pancake at size 9 · Nodes expanded: at least 3 (geometric mean over 3 instances)"+unsolved)
	screenOf(t, Request{Kind: "scaling", Metric: results.MetricSolved}, bfs).check(t,
		"bfs · pancake at size 9 · Instances solved: 2 of 3 instances"+unsolved)
}

func TestAPointOfASweepNamesItsOwnSearch(t *testing.T) {
	exact := stacks("astar", 0, 200, 800, 5)
	weighted := stacks("astar:weight=2", 0, 2, 8, timeout)
	costing(15, weighted[:2])
	const (
		over     = " (geometric mean over 2 of 3 instances)"
		first    = "astar · pancake at weight=1 · Nodes expanded: 400" + over
		second   = "astar:weight=2† · pancake at weight=2 · Nodes expanded: 4" + over
		unsolved = " · unsolved: pancake:9,seed=3 (time-limit)"
	)
	req := ofNodes("scaling")
	req.X = "weight"
	screenOf(t, req, exact, weighted).check(t, first, second+unsolved)
	screenOf(t, ofNodes("tradeoff"), exact, weighted).check(t,
		first+" · Suboptimality: 1"+over, second+" · Suboptimality: 1.5"+over+unsolved)
}

func TestADotShowsBothValues(t *testing.T) {
	bfs, bidir := runs("bfs", 8, 100, timeout), runs("bidir", 2, 400, 50)
	dots := []string{
		"peg:1 · Nodes expanded · bfs: 8 · bidir: 2",
		"peg:2 · Nodes expanded · bfs: 100 · bidir: 400",
		"peg:3 · Nodes expanded · bfs: at least 3 (time-limit) · bidir: 50",
	}
	screenOf(t, ofNodes("scatter"), bfs, bidir).check(t, dots...)
	screenOf(t, ofNodes("ratio"), bfs, bidir).check(t,
		dots[0]+" · bidir / bfs: 0.25×", dots[1]+" · bidir / bfs: 4×", dots[2]+" · no ratio")
}

func TestAMarkerOnACurveShowsTheStepThatItStandsOn(t *testing.T) {
	bfs, bidir := stacks("bfs", 0, 100, timeout, timeout), stacks("bidir", 0, 1, 2, 10000)
	screenOf(t, ofNodes("cactus"), bfs, bidir).check(t,
		"bfs · 0 of 3 instances solved · Nodes expanded per instance: below 100",
		"bfs · 1 of 3 instances solved · Nodes expanded per instance: at most 100",
		"bidir · 2 of 3 instances solved · Nodes expanded per instance: at most 2",
		"bidir · 3 of 3 instances solved · Nodes expanded per instance: at most 10000")
	screenOf(t, ofNodes("profile"), stacks("bfs", 0, 100, 200000, timeout), bidir).check(t,
		"bfs · 0% of 3 instances · Nodes expanded over the best: below 100×",
		"bfs · 33.3% of 3 instances · Nodes expanded over the best: at most 100×",
		"bidir · 100% of 3 instances · Nodes expanded over the best: at most 1×")
	screenOf(t, Request{Kind: "anytime", X: "expanded"}, bfs[1:], bidir[1:]).check(t,
		"bfs · mean over 2 instances · Solution quality: 0% · Nodes expanded: any",
		"bidir · mean over 2 instances · Solution quality: 50% · Nodes expanded: from 2",
		"bidir · mean over 2 instances · Solution quality: 100% · Nodes expanded: from 10000")
}

func TestACornerOfACurveShowsItsStep(t *testing.T) {
	s := screenOf(t, ofNodes("cactus"), runs("bfs", 1, 1000, 1100, 1000000))
	const want = "bfs · 2 of 4 instances solved · Nodes expanded per instance: at most 1000"
	i := slices.IndexFunc(s.shapes, func(h shape) bool { return h.Title == want })
	if i < 0 {
		t.Fatal("a step that is too short for a marker has no tooltip")
	}
	// The first marker has one instance solved, and the last has four.
	low, high := s.markers[0], s.markers[len(s.markers)-1]
	if y := low.y + (high.y-low.y)/3; math.Abs(s.shapes[i].CY-y) > 0.2 {
		t.Errorf("it is at the height %v, want %v", s.shapes[i].CY, y)
	}
}

func TestMarksThatCoincideAreAllNamed(t *testing.T) {
	const both = "bfs · peg:%d · Nodes expanded: %d\nbfs:sym · peg:%[1]d · Nodes expanded: %[2]d"
	screenOf(t, ofNodes("scaling"), runs("bfs", 5, 700), runs("bfs:sym", 5, 700)).check(t,
		fmt.Sprintf(both, 1, 5), fmt.Sprintf(both, 2, 700))
	screenOf(t, ofNodes("scatter"), runs("bfs", 5, 5), runs("bidir", 9, 9)).check(t,
		"peg:1 · Nodes expanded · bfs: 5 · bidir: 9\npeg:2 · Nodes expanded · bfs: 5 · bidir: 9")
}

func TestEachDotOfACrowdIsNamedWhereItIsDrawn(t *testing.T) {
	var xs, ys []int64
	for i := range int64(60) {
		xs, ys = append(xs, 100+3*i), append(ys, 100+i*i%61*2)
	}
	s := screenOf(t, ofNodes("scatter"), runs("bfs", xs...), runs("bidir", ys...))
	slices.SortFunc(s.markers, func(a, b drawnMarker) int { return cmp.Compare(a.x, b.x) })
	if len(s.markers) != len(xs) || len(s.shapes) >= len(xs) {
		t.Fatalf("%d dots and %d shapes; want all the dots, and some that share a shape", len(s.markers), len(s.shapes))
	}
	for i, m := range s.markers {
		want := fmt.Sprintf("peg:%d · Nodes expanded · bfs: %d · bidir: %d", i+1, xs[i], ys[i])
		if got := s.at(m.x, m.y); !slices.Contains(strings.Split(got, "\n"), want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestTooltipsOfThousandsOfPointsAreCutAndSaySo(t *testing.T) {
	same := slices.Repeat([]int64{7}, 25)
	pile := screenOf(t, ofNodes("scatter"), runs("bfs", same...), runs("bidir", same...)).shapes[0].Title
	if !strings.HasSuffix(pile, "\nand 5 more here") || strings.Count(pile, "peg:") != 20 {
		t.Errorf("25 dots in one place show %q", pile)
	}

	var xs, ys []int64
	for i := range int64(4000) {
		xs, ys = append(xs, 100+i%80*5), append(ys, 100+i/80*8)
	}
	s := screenOf(t, ofNodes("scatter"), runs("bfs", xs...), runs("bidir", ys...))
	named := 0
	for _, h := range s.shapes {
		named += strings.Count(h.Title, "peg:")
	}
	if named > maxFigureLines {
		t.Errorf("the tooltips name %d dots", named)
	}
	for _, m := range s.markers {
		if s.at(m.x, m.y) == "" {
			t.Fatalf("the dot at %v has no tooltip", m)
		}
	}
}

func TestTooltipsKeepNamesAsTextAndFollowAChartAboveItsCaution(t *testing.T) {
	const name = "</title></svg><b>&"
	records := runs(name, 4, timeout)
	records[0].Instance, records[1].Outcome = name+"\n\x00", bench.Crashed
	screenOf(t, ofNodes("scaling"), records).check(t,
		name+" · "+name+"[U+000A][U+0000] · Nodes expanded: 4",
		name+" · peg:2 · Nodes expanded: none (crashed)")
}

func TestOnlyTheWholeReadsAsAHundredPerCent(t *testing.T) {
	for v, want := range map[float64]string{99.96: "over 99.9%", 100 - 1e-12: "100%", 200.0 / 3: "66.7%"} {
		if got := percent(v); got != want {
			t.Errorf("%v reads %s, want %s", v, got, want)
		}
	}
}
