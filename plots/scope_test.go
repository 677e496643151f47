package plots

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// pruned returns runs of one size under an aid.
func pruned(prune string, records []bench.Record) []bench.Record {
	for i := range records {
		r := &records[i]
		r.Instance = strings.Replace(r.Instance, ":", ":5,seed=", 1)
		r.Size, r.Puzzle = 5, r.Instance+",prune="+prune
		if prune != "none" {
			r.Aids = "prune=" + prune
		}
	}
	return records
}

func wantTexts(t *testing.T, f *Figure, err error, want ...string) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	texts := inspect(t, f)
	for _, text := range want {
		if !slices.Contains(texts, text) && !strings.Contains(f.Caption(), text) {
			t.Errorf("no %q in %q, or in %q", text, texts, f.Caption())
		}
	}
}

func TestAnAidThatWasRunOnFewerInstancesNeitherFailsNorShrinksTheOthers(t *testing.T) {
	records := slices.Concat(
		pruned("none", runs("bfs", 10, 1000)), pruned("none", runs("dfs", 20, 2000)),
		pruned("class", runs("bfs", 9)), pruned("class", runs("dfs", 3)))
	s := mustChoose(t, byNodes, records)
	scopes := s.scopes()
	if len(scopes) != 2 {
		t.Fatalf("the scopes are %v", scopes)
	}
	checkPoints(t, s.cactusOf(scopes[0]).Series, [][2]float64{{10, 1}, {1000, 2}}, [][2]float64{{20, 1}, {2000, 2}})
	checkPoints(t, s.linesBySize(scopes[0], newMeans(s)), [][2]float64{{5, 100}}, nil, [][2]float64{{5, 200}}, nil)
	checkPoints(t, s.linesBySize(scopes[1], newMeans(s)), [][2]float64{{5, 10}}, [][2]float64{{5, 9}}, [][2]float64{{5, 20}}, [][2]float64{{5, 3}})

	f, err := Cactus(records, byNodes)
	wantTexts(t, f, err, "Nodes expanded per instance (2 instances)", "Nodes expanded per instance (1 instance)", "bfs prune=none")
	f, err = Scaling(records, byNodes)
	wantTexts(t, f, err, "Size (peg), 2 instances", "Size (peg), 1 instance")
	f, err = Profile(records, byNodes)
	wantTexts(t, f, err, "Each choice of aids has a panel.")
}

// inFamily moves runs to a puzzle of another name.
func inFamily(name string, records []bench.Record) []bench.Record {
	for i := range records {
		r := &records[i]
		r.Instance = strings.Replace(r.Instance, "peg", name, 1)
		r.Family, r.Variant, r.Puzzle = name, name, r.Instance
	}
	return records
}

func TestNoSearchIsDrawnOnInstancesThatItWasNotRunOn(t *testing.T) {
	records := slices.Concat(
		pruned("none", runs("bfs", 1, 2)), pruned("none", runs("dfs", 3, 4)), pruned("class", runs("bfs", 5, 6)),
		inFamily("maze", slices.Concat(runs("bfs", 7, 8, 9), runs("ucs", 10, 11, 12))))
	for i := range records {
		records[i].Cost, records[i].Optimal = new(5), true
	}
	s := mustChoose(t, byNodes, records)
	scopes := s.scopes()
	if len(scopes) != 2 {
		t.Fatalf("the scopes are %v", scopes)
	}
	checkPoints(t, s.cactusOf(scopes[0]).Series, [][2]float64{{7, 1}, {8, 2}, {9, 3}}, [][2]float64{{10, 1}, {11, 2}, {12, 3}})
	checkPoints(t, s.cactusOf(scopes[1]).Series, [][2]float64{{1, 1}, {2, 2}}, [][2]float64{{5, 1}, {6, 2}}, [][2]float64{{3, 1}, {4, 2}})
	for _, draw := range []func([]bench.Record, Options) (*Figure, error){Cactus, Profile, Anytime} {
		f, err := draw(records, byNodes)
		wantTexts(t, f, err, "they show 3 instances of maze; 2 instances of peg.", "ucs", "bfs (prune=none on peg)", "bfs prune=class")
	}
}

