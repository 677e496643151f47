package report

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := atomicfile.WriteFile(filepath.Join(dir, name), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestAReportOfAnyReleaseIsRemovedWithoutTheUsersFiles(t *testing.T) {
	const page = `<title>adhoc: puzzlebench report</title>` +
		`<a href="tables/solved.md"></a><section id="declared"><a href="figures/main.pdf"></a></section>`
	for name, text := range map[string]string{listName: contents(t, "testdata", "list-format1.json"), pageName: page} {
		dir := folderWith(t, map[string]string{
			name: text, "tables/solved.md": "own", "figures/main.pdf": "declared", "figures/mine.pdf": "the user's",
		})
		if err := Remove(dir); err != nil {
			t.Fatal(err)
		}
		for _, gone := range []string{name, "tables/solved.md", "figures/main.pdf"} {
			if exists(filepath.Join(dir, gone)) {
				t.Errorf("with %s, %s is left", name, gone)
			}
		}
		wantAll(t, contents(t, dir, "figures/mine.pdf")+contents(t, dir, retiredFolder, "1/figures/main.pdf"), "user's", "declared")
	}
}

func TestADamagedListOfFilesRemovesNothing(t *testing.T) {
	for _, list := range []string{`{"format": 1, "own": ["paper.tex"]}`, `{"format": 2}`, `{"form`} {
		dir := folderWith(t, map[string]string{listName: list, "paper.tex": ""})
		err := Remove(dir)
		if _, lost := os.Stat(filepath.Join(dir, "paper.tex")); err == nil || !strings.Contains(err.Error(), "delete it") || lost != nil {
			t.Errorf("%s: error %v, and for the paper %v", list, err, lost)
		}
	}
}
