package gobench

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/export"
)

const output = `goos: linux
goarch: amd64
pkg: github.com/puzzlebench/puzzlebench/bench
cpu: 4004
Unit expanded/op assume=exact
BenchmarkOther/size=5-2   100   7 ns/op
BenchmarkSearch/small-2   100   7 ns/op
BenchmarkSearch/puzzle=peg/size=5/algo=bfs/sym=off
BenchmarkSearch/puzzle=peg/size=5/algo=bfs/sym=off-2   	 1000	  1500 ns/op	3012 expanded/op	10306 generated/op	3016 peak-stored/op	4096 table-B/op	9 B/op	1 allocs/op
--- BENCH: BenchmarkSearch/puzzle=peg/size=5/algo=bfs/sym=off-2
    search_test.go:12: a log line
BenchmarkSearch/puzzle=peg/size=5/algo=bfs/sym=off-2   	 1000	  2500 ns/op	3012 expanded/op
BenchmarkSearch/puzzle=shuttle/size=3/algo=astar/sym=on/rules=free/weight=2 	printed by the search
      10	 12.5 ns/op	 15.00 expanded/op
BenchmarkSearch/puzzle=peg/size=6/vacancy=a2/prune=class/algo=mine/sym=on/depth=3-16 1 2e9 ns/op
BenchmarkSearch/puzzle=hanoi/size=4/pegs=4/algo=dfs/sym=off 1 1000 ns/op 0 expanded/op
PASS
ok  	github.com/puzzlebench/puzzlebench/bench	1.5s
`

var want = []string{
	"peg:5 | peg | bfs | 5 #1 | 1.5e-06 3012 10306 3016 4096",
	"peg:5 | peg | bfs | 5 #2 | 2.5e-06 3012 - - -",
	"shuttle:3,rules=free | shuttle:rules=free | astar:sym,weight=2 | 3 #1 | 1.25e-08 15 - - -",
	"peg:6,vacancy=a2 | peg | mine:sym,depth=3 prune=class | 6 #1 | 2 - - - -",
	"hanoi:4,pegs=4 | hanoi | dfs | 4 #1 | 1e-06 0 - - -",
}

func read(text string) (rows, warnings []string, err error) {
	records, warnings, err := Read(strings.NewReader(text), "bench.txt", bench.Builtin())
	for _, r := range records {
		row := fmt.Sprintf("%s | %s | %s | %d #%d |", r.Instance, r.Variant, r.Series(), r.Size, r.Repeat)
		for _, m := range []bench.Metric{bench.MetricTime, bench.MetricExpanded, bench.MetricGenerated, bench.MetricPeakStored, bench.MetricMemory} {
			if v, ok := m.Of(&r); ok {
				row += fmt.Sprint(" ", v)
			} else {
				row += " -"
			}
		}
		rows = append(rows, row)
	}
	return rows, warnings, err
}

