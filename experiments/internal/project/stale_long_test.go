//go:build long

package project

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzlebench/puzzlebench/bench"
)

func TestAnEditedProgramGetsNoStaleResult(t *testing.T) {
	t.Parallel()
	dir := userModule(t, sources(t, "testdata/namesakes/*.go"))
	build := func() { output(t, dir, "go", "build", noDebugInfo, "-o", "user.exe", ".") }
	run := func(folder string) []bench.Record {
		output(t, dir, strings.Fields("./user.exe run --puzzle shuttle:1..3 --puzzle pancake:4321 --algo nbs --algo bfs "+
			"--repeats 2 --min-time 0 --memory-limit 256MiB --no-report --out "+folder)...)
		return recordsIn(t, output(t, dir, "./user.exe", "export", folder, "--format", "jsonl"))
	}
	table := func(records []bench.Record) (rows []string) {
		for _, r := range records {
			rows = append(rows, fmt.Sprint(r.Instance, r.Search, r.Repeat, r.Outcome, *r.Cost, r.Counters))
		}
		slices.Sort(rows)
		return rows
	}
	build()
	before := run("results")

	var replaced []bench.Record
	for i, edit := range []struct {
		file, old, new string
		stale          func(bench.Record) bool
	}{
		{"main.go", "// nbs is", "// A new line.\n// nbs is", func(bench.Record) bool { return false }},
		{"main.go", "algos.BFS(", "algos.DFS(", func(r bench.Record) bool { return r.Search == "nbs" }},
		{"puzzles.go", "\treturn buf", "\treturn append(buf, stack)", func(r bench.Record) bool { return r.Family == "pancake" }},
	} {
		path := filepath.Join(dir, edit.file)
		if err := os.WriteFile(path, []byte(strings.Replace(read(t, path), edit.old, edit.new, 1)), 0o666); err != nil {
			t.Fatal(err)
		}
		build()
		after, fresh := run("results"), run(fmt.Sprint("fresh", i))
		if diff := cmp.Diff(table(fresh), table(after)); diff != "" {
			t.Errorf("after the edit %q, the table is not a fresh folder's: %s", edit.new, diff)
		}
		for _, old := range before {
			kept := slices.ContainsFunc(after, func(r bench.Record) bool { return r.Started.Equal(old.Started) })
			if kept == edit.stale(old) || old.Build == fresh[0].Build {
				t.Errorf("after the edit %q, %s on %s from build %s is kept: %t", edit.new, old.Search, old.Instance, old.Build, kept)
			}
			if !kept {
				replaced = append(replaced, old)
			}
		}
		before = after
	}

	var aside []bench.Record
	folders, _ := filepath.Glob(filepath.Join(dir, "results", "set-aside", "*"))
	for _, folder := range folders {
		aside = append(aside, recordsIn(t, output(t, dir, "./user.exe", "export", folder, "--format", "jsonl"))...)
	}
	if diff := cmp.Diff(table(replaced), table(aside)); diff != "" {
		t.Errorf("the old records are not all there: %s", diff)
	}
}
