package plots

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots/internal/chart"
)

// A gallery notes the style of each search in one figure after another.
type gallery struct{ styleOf, searchOf map[string]string }

func (g gallery) add(t *testing.T, s *subject) {
	t.Helper()
	for _, series := range s.Series {
		style := fmt.Sprint(s.styles[series])
		if earlier, shown := g.styleOf[series.Key]; shown && earlier != style {
			t.Errorf("%s has two looks", series.Key)
		}
		if other, shown := g.searchOf[style]; shown && other != series.Key {
			t.Errorf("%s looks like %s", series.Key, other)
		}
		g.styleOf[series.Key], g.searchOf[style] = style, series.Key
	}
}

func newGallery() gallery { return gallery{map[string]string{}, map[string]string{}} }

func TestASearchHasOneLookInAllFiguresOfSomeResults(t *testing.T) {
	var records []bench.Record
	for gap := range 4 {
		for search := range strings.FieldsSeq("astar astar:weight=2 astar:weight=10 mine:weight=2 mine:weight=3 " +
			"yours:order=1 yours:order=2 bae cover") {
			records = append(records, stacks(search, gap, 5)...)
		}
	}
	g := newGallery()
	for _, opt := range []Options{
		{}, {PoolOrders: true}, {Where: []string{"gap=1"}}, {Where: []string{"gap=3"}}, {Where: []string{"weight=2"}},
		{X: "weight"}, {X: "weight", Where: []string{"gap=2"}}, {X: "gap"}, {X: "gap", PoolOrders: true}, {X: "order"},
	} {
		opt.Metric = bench.MetricExpanded
		if opt.X == "" {
			g.add(t, mustChoose(t, opt, records))
			continue
		}
		all, req := opt.load(records)
		w, err := newSweep(all, req, req.X)
		if err != nil {
			t.Fatal(err)
		}
		g.add(t, w.subject)
	}
}

func TestNoSearchTakesTheLookOfABuiltInOneThatIsAbsent(t *testing.T) {
	g := newGallery()
	for _, search := range bench.Builtin().Searches {
		if look := bench.Builtin().Entries().Search(search.Name, true).Look; look > reservedLooks {
			t.Errorf("the look of %s is not reserved", search.Name)
		} else if look > 0 {
			g.add(t, mustChoose(t, byNodes, stacks(search.Name, 0, 5)))
		}
	}
	var others []bench.Record
	for i := range len(chart.Looks) {
		others = append(others, runs(fmt.Sprint("mine", i), 5)...)
	}
	g.add(t, mustChoose(t, byNodes, others))
}
