package plots

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
)

// underRules returns records of the puzzle with some rules.
func underRules(rules string, records []bench.Record) []bench.Record {
	for i := range records {
		records[i].Variant += ":" + rules
		records[i].Instance += "," + rules
	}
	return records
}

func TestALegendShowsADefaultThatIsPartOfASweep(t *testing.T) {
	for _, c := range []struct {
		searches, want string
		labels         map[string]string
	}{
		{searches: "beam beam:width=10 bfs", want: "bfs beam:width=10† beam:width=1000†"},
		{
			searches: "awastar:weight=5 awastar awastar:weight=1.5",
			want:     "awastar:weight=1.5 awastar:weight=2 awastar:weight=5",
		},
		{searches: "beam bfs", want: "bfs beam†"},
		{
			searches: "astar astar:weight=2", want: "A* WA*†",
			labels: map[string]string{"astar": "A*", "astar:weight=2": "WA*"},
		},
	} {
		var records []bench.Record
		for search := range strings.FieldsSeq(c.searches) {
			records = append(records, stacks(search, 0, 5)...)
		}
		var names []string
		for _, entry := range mustChoose(t, Options{Labels: c.labels}, records).legend(true).Entries {
			names = append(names, entry.Name)
		}
		if !slices.Equal(names, strings.Fields(c.want)) {
			t.Errorf("the legend of %s is %q, want %s", c.searches, names, c.want)
		}
	}
}

func TestFiguresShowTheLabelsOfPuzzles(t *testing.T) {
	records := underRules("cost=moves", slices.Concat(runs("bfs", 1, 2), runs("dfs", 3, 4)))
	for _, c := range []struct{ kind, of, want string }{
		{"scaling", "variant=peg:cost=moves", "Size (Mine)"},
		{"scaling", "cost=moves", "Size (peg, Mine)"},
		{"scaling", "family=peg", "Size (Mine, cost=moves)"},
		{"scatter", "variant=peg:cost=moves", "Mine"},
		{"bars", "variant=peg:cost=moves", "Instance (Mine)"},
		{"bars", "instance=peg:2,cost=moves", "Mine"},
		{"bars", "board=2", "Mine"},
	} {
		f, err := plainKinds[c.kind](records, Options{Labels: map[string]string{c.of: "Mine"}})
		wantTexts(t, f, err, c.want)
	}
}

func TestLongNamesOfPanelsStayDistinct(t *testing.T) {
	var records []bench.Record
	for _, middle := range []string{"north", "south", "west"} {
		rules := "heuristic=something-rather-long,side=" + middle + ",metric=something-longer-still"
		records = append(records, underRules(rules, runs("bfs", 1, 2))...)
	}
	f, err := Scaling(records, byNodes)
	if err != nil {
		t.Fatal(err)
	}
	texts := strings.Join(inspect(t, f), "\n")
	for _, side := range []string{"north", "south", "west"} {
		if !strings.Contains(texts, side) {
			t.Errorf("no panel is named %s:\n%s", side, texts)
		}
	}
}

func TestScalingAveragesNoTwoBoards(t *testing.T) {
	records := slices.Concat(runs("bfs", 10), runs("bfs", 1000))
	records[1].Instance = "peg:4x4"
	f, err := Scaling(records, byNodes)
	wantTexts(t, f, err, "Size (peg)", "Size (peg, 4x4)")
	if strings.Contains(f.Caption(), "mean") {
		t.Errorf("the caption is %q", f.Caption())
	}
}
