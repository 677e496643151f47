package cli

import (
	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/experiments/internal/export"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

func exportCommand() command {
	return command{
		name: "export", operands: "DIR", least: 1, most: 1,
		summary:  "print a folder's records as CSV, JSON Lines or Go benchmarks",
		examples: []string{"export results/compare --format csv", "export results/compare --format bench"},
		setup: func(flags *pflag.FlagSet) func(*env, []string) (status, error) {
			format := choiceFlag(flags, "format", "what to print", "csv", "jsonl", "bench")
			return func(e *env, operands []string) (status, error) { return yes, exportFolder(e, operands[0], *format) }
		},
	}
}

func exportFolder(e *env, dir, format string) error {
	src, err := source.ReadFolder(e.ctx, dir, e.catalogue)
	if err != nil {
		return err
	}
	e.warnAll(src.Set().Warnings())
	switch format {
	case "csv":
		return export.CSV(e.Out, src.Records)
	case "jsonl":
		return export.JSONLines(e.Out, src.Records)
	}
	omitted, err := export.Benchmark(e.Out, src.Records)
	if omitted > 0 {
		e.warn("%s left out, as this format has figures only for the repeats of solved results; csv and jsonl hold all",
			number.Of(omitted, "run"))
	}
	return err
}
