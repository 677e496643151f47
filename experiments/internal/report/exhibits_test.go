package report

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

// checkFile checks the exhibits that follow a planned experiment of four lines.
func checkFile(t *testing.T, algorithms, exhibits string) error {
	t.Helper()
	path := filepath.Join(t.TempDir(), "e.toml")
	text := "puzzles = ['shuttle:3..4,rules=free', 'shuttle:3..4,rules=free,h=inversions']\n" +
		"algorithms = [" + algorithms + "]\nsolvers.mine.command = ['go']\n\n" + exhibits
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	draft, err := experiment.Read(path)
	if err != nil {
		return err
	}
	plan, err := draft.Resolve(t.Context(), bench.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	return CheckExhibits(plan.Experiment, plan.Cells, bench.Builtin())
}

const (
	planned = "'astar:weight=1+1.5', 'bae', 'cover'"
	aFigure = "[[figure]]\nname = 'f'\n"
	aTable  = "[[table]]\nname = 't'\n"
)

func TestMistakesInExhibitsAreFoundFromThePlan(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{aFigure, `:5: figure "f": it has no kind`},
		{aFigure + "kind = 'scalling'", `:5: figure "f": .*did you mean "scaling"`},
		{aFigure + "kind = 'cactus'\nx = 'weight'", `:5: .*no use for x`},
		{aFigure + "kind = 'scaling'\nx = 'wieght'", `:5: .*did you mean "weight"`},
		{aFigure + "kind = 'scaling'\nwidth = 'wide'", `:5: .*unknown width`},
		{aFigure + "kind = 'scaling'\nmetric = 'expandd'", `:5: .*did you mean "expanded".*counters.NAME`},
		{aFigure + "kind = 'scaling'\nmetric = 'counters.probes'", `:5: .*unknown metric`},
		{aFigure + "kind = 'scatter'", `:5: .*two`},
		{aFigure + "kind = 'bars'\npuzzles = 'peg'", `:5: .*unknown puzzle "peg"`},
		{aFigure + "kind = 'bars'\nrows = 'h'", `:8: unknown figure key "rows"`},
		{aFigure + "kind = 'bars'\nkind = 'bars'", `:8: figure.kind is already set at .*:7`},
		{aFigure + "time_limit = '1s'", `:7: time_limit holds for the whole experiment`},
		{aTable + "rows = 'h,sise'", `:5: table "t": .*did you mean "size"`},
		{aTable + "rows = 'size'\ncolumns = 'search'", `:5: .*different aids are never averaged`},
		{aTable + "mean = 'harmonic'", `:5: .*unknown mean`},
		{aTable + "where = 'size=5..9'", `:5: .*unknown size value`},
		{aTable + "where = 'weight=1.5'\nalgorithms = 'bae'", `:5: .*unknown search "bae"`},
		{aTable + "[[table]]\nname = 'T'", `:7: .*another table has that name`},
		{"[[table]]", `:5: the table has no name`},
		{"[table]", `:5: begin each table with the line \[\[table\]\]`},
		{"[[table]]\nname = '../t'", `:5: .*no folder or extension`},
		{"[[table]]\nname = 'main.tex'", `:5: .*no folder or extension`},
		{"[[table]]\nname = 'Summary-shuttle-rules-free'", `:5: .*one of its own`},
		{"[[figure]]\nname = 'cactus-time'\nkind = 'cactus'", `:5: .*one of its own`},
		{"[labels]\nbea = 'B'", `:6: label: .*did you mean "bae"`},
		{"[labels]\n'astar:weight=2' = 'W'", `:6: label: .*unknown search`},
		{"[labels]\n'h=travel' = 'T'", `:6: label: .*h=sweeps, h=inversions`},
		{"[labels]\n'gap=1' = 'T'", `:6: label: .*unknown key "gap"`},
		{"[labels]\n'search=bae' = 'T'", `:6: label: search=bae is no setting`},
		{"[labels]\nbae = ''", `:6: the label of bae: want one line`},
		{"[labels]\nbae = 'A'\nastar = 'A'", `:7: bae has the label "A" too`},
		{"[labels]\nrepeats = 3", `:6: repeats holds for the whole experiment`},
	} {
		if err := checkFile(t, planned, c.text); err == nil || !regexp.MustCompile(`e\.toml`+c.want).MatchString(err.Error()) {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}

func TestSoundExhibitsPassTheCheck(t *testing.T) {
	text := "[labels]\nBAE = 'BAE*'\n'astar:weight=1.5' = 'WA*'\n'h=sweeps' = 'S'\n'variant=shuttle:rules=free' = 'Free'\nmine = 'Ours'\n"
	for _, kind := range []string{"scaling", "bars", "cactus", "profile", "scatter", "ratio", "anytime"} {
		text += "[[figure]]\nname = '" + kind + "'\nkind = '" + kind + "'\nalgorithms = ['astar', 'mine']\nwidth = 'auto'\n"
	}
	text += aTable + "metric = ['must_expand', 'counters.probes']\n"
	for _, m := range results.Metrics() {
		text += "[[table]]\nname = 'of-" + m.Name + "'\nmetric = '" + m.Name + "'\n"
	}
	if err := checkFile(t, planned+", 'mine'", text); err != nil {
		t.Error(err)
	}
}

func TestEveryFileOfTheReportHasANameThatNoExhibitMayTake(t *testing.T) {
	r := source.Source{Records: slices.Concat(runs("peg", "bfs", 1, 2), under("jams", below("astar", 1)), under("inversions", below("astar", 1)),
		under("jams", costing(20, false, runs("shuttle", "dfs", 1))), covers("cover", [4]int64{1, 1, 1, 1}))}
	all := lineUp(t, r.Records)
	p := newPage(&r, all, all, nil)
	own := ownNamesOf(all.variants)
	for _, f := range p.figures() {
		if !slices.Contains(own.figures, f.Name) {
			t.Errorf("an exhibit could replace the figure %s", f.Name)
		}
	}
	for _, table := range p.tables() {
		if !slices.Contains(own.tables, table.Name) {
			t.Errorf("an exhibit could replace the table %s", table.Name)
		}
	}
}

func TestDeclaredExhibitsAdmitMixedBuildsAndYieldToTheReportsOwn(t *testing.T) {
	r := source.Source{Name: "e", Records: runs("peg", "bfs", 10, 20), Exhibits: experiment.Exhibits{
		Figures: []experiment.Figure{{Exhibit: experiment.Exhibit{Name: "f"}, Kind: "cactus"}},
		Tables:  []experiment.Table{{Exhibit: experiment.Exhibit{Name: "t"}}, {Exhibit: experiment.Exhibit{Name: "summary-peg"}}},
	}}
	for i := range r.Records {
		r.Records[i].Revision = []string{"old", "new"}[i%2]
	}
	dir := t.TempDir()
	page := write(t, r, dir, nil)
	const caution = "Caution: the records mix 2 builds"
	wantAll(t, page, "the table summary-peg is not written: the report has one of its own")
	wantAll(t, contents(t, dir, "tables", "summary-peg.md"), "Searches on peg")
	wantAll(t, contents(t, dir, "tables", "t.tex"), `\footnotesize Caution: the records mix`)
	wantAll(t, regexp.MustCompile(`e/figure/f/caption.*`).FindString(contents(t, dir, "macros.tex")), caution)
	if part := regexp.MustCompile(`(?s)<section.*</section>`).FindString(page); strings.Count(part, caution) < 2 {
		t.Errorf("the page does not mark both exhibits:\n%.2000s", part)
	}
}
