package table

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/puzzlebench/puzzlebench/internal/words"
)

// latexSymbols avoids the TS1 encoding (\textmu, \textpm, \$), which a plain
// installation sets in Type 3 fonts.
var latexSymbols = map[rune]string{
	'&': `\&`, '%': `\%`, '#': `\#`, '_': `\_`, '{': `\{`, '}': `\}`,
	'\\': `\textbackslash{}`, '~': `\~{}`, '^': `\^{}`, '`': "\\`{}",
	'<': `\textless{}`, '>': `\textgreater{}`, '|': `\textbar{}`, '"': `\texttt{"}`,
	'–': `\textendash{}`, '—': `\textemdash{}`, '…': `\dots{}`, '\u00a0': `~`,
	'‘': `\textquoteleft{}`, '’': `\textquoteright{}`, '“': `\textquotedblleft{}`, '”': `\textquotedblright{}`,
	'ß': `\ss{}`, 'æ': `\ae{}`, 'Æ': `\AE{}`, 'œ': `\oe{}`, 'Œ': `\OE{}`,
	'ø': `\o{}`, 'Ø': `\O{}`, 'ł': `\l{}`, 'Ł': `\L{}`, 'ı': `\i{}`,
}

// latexMath has the characters that are set as mathematics, among them all the Greek
// letters. LaTeX has no command for one that looks like a Latin letter.
var latexMath = map[rune]string{
	'$': `\mathdollar`, '†': `\dagger`, '‡': `\ddagger`, '§': `\mathsection`, 'µ': `\mu`,
	'±': `\pm`, '÷': `\div`, '×': `\times`, '−': `-`, '·': `\cdot`,
	'∗': `\ast`, '′': `{}'`, '∞': `\infty`, 'ℓ': `\ell`,
	'≥': `\geq`, '≤': `\leq`, '≠': `\neq`, '≈': `\approx`, '→': `\rightarrow`, '←': `\leftarrow`,

	'α': `\alpha`, 'β': `\beta`, 'γ': `\gamma`, 'δ': `\delta`, 'ε': `\varepsilon`, 'ζ': `\zeta`,
	'η': `\eta`, 'θ': `\theta`, 'ι': `\iota`, 'κ': `\kappa`, 'λ': `\lambda`, 'μ': `\mu`,
	'ν': `\nu`, 'ξ': `\xi`, 'ο': `o`, 'π': `\pi`, 'ρ': `\rho`, 'σ': `\sigma`,
	'τ': `\tau`, 'υ': `\upsilon`, 'φ': `\varphi`, 'χ': `\chi`, 'ψ': `\psi`, 'ω': `\omega`,
	'ς': `\varsigma`, 'ϵ': `\epsilon`, 'ϑ': `\vartheta`, 'ϖ': `\varpi`, 'ϱ': `\varrho`, 'ϕ': `\phi`,

	'Α': `\mathrm{A}`, 'Β': `\mathrm{B}`, 'Γ': `\Gamma`, 'Δ': `\Delta`, 'Ε': `\mathrm{E}`, 'Ζ': `\mathrm{Z}`,
	'Η': `\mathrm{H}`, 'Θ': `\Theta`, 'Ι': `\mathrm{I}`, 'Κ': `\mathrm{K}`, 'Λ': `\Lambda`, 'Μ': `\mathrm{M}`,
	'Ν': `\mathrm{N}`, 'Ξ': `\Xi`, 'Ο': `\mathrm{O}`, 'Π': `\Pi`, 'Ρ': `\mathrm{P}`, 'Σ': `\Sigma`,
	'Τ': `\mathrm{T}`, 'Υ': `\Upsilon`, 'Φ': `\Phi`, 'Χ': `\mathrm{X}`, 'Ψ': `\Psi`, 'Ω': `\Omega`,
	'∆': `\Delta`,

	'⁰': `{}^0`, '¹': `{}^1`, '²': `{}^2`, '³': `{}^3`, '⁴': `{}^4`,
	'⁵': `{}^5`, '⁶': `{}^6`, '⁷': `{}^7`, '⁸': `{}^8`, '⁹': `{}^9`,
	'₀': `{}_0`, '₁': `{}_1`, '₂': `{}_2`, '₃': `{}_3`, '₄': `{}_4`,
	'₅': `{}_5`, '₆': `{}_6`, '₇': `{}_7`, '₈': `{}_8`, '₉': `{}_9`,
}

// latexMathAccents are the combining marks of modern Greek.
var latexMathAccents = map[rune]string{'\u0301': `\acute`, '\u0308': `\ddot`}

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
	for _, r := range norm.NFC.String(words.Printable(text)) {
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
	if symbol, ok := latexMath[r]; ok {
		return `\ensuremath{` + symbol + "}"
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
	if len(parts) == 2 && latexMath[parts[0]] != "" && latexMathAccents[parts[1]] != "" {
		return `\ensuremath{` + latexMathAccents[parts[1]] + "{" + latexMath[parts[0]] + "}}"
	}
	return fmt.Sprintf("[%U]", r)
}
