//go:build long

package project

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheExtendingPageIsAModuleThatWorks(t *testing.T) {
	t.Parallel()
	page, files := filepath.Join(root, "docs", "extending.md"), map[string]string{}
	for _, code := range blocks(read(t, page), "go") {
		files[strings.Fields(code)[1]] = code // the first line is a comment with the file's name
	}
	dir := userModule(t, files)
	sh, transcript := shell{dir, t.TempDir(), t.TempDir()}, ""
	for _, f := range fences(t, page) {
		// userModule has done the work of "go mod".
		transcript += sh.follow(t, f, func(s step) bool { return strings.HasPrefix(s.line, "go mod ") })
	}
	for _, want := range []string{
		"BenchmarkSearch/puzzle=knight/size=9/algo=plain/sym=on", "BenchmarkSearch/puzzle=peg/size=5/algo=plain/sym=off", "99/99", "report.html",
	} {
		if !strings.Contains(transcript, want) {
			t.Errorf("the output lacks %q:\n%s", want, transcript)
		}
	}
	if !regexp.MustCompile(`algo=plain.* [1-9][0-9.]* improved/op`).MatchString(transcript) {
		t.Errorf("no benchmark gives the search's own counter:\n%s", transcript)
	}
	if !regexp.MustCompile(`(?ms)^puzzle,algorithm,[^\n]*,counters\.improved$.*^knight:\d+,plain:[^\n]*,[1-9]\d*$`).MatchString(transcript) {
		t.Errorf("the CSV does not give the search's own counter:\n%s", transcript)
	}
	if !strings.HasPrefix(read(t, filepath.Join(dir, "improved.pdf")), "%PDF") {
		t.Error("improved.pdf is no PDF")
	}
}