func TestAPanelOnWhichNothingWasSolvedIsDrawn(t *testing.T) {
	hard := inFamily("maze", slices.Concat(runs("bfs", 7), runs("ucs", 7)))
	for i := range hard {
		hard[i].Outcome = algos.NodeLimit
	}
	records := slices.Concat(hard, runs("bfs", 1, 2), runs("dfs", 3, 4))
	for _, draw := range []func([]bench.Record, Options) (*Figure, error){Cactus, Profile} {
		f, err := draw(records, byNodes)
		wantTexts(t, f, err, "they show 1 instance of maze; 2 instances of peg.")
	}
}

func TestPastFourPanelsTheLegendSaysWhatALineLacks(t *testing.T) {
	f, err := Cactus(slices.Concat(runs("bfs", 1, 2, 3, 4, 5), runs("dfs", 1, 2, 3, 4), runs("ucs", 1, 2, 3), runs("mm", 1, 2), runs("bae", 1)), byNodes)
	wantTexts(t, f, err, "bfs", "ucs (on 3 of 5)")
}

func TestALegendHasNumbersInRisingOrder(t *testing.T) {
	want := []string{
		"astar", "astar gap=2", "astar gap=10", "astar:sym",
		"astar:weight=1.5", "astar:weight=2", "astar:sym,weight=2", "astar:weight=10",
	}
	var records []bench.Record
	for _, series := range slices.Sorted(slices.Values(want)) {
		r := runs("", 1)[0]
		r.Search, r.Aids, _ = strings.Cut(series, " ")
		records = append(records, r)
	}
	if got := keysOf(mustChoose(t, byNodes, records)); !slices.Equal(got, want) {
		t.Errorf("the order is %q", got)
	}
}

func TestFiguresMarkABoundAndASearchThatIsNotOptimal(t *testing.T) {
	bound, mine := runs("cover", 900), runs("mine", 30)
	bound[0].BuiltinSearch, bound[0].OwnCounters = true, map[string]int64{"must_expand": 4}
	mine[0].Cost = new(9)
	records := slices.Concat(runs("bae", 10), bound, mine)
	opt := Options{Metric: bench.MetricExpanded, Labels: map[string]string{"bae": "<BAE*>"}}
	if e, _ := readingOf(mustChoose(t, opt, records), "peg:1", "cover"); e.Median != 4 {
		t.Errorf("the bound is drawn at %v", e.Median)
	}
	f, err := Bars(records, opt)
	wantTexts(t, f, err, "<BAE*>", "cover (bound)", "mine†", "The bound is not ranked.")
	f, err = Profile(records, opt)
	wantTexts(t, f, err, "mine†")
	if slices.Contains(inspect(t, f), "cover (bound)") {
		t.Error("the profile ranks the bound")
	}
}

func TestTheCostOfARunThatWasStoppedIsDrawn(t *testing.T) {
	records := runs("awastar", 10)
	records[0].Outcome, records[0].Cost = algos.NodeLimit, new(42)
	s := mustChoose(t, Options{Metric: bench.MetricCost}, records)
	checkPoints(t, s.linesBySize(s.everything(), newMeans(s)), [][2]float64{{1, 42}})
}

func TestABoundChangesNoSearchsStyle(t *testing.T) {
	records := runs("cover", 900)
	records[0].BuiltinSearch, records[0].OwnCounters = true, map[string]int64{"must_expand": 4}
	for weight := range 16 {
		records = append(records, runs(fmt.Sprint("mine:weight=", weight), 10)...)
	}
	with, without := mustChoose(t, byNodes, records), mustChoose(t, Options{Metric: bench.MetricTime}, records)
	for _, name := range keysOf(without) {
		if !reflect.DeepEqual(styleOf(with, name), styleOf(without, name)) {
			t.Errorf("%s has another style in the figure that shows the bound", name)
		}
	}
}
