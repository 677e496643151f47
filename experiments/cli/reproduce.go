package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/reproduce"
)

func reproduceCommand() command {
	return command{
		name:     "reproduce",
		operands: "[" + strings.Join(studyNames(), "|") + "]",
		summary:  "recompute a published result, or all of them, and compare",
		examples: []string{"reproduce cracker-barrel", "reproduce", "reproduce bell2008 --full --out bell"},
		most:     1,
		setup: func(flags *pflag.FlagSet) func(*env, []string) (status, error) {
			out := flags.String("out", "", "the `folder` for the table, figures and solutions (default results/NAME); with no name, for a folder of each")
			full := flags.Bool("full", false, "add the long claims; run it again to go on after an interruption")
			limits := limitFlags(flags)
			return func(e *env, operands []string) (status, error) {
				return reproduceStudies(e, operands, *out, reproduce.Options{Full: *full, Limits: *limits})
			}
		},
	}
}

func studyNames() []string {
	var names []string
	for _, study := range reproduce.Studies() {
		names = append(names, study.Name)
	}
	return names
}

func reproduceStudies(e *env, operands []string, out string, opt reproduce.Options) (status, error) {
	progress := newProgressLine(e.Err)
	start := time.Now()
	opt.Working = func(what string, c algos.Counters) {
		progress.show("%.0f s: %s, %s expanded", time.Since(start).Seconds(), what, number.Whole(c.Expanded))
	}
	opt.Learnt = func(news string) {
		progress.clear()
		fmt.Fprintf(e.Err, "%.0f s: %s\n", time.Since(start).Seconds(), news)
	}

	ran, mismatched, open := 0, 0, 0
	for _, study := range reproduce.Studies() {
		opt.Dir = filepath.Join(cmp.Or(out, "results"), study.Name)
		if len(operands) > 0 {
			if !strings.EqualFold(operands[0], study.Name) {
				continue
			}
			opt.Dir = cmp.Or(out, opt.Dir)
		}
		if ran > 0 && e.ctx.Err() != nil {
			open++
			break // an earlier run's files for the other studies stay as they are
		}
		result, err := study.Run(e.ctx, opt)
		progress.clear()
		if err != nil {
			return failed, err
		}
		if ran++; ran > 1 {
			fmt.Fprintln(e.Out)
		}
		fmt.Fprintf(e.Out, "%s: %s\nSource: %s\n\n%s\n%s; the files are in %s\n",
			study.Name, study.Title, study.Citation, result.Table().Text(), result.Summary(), opt.Dir)
		mismatched += result.Count(reproduce.Mismatch)
		open += result.Count(reproduce.Open)
	}
	switch {
	case ran == 0:
		return failed, bench.Unknown("result", operands[0], studyNames())
	case mismatched > 0:
		return no, nil
	case open > 0:
		return undecided, nil
	}
	return yes, nil
}
