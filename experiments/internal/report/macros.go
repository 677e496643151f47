package report

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

const macrosSignature = `% Numbers to quote: \input this file, then write \pb{KEY} with a key from below.`

// macrosHead defines \pb. A key that does not exist stops the build, so that a
// paper never quotes a number that is gone, and so does a key that gets a second
// value. \pbdef replaces that of an older file, which lacks that check. \detokenize
// tames _, and the : that some languages make active.
const macrosHead = macrosSignature + `
\def\pbdef#1#2{\def\pbvalue{#2}\ifcsname pb@\detokenize{#1}\endcsname
  \expandafter\ifx\csname pb@\detokenize{#1}\endcsname\pbvalue\else\pbclash{#1}\fi\fi
  \expandafter\let\csname pb@\detokenize{#1}\endcsname\pbvalue}
\def\pbclash#1{\PackageError{puzzlebench}{The key \detokenize{#1}\MessageBreak
  is defined twice, with different values.\MessageBreak Give each experiment a name of its own, with\MessageBreak
  puzzlebench report DIR --name NAME,\MessageBreak or name = \string"NAME\string" in an experiment file}%
  {Every key begins with the name of its experiment.}}
\def\pbform#1#2{\pbdef{#1/INSTANCE/SEARCH/FIELD}{#2}}
\providecommand{\pb}[1]{\ifcsname pb@\detokenize{#1}\endcsname\csname pb@\detokenize{#1}\endcsname
  \else\PackageError{puzzlebench}{No result has the key \detokenize{#1}}{See macros.tex for the keys.}\fi}
`

// A macroFile is macros.tex. Every key starts with the experiment's name, so a
// paper can read the files of several.
type macroFile struct {
	bytes.Buffer
	experiment string
}

func (m *macroFile) define(value string, key ...string) {
	if value == absent {
		return
	}
	m.WriteString(`\pbdef{` + m.experiment)
	for _, part := range key {
		m.WriteString("/" + macroKey(part))
	}
	m.WriteString("}{" + macroValue(value) + "}\n")
}

// defineForm stands in for \pbdef's check where results are packed, and so have no
// macro each to compare. The form is then a checksum of them.
func (m *macroFile) defineForm(form string) { fmt.Fprintf(m, "\\pbform{%s}{%s}\n", m.experiment, form) }

// defineText keeps the spaces at which a line may break. The key is there even with
// nothing to say, so that a caption can always quote it.
func (m *macroFile) defineText(key, text string) {
	fmt.Fprintf(m, "\\pbdef{%s/%s}{%s}\n", m.experiment, key, table.EscapeLaTeX(text))
}

func macroValue(text string) string { return strings.ReplaceAll(table.EscapeLaTeX(text), " ", "~") }

// macros returns macros.tex. The runs give the keys that every report has, and
// what is shown adds its own if it has pooled them.
func macros(name string, runs, shown *overview, declared *exhibits) (text []byte, warnings []string) {
	m := &macroFile{experiment: macroKey(name)}
	m.WriteString(macrosHead)
	caveat := runs.Caveat()
	m.defineText("caveat", caveat)
	if caveat != "" {
		m.WriteString("% " + table.EscapeLaTeX(caveat) + "\n")
		m.WriteString(`\PackageWarning{puzzlebench}{Some numbers need a caution; see the key caveat in macros.tex}` + "\n")
	}
	for _, f := range declared.Figures {
		m.defineText("figure/"+macroKey(f.Name)+"/caption", f.Caption())
	}
	for _, t := range declared.Tables {
		m.defineText("table/"+macroKey(t.Name)+"/caption", t.Caption) // its notes and its caveat are printed under it
	}
	m.defineTallies(runs.Set)
	for _, v := range runs.variants {
		m.defineVariant(v)
	}
	m.defineGrades(runs.Set)
	for _, v := range runs.variants {
		m.defineGrades(v.Set, v.key)
	}
	unlabelled, _ := runs.Select(results.Query{}) // only a filter can fail
	notes := table.UnmarkedRemarks(unlabelled.AllSeries(), results.MetricCost, results.MetricTime)
	m.defineText("notes", sentences(notes...))
	m.defineText("suboptimality-notes",
		sentences(table.UnmarkedRemarks(unlabelled.AllSeries(), results.MetricSuboptimality)...))
	warnings = m.defineChosen(runs, shown, declared)
	var pooled *results.Set
	if shown != runs {
		pooled = shown.Set
		for _, v := range shown.variants {
			m.defineMeans(v, "pooled-")
			m.defineSpeedups(v, "pooled-", slices.Concat(v.Blocks(), v.AidBlocks()))
		}
	}
	onInstances := resultsOnInstances(runs.Set, pooled)
	if onInstances.keyBytes <= maxPlainKeyBytes {
		m.defineForm("plain")
		onInstances.writePlain(m)
	} else if fitting := onInstances.writePacked(m); fitting < len(runs.Instances) {
		const warning = "pdflatex has room for the macros of only the first %s of %s; LuaLaTeX reads them all"
		warnings = append(warnings, fmt.Sprintf(warning, number.Whole(fitting), number.Of(len(runs.Instances), "instance")))
	}
	return m.Bytes(), warnings
}

