package table

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestLaTeXSetsEveryGreekLetter(t *testing.T) {
	const greek = "αβγδεζηθικλμνξοπρςστυφχψω ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ Ωμέγα ϕ₁ \u2126"
	if text := EscapeLaTeX(greek); strings.Contains(text, "U+") || !strings.Contains(text, `\omega`) {
		t.Fatalf("the letters become %s", text)
	}
	if _, err := exec.LookPath("pdflatex"); err != nil {
		t.Skip("pdflatex is not installed")
	}
	text := EscapeLaTeX(greek + " " + string(slices.Sorted(maps.Keys(latexMath))))
	paper := `\documentclass{article}\tracinglostchars=3\begin{document}` +
		text + `\par{\bfseries\boldmath ` + text + `}\end{document}`
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "paper.tex"), []byte(paper), 0o666); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex")
	cmd.Dir = dir
	if log, err := cmd.Output(); err != nil {
		t.Errorf("pdflatex: %v\n%s", err, log)
	}
}
