package plots

import (
	"bytes"
	"encoding/xml"
	"flag"
	"fmt"
	"image/png"
	"io"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

var plainKinds = map[string]func([]bench.Record, Options) (*Figure, error){
	"scaling": Scaling, "bars": Bars, "cactus": Cactus, "profile": Profile, "scatter": Scatter, "ratio": Ratio,
}

// allKinds adds the figures that need costs or an option.
var allKinds = func() map[string]func([]bench.Record, Options) (*Figure, error) {
	all := maps.Clone(plainKinds)
	all["anytime"] = Anytime
	all["sweep"] = func(records []bench.Record, opt Options) (*Figure, error) {
		opt.X = "weight"
		return Scaling(records, opt)
	}
	return all
}()

// A tester is what testing and rapid have in common.
type tester interface {
	Helper()
	Fatalf(string, ...any)
}

func bytesOf(t tester, f *Figure, format Format) []byte {
	t.Helper()
	var buf bytes.Buffer
	if err := f.Write(&buf, format); err != nil || buf.Len() == 0 {
		t.Fatalf("writing %s gave %d bytes and error %v", format, buf.Len(), err)
	}
	return buf.Bytes()
}

var coordinates = regexp.MustCompile(`[ML]([^,]+),([^A-Z]+)`)

// inspect checks that a figure's SVG is well formed and that every path stays
// on the page, and returns its texts. It leaves out the font, which is slow to cut.
func inspect(t tester, f *Figure) (texts []string) {
	t.Helper()
	svg, err := f.drawing.BareSVG()
	if err != nil {
		t.Fatalf("%v", err)
	}
	return inspectSVG(t, f, svg)
}

func inspectSVG(t tester, f *Figure, svg []byte) (texts []string) {
	t.Helper()
	decoder := xml.NewDecoder(bytes.NewReader(svg))
	for {
		token, err := decoder.Token()
		if err == io.EOF {
			return texts
		} else if err != nil {
			t.Fatalf("bad SVG: %v", err)
		}
		switch token := token.(type) {
		case xml.CharData:
			if text := strings.TrimSpace(string(token)); text != "" && !strings.HasPrefix(text, "@font-face") {
				texts = append(texts, text)
			}
		case xml.StartElement:
			if token.Name.Local != "path" {
				continue
			}
			for _, m := range coordinates.FindAllStringSubmatch(token.Attr[0].Value, -1) {
				x, _ := strconv.ParseFloat(m[1], 64)
				y, _ := strconv.ParseFloat(m[2], 64)
				if !(x > -1 && y > -1 && x < f.drawing.Width.Points()+1 && y < f.drawing.Height.Points()+1) {
					t.Fatalf("%s is off the page of %v by %v", m[0], f.drawing.Width, f.drawing.Height)
				}
			}
		}
	}
}

func TestAwkwardRecordsGiveAFigureOrAMessage(t *testing.T) {
	var fifty []bench.Record
	for i := range int64(50) {
		fifty = append(fifty, runs(fmt.Sprint("beam:width=", i), i, 10*i, timeout)...)
	}
	const two = "two searches"
	for name, c := range map[string]struct {
		records []bench.Record
		shows   string            // a text of every figure
		refused map[string]string // part of the message, by kind
	}{
		"one point": {runs("bfs", 1), "1", map[string]string{"scatter": two, "ratio": two}},
		"one zero":  {runs("bfs", 0), "bfs", map[string]string{"scatter": two, "ratio": two}},
		"zeros":     {slices.Concat(runs("a", 0, 0), runs("b", 0, 0)), "", map[string]string{"ratio": "no ratio"}},
		"equal":     {slices.Concat(runs("a", 7, 7), runs("b", 7, 7)), "", nil},
		"missing":   {slices.Concat(runs("a", 1, notRun, 9), runs("b", 2, 3)), "", nil},
		"disjoint": {slices.Concat(runs("a", 1), runs("b", notRun, 3)), "",
			map[string]string{"profile": "every search", "scatter": "no instance in common", "ratio": "no instance in common"}},
		"timed out": {slices.Concat(runs("a", timeout), runs("b", timeout)), "limit",
			map[string]string{"cactus": "no instance was solved", "profile": "no instance was solved"}},
		"fifty": {fifty, "beam:width=49†", map[string]string{"scatter": two, "ratio": two}},
	} {
		for kind, draw := range plainKinds {
			t.Run(name+"/"+kind, func(t *testing.T) {
				f, err := draw(c.records, byNodes)
				if want := c.refused[kind]; want != "" || err != nil {
					if want == "" || err == nil || !strings.Contains(err.Error(), want) {
						t.Fatalf("error %v, want %q", err, want)
					}
					return
				}
				if texts := inspect(t, f); c.shows != "" && !slices.Contains(texts, c.shows) {
					t.Errorf("the figure's texts %q lack %q", texts, c.shows)
				}
			})
		}
	}
}

func TestZeroIsMarked(t *testing.T) {
	f, err := Scaling(runs("bfs", 0, 500), byNodes)
	if err != nil {
		t.Fatal(err)
	}
	if texts := inspect(t, f); !slices.Contains(texts, "0") {
		t.Errorf("no band for zero among %q", texts)
	}
}

func TestBadInputIsRefused(t *testing.T) {
	nan := runs("bfs", 1)
	nan[0].Seconds = math.NaN()
	for want, c := range map[string]struct {
		records []bench.Record
		opt     Options
	}{
		"no records":         {nil, Options{}},
		"finite":             {nan, Options{}},
		"unknown metric":     {runs("bfs", 1), Options{Metric: "speed"}},
		"unknown width":      {runs("bfs", 1), Options{Width: "wide"}},
		`did you mean "bfs"`: {runs("bfs", 1), Options{Searches: []string{"bsf"}}},
		"whole-process":      {runs("bfs", 1), Options{Metric: bench.MetricMemory}},
	} {
		if _, err := Scaling(c.records, c.opt); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q", err, want)
		}
	}
	if _, err := Bars(runs("bfs", make([]int64, 1000)...), byNodes); err == nil || !strings.Contains(err.Error(), "cactus") {
		t.Errorf("bars on 1000 instances: error %v, want one that offers the cactus", err)
	}
}

