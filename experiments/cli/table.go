package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

const keysHelp = `Keys, joined by commas:
  family, variant, size, board, instance, search, aids, or any option of a
  puzzle or a search, such as h, weight or sym`

func tableCommand() command {
	return command{
		name:     "table",
		operands: "DIR|BENCH_OUTPUT…",
		summary:  "write a table of averages from results, as LaTeX, Markdown or CSV",
		examples: []string{
			"table results/compare --rows variant,size --columns search --out nodes.tex",
			"table results/heuristics --rows h --columns search --metric expanded,time --mean geometric --out h.md",
			"table results/sweep --rows weight --metric cost --where size=4..6 --out costs.csv",
			"table results/sweep --rows weight --metric expanded,suboptimality --unsolved own",
			"table results/compare --baseline bfs --mean geometric --spread",
		},
		details: keysHelp + "\n\n" + metricsHelp(),
		least:   1, most: -1,
		setup: func(flags *pflag.FlagSet) func(*env, []string) (status, error) {
			f := declareTableFlags(flags)
			return func(e *env, sources []string) (status, error) {
				if err := f.run(e, sources); err != nil {
					return e.failure(err)
				}
				return yes, nil
			}
		},
	}
}

type tableFlags struct {
	filterFlags
	out, mean, unsolved, baseline   *string
	rows, columns, metrics, compare *[]string
	thousands, spread               *bool
}

func declareTableFlags(flags *pflag.FlagSet) (f tableFlags) {
	f.out = flags.String("out", "",
		"the `FILE` to write; its extension chooses .tex, .md or .csv (default: print the table)")
	f.rows = flags.StringArray("rows", nil, "a row for each value of these `KEYS` (default variant,size)")
	f.columns = flags.StringArray("columns", nil, "a column for each value of these `KEYS` (default search)")
	f.metrics = flags.StringArray("metric", nil,
		"the `NAMES` of metrics above, or of a search's own counters, joined by commas (default expanded)")
	f.mean = choiceFlag(flags, "mean", "the average over instances", results.Means()...)
	f.unsolved = choiceFlag(flags, "unsolved",
		"average over what all solved, over what each solved, or with a failure at its limit", results.UnsolvedChoices()...)
	f.baseline = flags.String("baseline", "", "give each figure as a ratio to this `SEARCH`, with its p-value")
	f.spread = flags.Bool("spread", false, "give each average its spread across the instances")
	f.compare = flags.StringArray("compare", nil,
		"compare the cells that differ only in these `KEYS` (default: the search, or else the aids)")
	f.thousands = flags.Bool("thousands", false, "write counts from 10,000 up as 15,550K")
	f.filterFlags = declareFilters(flags, "")
	return f
}

// splitAtCommas lets a list be joined by commas, or its flag be repeated.
func splitAtCommas(values []string) (items []string) {
	for _, value := range values {
		items = append(items, strings.Split(value, ",")...)
	}
	return items
}

func (f tableFlags) run(e *env, sources []string) error {
	format := table.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(*f.out), ".")))
	if *f.out != "" && !slices.Contains([]table.Format{table.LaTeX, table.Markdown, table.CSV}, format) {
		return fmt.Errorf("--out %s: the extension chooses the format; want .tex, .md or .csv", *f.out)
	}
	src, err := e.readTogether(sources)
	if err != nil {
		return err
	}
	src.PoolBoards = f.poolBoards.or(src.PoolBoards)
	metrics := splitAtCommas(*f.metrics)
	for _, name := range metrics {
		if _, err := src.Metric(strings.TrimSpace(name)); err != nil {
			return err
		}
	}
	rows, columns := splitAtCommas(*f.rows), splitAtCommas(*f.columns)
	query := f.query(src, slices.Concat(rows, columns)...)
	t, err := table.Build(src.Set(), table.Request{
		Query: query, Rows: rows, Columns: columns, Compare: splitAtCommas(*f.compare),
		Metrics: metrics, Mean: results.Mean(*f.mean), Thousands: *f.thousands,
		Unsolved: results.Unsolved(*f.unsolved), Baseline: *f.baseline, Spread: *f.spread,
	})
	if err != nil {
		return err
	}
	// A record that a filter left out may contradict one that is shown.
	warnings := src.Set().Pooled(query.PoolOrders).Warnings()
	if *f.out == "" {
		fmt.Fprint(e.Out, t.Markdown())
		e.warnAll(warnings)
		return nil
	}
	data, err := t.File(format)
	if err != nil {
		return err
	}
	if err := atomicfile.WriteFile(*f.out, data); err != nil {
		return err
	}
	fmt.Fprintf(e.Out, "%s: %s\n", *f.out, t.Explanation(format))
	if misfit := t.Misfit(); misfit != "" && format == table.LaTeX {
		e.warn("%s; choose fewer metrics or coarser keys, or filter", misfit)
	}
	e.warnAll(warnings)
	return nil
}
