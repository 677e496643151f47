package table

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// manyColumns is the most that fit across a page at LaTeX's usual spacing.
const manyColumns = 8

// LaTeX returns a tabular that needs only the booktabs package. The float and
// its placement are the author's, so the caption stands in a comment.
func (t *Table) LaTeX() string {
	var b strings.Builder
	if t.Caption != "" {
		fmt.Fprintf(&b, "%% \\caption{%s}\n", EscapeLaTeX(t.Caption))
	}
	tight := len(t.Columns) > manyColumns
	if tight {
		b.WriteString("\\begingroup\\setlength{\\tabcolsep}{4pt}%\n")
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
	for i, row := range t.aligned(func(c Cell) string {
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
		if i == 0 {
			b.WriteString("\\midrule\n")
		}
	}
	b.WriteString("\\bottomrule\n\\end{tabular}")
	if tight {
		b.WriteString(`\endgroup`)
	}
	b.WriteString("\n")
	return b.String()
}

// latexSymbols avoids the TS1 encoding (\textmu, \textpm, \$), which a plain
// installation sets in Type 3 fonts.
var latexSymbols = map[rune]string{
	'&': `\&`, '%': `\%`, '#': `\#`, '_': `\_`, '{': `\{`, '}': `\}`,
	'$': `\ensuremath{\mathdollar}`, '\\': `\textbackslash{}`, '~': `\~{}`, '^': `\^{}`, '`': "\\`{}",
	'<': `\textless{}`, '>': `\textgreater{}`, '|': `\textbar{}`, '"': `\texttt{"}`,
	'µ': `\ensuremath{\mu}`, 'μ': `\ensuremath{\mu}`, '±': `\ensuremath{\pm}`, '×': `\ensuremath{\times}`,
	'≥': `\ensuremath{\geq}`, '≤': `\ensuremath{\leq}`, '→': `\ensuremath{\rightarrow}`, '−': `\ensuremath{-}`,
	'α': `\ensuremath{\alpha}`, 'β': `\ensuremath{\beta}`, 'ε': `\ensuremath{\varepsilon}`, 'τ': `\ensuremath{\tau}`,
	'†': `\ensuremath{\dagger}`, '–': `\textendash{}`, '—': `\textemdash{}`, '…': `\dots{}`, '\u00a0': `~`,
	'‘': `\textquoteleft{}`, '’': `\textquoteright{}`, '“': `\textquotedblleft{}`, '”': `\textquotedblright{}`,
	'ß': `\ss{}`, 'æ': `\ae{}`, 'Æ': `\AE{}`, 'œ': `\oe{}`, 'Œ': `\OE{}`,
	'ø': `\o{}`, 'Ø': `\O{}`, 'ł': `\l{}`, 'Ł': `\L{}`, 'ı': `\i{}`,
}

// latexAccents are the combining marks that every font encoding has.
var latexAccents = map[rune]string{
	'\u0300': "`", '\u0301': "'", '\u0302': "^", '\u0303': "~", '\u0304': "=", '\u0306': "u", '\u0307': ".",
	'\u0308': `"`, '\u030a': "r", '\u030b': "H", '\u030c': "v", '\u0323': "d", '\u0327': "c",
}

// EscapeLaTeX returns ASCII source that prints text, with no package loaded.
// A character that plain LaTeX cannot set is given by its code, as [U+4E2D].
func EscapeLaTeX(text string) string {
	var b strings.Builder
	var last rune
	for _, r := range norm.NFC.String(printable(text)) {
		if r == last && strings.ContainsRune("-,'", r) {
			b.WriteString("{}") // or the pair becomes a ligature
		}
		b.WriteString(latexOf(r))
		last = r
	}
	return b.String()
}

func latexOf(r rune) string {
	if symbol, ok := latexSymbols[r]; ok {
		return symbol
	}
	if r < utf8.RuneSelf {
		return string(r)
	}
	parts := []rune(norm.NFD.String(string(r)))
	if len(parts) == 2 && parts[0] < utf8.RuneSelf && latexAccents[parts[1]] != "" {
		letter := string(parts[0])
		if letter == "i" && parts[1] != '\u0323' {
			letter = `\i`
		}
		return `\` + latexAccents[parts[1]] + "{" + letter + "}"
	}
	return fmt.Sprintf("[%U]", r)
}
