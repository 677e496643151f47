package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
	"github.com/puzzlebench/puzzlebench/plots"
)

// A plant is one thing that is wrong with one record.
type plant struct {
	spoil func(*bench.Record)
	// said is what each exhibit that it touches must say.
	said string
	// counts says that the record's figures still count, and solved that its result does.
	counts, solved bool
	// unranked says that its search may not be the best where it is shown.
	unranked bool
}

func ended(outcome algos.Outcome) func(*bench.Record) {
	return func(r *bench.Record) { r.Outcome, r.Cost, r.Optimal = outcome, nil, false }
}

const leftOut = "are left out, as they were made under other conditions"

var plants = map[string]plant{
	"a false verdict": {spoil: ended(algos.Unsolvable), said: "refutes the claim of unsolvable", unranked: true},
	"a false optimum": {
		spoil: func(r *bench.Record) { r.Cost = new(81) },
		said:  "refutes the optimum", counts: true, solved: true, unranked: true,
	},
	"a false bound": {
		spoil: func(r *bench.Record) { r.Cost, r.Optimal, r.LowerBound = new(81), false, new(80) },
		said:  "refutes the optimum, bound or factor", counts: true, solved: true, unranked: true,
	},
	"a crash":         {spoil: ended(bench.Crashed), said: "crashed"},
	"an invalid path": {spoil: ended(bench.Invalid), said: "gave an invalid solution"},
	"other code":      {spoil: func(r *bench.Record) { r.Code = "other" }, said: leftOut, solved: true},
	"another machine": {spoil: func(r *bench.Record) { r.CPU = "other" }, said: leftOut, solved: true},
	"other jobs":      {spoil: func(r *bench.Record) { r.Jobs = 8 }, said: leftOut, solved: true},
	"another clock":   {spoil: func(r *bench.Record) { r.Clock = results.ClockAfterTables }, said: leftOut, solved: true},
	"a copy":          {said: "count once", counts: true, solved: true},
}

// A trial is a random experiment, in which one search wins everywhere.
type trial struct {
	puzzles, searches []string
	repeats           int
	records           []bench.Record
	// victim is the place of one of the winner's records.
	victim int
}

func newTrial(t *testing.T, random *rand.Rand) trial {
	tr := trial{searches: []string{"astar", "bfs", "bidir", "ucs"}, repeats: 3 + random.IntN(4)}
	random.Shuffle(len(tr.searches), func(i, j int) { tr.searches[i], tr.searches[j] = tr.searches[j], tr.searches[i] })
	tr.searches = tr.searches[:2+random.IntN(2)]
	for size := range 2 + random.IntN(3) {
		tr.puzzles = append(tr.puzzles, fmt.Sprint("shuttle:", size+1), fmt.Sprint("shuttle:", size+1, ",rules=free"))
	}
	catalogue := bench.Builtin()
	for place, search := range tr.searches {
		for _, puzzle := range tr.puzzles {
			in, err := catalogue.Open(puzzle, nil)
			must(t, err)
			a, err := catalogue.Algorithm(search)
			must(t, err)
			r := bench.Job{Instance: in, Algorithm: a}.Record(bench.Answer{})
			r.Outcome, r.Cost, r.Optimal = algos.Solved, new(21), true
			r.Expanded = int64(1+10*place) * (100 + random.Int64N(100))
			r.Generated, r.PeakStored, r.Code, r.CPU, r.Jobs = 3*r.Expanded, r.Expanded, "code", "cpu", 1
			for repeat := range tr.repeats {
				r.Repeat, r.Seconds = repeat+1, float64(r.Expanded)*(1+random.Float64())/1e6
				r.Started = time.Unix(int64(len(tr.records)), 0)
				tr.records = append(tr.records, r)
			}
		}
	}
	tr.victim = random.IntN(len(tr.puzzles) * tr.repeats)
	return tr
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// folderOf stores some records as a result folder, and reads that.
func folderOf(t *testing.T, puzzles, searches []string, repeats int, records []bench.Record) *source.Source {
	t.Helper()
	group := map[string]any{"puzzles": puzzles, "algorithms": searches, "repeats": repeats}
	manifest, err := json.Marshal(map[string]any{"format": 1, "name": "e", "groups": []any{group}})
	must(t, err)
	var lines bytes.Buffer
	for _, r := range records {
		must(t, json.NewEncoder(&lines).Encode(r))
	}
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "experiment.json"), manifest, 0o666))
	must(t, os.WriteFile(filepath.Join(dir, "records.jsonl"), lines.Bytes(), 0o666))
	src, err := source.ReadFolder(t.Context(), dir, bench.Builtin())
	must(t, err)
	return src
}

