package report

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
)

// pdflatex has room for about 5 MB of macros' names, and 5 million tokens of
// their texts, of which LaTeX itself and the paper need a good part.
const (
	// maxPlainKeyBytes is the most that the results on instances take as a macro each.
	maxPlainKeyBytes = 1_500_000
	// Past any of these, even packed results are left to LuaLaTeX, whose memory grows.
	maxPackedNameBytes = 3_000_000
	maxPackedNames     = 250_000
	maxPackedTokens    = 2_400_000
	// leastShared is the fewest uses for which a value saves room by having a macro.
	leastShared = 4
)

// packedHead gives \pb a second place to look. An instance has one macro, which
// lists each search's number and then its values; \pbindex numbers the searches
// and the fields. Like the plain \pb, this one works by expansion alone.
// What \pbsplit has left over is /// only for a key of four parts, so that stands
// in the key of each search.
const packedHead = `% The results on each instance are packed, as TeX has no room for a macro each.
% Their keys are NAME/INSTANCE/SEARCH/FIELD, with the searches and fields that \pbindex lists.
\def\pbindex#1#2{\pbdef{/#1}{#2}}
\def\pbinstance#1#2{\pbdef{//#1}{#2}}
\def\pbchoose#1{\ifcsname pb@#1\endcsname\expandafter\pbfirst\else\expandafter\pbsecond\fi}
\def\pbbelow#1#2{\ifnum#1<#2 \expandafter\pbfirst\else\expandafter\pbsecond\fi}
\long\def\pbfirst#1#2{#1}
\long\def\pbsecond#1#2{#2}
\def\pb#1{\pbchoose{\detokenize{#1}}{\csname pb@\detokenize{#1}\endcsname}{\expandafter\pbsplit\detokenize{#1}////\pbend{#1}}}
\def\pbsplit#1/#2/#3/#4/#5\pbend{\pbchoose{//#1/#2}{\pbchoose{/#1/s#5#3}{\pbchoose{/#1/f/#4}%
  {\expandafter\expandafter\expandafter\pbseek\csname pb@//#1/#2\endcsname{99999999}{}\pbend
   {\csname pb@/#1/s#5#3\endcsname}{\csname pb@/#1/f/#4\endcsname}}\pbnone}\pbnone}\pbnone}
\def\pbseek#1#2#3\pbend#4{\pbbelow{#1}{#4}{\pbseek#3\pbend{#4}}{\pbbelow{#4}{#1}{\pbsecond}{\pbfirst}{\pbfield{#2}}{\pbfirst\pbnone}}}
\def\pbfield#1#2{\pbpick{#2}#1\pbnone\pbend}
\def\pbpick#1#2#3\pbend{\pbbelow{#1}{1}{\pbtake{#2}}{\expandafter\pbpick\expandafter{\the\numexpr#1-1\relax}#3\pbnone\pbend}}
\def\pbtake#1{\ifx\pbnone#1\expandafter\pbsecond\else\expandafter\pbfirst\fi{\pbfirst{#1}}\pbnone}
\def\pbnone#1{\PackageError{puzzlebench}{No result has the key \detokenize{#1}}{See macros.tex for the keys.}}
`

// needsLuaLaTeX ends the file for any other engine.
const needsLuaLaTeX = `\ifdefined\directlua\else
\PackageWarning{puzzlebench}{Only LuaLaTeX has room for the results on the remaining instances}\expandafter\endinput\fi
`

// instanceResults holds the values of the keys INSTANCE/SEARCH/FIELD.
type instanceResults struct {
	searches, fields numbering
	instances        []instanceResult
	// uses counts each value, and keyBytes the length of all the keys.
	uses     map[string]int
	keyBytes int
}

type instanceResult struct {
	name string
	// values is by search, and then by field. It is empty where there is none.
	values [][]string
}

// A numbering gives each name the next number, as it comes.
type numbering struct {
	names   []string
	numbers map[string]int
}