func utf16(t *testing.T, order unicode.Endianness, mark unicode.BOMPolicy) string {
	t.Helper()
	text, err := unicode.UTF16(order, mark).NewEncoder().String(strings.ReplaceAll(output, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestOutputReadsAlikeHoweverItWasSaved(t *testing.T) {
	for name, text := range map[string]string{
		"clean":            output,
		"BOM":              "\ufeff" + output,
		"CRLF":             strings.ReplaceAll(output, "\n", "\r\n"),
		"UTF-16":           utf16(t, unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":         utf16(t, unicode.BigEndian, unicode.UseBOM),
		"blank lines":      "\n" + strings.ReplaceAll(output, "\n", " \n\n"),
		"indented":         strings.ReplaceAll(output, "\n", "\n\u00a0 "),
		"upper case":       strings.ToUpper(output),
		"lower case":       strings.ToLower(output),
		"with a log's tag": strings.ReplaceAll(output, "\nBenchmarkSearch/puzzle=peg", "\n12:00:01 BenchmarkSearch/puzzle=peg"),
	} {
		got, warnings, err := read(text)
		if diff := cmp.Diff(want, got); diff != "" || err != nil || warnings != nil {
			t.Errorf("%s: error %v, warnings %q\n%s", name, err, warnings, diff)
		}
	}
}

const goodName = "BenchmarkSearch/puzzle=peg/size=5/algo=bfs/sym=off-2"

func TestADamagedResultIsRefusedWithItsLine(t *testing.T) {
	for line, message := range map[string]string{
		goodName + " 100 12":                                            "cut short",
		goodName + " 100":                                               "no time",
		goodName + " 12 ns/op":                                          "cut short",
		goodName + " 100 1,250 ns/op":                                   "no commas",
		goodName + " 100 1 250 ns/op":                                   "cut short",
		goodName + " 100 NaN ns/op":                                     "want a number",
		goodName + " 100 1 ns/op -4 expanded/op":                        "want a number",
		goodName + " 1 5 ns/op " + goodName + " 1 5 ns/op":              "twice",
		"BenchmarkSearch/puzzle=peg/algo=bfs 1 5 ns/op":                 "want the form",
		"BenchmarkSearch/puzzle=peg/size=5/algo=bfs/sym=yes 1 5 ns/op":  "want the form",
		"BenchmarkSearch/puzzle=peg/size=5/algo=bfs/size=6 1 5 ns/op":   "twice",
		"BenchmarkSearch/puzzle=peg/size=5/algo=bfs/parallel 1 5 ns/op": "not key=value",
	} {
		if _, _, err := read("\n" + line); err == nil || !strings.HasPrefix(err.Error(), "bench.txt:2: ") || !strings.Contains(err.Error(), message) {
			t.Errorf("%s: error %v, want line 2 and %q", line, err, message)
		}
	}
	if _, _, err := read("PASS\n"); err == nil || !strings.Contains(err.Error(), "no result") {
		t.Errorf("output without results: error %v", err)
	}
}

func TestAFailedBenchmarkIsReported(t *testing.T) {
	rows, warnings, err := read(goodName + " 1 5 ns/op\n--- FAIL: " + goodName + "\n" + goodName + " \tsignal: interrupt\n")
	if err != nil || len(rows) != 3 || len(warnings) != 2 || !strings.HasPrefix(warnings[1], "bench.txt:3: ") {
		t.Errorf("rows %q, warnings %q, error %v", rows, warnings, err)
	}
}

func TestExportReadsBack(t *testing.T) {
	catalogue := bench.Builtin()
	files := func(string) (string, error) { return "WB_WB", nil }
	for _, puzzle := range []string{"shuttle:3x5,rules=free", "shuttle:WB_WB", "peg:english,finish=d4", "peg:5,pegs=c3+d4,cost=moves,prune=class", "tiles:3x3,seed=4"} {
		in, err := catalogue.Open(puzzle, files)
		if err != nil {
			t.Fatal(err)
		}
		r := bench.Record{Family: in.Family, Size: in.Size, Variant: in.Variant, Instance: in.Label, Aids: in.Aids, Search: "astar:sym,weight=1.5"}
		r.Outcome = "solved"
		var buf bytes.Buffer
		if _, err := export.Benchmark(&buf, []bench.Record{r}); err != nil {
			t.Fatal(err)
		}
		rows, _, err := read(buf.String())
		if want := fmt.Sprintf("%s | %s | %s | %d #1 |", r.Instance, r.Variant, r.Series(), r.Size); err != nil || !strings.HasPrefix(rows[0], want) {
			t.Errorf("%s reads back as %q (%v), want %s", puzzle, rows, err, want)
		}
	}
}

// FuzzRead checks that what is accepted has sound figures, and that line ends
// and blank lines change nothing.
func FuzzRead(f *testing.F) {
	f.Add(output)
	f.Add(withEndings)
	f.Add(`End puzzle=peg/size=5/algo=dfs {"outcome":"node-limit","node_limit":9,"spent":{"counts":{"expanded":9}}}`)
	f.Add("BenchmarkSearch/puzzle=peg/size=5/algo=dfs 1 5 ns/op 13.00 cost/op")
	f.Add("BenchmarkSearch/puzzle=shuttle/size=2/board=WB_WB/h=x%2D1/algo=bfs 1 5 ns/op 3 table-B/op")
	f.Fuzz(func(t *testing.T, text string) {
		records, _, err := Read(strings.NewReader(text), "bench.txt", bench.Builtin())
		if err != nil {
			if !strings.Contains(err.Error(), "bench.txt") {
				t.Fatalf("the error %q does not say where", err)
			}
			return
		}
		for _, r := range records {
			if !(r.Seconds >= 0 && r.Seconds < 1e10) || min(r.Expanded, r.Generated, r.PeakStored) < 0 || r.Repeat < 1 || r.Instance == "" || r.Search == "" {
				t.Fatalf("unsound record %+v", r)
			}
		}
		if strings.Contains(text, "\x00") || strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") {
			return // UTF-16, which the change below would break
		}
		again, _, err := Read(strings.NewReader(strings.ReplaceAll(text, "\n", "\r\n\r\n")), "bench.txt", bench.Builtin())
		if diff := cmp.Diff(records, again); err != nil || diff != "" {
			t.Fatalf("with blank lines and CRLF: %v\n%s", err, diff)
		}
	})
}

func TestOwnCountersAndIncumbentsAreRead(t *testing.T) {
	line := goodName + " 1 5 ns/op 3.000 probes/op 1152921504606846977 cuts/op 2 incumbents/op 0.5 share/op 9 B/op 1 allocs/op 4 MB/s\n"
	records, warnings, err := Read(strings.NewReader(line+line), "bench.txt", bench.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(map[string]int64{"probes": 3, "cuts": 1<<60 + 1}, records[0].OwnCounters); diff != "" {
		t.Error(diff)
	}
	if n, _ := bench.MetricIncumbents.Of(&records[0]); n != 2 {
		t.Errorf("%v incumbents, want 2", n)
	}
	if len(warnings) != 1 || !strings.Contains(warnings[0], "share/op, which is left out") {
		t.Errorf("warnings %q", warnings)
	}
}

func TestAMarkHoldsOnlyInTheOutputOfItsProgram(t *testing.T) {
	var out bytes.Buffer
	for _, builtin := range []bool{false, true, false} {
		r := bench.Record{Family: "pancake", Size: 4, Instance: "pancake:4", Search: "nbs", BuiltinSearch: builtin, BuiltinPuzzle: builtin}
		r.Outcome = "solved"
		if _, err := export.Benchmark(&out, []bench.Record{r}); err != nil {
			t.Fatal(err)
		}
	}
	records, _, err := Read(&out, "bench.txt", bench.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	s := bench.Summarize(records)
	users, ours := s.Cell("pancake:4", "nbs"), s.Cell("builtin.pancake:4", "builtin.nbs")
	if users == nil || ours == nil || len(users.Repeats) != 2 {
		t.Errorf("instances %q, series %q", s.Instances, s.Series)
	}
}

const goodResult = goodName + " 100 2000 ns/op\n"

func TestOneNameInTwoPackagesIsRefused(t *testing.T) {
	_, _, err := read("pkg: lab/fast\n" + goodResult + "PASS\ngoos: linux\npkg: lab/slow\n" + goodResult)
	if err == nil || !strings.Contains(err.Error(), `bench.txt:6: bfs on peg:5 was run in the packages "lab/fast" and "lab/slow"`) {
		t.Errorf("the error is %v", err)
	}
}

func TestPackagesMayHoldDifferentSearches(t *testing.T) {
	rows, _, err := read("pkg: lab/a\n" + goodResult + "pkg: lab/b\n" + strings.Replace(goodResult, "bfs", "dfs", 1) + "pkg: lab/a\n" + goodResult)
	if err != nil || len(rows) != 3 {
		t.Errorf("%q, %v", rows, err)
	}
}

func TestARunOfGoTestThatDidNotFinishIsWarnedOfOnce(t *testing.T) {
	for _, cause := range []string{
		"signal: killed", "12:00:01 signal: killed", "panic: test timed out after 10m0s", "fatal error: out of memory",
		"exit status 2", "*** Test killed with quit: ran too long (11m0s).", "--- FAIL: TestOther (0.00s)", "FAIL lab/b [build failed]",
	} {
		rows, warnings, err := read(goodResult + cause + "\nFAIL\tlab/a\t41.2s\nFAIL\n")
		if err != nil || len(rows) != 1 || len(warnings) != 1 || !strings.Contains(warnings[0], `bench.txt:2: "`+cause) {
			t.Errorf("%s: %d results, warnings %q, error %v", cause, len(rows), warnings, err)
		}
	}
}

func TestANameThatGoTestNumberedIsARepeat(t *testing.T) {
	for _, ending := range []string{"", "/weight=2"} {
		name := "BenchmarkSearch/puzzle=peg/size=5/algo=astar/sym=off" + ending
		rows, _, err := read(name + "-2 1 5 ns/op\n" + name + "#01-2 1 5 ns/op\n")
		if err != nil || len(rows) != 2 || rows[1] != strings.Replace(rows[0], "#1", "#2", 1) {
			t.Errorf("%q, %v", rows, err)
		}
	}
}

func TestTableBytesSurviveAnExport(t *testing.T) {
	records, _, err := Read(strings.NewReader(goodName+" 1 5 ns/op 4096 table-B/op\n"+goodName+" 1 5 ns/op 0 table-B/op\n"), "bench.txt", bench.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	_, err = export.Benchmark(&out, records)
	if err != nil || strings.Count(out.String(), "table-B/op") != 1 || !strings.Contains(out.String(), "\t4096 table-B/op\n") {
		t.Errorf("%v; want the bytes of the first result alone in\n%s", err, &out)
	}
}

func TestAUsersSearchOfOurNameStaysTheirsInBenchmarkOutput(t *testing.T) {
	users := bench.Builtin()
	inexact := func(algos.Options) bench.Traits { return bench.Traits{Inexact: true} }
	users.Searches = append(users.Searches, bench.Search{Name: "bfs", Traits: inexact})
	var out bytes.Buffer
	for _, c := range []*bench.Catalogue{users, bench.Builtin()} {
		in, openErr := c.Open("peg:4", nil)
		a, err := c.Algorithm("bfs")
		if err := errors.Join(openErr, err); err != nil {
			t.Fatal(err)
		}
		r := bench.Job{Instance: in, Algorithm: a}.Record(bench.Answer{})
		r.Outcome = algos.Solved
		if _, err := export.Benchmark(&out, []bench.Record{r}); err != nil {
			t.Fatal(err)
		}
	}
	records, _, err := Read(&out, "both", users)
	if err != nil {
		t.Fatal(err)
	}
	all := bench.Summarize(records).AllSeries()
	if len(all) != 2 || all[0].Key != "bfs" || !all[0].Traits().Inexact || all[1].Key != "builtin.bfs" {
		t.Errorf("the records are %+v", records)
	}
}
