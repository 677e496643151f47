package report

import (
	"fmt"
	"math"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

// A study has the nodes and the costs of three searches on eight instances. A node takes a
// second, and half as much of the processor. The set gives an optimum of 10 for all but the last.
var study = map[string]struct{ nodes, costs []float64 }{
	"bfs":   {[]float64{90, 80, 70, 60, 50, 40, 30, 20}, []float64{10, 10, 11, 12, 10, 10, 13, 20}},
	"dfs":   {[]float64{45, 27, 17, 12, 9, 50, 4, timeout}, []float64{11, 12, 15, 19, 10, 27, 31, 0}},
	"slack": {[]float64{timeout, 10, 0, 5, 3, 2, 1, 7}, []float64{0, 14, 16, 40, 25, 29, 33, 30}},
}

var studyOptima = []float64{10, 10, 10, 10, 10, 10, 10, 20}

func studySource(x experiment.Exhibits) *source.Source {
	src := &source.Source{Name: "e", Exhibits: x}
	for search, own := range study {
		for i, nodes := range own.nodes {
			r := bench.Record{Family: "peg", Variant: "peg", Size: 5, Search: search, Repeat: 1}
			r.Instance, r.NodeLimit = fmt.Sprint("peg:5,seed=", i), 100
			r.Outcome, r.Cost, r.Expanded = algos.Solved, new(int(own.costs[i])), int64(nodes)
			r.Seconds, r.CPUSeconds = nodes+1, new((nodes+1)/2)
			if nodes == timeout {
				r.Outcome, r.Cost, r.Expanded, r.Seconds = algos.NodeLimit, nil, 100, 101
			}
			if i < 7 {
				r.SetOptimum = new(studyOptima[i])
			}
			src.Records = append(src.Records, r)
		}
	}
	return src
}

// studyFigure gives a solved run's figure.
func studyFigure(search, metric string, instance int) float64 {
	nodes, cost := study[search].nodes[instance], study[search].costs[instance]
	return map[string]float64{
		"expanded": max(nodes, 1), "time": nodes + 1, "cpu_seconds": (nodes + 1) / 2,
		"cost": cost, "suboptimality": cost / studyOptima[instance],
	}[metric]
}

type definitions map[string]string

func definitionsOf(t *testing.T, src *source.Source) (definitions, Written) {
	t.Helper()
	dir := t.TempDir()
	written, err := Write(src, dir, nil)
	if err != nil {
		t.Fatal(err)
	}
	defined := definitions{}
	definition := regexp.MustCompile(`(?m)^\\pbdef\{e/(.*?)\}\{(.*)\}$`)
	for _, m := range definition.FindAllStringSubmatch(contents(t, dir, macrosName), -1) {
		if _, twice := defined[m[1]]; twice {
			t.Errorf("%s is defined twice", m[1])
		}
		defined[m[1]] = m[2]
	}
	return defined, written
}

// want checks that a macro's number is a value, rounded to the digits that it has.
func (d definitions) want(t *testing.T, key string, value float64) {
	t.Helper()
	text := regexp.MustCompile(`[\d.]+`).FindString(d[key])
	_, decimals, _ := strings.Cut(text, ".")
	if got, err := strconv.ParseFloat(text, 64); err != nil || math.Abs(got-value) > 0.5001*math.Pow10(-len(decimals)) {
		t.Errorf("%s is %q, want %v", key, d[key], value)
	}
}

// signedRankP tries every sign of some differences whose sizes all differ.
func signedRankP(differences []float64) float64 {
	differences = slices.DeleteFunc(differences, func(d float64) bool { return d == 0 })
	slices.SortFunc(differences, func(a, b float64) int { return int(math.Copysign(1, math.Abs(a)-math.Abs(b))) })
	n, observed := len(differences), 0
	for i, d := range differences {
		if d > 0 {
			observed += i + 1
		}
	}
	observed = min(observed, n*(n+1)/2-observed)
	extreme := 0.0
	for signs := range uint(1) << n {
		sum := 0
		for left := signs; left > 0; left &= left - 1 {
			sum += bits.TrailingZeros(left) + 1
		}
		if sum <= observed {
			extreme++
		}
	}
	return min(1, 2*extreme/math.Exp2(float64(n)))
}

func TestEachMetricHasItsRatioToTheNamedBaseline(t *testing.T) {
	d, _ := definitionsOf(t, studySource(experiment.Exhibits{Baseline: "dfs"}))
	for search, instances := range map[string][]int{"bfs": {0, 1, 2, 3, 4, 5, 6}, "slack": {1, 2, 3, 4, 5, 6}} {
		for _, metric := range []string{"expanded", "time", "cpu_seconds", "cost", "suboptimality"} {
			var logs []float64
			sum := 0.0
			for _, i := range instances {
				logs = append(logs, math.Log(studyFigure(search, metric, i)/studyFigure("dfs", metric, i)))
				sum += logs[len(logs)-1]
			}
			ratio, p := math.Exp(sum/float64(len(instances))), signedRankP(logs)
			key := "peg/" + search + "/%s/dfs"
			d.want(t, fmt.Sprintf(key, "ratio-"+metric), ratio)
			d.want(t, fmt.Sprintf(key, "p-"+metric), p)
			d.want(t, fmt.Sprintf(key, "pairs-"+metric), float64(len(instances)))
			if metric == "time" {
				d.want(t, fmt.Sprintf(key, "speedup-over"), 1/ratio)
				d.want(t, fmt.Sprintf(key, "p-against"), p)
			}
		}
	}
	d.want(t, "peg/bfs/ratio-solved/dfs", 8.0/7)
	d.want(t, "peg/bfs/p-solved/dfs", 1)
	d.want(t, "peg/bfs/pairs-solved/dfs", 8)
}

func TestNamingABaselineChangesTheSummaryAndNoOtherKey(t *testing.T) {
	usual, _ := definitionsOf(t, studySource(experiment.Exhibits{}))
	src := studySource(experiment.Exhibits{Baseline: "dfs"})
	named, _ := definitionsOf(t, src)
	for key, value := range usual {
		if named[key] != value {
			t.Errorf("%s was %q, and is %q", key, value, named[key])
		}
	}
	if usual["peg/dfs/speedup-over/bfs"] == "" {
		t.Error("there is no speed-up over the usual baseline")
	}
	wantAll(t, newOverview(src, false).variants[0].summaryTable().Caption, "The speed-up is over dfs,")
}

func TestARatioOfTimesHasTheMarkOfTheirClock(t *testing.T) {
	records := slices.Concat(runs("peg", "astar", 1), runs("peg", "dfs", 2))
	for i := range records {
		records[i].Clock = results.ClockProcess
	}
	records = append(records, runs("peg", "bfs", 3)...)
	d, _ := definitionsOf(t, &source.Source{Name: "e", Records: records, Exhibits: experiment.Exhibits{Baseline: "astar"}})
	if got, want := d["peg/dfs/ratio-time/astar"], macroValue("2.00×‡"); got != want {
		t.Errorf("the ratio is %q, want %q", got, want)
	}
}

func TestABaselineMustBeOneSearch(t *testing.T) {
	records := slices.Concat(runs("peg", "astar:weight=2", 1), runs("peg", "astar:weight=3", 1))
	for _, r := range records {
		r.Aids = "prune=all"
		records = append(records, r)
	}
	for name, want := range map[string]string{
		"astar:weight=2": "", "astar:weight=2+3": "several searches",
		"astra": "astar:weight=2", "astar": "astar:weight=2",
	} {
		src := &source.Source{Name: "e", Records: records, Exhibits: experiment.Exhibits{Baseline: name}}
		err := CheckBaseline(src)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", name, err, want)
		}
		if _, written := definitionsOf(t, src); written.Incomplete != (want != "") {
			t.Errorf("with %s the report is %+v", name, written)
		}
	}
}

