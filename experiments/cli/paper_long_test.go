//go:build long

package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The test saves the page's two files, and gives all its commands in order.
func TestThePaperOfTheDocsCompiles(t *testing.T) {
	for _, program := range []string{"sh", "pdflatex", "pdftotext"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is not installed", program)
		}
	}
	if exec.Command("kpsewhich", "booktabs.sty").Run() != nil {
		t.Skip("LaTeX's booktabs is not installed")
	}
	t.Parallel()
	doc, err := os.ReadFile("../../docs/paper.md")
	if err != nil {
		t.Fatal(err)
	}
	code := map[string]string{}
	for _, block := range regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```$").FindAllStringSubmatch(string(doc), -1) {
		code[block[1]] += block[2]
	}
	dir := t.TempDir()
	for name, language := range map[string]string{"paper.toml": "toml", "paper.tex": "latex"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(code[language]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	shell := func(script string) string {
		cmd := exec.CommandContext(t.Context(), "sh", "-e", "-c", script)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "GORACE=atexit_sleep_ms=0")
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v:\n%s", err, out)
		}
		return string(out)
	}
	transcript := shell(code["sh"])
	for _, want := range []string{"paper.pdf (2 pages,", "No outcome, cost or count"} {
		if !strings.Contains(transcript, want) {
			t.Errorf("the output lacks %q:\n%s", want, transcript)
		}
	}
	for _, fault := range []string{"Overfull", "is not written", "will not fit", "smaller limit"} {
		if strings.Contains(transcript, fault) {
			t.Errorf("the output has %q:\n%s", fault, transcript)
		}
	}
	page := shell("pdftotext paper.pdf -")
	for _, want := range []string{"Table 1", "Figure 2", "Heavy tiles", "instances are of Unit tiles", "Focal (w=2)", "10/10", "(p: 0.0"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q:\n%s", want, page)
		}
	}
	if strings.Contains(page, "no optimum is known") {
		t.Errorf("some instance lacks an optimum:\n%s", page)
	}
	shell("for file in tables/main.tex tables/ratios.csv figures/tradeoff.pdf figures/tradeoff.csv figures/cactus.pdf; do " +
		"cmp results/paper/$file results/again/$file; done")
}
