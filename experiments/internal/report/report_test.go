package report

import (
	"fmt"
	"html"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

const (
	timeout = -1
	hostile = "<b>&_%#{x}"
)

// runs returns six repeats of a search on sizes 1, 2 and so on. A node takes
// about a microsecond.
func runs(variant, search string, nodes ...int64) (records []bench.Record) {
	family, rules, _ := strings.Cut(variant, ":")
	for i, n := range nodes {
		for repeat, noise := range []float64{0.9, 0.95, 1, 1, 1.05, 1.1} {
			r := bench.Record{Family: family, Variant: variant, Size: i + 1, Search: search, Repeat: repeat + 1}
			r.Instance = strings.TrimSuffix(fmt.Sprintf("%s:%d,%s", family, i+1, rules), ",")
			r.Outcome, r.Expanded, r.Generated, r.PeakStored = algos.Solved, n, 3*n, n
			r.Seconds, r.PeakRSSBytes = float64(n)*noise/1e6, new(1<<20+8*n)
			if n == timeout {
				r.Outcome, r.Counters, r.Seconds = algos.TimeLimit, algos.Counters{Expanded: 1}, 1e-6
			}
			records = append(records, r)
		}
	}
	return records
}

func write(t *testing.T, r source.Source, dir string, changes *Changes) (page string) {
	t.Helper()
	if _, err := Write(&r, dir, changes); err != nil {
		t.Fatal(err)
	}
	return contents(t, dir, "report.html")
}

func lineUp(t *testing.T, records []bench.Record) *overview {
	t.Helper()
	return newOverview(&source.Source{Records: records}, false)
}

func contents(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%.1500s", part, text)
		}
	}
}

func TestTheSummaryNeverAveragesATimeoutIn(t *testing.T) {
	v := lineUp(t, slices.Concat(runs("peg", "A", 2, 8, timeout), runs("peg", "B", 4, 16, 500))).variants[0]
	wantAll(t, strings.Join(strings.Fields(v.summaryTable().Markdown()), " "),
		"over the 2 instances",
		"| A | 2/3 | **4** | **12** | **4** | **4.00 µs** | 1.00 MiB | – | – | – |",
		"| B | **3/3** | 8 | 24 | 8 | 8.00 µs | 1.00 MiB | 0.500× | 2 | 0.500 |")
	wantAll(t, strings.Join(strings.Fields(v.matrix(expandedMetric, "").Markdown()), " "), "| peg:3 | time-limit | **500** |")
}

func TestTheSummaryShowsWhenSolutionsAreDearer(t *testing.T) {
	records := slices.Concat(runs("peg", "bfs", 9, 9), runs("peg", "dfs", 1, 1))
	for i := range records {
		records[i].Cost = new(10)
	}
	summary := func() string {
		return strings.Join(strings.Fields(lineUp(t, records).variants[0].summaryTable().Markdown()), " ")
	}
	if strings.Contains(summary(), "Suboptimality") {
		t.Error("equal costs have a column")
	}
	for i := range 6 {
		records[len(records)-1-i].Cost = new(40)
	}
	wantAll(t, summary(), "| bfs | 2/2 | **1.00** | 9 |", "| dfs | 2/2 | 2.00 | **1** |")
}

func TestBenchmarkOutputHasNoVerdictToChange(t *testing.T) {
	old, now := source.Source{Path: "old", Records: runs("peg", "bfs", 5)}, source.Source{Records: runs("peg", "bfs", 5)}
	for i := range now.Records {
		old.Records[i].Benchmark = true
		now.Records[i].Outcome = algos.Unsolvable
	}
	if changes, err := Against(&now, &old); err != nil || len(changes.Counts.Rows) > 0 {
		t.Errorf("changes %v, error %v; want none", changes, err)
	}
}

func TestThePageIsWholeAndKeepsNamesAsText(t *testing.T) {
	r := source.Source{
		Name: hostile, Description: hostile, Command: hostile, Warnings: []string{hostile},
		Records: slices.Concat(runs(hostile, hostile, 1, 20), runs(hostile, "bfs", 3, timeout)),
	}
	dir := t.TempDir()
	page := write(t, r, dir, nil)
	if strings.Contains(page, "<b>") || strings.Contains(page, "ZgotmplZ") || strings.Contains(page, " src=") {
		t.Error("a name became markup or was dropped, or the page loads something")
	}
	wantAll(t, page, "<h1>"+html.EscapeString(hostile), "<td>"+html.EscapeString(hostile), html.EscapeString(hostile)+"</text>", "<svg")
	links := regexp.MustCompile(`href="([^#"][^"]*)"`).FindAllStringSubmatch(page, -1)
	if len(links) < 20 {
		t.Errorf("only %d files are linked", len(links))
	}
	for _, link := range links {
		if contents(t, dir, link[1]) == "" {
			t.Errorf("%s is empty", link[1])
		}
	}
	slices.Reverse(r.Records)
	if write(t, r, dir, nil) != page {
		t.Error("the page depends on the order of the records")
	}

	for i := range r.Records {
		r.Records[i].Outcome = algos.TimeLimit
	}
	wantAll(t, write(t, r, dir, nil), "Not drawn: cactus-time: no instance was solved")
	if _, err := os.Stat(filepath.Join(dir, "figures", "cactus-time.pdf")); err == nil {
		t.Error("the earlier report's cactus is still there")
	}
}

