package cli

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
)

const maxShards = experiment.MaxRuns

// A shard is share index of count. The zero shard is the whole.
type shard struct{ index, count int }

func parseShard(text string) (shard, error) {
	first, second, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(first)
	count, countErr := strconv.Atoi(second)
	if indexErr != nil || countErr != nil || index < 1 || index > count || count > maxShards {
		return shard{}, fmt.Errorf("%.40q is not a shard; want I/N, such as 2/8, with I from 1 to N and N at most %d", text, maxShards)
	}
	return shard{index, count}, nil
}

// declareSubmitted declares the flag that only a Slurm task's script gives.
func (f *runFlags) declareSubmitted(flags *pflag.FlagSet) {
	parsedFlag(flags, &f.submitted, "submitted", "set aside no record that was started after this `time`", parseSubmitted)
	flags.Lookup("submitted").Hidden = true
}

func parseSubmitted(text string) (time.Time, error) {
	submitted, err := time.Parse(time.RFC3339Nano, text)
	if err != nil {
		return time.Time{}, fmt.Errorf("%.40q is not a time; want one such as 2026-01-31T12:00:00Z", text)
	}
	return submitted, nil
}

func (s shard) of(plan *experiment.Plan) *experiment.Plan {
	if s.count == 0 {
		return plan
	}
	return &plan.Shards(s.count)[s.index-1]
}
