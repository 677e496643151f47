package report

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// typeset runs pdflatex, and returns its output and whether it went to the end.
func typeset(t *testing.T, preamble, body string) (log string, ok bool) {
	t.Helper()
	if _, err := exec.LookPath("pdflatex"); err != nil {
		t.Skip("pdflatex is not installed")
	}
	paper := `\documentclass{article}` + preamble + `\begin{document}` + body + `\end{document}`
	cmd := exec.Command("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex")
	cmd.Dir = folderWith(t, map[string]string{"paper.tex": paper})
	cmd.Env = append(os.Environ(), "max_print_line=1000")
	out, err := cmd.Output()
	return string(out), err == nil
}

func TestAKeyWithTwoValuesStopsLaTeX(t *testing.T) {
	t.Parallel()
	plain := func(name string, nodes int64) string {
		all := lineUp(t, runs("peg", "bfs", nodes))
		text, _ := macros(name, all, all, new(exhibits))
		return string(text)
	}
	packed := func(nodes int64) string {
		m := &macroFile{experiment: "adhoc"}
		m.WriteString(macrosHead)
		resultsOnInstances(lineUp(t, runs("peg", "bfs", nodes, nodes, nodes, nodes)).Set, nil).writePacked(m)
		return m.String()
	}
	const older = `\providecommand{\pbdef}[2]{\expandafter\def\csname pb@\detokenize{#1}\endcsname{#2}}
\pbdef{adhoc/peg:1/bfs/expanded}{7}`
	for name, c := range map[string]struct {
		files string
		stops bool
	}{
		"different values":         {plain("adhoc", 7) + plain("adhoc", 8), true},
		"after an older file":      {older + plain("adhoc", 8), true},
		"before an older file":     {plain("adhoc", 8) + older, true},
		"different packed values":  {packed(7) + packed(8), true},
		"packed and plain values":  {plain("adhoc", 8) + packed(7), true},
		"equal values":             {older + plain("adhoc", 7) + plain("adhoc", 7), false},
		"equal packed values":      {packed(7) + packed(7), false},
		"experiments of two names": {plain("adhoc", 7) + plain("other", 8), false},
	} {
		log, ok := typeset(t, c.files, `\typeout{It is \pb{adhoc/peg:1/bfs/expanded}.}`)
		want := "It is 7."
		if c.stops {
			want = "puzzlebench report DIR --name NAME"
		}
		if ok == c.stops || !strings.Contains(log, want) {
			t.Errorf("%s: no %q in:\n%s", name, want, log)
		}
	}
}
