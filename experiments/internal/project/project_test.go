package project

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
)

const module = "github.com/puzzlebench/puzzlebench"

// Debugging information is most of the time that linking takes.
const noDebugInfo = "-ldflags=-s -w"

// root is the repository's folder.
var root, _ = filepath.Abs("../../..")

// output runs a command that must succeed.
func output(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
	var stderr strings.Builder
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", strings.Join(args, " "), err, out, &stderr)
	}
	return string(out)
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func TestImportsPointOnlyDownTheLayout(t *testing.T) {
	layout := []string{"experiments", "plots", "bench", "puzzles", "algos", module, "internal"}
	level := func(pkg string) int {
		folder := module // for the package at the root
		if rest, below := strings.CutPrefix(pkg, module+"/"); below {
			folder, _, _ = strings.Cut(rest, "/")
		}
		return slices.Index(layout, folder)
	}
	const format = `{{.ImportPath}} {{join .Imports " "}} {{join .TestImports " "}} {{join .XTestImports " "}}`
	for line := range strings.Lines(output(t, root, "go", "list", "-tags=long,browser", "-f", format, "./...")) {
		imports := strings.Fields(line)
		pkg := imports[0]
		if level(pkg) < 0 {
			t.Errorf("%s is outside the five folders and internal", pkg)
		}
		for _, imported := range imports[1:] {
			if strings.HasPrefix(imported, module+"/") && level(imported) < level(pkg) {
				t.Errorf("%s imports %s, which is above it", pkg, imported)
			}
			if strings.HasPrefix(imported, "gonum.org/v1/plot") && level(pkg) != slices.Index(layout, "plots") {
				t.Errorf("%s imports %s, which only plots may", pkg, imported)
			}
		}
	}
}

func TestTheAnalysisKnowsNoSearchByName(t *testing.T) {
	var names []string
	for _, s := range bench.Builtin().Searches {
		if s.Name != "auto" && s.Name != "cover" { // also a width of figure, and a table of the report
			names = append(names, s.Name)
		}
	}
	named := regexp.MustCompile(`\b(` + strings.Join(names, "|") + `)\b`)
	const internal = "experiments/internal/"
	for _, dir := range []string{"bench/results", "plots", internal + "report", internal + "table", internal + "source"} {
		files, err := filepath.Glob(filepath.Join(root, dir, "*.go"))
		if err != nil || len(files) == 0 {
			t.Fatalf("no code in %s: %v", dir, err)
		}
		for _, path := range files {
			if strings.HasSuffix(path, "_test.go") || filepath.Base(path) == "migrate.go" {
				continue
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			for node := range ast.Preorder(file) {
				if text, ok := node.(*ast.BasicLit); ok && named.MatchString(text.Value) {
					t.Errorf("%s names a search in %s; let its entry declare a trait", path, text.Value)
				}
			}
		}
	}
}