func (n *numbering) of(name string) int {
	i, known := n.numbers[name]
	if !known {
		if n.numbers == nil {
			n.numbers = map[string]int{}
		}
		i = len(n.names)
		n.numbers[name] = i
		n.names = append(n.names, name)
	}
	return i
}

func grown[T any](list []T, index int) []T {
	return append(list, make([]T, max(0, index+1-len(list)))...)
}

func (r *instanceResults) add(instance *instanceResult, search, field, value string) {
	if value == absent {
		return
	}
	s, f := r.searches.of(search), r.fields.of(field)
	instance.values = grown(instance.values, s)
	instance.values[s] = grown(instance.values[s], f)
	instance.values[s][f] = value
	r.uses[value]++
	r.keyBytes += len(instance.name) + len(search) + len(field)
}

func (r *instanceResults) writePlain(m *macroFile) {
	for _, instance := range r.instances {
		for s, values := range instance.values {
			for f, value := range values {
				if value != "" {
					m.define(value, instance.name, r.searches.names[s], r.fields.names[f])
				}
			}
		}
	}
}

// writePacked returns the number of instances that pdflatex has room for.
func (r *instanceResults) writePacked(m *macroFile) (fitting int) {
	m.defineForm(fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, r.searches.names, r.fields.names, r.instances))))
	m.WriteString(packedHead)
	for i, name := range r.searches.names {
		fmt.Fprintf(m, "\\pbindex{%s/s///%s}{%d}\n", m.experiment, macroKey(name), i)
	}
	for i, name := range r.fields.names {
		fmt.Fprintf(m, "\\pbindex{%s/f/%s}{%d}\n", m.experiment, macroKey(name), i)
	}
	p := packer{file: m, uses: r.uses, shared: map[string]string{}}
	p.prefix = `\pbv` + letters(fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(m.experiment))))
	fitting = len(r.instances)
	for i, instance := range r.instances {
		start := m.Len()
		p.write(instance)
		if i < fitting && (p.tokens > maxPackedTokens || p.nameBytes > maxPackedNameBytes || p.names > maxPackedNames) {
			fitting = i
			last := bytes.Clone(m.Bytes()[start:])
			m.Truncate(start)
			m.WriteString(needsLuaLaTeX)
			m.Write(last)
		}
	}
	return fitting
}

// A packer writes instances, and counts the room that they take in TeX.
type packer struct {
	file *macroFile
	uses map[string]int
	// shared holds the macros of frequent values, whose names begin with prefix.
	shared map[string]string
	prefix string

	tokens, names, nameBytes int
}

func (p *packer) write(instance instanceResult) {
	key := p.file.experiment + "/" + macroKey(instance.name)
	p.count(key, 0)
	var row strings.Builder
	for s, values := range instance.values {
		if values == nil {
			continue
		}
		row.WriteString("%\n{" + strconv.Itoa(s) + "}{")
		p.tokens += 6
		for _, value := range values {
			row.WriteString(p.pack(value))
		}
		row.WriteString("}")
	}
	fmt.Fprintf(p.file, "\\pbinstance{%s}{%s}\n", key, row.String())
}

func (p *packer) count(name string, tokens int) {
	p.names++
	p.nameBytes += len(name) + len("pb@//")
	p.tokens += tokens + 2
}

// pack returns a value as one argument. It defines a shared value on its first use.
func (p *packer) pack(value string) string {
	p.tokens++
	if value == "" {
		return `\pbnone`
	}
	if macro, ok := p.shared[value]; ok {
		return macro
	}
	text := "{" + macroValue(value) + "}"
	if p.uses[value] < leastShared {
		p.tokens += len(value) + 1
		return text
	}
	macro := p.prefix + letters(strconv.FormatInt(int64(len(p.shared)), 16))
	p.shared[value] = macro
	p.count(macro, len(text))
	p.file.WriteString(`\def` + macro + text + "\n")
	return macro
}

// letters spells a hexadecimal number without digits, which no macro's name may hold.
func letters(hex string) string {
	return strings.Map(func(r rune) rune {
		if r <= '9' {
			return r - '0' + 'A'
		}
		return r
	}, hex)
}