// planted returns the trial's folder with a plant, whose time is multiplied by a factor.
func (tr trial) planted(t *testing.T, p plant, factor float64) *source.Source {
	records := slices.Clone(tr.records)
	r := &records[tr.victim]
	if p.spoil != nil {
		p.spoil(r)
	}
	if !p.counts {
		r.Seconds *= factor
		r.Expanded = int64(float64(r.Expanded) * factor)
	}
	src := folderOf(t, tr.puzzles, tr.searches, tr.repeats, records)
	if p.spoil == nil && p.said != "" {
		src.Records = append(src.Records, src.Records[tr.victim])
	}
	return src
}

// A view is an exhibit as a reader meets it.
type view struct {
	// text has its caption, and numbers has all that it shows without that.
	text, numbers string
	// best has the rows and the columns of its bold cells, as text.
	best []string
	// variant is the only one that it shows, if it shows only one.
	variant string
}

func viewOfTable(t *table.Table, text, variant string) view {
	v := view{text: text, numbers: t.Text(), variant: variant}
	for _, row := range t.Rows {
		for j, cell := range row {
			if cell.Best {
				v.best = append(v.best, fmt.Sprint(row[0].Text, " | ", t.Columns[j].Title, " | ", cell.Text))
			}
		}
	}
	return v
}

// viewsOf returns every kind of exhibit of some results, by name.
func (tr trial) viewsOf(t *testing.T, src *source.Source) map[string]view {
	views := map[string]view{}
	all := newOverview(src, false)
	p := newPage(src, all, all, nil)
	for _, own := range []*namedTable{p.Leaders, p.Solved} {
		views["overall "+own.Name] = viewOfTable(&own.Table, own.Markdown(), "")
	}
	for i, v := range all.variants {
		name := v.Variant().String()
		for _, own := range append(p.Sections[i].Details, p.Sections[i].Summary) {
			if own.Rows != nil {
				views[own.Name] = viewOfTable(&own.Table, own.Markdown(), name)
			}
		}
		query := results.Query{Puzzles: v.Instances}
		built, err := table.Build(src.Set(), table.Request{
			Query: query, Rows: []string{"search"}, Columns: []string{"variant"}, Metrics: []string{"expanded", "time"},
		})
		must(t, err)
		for _, format := range []table.Format{table.Markdown, table.LaTeX, table.CSV} {
			file, err := built.File(format)
			must(t, err)
			views[fmt.Sprint("table-", v.slug, ".", format)] = viewOfTable(&built.Table, string(file), name)
		}
	}
	for _, kind := range plots.Kinds() {
		req := plots.Request{Kind: kind}
		if kind == "tradeoff" {
			req.Metric = results.MetricTime // as the others have
		}
		if kind == "scatter" || kind == "ratio" {
			req.Searches = tr.searches[:2]
		}
		f, err := req.Draw(src.Set())
		if err != nil && !results.TimedAlike(src.Set().Cells) && strings.Contains(err.Error(), "would rank times") {
			continue
		}
		must(t, err)
		var svg strings.Builder
		must(t, f.Write(&svg, plots.SVG))
		views[kind] = view{text: f.Caption(), numbers: f.Caption() + svg.String()}
	}
	text, _ := macros("e", all, all, new(exhibits))
	definitions := regexp.MustCompile(`(?m)^\\pbdef\{e/(shuttle|astar|bfs|bidir|ucs).*$`).FindAllString(string(text), -1)
	views["macros"] = view{text: string(text), numbers: strings.Join(definitions, "\n")}
	summary := Text(src.Set())
	numbers, _, _ := strings.Cut(summary, "Caution: ")
	views["terminal"] = view{text: summary, numbers: strings.TrimSpace(numbers)}
	return views
}