func TestNamesStayText(t *testing.T) {
	const name = "<b>&_%#{x} Moré 中"
	f, err := Scaling(slices.Concat(runs(name, 1), runs("a\x00\n\xffb", 2)), Options{})
	if err != nil {
		t.Fatal(err)
	}
	texts := inspectSVG(t, f, bytesOf(t, f, SVG))
	if !slices.Contains(texts, name) || !slices.Contains(texts, "a[U+0000][U+000A]\ufffdb") {
		t.Errorf("the names are not among %q", texts)
	}
}

func TestFilesAreReproducibleAndTrueToSize(t *testing.T) {
	records := slices.Concat(runs("bfs", 10, 2e6, timeout), runs("Moré ±", 0, 4, 5))
	draw := func(format Format) []byte {
		slices.Reverse(records)
		f, err := Scaling(records, Options{})
		if err != nil {
			t.Fatal(err)
		}
		return bytesOf(t, f, format)
	}
	files := map[Format][]byte{}
	for _, format := range []Format{PDF, SVG, PNG} {
		if files[format] = draw(format); !bytes.Equal(files[format], draw(format)) {
			t.Errorf("the %s depends on the order of the records, or on chance", format)
		}
	}
	if pdf := files[PDF]; bytes.Contains(pdf, []byte("Date")) || bytes.Contains(pdf, []byte("/BaseFont")) || !bytes.Contains(pdf, []byte("/MediaBox [0 0 237.60 ")) {
		t.Error("the PDF has a date or a font, or is not 3.3 in wide")
	}
	picture, err := png.Decode(bytes.NewReader(files[PNG]))
	if err != nil {
		t.Fatal(err)
	}
	if picture.Bounds().Dx() != 990 || !bytes.Contains(files[PNG], []byte("pHYs\x00\x00\x2e\x23")) { // 11811 dots a metre
		t.Errorf("the PNG is %v, or does not say that it has 300 DPI", picture.Bounds())
	}
}