func TestAnEmptyFolderGetsAPageThatSaysSo(t *testing.T) {
	wantAll(t, write(t, source.Source{Name: "empty"}, t.TempDir(), nil), "no run has been recorded")
}

func TestChangedCountsComeBeforeTimes(t *testing.T) {
	old := source.Source{Path: "old", Records: runs("peg", "bfs", 10, 100, 1000)}
	now := source.Source{Records: runs("peg", "bfs", 10, 100, timeout, 5)}
	for i := range 6 {
		now.Records[i].Seconds *= 2
		now.Records[6+i].Generated++
	}
	changes, err := Against(&now, &old)
	if err != nil {
		t.Fatal(err)
	}
	const want = `Against old: 3 results in both, 0 only in the old, 1 only in the new.

Changed counts: 2.
Instance  Search  What          Old         New
peg:2     bfs     generated     300         301
peg:3     bfs     outcome    solved  time-limit

Times that differ significantly (Mann-Whitney, p < 0.05): 1 of 2. Chance alone lists up to one in twenty.
Instance  Search      Old  Margin      New  Margin        Change      p
peg:1     bfs     10.0 µs    ±10%  20.0 µs    ±10%  2.00× slower  0.002
`
	if got := changes.Text(); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	if _, err := Against(&now, &source.Source{Records: runs("peg", "dfs", 1)}); err == nil {
		t.Error("results with nothing in common were compared")
	}
}

// BenchmarkReport writes the report of an experiment shaped like compare.
func BenchmarkReport(b *testing.B) {
	var r source.Source
	for variant, sizes := range map[string]int{"shuttle": 10, "shuttle:rules=free": 10, "peg": 4, "peg:cost=moves": 3} {
		for i, search := range []string{"bfs", "bfs:sym", "dfs", "dfs:sym", "astar", "astar:sym", "bidir", "bidir:sym"} {
			nodes := make([]int64, sizes)
			for n := range nodes {
				nodes[n] = int64(5 * math.Pow(3-0.2*float64(i), float64(n)))
			}
			r.Records = append(r.Records, runs(variant, search, nodes...)...)
		}
	}
	dir := b.TempDir()
	for b.Loop() {
		if _, err := Write(&r, dir, nil); err != nil {
			b.Fatal(err)
		}
	}
}

func TestANewerBuiltinSearchTakesNoMacroKeyFromAUsers(t *testing.T) {
	keys := func(records []bench.Record) (macros, page string) {
		dir := t.TempDir()
		page = write(t, source.Source{Name: "e", Records: records}, dir, nil)
		return contents(t, dir, "macros.tex"), page
	}
	users := append(runs("peg", "mine", 10, 20), runs("peg", "nbs", 30, 40)...)
	ours := runs("peg", "nbs", 50, 60)
	for i := range ours {
		ours[i].BuiltinSearch = true
	}
	before, _ := keys(users)
	after, page := keys(append(ours, users...))
	wantAll(t, before, `{e/peg/nbs/speedup-over/mine}`)
	for line := range strings.Lines(before) {
		if !strings.Contains(line, "/caveat}") && !strings.Contains(line, "/notes}") {
			wantAll(t, after, line)
		}
	}
	wantAll(t, after, `{e/peg:1/builtin.nbs/expanded}{50}`)
	wantAll(t, page, "two searches are called nbs")
}

func TestAnOwnCounterHasAMacro(t *testing.T) {
	records := runs("peg", "mine", 10)
	for i := range records {
		records[i].OwnCounters = map[string]int64{"cut_offs": 1234}
	}
	dir := t.TempDir()
	write(t, source.Source{Name: "e", Records: records}, dir, nil)
	wantAll(t, contents(t, dir, "macros.tex"), `{e/peg:1/mine/counters.cut_offs}{1,234}`)
}