func TestAPlantedFaultIsNeverASuccessNorPooledAndIsAlwaysSaid(t *testing.T) {
	for name, p := range plants {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(2) {
				tr := newTrial(t, rand.New(rand.NewPCG(seed, uint64(len(name))<<8|uint64(name[len(name)-1]))))
				checkPlant(t, tr, p)
			}
		})
	}
}

func checkPlant(t *testing.T, tr trial, p plant) {
	victim := tr.records[tr.victim]
	src := tr.planted(t, p, 0.01)
	views := tr.viewsOf(t, src)
	// What is not pooled can be as large as it likes, and a copy can be left away.
	var others map[string]view
	switch {
	case !p.counts:
		others = tr.viewsOf(t, tr.planted(t, p, 100))
	case p.spoil == nil:
		others = tr.viewsOf(t, tr.planted(t, plant{counts: true}, 1))
	}
	for name, v := range views {
		touched := v.variant == "" || v.variant == victim.Variant
		if touched && !strings.Contains(v.text, p.said) || !touched && strings.Contains(v.text, "Caution") {
			t.Errorf("%s (touched: %t) says:\n%s", name, touched, v.text)
		}
		drawsItsCaution := p.spoil == nil && slices.Contains(plots.Kinds(), name)
		if others != nil && !drawsItsCaution && v.numbers != others[name].numbers {
			t.Errorf("%s rests on the planted record:\n%.2000s", name, cmp.Diff(v.numbers, others[name].numbers))
		}
		for _, best := range v.best {
			if touched && p.unranked && restsOn(name, best, victim) {
				t.Errorf("%s has the bold cell %s", name, best)
			}
		}
	}
	want := len(tr.puzzles)
	if !p.solved {
		want--
	}
	wantAll(t, views["macros"].text, fmt.Sprintf(`{e/%s/solved}{%d}`, victim.Search, want))
	speedup := regexp.MustCompile(`e/` + victim.Variant + `/(` + victim.Search + `/speedup|\w+/speedup-over/` + victim.Search + `)`)
	if found := speedup.FindString(views["macros"].text); p.unranked && found != "" {
		t.Errorf("the macros have %s", found)
	}
	if p.unranked && regexp.MustCompile(">"+victim.Search+"†?<").MatchString(views["profile"].numbers) {
		t.Error("the profile ranks the search")
	}
	if captions := views["scatter"].text + views["ratio"].text; p.unranked && strings.Contains(captions, "is better") {
		t.Errorf("the figures say %s", captions)
	}
}

// A whole result from elsewhere has no repeats to be left out of, so it is shown.
func TestAPlantedForeignResultIsAlwaysSaidAndItsTimeNeverRanked(t *testing.T) {
	for name, p := range map[string]struct {
		spoil func(*bench.Record)
		said  string
		// timed says that it bears on the ranking of times.
		timed bool
	}{
		"other code":      {func(r *bench.Record) { r.Code = "other" }, "mix 2 versions", false},
		"kept code":       {func(r *bench.Record) { r.Code, r.Kept = "other", true }, "are from other code", false},
		"another machine": {func(r *bench.Record) { r.CPU = "other" }, "mix 2 machines", true},
		"other jobs":      {func(r *bench.Record) { r.Jobs = 8 }, "mix 2 numbers of jobs", true},
		"another clock":   {func(r *bench.Record) { r.Clock = results.ClockAfterTables }, "its one start", true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tr := newTrial(t, rand.New(rand.NewPCG(uint64(len(name)), uint64(name[len(name)-1]))))
			victim := tr.records[tr.victim]
			src := tr.planted(t, plant{counts: true}, 1)
			for i := range src.Records {
				if src.Records[i].Key() == victim.Key() {
					p.spoil(&src.Records[i])
				}
			}
			for name, v := range tr.viewsOf(t, src) {
				if v.variant != "" && v.variant != victim.Variant {
					continue
				}
				showsTimes := !regexp.MustCompile(`^(expanded|cost)-|solved$`).MatchString(name)
				if (showsTimes || !p.timed) && !strings.Contains(v.text, p.said) {
					t.Errorf("%s says:\n%s", name, v.text)
				}
				for _, best := range v.best {
					isTime := regexp.MustCompile(`Time.* \| |[nµm]s§?$`).MatchString(best)
					if p.timed && isTime && restsOn(name, best, victim) {
						t.Errorf("%s has the bold cell %s", name, best)
					}
				}
			}
		})
	}
}

