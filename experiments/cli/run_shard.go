package cli

import (
	"fmt"
	"strconv"
	"strings"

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

func (s shard) of(plan *experiment.Plan) *experiment.Plan {
	if s.count == 0 {
		return plan
	}
	return &plan.Shards(s.count)[s.index-1]
}