func seed(t *testing.T) {
	t.Helper()
	if f := flag.Lookup("rapid.seed"); f.Value.String() == "0" {
		if err := f.Value.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
}

var (
	someCount = rapid.OneOf(rapid.Int64Range(0, 3), rapid.Int64Range(0, math.MaxInt64))
	someName  = rapid.OneOf(rapid.SampledFrom([]string{"bfs", "bfs:sym", "", strings.Repeat("long ", 99)}), rapid.StringN(0, 8, -1))
	someWidth = rapid.SampledFrom([]Width{"", Column, Full})
)

func TestRandomRecords(t *testing.T) {
	seed(t)
	drawn := map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		searches := rapid.SliceOfN(someName, 2, 3).Draw(t, "searches")
		variants := rapid.SliceOfN(someName, 1, 2).Draw(t, "variants")
		sizes := rapid.SliceOfN(rapid.OneOf(rapid.IntRange(0, 9), rapid.Int()), 1, 3).Draw(t, "sizes")
		weighted := rapid.Bool().Draw(t, "weighted")
		records := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) bench.Record {
			r := bench.Record{
				Search:  rapid.SampledFrom(searches).Draw(t, "search"),
				Variant: rapid.SampledFrom(variants).Draw(t, "variant"),
				Size:    rapid.SampledFrom(sizes).Draw(t, "size"),
			}
			r.Instance = fmt.Sprint(r.Variant, ":", r.Size, rapid.Bool().Draw(t, "position"))
			r.Outcome = rapid.SampledFrom([]algos.Outcome{algos.Solved, algos.Solved, algos.Solved, algos.Unsolvable, algos.TimeLimit, bench.Crashed, bench.Unsupported}).Draw(t, "outcome")
			r.Expanded, r.PeakRSSBytes = someCount.Draw(t, "expanded"), rapid.Ptr(someCount, true).Draw(t, "memory")
			r.Seconds = rapid.Float64Min(0).Draw(t, "seconds")
			r.Cost = rapid.Ptr(rapid.IntRange(0, 9), true).Draw(t, "cost")
			if weighted {
				r.Search = "mine:weight=" + rapid.SampledFrom([]string{"0", "1.001", "2", "1e9"}).Draw(t, "weight")
				r.Algorithm = r.Search
			}
			return r
		}), 1, 30).Draw(t, "records")
		opt := Options{
			Metric: rapid.SampledFrom([]bench.Metric{bench.MetricTime, bench.MetricExpanded, bench.MetricMemory}).Draw(t, "metric"),
			Width:  someWidth.Draw(t, "width"),
		}
		for kind, draw := range allKinds {
			if f, err := draw(records, opt); err == nil {
				drawn[kind]++
				inspect(t, f)
			} else if !strings.Contains(err.Error(), "; ") {
				t.Fatalf("%s: the error %q offers no remedy", kind, err)
			}
		}
	})
	for kind := range allKinds {
		if drawn[kind] < 10 {
			t.Errorf("only %d random cases drew %s", drawn[kind], kind)
		}
	}
}

func TestRandomCensusesAndBoards(t *testing.T) {
	seed(t)
	rapid.Check(t, func(t *rapid.T) {
		opt := Options{Width: someWidth.Draw(t, "width")}
		censuses := []bench.Census{{}, {Sym: true}}[:rapid.IntRange(1, 2).Draw(t, "censuses")]
		for i := range censuses {
			censuses[i].Layers = rapid.SliceOfN(someCount, 1, 60).Draw(t, "layers")
			censuses[i].WinningLayers = rapid.SliceOfN(someCount, 0, 5).Draw(t, "winning")
		}
		f, err := Layers(censuses, opt)
		if err != nil {
			t.Fatal(err)
		}
		inspect(t, f)

		cells := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) puzzles.Cell {
			return puzzles.Cell{X: rapid.Float64Range(-4, 4).Draw(t, "x"), Y: float64(rapid.IntRange(0, 2).Draw(t, "y")), Piece: puzzles.Piece(rapid.IntRange(0, 2).Draw(t, "piece"))}
		}), 1, 6).Draw(t, "cells")
		frames := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) puzzles.Frame {
			return puzzles.Frame{Cells: cells, Move: someName.Draw(t, "move"), Route: rapid.SliceOfN(rapid.IntRange(0, len(cells)-1), 0, 3).Draw(t, "route")}
		}), 1, 5).Draw(t, "frames")
		if f, err = Solution(slices.Values(frames), opt); err != nil {
			t.Fatal(err)
		}
		inspect(t, f)
	})
}

func TestSolutionRefusesWhatCannotBeDrawn(t *testing.T) {
	board := puzzles.Frame{Cells: []puzzles.Cell{{}}}
	endless := func(yield func(puzzles.Frame) bool) {
		for yield(board) {
		}
	}
	if _, err := Solution(endless, Options{}); err == nil {
		t.Error("an endless solution was drawn")
	}
	board.Route = []int{0, 1}
	if _, err := Solution(slices.Values([]puzzles.Frame{board}), Options{}); err == nil {
		t.Error("a route off the board was drawn")
	}
}