// restsOn reports whether a bold cell of a view is a figure that includes the record.
func restsOn(name, best string, r bench.Record) bool {
	parts := strings.Split(strings.ReplaceAll(best, results.InexactMark, ""), " | ")
	row, column, text := parts[0], parts[1], parts[2]
	switch name {
	case "overall ": // the leaders
		return row == r.Variant && text == r.Search
	case "overall solved":
		return row == r.Search && (column == r.Variant || column == "All")
	}
	return row == r.Search || column == r.Search && row == fmt.Sprint("shuttle:", r.Size)
}

func TestASolversProcessIsMarkedAndNotRankedInAnyExhibit(t *testing.T) {
	records := slices.Concat(runs("peg", "bfs", 1, 2, 3, 4, 5, 6), runs("peg", "ucs", 2, 4, 6, 8, 10, 12))
	for _, r := range runs("peg", "outside", 1, 2, 3, 4, 5, 6) {
		r.SolverDigest, r.Clock, r.Seconds = "1", results.ClockProcess, 0.009621
		records = append(records, r)
	}
	src := source.Source{Name: "e", Records: records}
	dir := t.TempDir()
	wantAll(t, write(t, src, dir, nil), "not ranked", "timed by another clock than the rest of its panel is left out")
	for _, file := range []string{"time-peg.md", "summary-peg.md", "results-peg.md"} {
		text := contents(t, dir, "tables", file)
		wantAll(t, text, "9.62 ms‡", "‡ marks a time")
		if bold := regexp.MustCompile(`\*\*[^*]* [µm]s\*\*`).FindString(text); bold != "" {
			t.Errorf("%s has %s", file, bold)
		}
	}
	defined := contents(t, dir, "macros.tex")
	wantAll(t, defined, "e/peg/ucs/speedup-over/bfs", "{e/peg:1/outside/time}{"+macroValue("9.62 ms‡"))
	if strings.Contains(defined, "outside/speedup") || strings.Contains(defined, "outside/p-against") {
		t.Errorf("the macros rank the solver:\n%s", defined)
	}
	wantAll(t, defined, "{e/peg/outside/mean-time}{"+macroValue("9.62 ms‡"))
	wantAll(t, contents(t, dir, "report.html"), ">outside‡<") // in a legend
	wantAll(t, Text(src.Set()), "9.62 ms‡", "‡ marks a time")

	built, err := table.Build(src.Set(), table.Request{Metrics: []string{"time"}})
	must(t, err)
	csv, err := built.File(table.CSV)
	must(t, err)
	wantAll(t, string(csv), ",caution\n", "The time of outside includes starting")
	if text := built.Markdown(); strings.Contains(text, "**") || !strings.Contains(text, "‡ |") {
		t.Errorf("the table is\n%s", text)
	}

	pair := results.Query{Searches: []string{"bfs", "outside"}}
	if f, err := (plots.Request{Kind: "scatter", Query: pair}).Draw(src.Set()); err != nil || strings.Contains(f.Caption(), "better") {
		t.Errorf("the scatter ranks them, or fails: %v", err)
	}
	for _, kind := range []string{"ratio", "profile"} {
		if _, err := (plots.Request{Kind: kind, Query: pair}).Draw(src.Set()); err == nil || !strings.Contains(err.Error(), "clocks") {
			t.Errorf("the %s gives %v", kind, err)
		}
	}
}

func TestSummariesGiveTheInstancesWithoutASolutionToo(t *testing.T) {
	records := slices.Concat(runs("peg", "bfs", 1, 2, 3), runs("peg", "ucs", 1, 2, 3))
	for i := range records {
		if records[i].Size > 1 {
			records[i].Outcome = algos.Unsolvable
		}
	}
	all := lineUp(t, records)
	wantAll(t, Text(all.Set), "3 of 3 (2 unsolvable)")
	wantAll(t, solvedTable(all).Markdown(), "3/3 (2)", "In brackets")
	wantAll(t, all.variants[0].summaryTable().Markdown(), "3/3 (2)", "no solution on 2 of 3 instances")
}
