package plots

import (
	"bytes"
	"encoding/csv"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// A row of a figure's CSV has its fields by the names of their columns.
type row map[string]string

func (r row) number(column string) float64 {
	v, err := strconv.ParseFloat(r[column], 64)
	if err != nil {
		return math.NaN()
	}
	return v
}

func rowsOf(t *testing.T, f *Figure, err error) (rows []row) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	lines, err := csv.NewReader(bytes.NewReader(bytesOf(t, f, CSV))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range lines[1:] {
		r := row{}
		for i, field := range line {
			r[lines[0][i]] = field
		}
		rows = append(rows, r)
	}
	return rows
}

// checkColumns compares some columns of each row, joined by blanks.
func checkColumns(t *testing.T, rows []row, columns string, want ...string) {
	t.Helper()
	var got []string
	for _, r := range rows {
		var fields []string
		for _, column := range strings.Fields(columns) {
			fields = append(fields, r[column])
		}
		got = append(got, strings.Join(fields, " "))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s: %s", columns, diff)
	}
}

func TestEachKindListsThePointsThatItDraws(t *testing.T) {
	records := slices.Concat(stacks("bfs", 0, 8, 0, timeout), stacks("bidir", 0, 2, 4, 5000000))
	list := func(kind string) []row {
		f, err := Request{Kind: kind, Metric: bench.MetricExpanded}.Draw(bench.Summarize(records))
		return rowsOf(t, f, err)
	}
	checkColumns(t, list("bars"), "line series instance y unfinished",
		"1 bfs pancake:9,seed=1 8 0", "1 bfs pancake:9,seed=2 0 0", "1 bfs pancake:9,seed=3 inf 1",
		"2 bidir pancake:9,seed=1 2 0", "2 bidir pancake:9,seed=2 4 0", "2 bidir pancake:9,seed=3 5000000 0")
	checkColumns(t, list("cactus"), "series x y instances unfinished",
		"bfs 0 1 3 1", "bfs 8 2 3 1", "bidir 2 1 3 0", "bidir 4 2 3 0", "bidir 5000000 3 3 0")
	third, twoThirds := csvNumber(100.0/3), csvNumber(200.0/3)
	checkColumns(t, list("profile"), "series x y",
		"bfs 1 "+third, "bfs 4 "+twoThirds, "bidir 1 "+twoThirds, "bidir 4 100")
	checkColumns(t, list("scatter"), "variant search x y unfinished",
		"pancake bidir 8 2 0", "pancake bidir 0 4 0", "pancake bidir inf 5000000 1")
	checkColumns(t, list("ratio"), "instance x y y_label",
		"pancake:9,seed=1 8 0.25 bidir / bfs", "pancake:9,seed=3 inf 0 bidir / bfs")

	f, err := Anytime(records, Options{X: "expanded", Where: []string{"seed=1"}})
	checkColumns(t, rowsOf(t, f, err), "series x y", "bfs 8 100", "bidir 2 100")
}

func TestPointsHaveTheirIntervalsInSecondsAndAreNotShifted(t *testing.T) {
	var records []bench.Record
	for i, micros := range []int64{1, 2, 4} {
		for _, r := range slices.Concat(runs("bfs", 1), runs("bidir", 1)) {
			r.Repeat, r.Seconds = i+1, float64(micros)/1e6
			records = append(records, r)
		}
	}
	f, err := Scaling(records, Options{})
	checkColumns(t, rowsOf(t, f, err), "panel line x x_low x_high y y_low y_high",
		"1 1 1 1 1 0.000002 0.000001 0.000004", "1 2 1 1 1 0.000002 0.000001 0.000004")
}

func TestTheLastLayerOfACensusThatWasCutShortIsALowerBound(t *testing.T) {
	var census bench.Census
	census.Puzzle, census.Outcome, census.Layers = "peg:5", algos.NodeLimit, []int64{1, 2, 7}
	f, err := Layers([]bench.Census{census}, Options{})
	checkColumns(t, rowsOf(t, f, err), "x y y_at_least", "0 1 0", "1 2 0", "2 7 1")
}

// awkwardPoints has a caution, and names that a spreadsheet or TeX would act on.
func awkwardPoints(t *testing.T) *Figure {
	t.Helper()
	records := slices.Concat(
		runs("astar:weight=2,phi=xdp", 3, timeout, 7), runs("bfs", 10, 20, 30), runs("dfs", 1, 1, 1))
	records[len(records)-1].Outcome = bench.Crashed
	labels := map[string]string{"bfs": `=1+1,@x 5% #{ "\^^M` + "\n}"}
	f, err := Scaling(records, Options{Metric: bench.MetricExpanded, Labels: labels})
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestNamesAreAsInTheRecordsAndLabelsAreInert(t *testing.T) {
	rows := rowsOf(t, awkwardPoints(t), nil)
	checkColumns(t, rows[:1], "search label caution", `bfs '=1+1,@x 5% #{ "\^^M } Caution: dfs on peg:3 crashed.`)

	records := slices.Concat(stacks("astar:weight=2,phi=xdp", 1, 9), stacks("astar:weight=3,phi=xdp", 1, 8))
	f, err := Tradeoff(records, Options{Labels: map[string]string{"variant=pancake": "Pancakes"}})
	checkColumns(t, rowsOf(t, f, err), "variant search aids",
		"pancake astar:weight=2,phi=xdp gap=1", "pancake astar:weight=3,phi=xdp gap=1")
}

func TestPgfplotsReadsTheLinesAsTheManualSays(t *testing.T) {
	if err := exec.Command("kpsewhich", "pgfplots.sty").Run(); err != nil {
		t.Skip("pgfplots is not installed")
	}
	manual, err := os.ReadFile("../docs/figures.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(manual), "\\usepackage{pgfplots}")
	example, _, _ = strings.Cut(example, "```")
	preamble, body, _ := strings.Cut(example, "...")
	// Each point that is drawn writes its y to the log.
	const logPoints = `\pgfplotsset{every axis plot/.append style={scatter, point meta=rawy,
scatter/@pre marker code/.code={\pgfmathfloattofixed{\pgfplotspointmeta}\typeout{y=\pgfmathresult}},
scatter/@post marker code/.code={}}}`
	paper := `\documentclass{article}\usepackage{pgfplots}` + preamble + logPoints +
		`\begin{document}` + body + `\end{document}`
	dir := t.TempDir()
	files := map[string][]byte{"paper.tex": []byte(paper), "points.csv": bytesOf(t, awkwardPoints(t), CSV)}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	latex := exec.Command("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex")
	latex.Dir = dir
	log, err := latex.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, log)
	}
	var drawn []float64
	for line := range strings.Lines(string(log)) {
		if y, ok := strings.CutPrefix(strings.TrimSpace(line), "y="); ok {
			drawn = append(drawn, row{"y": y}.number("y"))
		}
	}
	if want := []float64{10, 20, 30, 1, 1}; !slices.Equal(drawn, want) {
		t.Errorf("the first two lines have the points %v, want %v", drawn, want)
	}
}
