package report

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

func smallSource(variant string) source.Source {
	return source.Source{Name: "adhoc", Records: runs(variant, "bfs", 5)}
}

func TestAReportReplacesNoFileThatItDidNotWrite(t *testing.T) {
	for _, file := range []string{macrosName, pageName, "tables/solved.tex", "figures/cactus-time.pdf"} {
		dir := folderWith(t, map[string]string{file: "the author's"})
		_, err := Write(new(smallSource("peg")), dir, nil)
		if err == nil || !strings.Contains(err.Error(), file) {
			t.Errorf("over %s the error is %v", file, err)
		}
		if entries, _ := os.ReadDir(dir); len(entries) != 1 || Exists(dir) {
			t.Errorf("beside %s there are %v", file, entries)
		}
		if err := Remove(dir); err != nil {
			t.Fatal(err)
		}
		wantAll(t, contents(t, dir, file), "the author's")
	}
}

func TestAReportRemovesNoFileThatItDidNotWrite(t *testing.T) {
	dir := folderWith(t, map[string]string{"tables/grades.tex": "the author's"})
	write(t, smallSource("peg"), dir, nil)
	if err := atomicfile.WriteFile(filepath.Join(dir, macrosName), []byte("the author's")); err != nil {
		t.Fatal(err)
	}
	if _, err := Replace(new(smallSource("peg")), dir); err == nil {
		t.Error("the author's macros were no obstacle")
	}
	wantAll(t, contents(t, dir, "tables/grades.tex"), "the author's")
	wantAll(t, contents(t, dir, macrosName), "the author's")
}

func TestAReportThatKeptNoListIsReplaced(t *testing.T) {
	const olderMacros = `% Numbers to quote: \input this file, then write \pb{KEY} with a key from below.
\providecommand{\pbdef}[2]{\expandafter\def\csname pb@\detokenize{#1}\endcsname{#2}}`
	const olderPage = `<title>adhoc: puzzlebench report</title><a href="tables/solved.tex">LaTeX</a>`
	for _, files := range []map[string]string{{pageName: olderPage}, {}} {
		files[macrosName], files["tables/solved.tex"] = olderMacros, "older"
		dir := folderWith(t, files)
		write(t, smallSource("peg"), dir, nil)
		wantAll(t, contents(t, dir, "tables/solved.tex"), "bfs")
	}
}

func TestAReportThatFailedHalfwayIsReplaced(t *testing.T) {
	dir := t.TempDir()
	if _, _, err := claimFiles(dir, fileList{Own: []string{"tables/solved.tex"}}); err != nil {
		t.Fatal(err)
	}
	if err := atomicfile.WriteFile(filepath.Join(dir, "tables/solved.tex"), []byte("earlier")); err != nil {
		t.Fatal(err)
	}
	write(t, smallSource("peg"), dir, nil)
}

func TestOnlyAResultFolderLosesTheTablesOfOtherPuzzles(t *testing.T) {
	dir := t.TempDir()
	for _, variant := range slices.Repeat([]string{"peg", "shuttle"}, 2) {
		write(t, smallSource(variant), dir, nil)
	}
	summary := filepath.Join(dir, "tables/summary-peg.tex")
	if !exists(summary) {
		t.Error("the table of another experiment is gone")
	}
	own := smallSource("shuttle")
	own.Path = dir
	write(t, own, dir, nil)
	if exists(summary) {
		t.Error("the folder keeps a table that its records do not give")
	}
}
