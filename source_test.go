package puzzlebench

import (
	"io/fs"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"
)

func TestOnlyWhatSearchesAndMeasuresChangesTheIdentity(t *testing.T) {
	files := fstest.MapFS{}
	err := fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = new(fstest.MapFile)
			files[name].Data, err = source.ReadFile(name)
		}
		return err
	})
	if err != nil || identityOf(files) != SourceIdentity() {
		t.Fatalf("a copy of the source has another identity; %v", err)
	}
	for name, counts := range map[string]bool{
		"algos/astar.go":                           true,
		"algos/internal/engine/budget.go":          true,
		"puzzles/peg/internal/fewest/weights.json": true,
		"bench/job.go":                             true,
		"experiments/internal/runner/stopwatch.go": true,
		"experiments/internal/runner/main_test.go": false,
		"bench/results.go":                         false,
		"bench/results/compare.go":                 false,
		"plots/figure.go":                          false,
	} {
		file := files[name]
		changed := false
		if file != nil {
			files[name] = &fstest.MapFile{Data: []byte("edited")}
			changed = identityOf(files) != SourceIdentity()
			files[name] = file
		}
		if changed != counts {
			t.Errorf("an edit of %s changes the identity: %t, want %t", name, changed, counts)
		}
	}
}

func TestAllThatTheSearchesAndPuzzlesAreBuiltFromIsEmbedded(t *testing.T) {
	const format = `{{range .GoFiles}}{{$.ImportPath}}/{{.}} {{end}}{{range .EmbedFiles}}{{$.ImportPath}}/{{.}} {{end}}` +
		`{{range .SFiles}}{{$.ImportPath}}/{{.}} {{end}}`
	out, err := exec.CommandContext(t.Context(), "go", "list", "-f", format, "./algos/...", "./puzzles/...").Output()
	if err != nil || len(out) == 0 {
		t.Fatalf("cannot list the source: %v", err)
	}
	for file := range strings.FieldsSeq(string(out)) {
		name := strings.TrimPrefix(file, "github.com/puzzlebench/puzzlebench/")
		if _, err := fs.Stat(source, name); err != nil && !strings.HasPrefix(name, "algos/algotest/") {
			t.Errorf("an edit of %s would leave its records current; add it to the patterns in source.go", name)
		}
	}
}