func (m *macroFile) defineTallies(part *results.Set, prefix ...string) {
	define := func(n int, key ...string) { m.define(number.Whole(n), slices.Concat(prefix, key)...) }
	define(len(part.Instances), "instances")
	for _, name := range part.Series {
		define(part.Tally(name).Solved, name, "solved")
	}
	for _, name := range part.Series {
		define(part.Tally(name).Unsolvable, name, "unsolvable")
	}
}

// commonKeys count the instances behind the means. A run that was stopped may have a
// suboptimality, and one that proved that there is no solution has none.
var commonKeys = map[results.Metric]string{
	results.MetricTime: "common", results.MetricSuboptimality: "common-suboptimality",
}

// defineVariant gives mean-METRIC and common over all the variant's series,
// whatever their aids, as papers quote them.
func (m *macroFile) defineVariant(v *variant) {
	m.defineTallies(v.Set, v.key)
	ranked := v.AllSeries().Ranked()
	for _, metric := range averagedMetrics {
		common := 0
		for i, a := range ranked.Compare(metric) {
			if a.Given {
				m.define(formatAlone(a.Value, metric)+a.Mark, v.key, ranked[i].Key, "mean-"+metric.Name)
				common = a.Common
			}
		}
		if key := commonKeys[metric.Metric]; key != "" {
			m.define(number.Whole(common), v.key, key)
		}
	}
	m.defineSpeedups(v, "", v.comparedBlocks())
	if len(v.Blocks()) > 1 {
		m.defineMeans(v, "same-aids-")
	}
}

// defineMeans gives the means of the variant's summary table.
func (m *macroFile) defineMeans(v *variant, prefix string) {
	for _, block := range v.Blocks() {
		for _, metric := range averagedMetrics {
			for i, a := range block.Compare(metric) {
				if a.Given && !a.Bound {
					m.define(formatAlone(a.Value, metric)+a.Mark, v.key, block[i].Key, prefix+"mean-"+metric.Name)
				}
				if key := commonKeys[metric.Metric]; key != "" {
					m.define(number.Whole(a.Common), v.key, block[i].Key, prefix+key)
				}
			}
		}
	}
}

// defineSpeedups gives those over the usual baselines, whether or not another is named.
func (m *macroFile) defineSpeedups(v *variant, prefix string, blocks []results.Block) {
	for _, p := range pairsIn(blocks, results.Block.Baseline, v.namedBaseline) {
		if up := v.Speedup(results.MetricTime, p.base.Key, p.series.Key); up.Pairs > 0 {
			m.define(number.Factor(up.Ratio), v.key, p.series.Key, prefix+"speedup-over", p.base.Key)
			m.define(table.PValue(up.P), v.key, p.series.Key, prefix+"p-against", p.base.Key)
		}
	}
}

// maxWithSuboptimality is the most results that each have a macro for it. Among more,
// it could take the room in pdflatex of keys that papers already quote.
const maxWithSuboptimality = 20_000

// resultsOnInstances takes the medians across orders from pooled, unless that is nil.
func resultsOnInstances(runs, pooled *results.Set) *instanceResults {
	r := &instanceResults{uses: map[string]int{}}
	places := map[string]int{}
	adder := func(c *results.Cell) func(field, value string) {
		i, known := places[c.Instance]
		if !known {
			i = len(r.instances)
			places[c.Instance] = i
			r.instances = append(r.instances, instanceResult{name: c.Instance})
		}
		return func(field, value string) { r.add(&r.instances[i], c.Series, field, value) }
	}
	medians := metrics
	if len(runs.Cells) <= maxWithSuboptimality {
		medians = append(slices.Clone(metrics), suboptimalityMetric)
	}
	for _, c := range runs.Cells {
		add := adder(c)
		add("outcome", string(c.Record.Outcome))
		if c.Record.Cost != nil && !c.Omitted(results.MetricCost) {
			add("cost", exactCostCell(c.Record).Text)
		}
		for _, m := range medians {
			add(m.Name, medianCell(c, m).Text)
		}
		for _, m := range results.OwnCounters(*c.Record) {
			add(string(m.Metric), medianCell(c, m).Text)
		}
		e, _ := c.Estimate(results.MetricTime)
		add("time-margin", marginCell(e).Text)
	}
	if pooled == nil {
		return r
	}
	pooledMetrics := append([]results.MetricInfo{costMetric}, medians...)
	for _, c := range pooled.Cells {
		add := adder(c)
		for _, m := range pooledMetrics {
			add("pooled-"+m.Name, medianCell(c, m).Text)
		}
	}
	return r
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
