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

// editedSearches differ from breadth-first search on the hardest instance alone, and then in speed alone.
const editedSearches = `package main

import (
	"context"
	"time"

	"github.com/puzzlebench/puzzlebench/algos"
)

func wastefulIfHard[S comparable](ctx context.Context, p algos.Problem[S], opt algos.Options) (algos.Result[S], error) {
	result, err := algos.BFS(ctx, p, opt)
	if result.Cost > 10 {
		result.Expanded *= 2
	}
	return result, err
}

func slower[S comparable](ctx context.Context, p algos.Problem[S], opt algos.Options) (algos.Result[S], error) {
	time.Sleep(10 * time.Millisecond)
	return wastefulIfHard(ctx, p, opt)
}
`

func TestAnEditedProgramGetsNoStaleResult(t *testing.T) {
	t.Parallel()
	dir := userModule(t, sources(t, "testdata/namesakes/*.go"))
	if err := os.WriteFile(filepath.Join(dir, "edits.go"), []byte(editedSearches), 0o666); err != nil {
		t.Fatal(err)
	}
	build := func() { output(t, dir, "go", "build", noDebugInfo, "-o", "user.exe", ".") }
	run := func(folder string) []bench.Record {
		output(t, dir, strings.Fields("./user.exe run --puzzle shuttle:1..3 --puzzle pancake:4321 --algo nbs --algo bfs "+
			"--repeats 2 --min-time 0 --memory-limit 256MiB --no-report --out "+folder)...)
		return recordsIn(t, output(t, dir, "./user.exe", "export", folder, "--format", "jsonl"))
	}
	table := func(records []bench.Record) (rows []string) {
		for _, r := range records {
			rows = append(rows, fmt.Sprint(r.Instance, r.Search, r.Repeat, r.Outcome, *r.Cost, r.Counters, r.Code))
		}
		slices.Sort(rows)
		return rows
	}
	build()
	before := run("results")

	var replaced []bench.Record
	for i, edit := range []struct {
		file, old, new string
	}{
		{"main.go", "algos.BFS(", "wastefulIfHard("},
		{"main.go", "wastefulIfHard(", "slower("},
		{"puzzles.go", "\treturn buf", "\treturn append(buf, stack)"},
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
			if kept != (old.BuiltinSearch && old.BuiltinPuzzle) || old.Build == fresh[0].Build {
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