func TestSuboptimalityAndProcessorTimeHaveMeans(t *testing.T) {
	src := studySource(experiment.Exhibits{})
	d, _ := definitionsOf(t, src)
	summary := squeezed(newOverview(src, false).variants[0].summaryTable())
	for search := range study {
		for _, metric := range []string{"suboptimality", "cpu_seconds"} {
			product := 1.0
			for i := 1; i <= 6; i++ {
				product *= studyFigure(search, metric, i)
			}
			d.want(t, "peg/"+search+"/mean-"+metric, math.Pow(product, 1.0/6))
		}
		wantAll(t, summary, d["peg/"+search+"/mean-suboptimality"])
	}
	d.want(t, "peg/common-suboptimality", 6)
	d.want(t, "peg:5,seed=3/dfs/suboptimality", 1.9)
	d.want(t, "peg:5,seed=7/slack/suboptimality", 1.5)
	wantAll(t, d["suboptimality-notes"], "On 1 of 8 instances no optimum is known")
	wantAll(t, summary, "On 1 of 8 instances no optimum is known")
}

func tableOf(name string, edit func(*experiment.Table)) experiment.Table {
	t := experiment.Table{Rows: []string{"size"}, Columns: []string{"search"}, Metrics: []string{"expanded"}}
	t.Name = name
	edit(&t)
	return t
}

func TestEachCellOfADeclaredTableCanBeQuoted(t *testing.T) {
	d, _ := definitionsOf(t, studySource(experiment.Exhibits{Tables: []experiment.Table{
		tableOf("common", func(t *experiment.Table) { t.Spread = true }),
		tableOf("own", func(t *experiment.Table) { t.Unsolved = "own" }),
		tableOf("limit", func(t *experiment.Table) { t.Unsolved = "limit" }),
		tableOf("ratio", func(t *experiment.Table) { t.Baseline = "bfs" }),
	}}))
	d.want(t, "table/common/5/slack/expanded", (10+0+5+3+2+1)/6.0)
	d.want(t, "table/common/5/slack/expanded/instances", 6)
	d.want(t, "table/common/5/bfs/expanded/spread", math.Sqrt(2*(25*25+15*15+5*5)/5.0))
	d.want(t, "table/own/5/slack/expanded", (10+0+5+3+2+1+7)/7.0)
	d.want(t, "table/own/5/slack/solved", 7)
	d.want(t, "table/limit/5/slack/expanded", (100+10+0+5+3+2+1+7)/8.0)
	wantAll(t, d["table/limit/5/slack/expanded"], `\geq`)
	d.want(t, "table/ratio/5/slack/expanded", 21.0/330)
	d.want(t, "table/ratio/5/slack/expanded/p", 2.0/64)
}

func TestATableTooLargeToQuoteLeavesRoomForTheOthers(t *testing.T) {
	src := &source.Source{Records: runs("peg", "bfs", slices.Repeat([]int64{5}, 3000)...)}
	long := tableOf(strings.Repeat("x", 200), func(*experiment.Table) {})
	small := tableOf("small", func(t *experiment.Table) { t.Puzzles = []string{"peg:2"} })
	src.Exhibits.Tables = []experiment.Table{long, small}
	all := newOverview(src, false)
	text, warnings := macros("e", all, all, makeExhibits(src, all.variants))
	wantAll(t, strings.Join(warnings, "\n"), "lacks the cells of the table xxx")
	wantAll(t, string(text), "{e/table/small/2/bfs/expanded}{5}")
	if strings.Contains(string(text), "x/2/bfs/expanded") {
		t.Error("a part of the large table is there")
	}
}
