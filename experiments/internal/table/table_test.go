package table

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

var sample = Table{
	Caption: "50% of\nruns",
	Columns: []Column{{Title: "Search"}, {Title: "Time", Numeric: true}},
	Rows: [][]Cell{
		{{Text: "[a|b]"}, {Text: "12 µs", Best: true}},
		{{Text: "<b>"}, {Text: "1 s"}},
	},
}

func TestEachFormKeepsTextAsText(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{sample.Text(), "Search   Time\n[a|b]   12 µs\n<b>       1 s\n"},
		{sample.Markdown(), `50% of runs

| Search   |      Time |
|----------|----------:|
| \[a\|b\] | **12 µs** |
| \<b\>    |       1 s |
`},
		{sample.LaTeX(), `% \caption{50\% of runs}
\begin{tabular}{@{}lr@{}}
\toprule
Search                     &                                      Time \\
\midrule
{}[a\textbar{}b]             & {\bfseries\boldmath 12 \ensuremath{\mu}s} \\
\textless{}b\textgreater{} &                                       1 s \\
\bottomrule
\end{tabular}
`},
	} {
		if diff := cmp.Diff(c.want, c.got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestEscapeLaTeX(t *testing.T) {
	for text, want := range map[string]string{
		`<b>&_%#{x}`:   `\textless{}b\textgreater{}\&\_\%\#\{x\}`,
		`\input{x}`:    `\textbackslash{}input\{x\}`,
		"Moré Erdős í": `Mor\'{e} Erd\H{o}s \'{\i}`,
		"More\u0301":   `Mor\'{e}`,
		"--out":        `-{}-out`,
		"a\n\nb":       `a  b`,
		"中":            `[U+4E2D]`,
	} {
		if got := EscapeLaTeX(text); got != want {
			t.Errorf("EscapeLaTeX(%q) = %s, want %s", text, got, want)
		}
	}
}
