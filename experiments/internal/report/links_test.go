package report

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAReportLinksToThePagesBesideItAndLeavesThemAlone(t *testing.T) {
	files := map[string]string{
		"pages/shuttle.html": "1", "pages/pegs.html": "2", "pages/a #1 & 50%41.html": "3",
		"pages/notes.txt": "4", "pages/.hidden.html": "5", "pages/folder.html/inner.html": "6",
	}
	dir := folderWith(t, files)
	src := smallSource("peg")
	src.Path = dir
	top, _, _ := strings.Cut(write(t, src, dir, nil), `<div class="figures">`)
	var got [][2]string
	for _, m := range regexp.MustCompile(`<a href="([^"]*)">([^<]*)</a>`).FindAllStringSubmatch(top, -1) {
		got = append(got, [2]string{html.UnescapeString(m[1]), m[2]})
	}
	want := [][2]string{
		{"pages/a%20%231%20&%2050%2541.html", "a #1 &amp; 50%41.html"},
		{"pages/pegs.html", "pegs.html"},
		{"pages/shuttle.html", "shuttle.html"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}

	_, err := Replace(&src, dir)
	must(t, err)
	wantAll(t, contents(t, dir, pageName), `href="pages/pegs.html"`)
	must(t, Remove(dir))
	for name, text := range files {
		wantAll(t, contents(t, dir, name), text)
	}
}

func TestAReportWithoutPagesDoesNotMentionThem(t *testing.T) {
	for _, file := range []string{"other.html", "pages", "pages/notes.txt"} {
		page := write(t, smallSource("peg"), folderWith(t, map[string]string{file: "the author's"}), nil)
		wantNone(t, page, "Pages", "pages/")
	}
}
