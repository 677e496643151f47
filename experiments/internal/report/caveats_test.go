package report

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

func TestOnlyTheExhibitsThatRestOnAFaultAreMarked(t *testing.T) {
	for mark, c := range map[string]struct {
		spoil    func(*source.Source, *bench.Record)
		inCounts bool
	}{
		"the records mix 2 builds":   {func(_ *source.Source, r *bench.Record) { r.Build = "other" }, true},
		"the records mix 2 machines": {func(_ *source.Source, r *bench.Record) { r.CPU = "other" }, true},
		"3 runs are still missing":   {func(all *source.Source, r *bench.Record) { all.Gaps = []bench.Gap{{Names: *r, Runs: 3}} }, true},
		"busy during bfs on peg:1":   {func(_ *source.Source, r *bench.Record) { r.Busy = true }, false},
		"bfs on peg:1 are too long": {func(all *source.Source, r *bench.Record) {
			for i := range all.Records {
				all.Records[i].Traits = new(bench.Traits) // without which they would be taken for our bfs
			}
			r.IgnoresHeap, r.Allocations = true, new(int64(10_000))
		}, false},
	} {
		t.Run(mark, func(t *testing.T) {
			t.Parallel()
			r := source.Source{Name: "e", Records: slices.Concat(runs("peg", "bfs", 10), runs("shuttle", "bfs", 10))}
			for i := range r.Records {
				r.Records[i].Build, r.Records[i].CPU = "one", "one"
				r.Records[i].SolverDigest = "one"
			}
			c.spoil(&r, &r.Records[0])
			dir := t.TempDir()
			page := write(t, r, dir, nil)
			for file, want := range map[string]bool{
				"macros.tex": true, "tables/summary-peg.tex": true, "tables/summary-peg.md": true, "tables/time-peg.md": true,
				"tables/results-peg.md": true, "tables/expanded-peg.tex": c.inCounts, "tables/solved.md": c.inCounts, "tables/grades.md": c.inCounts,
				"tables/summary-shuttle.tex": false, "tables/time-shuttle.md": false,
			} {
				if got := strings.Contains(contents(t, dir, file), mark); got != want {
					t.Errorf("%s is marked: %t", file, got)
				}
			}
			wantAll(t, contents(t, dir, "tables/time-peg.tex"), "Caution:", `\footnotesize`)
			onPeg, onShuttle, _ := strings.Cut(page, `<h2 id="on-shuttle">`)
			for _, caption := range []string{`class="caption">`, `<figcaption>`} {
				if !regexp.MustCompile(caption + `[^<]*` + mark).MatchString(onPeg) {
					t.Errorf("no %s is marked", caption)
				}
			}
			if strings.Contains(onShuttle, "Caution") {
				t.Error("the page marks the shuttle too")
			}
		})
	}
}

func TestTheListOfResultsCountsBusyRepeats(t *testing.T) {
	records := runs("peg", "bfs", 10, 20)
	records[0].Busy, records[1].Busy = true, true
	text := strings.Join(strings.Fields(lineUp(t, records).variants[0].resultsTable().Markdown()), " ")
	wantAll(t, text, "| Repeats | Busy |", "| 6 | 2 | 10 |", "| 6 | 0 | 20 |")
}

func TestAComparisonIsMarkedOnTheSideThatIsMixed(t *testing.T) {
	old, now := source.Source{Records: runs("peg", "bfs", 10)}, source.Source{Records: runs("peg", "bfs", 10, 20)}
	old.Records[0].Build, old.Records[1].Build = "a", "b"
	now.Records[6].Build, now.Records[7].Build = "a", "b" // on an instance that is not compared
	changes, err := Against(&now, &old)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := changes.Times.Caveat, "Old results: Caution: the records mix 2 builds;"; !strings.Contains(got, want) ||
		strings.Contains(got, "New results") {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSearchesAreRankedByTheirTablesAndNotByTheProcess(t *testing.T) {
	records := slices.Concat(runs("peg", "A", 13), runs("peg", "B", 13), runs("peg", "older", 13))
	for i := range records {
		r := &records[i]
		r.PeakRSSBytes = new(int64(13+i/6) << 20)
		r.TableBytes = map[string]*int64{"A": new(int64(2048)), "B": new(int64(1024))}[r.Search]
	}
	summary := func(records []bench.Record) string {
		return strings.Join(strings.Fields(lineUp(t, records).variants[0].summaryTable().Markdown()), " ")
	}
	wantAll(t, summary(records), "whole process", "| 2.00 KiB | 13.0 MiB |", "| **1.00 KiB** | 14.0 MiB |", "| – | 15.0 MiB |")
	wantAll(t, summary(records[6:]), "| 1.00 KiB | 14.0 MiB |")
	wantAll(t, summary(records[:12]), "| Tables | Speed-up |")

	all := lineUp(t, records)
	text, _ := macros("e", all, all, new(exhibits))
	keys := string(text)
	wantAll(t, keys, "{e/peg:1/A/table_bytes}{2.00~KiB}", "{e/peg/B/mean-table_bytes}{1.00~KiB}", "{e/peg:1/A/memory}{13.0~MiB}", "{e/caveat}{}")
	if strings.Contains(keys, "older/table_bytes") {
		t.Error("a record without table_bytes has a macro for it")
	}
}
