package cli

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/harness"
)

const maxShards = experiment.MaxRuns

func parseShard(text string) (harness.Shard, error) {
	first, second, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(first)
	count, countErr := strconv.Atoi(second)
	if indexErr != nil || countErr != nil || index < 1 || index > count || count > maxShards {
		return harness.Shard{}, fmt.Errorf("%.40q is not a shard; want I/N, such as 2/8, with I from 1 to N and N at most %d",
			text, maxShards)
	}
	return harness.Shard{Index: index, Count: count}, nil
}

// declareSubmitted declares the flag that only a Slurm task's script gives.
func (f *runFlags) declareSubmitted(flags *pflag.FlagSet) {
	parsedFlag(flags, &f.options.Submitted, "submitted", "set aside no record that was started after this `time`", parseSubmitted)
	flags.Lookup("submitted").Hidden = true
}

func parseSubmitted(text string) (time.Time, error) {
	submitted, err := time.Parse(time.RFC3339Nano, text)
	if err != nil {
		return time.Time{}, fmt.Errorf("%.40q is not a time; want one such as 2026-01-31T12:00:00Z", text)
	}
	return submitted, nil
}
