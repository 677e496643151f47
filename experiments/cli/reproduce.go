package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/reproduce"
)

func reproduceCommand() command {
	names := wrap(strings.Fields(strings.Join(studyNames(), ", ")), helpWidth-2)
	return command{
		name:     "reproduce",
		operands: "[NAME]",
		details:  "Names:\n  " + strings.Join(names, "\n  "),
		summary:  "recompute a published result, or all of them, and compare",
		examples: []string{"reproduce cracker-barrel", "reproduce", "reproduce bell2008 --full --out bell", "reproduce siag2023 --full --data instances"},
		most:     1,
		setup: func(flags *pflag.FlagSet) func(*env, []string) (status, error) {
			out := flags.String("out", "", "the `folder` for the table, figures and solutions (default results/NAME); with no name, for a folder of each")
			full := flags.Bool("full", false, "add the long claims; run it again to go on after an interruption")
			data := flags.String("data", "", "the `folder` of the authors' own instances, for siag2023")
			limits, cache := limitFlags(flags), cacheFlag(flags)
			return func(e *env, operands []string) (status, error) {
				opt := reproduce.Options{Full: *full, Data: *data, Cache: *cache, Limits: *limits}
				return reproduceStudies(e, operands, *out, opt)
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

// chooseStudies returns the study that the operands name, or else all of them.
func chooseStudies(operands []string) ([]reproduce.Study, error) {
	if len(operands) == 0 {
		return reproduce.Studies(), nil
	}
	for _, study := range reproduce.Studies() {
		if strings.EqualFold(operands[0], study.Name) {
			return []reproduce.Study{study}, nil
		}
	}
	return nil, spec.Unknown("result", operands[0], studyNames())
}

func checkData(studies []reproduce.Study, dir string) error {
	if dir == "" {
		return nil
	}
	if !slices.ContainsFunc(studies, func(s reproduce.Study) bool { return s.TakesData }) {
		return fmt.Errorf("%s has its instances built in; leave --data out", studies[0].Name)
	}
	return reproduce.CheckData(dir)
}

func reproduceStudies(e *env, operands []string, out string, opt reproduce.Options) (status, error) {
	studies, err := chooseStudies(operands)
	if err != nil {
		return failed, err
	}
	if err := checkData(studies, opt.Data); err != nil {
		return failed, err
	}
	progress := newProgressLine(e.Err)
	start := time.Now()
	opt.Working = func(what string, c algos.Counters) {
		progress.show("%.0f s: %s, %s expanded", time.Since(start).Seconds(), what, number.Whole(c.Expanded))
	}
	opt.Learnt = func(news string) {
		progress.clear()
		fmt.Fprintf(e.Err, "%.0f s: %s\n", time.Since(start).Seconds(), news)
	}

	mismatched, open := 0, 0
	for i, study := range studies {
		if i > 0 && e.ctx.Err() != nil {
			open++
			break // an earlier run's files for the other studies stay as they are
		}
		if study.Slow && len(operands) == 0 && !opt.Full {
			fmt.Fprintf(e.Out, "\n%s is left out, as it can take minutes; name it, or add --full\n", study.Name)
			continue
		}
		opt.Dir = filepath.Join(cmp.Or(out, "results"), study.Name)
		if len(operands) > 0 {
			opt.Dir = cmp.Or(out, opt.Dir)
		}
		result, err := study.Run(e.ctx, opt)
		progress.clear()
		if err != nil {
			return failed, err
		}
		if i > 0 {
			fmt.Fprintln(e.Out)
		}
		fmt.Fprintf(e.Out, "%s: %s\nSource: %s\n\n%s\n", study.Name, study.Title, study.Citation, result.Table().Text())
		for _, note := range result.Notes {
			fmt.Fprintln(e.Out, note)
		}
		fmt.Fprintf(e.Out, "%s; the files are in %s\n", result.Summary(), opt.Dir)
		mismatched += result.Count(reproduce.Mismatch)
		open += result.Count(reproduce.Open)
	}
	switch {
	case mismatched > 0:
		return no, nil
	case open > 0:
		return undecided, nil
	}
	return yes, nil
}
