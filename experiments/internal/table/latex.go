package table

import (
	"fmt"
	"slices"
	"strings"
)

// LaTeX returns a tabular that needs only the booktabs package. The float and
// its placement are the author's, so the caption stands in a comment. The notes
// and the caveat are also printed under the table, where an author with a caption
// of their own sees them.
func (t *Table) LaTeX() string {
	t = t.fitted()
	var b strings.Builder
	if caption := t.FullCaption(); caption != "" {
		fmt.Fprintf(&b, "%% \\caption{%s}\n", EscapeLaTeX(caption))
	}
	setting, width := t.setting()
	if misfit := t.Misfit(); misfit != "" {
		fmt.Fprintf(&b, "%% Note that %s.\n", misfit)
	} else if width > columnWidth {
		fmt.Fprintf(&b, "%% About %.1f inches wide: on a page of two columns it needs table*.\n", width/inch)
	}
	if setting != usual {
		b.WriteString(`\begingroup` + setting.preamble + "%\n")
	}
	b.WriteString(`\begin{tabular}{@{}`)
	for _, c := range t.Columns {
		if c.Numeric {
			b.WriteByte('r')
		} else {
			b.WriteByte('l')
		}
	}
	b.WriteString("@{}}\n\\toprule\n")
	b.WriteString(t.groupLine())
	for i, row := range t.aligned(Column.lower, func(c Cell) string {
		if c.Best {
			return `{\bfseries\boldmath ` + EscapeLaTeX(c.Text) + "}"
		}
		return EscapeLaTeX(c.Text)
	}) {
		line := strings.Join(row, " & ")
		// The \\ or the rule above would take one of these as its argument.
		if strings.IndexAny(strings.TrimSpace(line), "[*(") == 0 {
			line = "{}" + line
		}
		b.WriteString(line + " \\\\\n")
		if _, breaks := slices.BinarySearch(t.Breaks, i); i == 0 || breaks {
			b.WriteString("\\midrule\n")
		}
	}
	b.WriteString("\\bottomrule\n")
	for _, line := range t.footLines(width) {
		fmt.Fprintf(&b, "\\multicolumn{%d}{@{}l@{}}{\\footnotesize %s} \\\\\n", len(t.Columns), EscapeLaTeX(line))
	}
	b.WriteString("\\end{tabular}")
	if setting != usual {
		b.WriteString(`\endgroup`)
	}
	b.WriteString("\n")
	return b.String()
}

// A span is a run of columns under one Group, or one column that has none.
type span struct {
	title      string
	first, end int
}

func (t *Table) spans() (spans []span) {
	for j, c := range t.Columns {
		if last := len(spans) - 1; last >= 0 && c.Group != "" && spans[last].title == c.Group {
			spans[last].end++
		} else {
			spans = append(spans, span{c.Group, j, j + 1})
		}
	}
	return spans
}

// groupLine returns the upper line of the heading, if there is one, and its rules.
func (t *Table) groupLine() string {
	var titles []string
	rules := ""
	for _, s := range t.spans() {
		if s.title == "" {
			titles = append(titles, "")
			continue
		}
		align, trim := "c", "lr"
		if s.end == len(t.Columns) {
			align, trim = "c@{}", "l"
		}
		titles = append(titles, fmt.Sprintf(`\multicolumn{%d}{%s}{%s}`, s.end-s.first, align, EscapeLaTeX(s.title)))
		rules += fmt.Sprintf(`\cmidrule(%s){%d-%d}`, trim, s.first+1, s.end)
	}
	if rules == "" {
		return ""
	}
	return strings.Join(titles, " & ") + " \\\\\n" + rules + "\n"
}

// footScale is the width of footnotesize type, and leastFootWidth the least room
// that the notes take under a narrow table.
const (
	footScale      = 0.85
	leastFootWidth = 2 * inch
)

// footLines breaks the notes and the caveat into lines no wider than the table.
func (t *Table) footLines(width float64) (lines []string) {
	for word := range strings.FieldsSeq(t.foot()) {
		last := len(lines) - 1
		if last >= 0 && footScale*textWidth(lines[last]+" "+word, false) < max(width, leastFootWidth) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
