package report

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

// macrosHead defines \pb. A key that does not exist stops the build, so that a
// paper never quotes a number that is gone. \detokenize tames _, and the : that
// some languages make active.
const macrosHead = `% Numbers to quote: \input this file, then write \pb{KEY} with a key from below.
\providecommand{\pbdef}[2]{\expandafter\def\csname pb@\detokenize{#1}\endcsname{#2}}
\providecommand{\pb}[1]{\ifcsname pb@\detokenize{#1}\endcsname\csname pb@\detokenize{#1}\endcsname
  \else\PackageError{puzzlebench}{No result has the key \detokenize{#1}}{See macros.tex for the keys.}\fi}
`

// macros returns macros.tex. Every key starts with the experiment's name, so a
// paper can read the files of several.
func macros(experiment string, all *bench.Summary, variants []*variant) []byte {
	b := bytes.NewBufferString(macrosHead)
	define := func(value string, key ...string) {
		if value == absent {
			return
		}
		b.WriteString(`\pbdef{` + macroKey(experiment))
		for _, part := range key {
			b.WriteString("/" + macroKey(part))
		}
		fmt.Fprintf(b, "}{%s}\n", strings.ReplaceAll(table.EscapeLaTeX(value), " ", "~"))
	}
	define(number.Whole(len(all.Instances)), "instances")
	for _, name := range ordered(all.Series) {
		solved, _ := all.Solved(name)
		define(number.Whole(solved), name, "solved")
	}
	for _, v := range variants {
		define(number.Whole(len(v.Instances)), v.name, "instances")
		define(number.Whole(v.means[bench.MetricTime].Common), v.name, "common")
		for _, name := range v.series {
			solved, _ := v.Solved(name)
			define(number.Whole(solved), v.name, name, "solved")
			for _, m := range metrics {
				if mean, ok := v.means[m.Metric].Means[name]; ok {
					define(m.format(mean), v.name, name, "mean-"+m.name)
				}
			}
			if up := v.speedups[name]; up.Pairs > 0 && name != v.baseline {
				define(number.Factor(up.Ratio), v.name, name, "speedup-over", v.baseline)
				define(pValue(up.P), v.name, name, "p-against", v.baseline)
			}
		}
	}
	for _, c := range all.Cells {
		define(string(c.Record.Outcome), c.Instance, c.Series, "outcome")
		if c.Record.Cost != nil {
			define(number.Whole(*c.Record.Cost), c.Instance, c.Series, "cost")
		}
		for _, m := range metrics {
			define(medianCell(c, m).Text, c.Instance, c.Series, m.name)
		}
		e, _ := c.Estimate(bench.MetricTime)
		text, _ := margin(e)
		define(text, c.Instance, c.Series, "time-margin")
	}
	return b.Bytes()
}

// macroKey gives a character that TeX would act on by its code, as (25) for %.
// Different names keep different keys.
func macroKey(name string) string {
	var b strings.Builder
	for i, r := range name {
		plain := r < 128 && (r >= '0' && r <= '9' || r|0x20 >= 'a' && r|0x20 <= 'z' || strings.ContainsRune(":=,.+-_@*", r))
		if plain || r == ' ' && !strings.HasSuffix(name[:i], " ") {
			b.WriteRune(r)
		} else {
			fmt.Fprintf(&b, "(%X)", r)
		}
	}
	return b.String()
}
