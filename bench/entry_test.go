package bench_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

// A referenceRow is a row of a table in testdata, by the names of its columns.
type referenceRow map[string]string

func referenceRows(t *testing.T, name string) (rows []referenceRow) {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	reader := csv.NewReader(strings.NewReader(string(text)))
	reader.Comma, reader.Comment = '\t', '#'
	records, err := reader.ReadAll()
	if err != nil || len(records) < 2 {
		t.Fatalf("%s: %d records, %v", name, len(records), err)
	}
	for _, record := range records[1:] {
		row := referenceRow{}
		for i, column := range records[0] {
			row[column] = record[i]
		}
		rows = append(rows, row)
	}
	return rows
}

func (r referenceRow) number(column string) int64 {
	n, err := strconv.ParseInt(r[column], 10, 64)
	if err != nil {
		panic(err)
	}
	return n
}

// entrySearches lists every search of the catalogue that needs no direct
// method, with and without sym.
func entrySearches() (specs []string) {
	for _, s := range bench.Builtin().Searches {
		if s.Name != "construct" {
			specs = append(specs, s.Name, s.Name+":sym")
		}
	}
	return append(specs, "mm:epsilon=0", "mm:sym,epsilon=0")
}

// searchIs reports whether a spec names one of the searches.
func searchIs(spec string, names ...string) bool {
	name, _, _ := strings.Cut(spec, ":")
	return slices.Contains(names, name)
}

// openEntry opens a puzzle whose files @1, @2 … hold the given texts.
func openEntry(t *testing.T, spec string, texts ...string) *bench.Instance {
	t.Helper()
	in, err := bench.Builtin().Open(spec, func(path string) (string, error) {
		if i, err := strconv.Atoi(path); err == nil && 1 <= i && i <= len(texts) {
			return texts[i-1], nil
		}
		return "", fmt.Errorf("no file %s", path)
	})
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func entryJob(t *testing.T, in *bench.Instance, search string) bench.Job {
	t.Helper()
	algorithm, err := bench.Builtin().Algorithm(search)
	if err != nil {
		t.Fatal(err)
	}
	return bench.Job{Instance: in, Algorithm: algorithm, Limits: algos.Limits{Nodes: 5_000_000, Memory: 1 << 30}}
}

func solveEntry(t *testing.T, in *bench.Instance, search string) bench.Answer {
	t.Helper()
	answer, err := entryJob(t, in, search).Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

const noSolution = -1

// expectOptimum checks an answer against the least cost, or noSolution. A
// search must prove the optimum unless it is among the excused, or has a weight.
func expectOptimum(t *testing.T, a bench.Answer, least int, excused ...string) {
	t.Helper()
	ok := a.Outcome == algos.Unsolvable && a.Cost == nil
	excused = append(slices.Clip(excused), "focal", "ees")
	if least != noSolution {
		ok = a.Outcome == algos.Solved && (*a.Cost == least || *a.Cost > least && !a.Optimal) &&
			(a.Optimal || searchIs(a.Algorithm, excused...)) && (a.LowerBound == nil || *a.LowerBound <= least) &&
			algos.LeastOptimum(*a.Cost, a.Factor) <= least
	}
	if !ok {
		t.Errorf("%s on %s: %s %s, moves %v, optimal %t; want the least cost %d", a.Algorithm, a.Puzzle, a.Outcome, a.Reason, a.Moves, a.Optimal, least)
	}
}

func TestSpellingsOfAnInstanceGetOneName(t *testing.T) {
	for label, specs := range map[string][]string{
		"shuttle:2":                   {"shuttle:02", "SHUTTLE:2x2,Rules=FORWARD", "shuttle:ww bb", "shuttle:@1", "shuttle:2,h=travel"},
		"shuttle:_WWBB":               {"shuttle: WWBB"},
		"shuttle:3,rules=free,seed=7": {"shuttle:3,seed=007,rules=free"},
		"tiles:2x2":                   {"tiles:2", "tiles:2,goal=first", "tiles:2,goal=0+1+2+3", "tiles:2,directions=tile", "tiles:2x2,start=0+1+2+3"},
		"tiles:2x2,goal=last":         {"tiles:2,goal=LAST", "tiles:2,goal=1+2+3+0", "tiles:start=1230,goal=1230"},
		"tiles:2x2,start=1+0+2+3":     {"tiles:start=1023", "tiles:@2"},
	} {
		for _, spec := range specs {
			in := openEntry(t, spec, "2\n", "1 _\n2 3\n")
			if again := openEntry(t, in.Spec); in.Label != label || again.Spec != in.Spec {
				t.Errorf("%s has the label %s, want %s; its spec %s reopens as %s", spec, in.Label, label, in.Spec, again.Spec)
			}
		}
	}
}
